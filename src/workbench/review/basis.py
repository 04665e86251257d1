"""Everything that the rules of review look at."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from msgspec.structs import replace

from workbench.model.evals import Case
from workbench.model.findings import Version
from workbench.model.records import DECISIONS
from workbench.model.review import Commitment, CommitmentStatus, Signed
from workbench.model.settings import Policy, Thresholds
from workbench.review.dates import day_of
from workbench.review.ledger import Ledger
from workbench.review.policy import Policies
from workbench.review.report_index import ReportIndex

# Why a case does not lie outside both a version's exclusions and what the version before claimed, or "".
Overlap = Callable[[Version, Case], str]
# The commit that brought a record into the history, and every commit after it.
Later = Callable[[str], Container[str]]


@dataclass(frozen=True)
class ReviewBasis:
    ledger: Ledger
    index: ReportIndex
    thresholds: Thresholds
    overlap: Overlap
    now: float
    later: Later = lambda _: ()
    policies: Policies = field(default_factory=Policies)

    @cached_property
    def today(self) -> date:
        return day_of(self.now)

    @cached_property
    def successors(self) -> dict[str, Signed]:
        """For each decision that a later one names, that later one, once it has all its signers."""
        decisions = (signed for signed in self.ledger.of_kind(*DECISIONS) if not self.signers_lacking(signed))
        named = ((earlier, signed) for signed in decisions for earlier in signed.record.supersedes)
        return {earlier: signed for earlier, signed in named if self._replaces(signed, earlier)}

    def _replaces(self, later: Signed, earlier_id: str) -> bool:
        """A decision that looked stale from a pull request may still hold for a version in history."""
        earlier = self.ledger.record(earlier_id)
        if (
            earlier is None
            or earlier.about is None
            or self.index.skill_of(earlier.about) != self.skill_of(later)
        ):
            return False
        if earlier.kind == "reject" or not self.index.alerts_of(earlier.about):
            return True
        return self.index.is_same_alert(earlier.about, later.about)

    @cached_property
    def endorsements(self) -> dict[str | None, list[Signed]]:
        """By the id of their decision."""
        found = defaultdict(list)
        for signed in self.ledger.of_kind("endorse"):
            found[signed.record.target].append(signed)
        return dict(found)

    def signers_of(self, decision: Signed) -> set[str]:
        signed = decision, *self.endorsements.get(decision.id, ())
        return {self.policies.person(each.record.signer) for each in signed}

    def signers_lacking(self, decision: Signed) -> int:
        """One reviewer is always enough to reject."""
        needed = 1 if decision.record.kind == "reject" else self.policies.signers_needed(decision)
        return max(needed - len(self.signers_of(decision)), 0)

    def under_policy(self) -> "ReviewBasis":
        """With each record that the policy bars marked, so that it counts for nothing."""
        if self.policies.today == Policy():
            return self
        breaches = {signed.id: self.breach(signed) for signed in self.ledger.sound}
        entries = (replace(each, breach=breaches.get(each.id, "")) for each in self.ledger.examined.values())
        return dataclasses.replace(self, ledger=Ledger(entries))

    def breach(self, signed: Signed, signing: bool = False) -> str:
        """Why the policy bars a record, or "". It never bars one that can only hold a change back.

        Once a change is merged, whoever merged it may read as its author, so authors are judged before.
        """
        record = signed.record
        target = self.ledger.record(record.target or "")
        about = target.about if target else record.about  # a record cannot choose whose rules apply to it
        withdraws_own = record.kind == "revoke" and (target is None or target.signer == record.signer)
        if about is None or withdraws_own or record.kind in ("reject", "match"):
            return ""
        versions = [each for each in self.index.versions_of(about) if signing or self.index.is_open(each)]
        if record.kind == "revoke":  # what it revokes may be of an earlier push
            versions = list(filter(self.index.is_open, self.index.history(self.index.skill_of(about))))
        return self.policies.breach(Signed(signed.id, replace(record, about=about)), versions, self.now)

    def skill_of(self, signed: Signed) -> str:
        return self.index.skill_of(signed.about)

    def commitment(
        self,
        signed: Signed,
        status: CommitmentStatus,
        detail: str,
        *,
        holds: bool = False,
        due: date | None = None,
        related: tuple[str, ...] = (),
        attempts: int | None = None,
    ) -> Commitment:
        return Commitment(signed, self.skill_of(signed), status, holds, detail, due, related, attempts)

    def replaced(self, signed: Signed) -> Commitment:
        later = self.successors[signed.id]
        return self.commitment(signed, "replaced", f"{later.record.kind} {later.short_id} replaced it")
