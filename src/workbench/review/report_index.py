"""Finds the skill, versions and alerts that a record speaks of in a report."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Alert, Gap, Report, Version
from workbench.model.history import UNCOMMITTED
from workbench.model.records import About
from workbench.review.binding import ends, family, results_digest, subject_of
from workbench.review.released_ids import released_ids


class ReportIndex:
    """Every table is built on first use, so a library without records pays for none."""

    def __init__(self, report: Report, shallow: bool = False) -> None:
        self.report = report
        self.shallow = shallow
        self._found: dict[About, list[Version]] = {}

    @cached_property
    def alerts(self) -> dict[str, tuple[Version, Alert]]:
        return {alert.id: (version, alert) for version in self.report.versions for alert in version.alerts}

    @cached_property
    def gaps(self) -> dict[str, tuple[Version, Alert, Gap]]:
        return {
            gap.id: (version, alert, gap) for version, alert in self.alerts.values() for gap in alert.gaps
        }

    @cached_property
    def events(self) -> dict[str, list[Alert]]:
        events = defaultdict(list)
        for _, alert in self.alerts.values():
            events[alert.event or alert.id].append(alert)
        return dict(events)

    def history(self, skill_key: str) -> list[Version]:
        return self._histories.get(skill_key, [])

    def current_id(self, id: str) -> str:
        """Today's id for a gap or alert that the first release named so. Any other id stays as it is."""
        is_known = not id or id in self.alerts or id in self.gaps
        return id if is_known else self._released.get(id, id)

    def is_open(self, version: Version) -> bool:
        """Whether it is a change under review, and not merged history."""
        return self.report.base is not None or version.commit == UNCOMMITTED

    def skill_of(self, about: About) -> str:
        """The skill's key; or the recorded path, when the report does not hold the skill."""
        return (
            self._keys_by_content.get((about.path, about.after))
            or self._keys_by_path.get(about.path)
            or self._keys_by_name.get(about.skill)
            or about.path
        )

    def versions_of(self, about: About) -> list[Version]:
        """What was signed for, oldest first. A change merged commit by commit is several versions."""
        if about not in self._found:
            history = self.history(self.skill_of(about))
            find = self._unedited if about.before == about.after else self._edited
            self._found[about] = find(about, history)
        return self._found[about]

    def alerts_of(self, about: About) -> list[tuple[Version, Alert]]:
        wanted = family(about.level)
        found = ((version, alert) for version in self.versions_of(about) for alert in version.alerts)
        return [(version, alert) for version, alert in found if family(alert.level) == wanted]

    def is_same_alert(self, one: About, other: About) -> bool:
        """The two may have digests of different schemas, which only the report can compare."""
        located = {alert.id for _, alert in self.alerts_of(one)}
        return subject_of(one) == subject_of(other) or any(
            alert.id in located for _, alert in self.alerts_of(other)
        )

    def since(self, about: About) -> list[Version] | None:
        """The version that was signed for and those after it, if the report holds it."""
        history = self.history(self.skill_of(about))
        signed_for = self.versions_of(about)[-1:]
        for position, version in enumerate(history):
            if version is signed_for[0] if signed_for else ends(version, about.digests)[1] == about.after:
                return history[position:]
        return None

    def is_stale(self, about: About) -> bool:
        """Whether the content that was signed for has been edited since, or its sign-off is spent."""
        if self.versions_of(about):
            return False
        if self.report.base is None:
            return not self.shallow
        # The pull-request view does not hold merged versions, and records about those are not stale.
        return about.before != about.after and any(
            self.starts_alike(about, version) for version in self.history(self.skill_of(about))
        )

    def viewed_commit(self, about: About) -> str:
        """The commit that holds what is being signed for; "" for edits that are not committed."""
        commits = [version.commit for version in self.versions_of(about)]
        if not commits or commits[-1] == UNCOMMITTED:
            return ""
        return (self.report.head or "") if self.report.base else commits[-1]

    def starts_alike(self, about: About, version: Version) -> bool:
        return ends(version, about.digests)[0] == about.before

    def _edited(self, about: About, history: list[Version]) -> list[Version]:
        found: list[Version] = []
        start = None
        for position, version in enumerate(history):
            before, after = ends(version, about.digests)
            if before == about.before:
                start = position
            if start is None or after != about.after or before == after or self._is_spent(about, version):
                continue
            if start == position or not self.is_open(version):
                found += history[start : position + 1]
            start = None
        return found

    def _is_spent(self, about: About, version: Version) -> bool:
        """Schema 1 does not say which of two equal edits it meant, so in history it keeps them all."""
        if about.digests == 1:
            return version.repeats_v1 and self.is_open(version)
        return version.stood != about.stood

    def _unedited(self, about: About, history: list[Version]) -> list[Version]:
        """Many versions can bring only results. The results tell them apart, or else the finding does."""
        same = [version for version in history if ends(version, about.digests) == (about.before, about.after)]
        if exact := [version for version in same if _finds_the_same(about, version)]:
            return exact
        merged = [version for version in same if not self.is_open(version)]
        wanted = family(about.level)
        return [each for each in merged if any(family(alert.level) == wanted for alert in each.alerts)][:1]

    @cached_property
    def _released(self) -> dict[str, str]:
        return {old: new for each in self._histories.values() for old, new in released_ids(each).items()}

    @cached_property
    def _keys_by_content(self) -> dict[tuple[str, str], str]:
        """Tells apart two skills that have had the same path."""
        return {
            (version.path, content): version.skill_key
            for version in self.report.versions
            for content in (version.content, version.content_v1)
        }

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


def _finds_the_same(about: About, version: Version) -> bool:
    if about.digests > 1:
        return (about.stood, about.results) == (version.stood, results_digest(version))
    return any(
        about.alert == alert.id or about.finding in (alert.summary, *(gap.text for gap in alert.gaps))
        for alert in version.alerts
    )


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
