"""A report with its review, indexed for the panes."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from msgspec.structs import replace

from workbench.analysis.alerts import KINDS
from workbench.analysis.queue import Entry, grouped, ranked
from workbench.model.findings import Alert, Report, Skill, Version

if TYPE_CHECKING:
    from workbench.model.review import AlertReview, AlertState, SinceSigned
    from workbench.service.review.desk import Desk


Events = list[list[Entry]]


class Findings:
    def __init__(self, report: Report, desk: "Desk | None" = None) -> None:
        self.report = report
        self.desk = desk  # None while versions are still streaming in
        self.review = desk.state if desk else None
        self.entries = ranked(report.versions)
        self.waiting = [entry for entry in self.entries if self.waits(entry.alert)]
        self.blocking = [entry for entry in self.waiting if self.blocks(entry.alert)]
        self.queue = self.in_sections(self.waiting)
        self._since: dict[str, SinceSigned | None] = {}
        self._histories: dict[str, list[Version]] = {}
        for version in report.versions:
            self._histories.setdefault(version.skill_key, []).append(version)

    def in_sections(self, entries: Sequence[Entry]) -> tuple[Events, Events]:
        """The events that stop a merge, and those in which every alert is advisory."""
        blocking: Events = []
        advisory: Events = []
        for event in grouped(entries):
            (blocking if any(self.blocks(entry.alert) for entry in event) else advisory).append(event)
        return blocking, advisory

    def waiting_on(self, skill: Skill) -> Sequence[Entry]:
        """The skill's own alerts, and those whose dangling hand-off stands in its text."""
        return self._waiting_by_skill.get(skill.key, ())

    def history(self, skill_key: str) -> Sequence[Version]:
        """Oldest first."""
        return self._histories.get(skill_key, ())

    def state_of(self, alert: Alert) -> "AlertState":
        return self.review.state_of(alert.id) if self.review else "open"

    def review_of(self, alert: Alert) -> "AlertReview | None":
        return self.review.alerts.get(alert.id) if self.review else None

    def waits(self, alert: Alert) -> bool:
        """Whether it belongs in the default queue."""
        return not (alert.undone or alert.moot) and self.state_of(alert) != "settled"

    def blocks(self, alert: Alert) -> bool:
        """Whether it stops a merge until it is settled."""
        if self.review and self.review.is_advisory(alert) != alert.advisory:
            alert = replace(alert, advisory=not alert.advisory)
        return KINDS[alert.level].blocks(alert, self.report.settings.gate)

    def is_stale(self, alert: Alert) -> bool:
        """Whether an edit has undone some of its sign-off, and that has not been made good."""
        review = self.review_of(alert)
        if review is None or review.state == "settled":
            return False
        return bool(review.stale or any(each.stale and not each.answers for each in review.gaps))

    def since_signed(self, alert: Alert) -> "SinceSigned | None":
        if self.desk and self.is_stale(alert) and alert.id not in self._since:
            self._since[alert.id] = self.desk.since_signed(alert.id)
        return self._since.get(alert.id)

    def why(self, alert: Alert) -> str:
        return self.review.why(alert) if self.review else alert.why

    @cached_property
    def _waiting_by_skill(self) -> dict[str, list[Entry]]:
        folders = {
            PurePosixPath(skill.path).parent: skill.key for skill in self.report.skills if not skill.retired
        }
        found: dict[str, list[Entry]] = {}
        for entry in self.waiting:
            paths = (gap.source.path for gap in entry.alert.gaps if gap.kind == "handoff" and gap.source)
            holders = (
                next(filter(None, map(folders.get, PurePosixPath(path).parents)), "") for path in paths
            )
            for key in {entry.version.skill_key, *holders}:
                found.setdefault(key, []).append(entry)
        return found
