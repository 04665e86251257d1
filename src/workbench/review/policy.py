"""The `policy` settings, as rules about one record."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from workbench.library.paths import folder_of, matches
from workbench.model.findings import Version
from workbench.model.review import Signed
from workbench.model.settings import Policy
from workbench.review.dates import CLOCK_SKEW, day_of, moment_of
from workbench.review.repeats import last_day
from workbench.text.phrases import listed

LONG_OVERRIDE_DAYS = 90


@dataclass(frozen=True)
class Policies:
    """A record must meet the policy of its time, or else today's, since it could be signed again today."""

    today: Policy = Policy()  # noqa: RUF009 - it is frozen
    when_merged: Callable[[str], Policy | None] = lambda _: None  # by record id; None until it is merged
    aliases: Callable[[str], Collection[str]] = lambda name: (name,)  # every name that shares a key with it

    def breach(self, signed: Signed, versions: Sequence[Version], now: float) -> str:
        """Why a record does not count, or "". `versions` are those whose authors may not have signed it."""
        if fault := self._breach(self.today, signed, versions, now):
            earlier = self.when_merged(signed.id)
            return self._breach(earlier, signed, versions, now) if earlier else fault
        return ""

    def signers_needed(self, decision: Signed) -> int:
        if self.today.signers == 1:
            return 1
        return min(self.today.signers, (self.when_merged(decision.id) or self.today).signers)

    def person(self, name: str) -> str:
        """One name for a reviewer who has several."""
        return min(self.aliases(name), default=name)

    def may_sign(self, name: str, version: Version) -> bool:
        paths = version.previous_path or version.path, version.path
        return not self._bar(self.today, name, paths, [version])

    def _breach(self, policy: Policy, signed: Signed, versions: Sequence[Version], now: float) -> str:
        limit = policy.max_override_days
        if signed.record.kind == "override" and limit and override_days(signed, now) > limit:
            return f"policy.max_override_days allows an override of at most {limit} days"
        paths = *(version.previous_path or version.path for version in versions), signed.about.path
        return self._bar(policy, signed.record.signer, paths, versions)

    def _bar(self, policy: Policy, name: str, paths: Sequence[str], versions: Sequence[Version]) -> str:
        """The first path that has owners counts, so moving a skill does not choose its reviewers."""
        names = {each.casefold() for each in self.aliases(name)}
        authors = {email.casefold() for version in versions for email in version.emails}
        if not policy.self_review and names & authors:
            return f"policy.self_review is off, and {name} is an author of this change"
        owners = next(filter(None, (owners_of(policy, path) for path in paths)), ())
        if owners and names.isdisjoint(owner.casefold() for owner in owners):
            return f"policy.owners gives this skill to {listed(owners)}"
        return ""


def owners_of(policy: Policy, path: str) -> tuple[str, ...]:
    """The last rule that matches a skill's SKILL.md or its folder holds."""
    for rule in reversed(policy.owners):
        if matches(path, rule.glob) or matches(folder_of(path), rule.glob):
            return rule.reviewers
    return ()


def long_overrides(records: Sequence[Signed], now: float) -> tuple[str, ...]:
    """Warnings for the signer; only `policy.max_override_days` refuses."""
    days = sorted({override_days(signed, now) for signed in records if signed.record.kind == "override"})
    return tuple(
        f"This override runs for {each:,} days. Nothing will ask about it until then."
        for each in days
        if each > LONG_OVERRIDE_DAYS
    )


def override_days(signed: Signed, now: float) -> int:
    """A clock that was set ahead does not shorten it."""
    return (last_day(signed) - day_of(min(moment_of(signed.record.time), now + CLOCK_SKEW))).days
