"""What is known about the library so far. Panes read it; `Loader` writes it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from workbench.analysis.queue import grouped, ranked
from workbench.model.discrimination import QualityReport
from workbench.model.drift import DriftReport, Repair
from workbench.model.findings import Alert, Report, Version
from workbench.model.records import RecordKind
from workbench.model.settings import Settings
from workbench.service.worker import Done, DriftDone, Failed, Job, QualityDone
from workbench.tui.client import LibraryClient

if TYPE_CHECKING:
    from workbench.model.review import AlertReview, AlertState
    from workbench.service.review.desk import Desk
    from workbench.service.review.signers import Identity


class Findings:
    """A report, indexed for the panes."""

    def __init__(self, report: Report, desk: "Desk | None" = None) -> None:
        self.report = report
        self.desk = desk  # None while versions are still streaming in
        self.review = desk.state if desk else None
        self.entries = ranked(report.versions)
        self.waiting = [entry for entry in self.entries if self.waits(entry.alert)]
        self.queue = grouped(self.waiting)
        self._histories: dict[str, list[Version]] = {}
        for version in report.versions:
            self._histories.setdefault(version.skill_key, []).append(version)

    def history(self, skill_key: str) -> Sequence[Version]:
        """Oldest first."""
        return self._histories.get(skill_key, ())

    def state_of(self, alert: Alert) -> "AlertState":
        return self.review.state_of(alert.id) if self.review else "open"

    def review_of(self, alert: Alert) -> "AlertReview | None":
        return self.review.alerts.get(alert.id) if self.review else None

    def waits(self, alert: Alert) -> bool:
        """Whether it belongs in the default queue."""
        return not alert.undone and self.state_of(alert) != "settled"


class Session:
    def __init__(self, client: LibraryClient, clock: Callable[[], float]) -> None:
        self.client = client
        self.clock = clock
        self.findings = Findings(Report())
        self.running: dict[Job, str] = {}  # each job's progress in words
        self.results: dict[Job, Done] = {}
        self.failures: dict[Job, Failed] = {}
        self.key: str | None = None  # to sign with; by default git's, else the agent's
        self.signer = ""  # who that key belongs to, or why nobody can sign
        self.voice = ""  # the last one that the reviewer picked
        self._drafts: dict[str, RecordKind] = {}  # by target

    def identify(self) -> "Identity":
        return self.client.identify(self.key)

    def read_drafts(self) -> None:
        desk = self.findings.desk
        self._drafts = {draft.target: draft.kind for draft in desk.drafts.all()} if desk else {}

    def draft_on(self, alert: Alert) -> RecordKind | None:
        """The kind of an unsigned draft for this alert or one of its gaps."""
        targets = (*(gap.id for gap in alert.gaps), alert.id) if self._drafts else ()
        return next(filter(None, map(self._drafts.get, targets)), None)

    @property
    def settings(self) -> Settings:
        return self.findings.report.settings

    @property
    def scanned(self) -> bool:
        """False until a scan has run to its end."""
        return "scan" in self.results

    @property
    def drift(self) -> DriftDone:
        """Empty until the job "drift" is done."""
        done = self.results.get("drift")
        return done if isinstance(done, DriftDone) else DriftDone(DriftReport(), Repair())

    @property
    def quality(self) -> QualityReport:
        """Empty until the job "quality" is done."""
        done = self.results.get("quality")
        return done.report if isinstance(done, QualityDone) else QualityReport(())
