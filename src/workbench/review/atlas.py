"""Finds the alert, version and skill that a record speaks of in a report."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from workbench.model.errors import WorkbenchError
from workbench.model.findings import SCOPE_LEVELS, Alert, Gap, Report, Version
from workbench.model.records import About, Fact
from workbench.model.review import Signed


class Atlas:
    """Every index is built on first use, so a library without records pays for none."""

    def __init__(self, report: Report, shallow: bool = False) -> None:
        self.report = report
        self.shallow = shallow

    @cached_property
    def alerts(self) -> dict[str, tuple[Version, Alert]]:
        return {alert.id: (version, alert) for version in self.report.versions for alert in version.alerts}

    @cached_property
    def gaps(self) -> dict[str, tuple[Version, Alert, Gap]]:
        return {
            gap.id: (version, alert, gap) for version, alert in self.alerts.values() for gap in alert.gaps
        }

    def history(self, skill_key: str) -> list[Version]:
        return self._histories.get(skill_key, [])

    def skill_of(self, about: About) -> str:
        """The skill's key; or the recorded path, when the report does not hold the skill."""
        if located := self.alerts.get(about.alert):
            return located[0].skill_key
        return self._keys_by_path.get(about.path) or self._keys_by_name.get(about.skill) or about.path

    def since(self, about: About) -> list[Version] | None:
        """The version that was signed for and those after it, if the report holds it."""
        history = self.history(self.skill_of(about))
        located = self.alerts.get(about.alert)
        for index, version in enumerate(history):
            if version is located[0] if located else version.content == about.after:
                return history[index:]
        return None

    def is_stale(self, about: About) -> bool:
        if about.gap in self.gaps if about.gap else about.alert in self.alerts:
            return False
        if self.report.base is None:
            return not self.shallow
        # The pull-request view does not hold merged versions, and records about those are not stale.
        return any(version.previous_content == about.before for version in self.history(self.skill_of(about)))

    @cached_property
    def _histories(self) -> dict[str, list[Version]]:
        histories = defaultdict(list)
        for version in self.report.versions:
            histories[version.skill_key].append(version)
        return histories

    @cached_property
    def _keys_by_path(self) -> dict[str, str]:
        """A path that was used again belongs to the skill that has it now."""
        skills, versions = self.report.skills, self.report.versions
        keys = {version.previous_path: version.skill_key for version in versions if version.previous_path}
        keys |= {path: skill.key for skill in skills for path in skill.paths}
        return keys | {skill.path: skill.key for skill in skills if not skill.retired}

    @cached_property
    def _keys_by_name(self) -> dict[str, str | None]:
        """Follows a move that is older than the report. A name that two skills share says nothing."""
        keys: dict[str, str | None] = {}
        for skill in self.report.skills:
            keys[skill.name] = None if skill.name in keys else skill.key
        return keys


def about(version: Version, alert: Alert, gap: Gap | None = None) -> About:
    return About(
        skill=version.skill,
        path=version.path,
        before=version.previous_content,
        after=version.content,
        alert=alert.id,
        level=alert.level.value,
        finding=gap.text if gap else alert.summary,
        gap=gap.id if gap else None,
        facts=tuple(map(fact_of, [gap] if gap else alert.gaps)),
    )


def about_of(signed: Signed) -> About:
    """For the kinds that the ledger admits only with an `about`."""
    assert signed.record.about is not None
    return signed.record.about


def fact_of(gap: Gap) -> Fact:
    return Fact(gap.kind, gap.subject)


def family(level: str) -> str:
    """New results can turn one scope level into another with no edit, so the three count as one."""
    return "scope" if level in SCOPE_LEVELS else level


def by_prefix(prefix: str, ids: Collection[str], what: str, remedy: str) -> str:
    wanted = prefix.strip().lower()
    if wanted in ids:
        return wanted
    found = sorted({each for each in ids if wanted and each.startswith(wanted)})
    if not found:
        raise WorkbenchError(f"no {what} has the id {prefix!r}", remedy)
    if len(found) > 1:
        raise WorkbenchError(
            f"{len(found)} {what}s have an id that starts with {prefix!r}", "Give more digits."
        )
    return found[0]
