"""What is known about the library so far. Panes read it; `Loader` writes it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from workbench.model.discrimination import QualityReport
from workbench.model.drift import DriftReport, Repair
from workbench.model.findings import Alert, Report, Version
from workbench.model.records import RecordKind
from workbench.model.settings import Settings
from workbench.service.messages import (
    Done,
    DriftDone,
    Failed,
    Job,
    QualityDone,
    RunDone,
    RunOrder,
)
from workbench.tui.client import LibraryClient
from workbench.tui.findings import Findings

if TYPE_CHECKING:
    from workbench.service.review.signers import Identity


class Session:
    def __init__(self, client: LibraryClient, clock: Callable[[], float]) -> None:
        self.client = client
        self.clock = clock
        self.findings = Findings(Report())
        self.running: dict[Job, str] = {}  # each job's progress in words
        self.results: dict[Job, Done] = {}
        self.failures: dict[Job, Failed] = {}
        self.runs: dict[str, dict[tuple[str, str], RunDone]] = {}  # by version, then by gap and prompt
        self.runner = RunOrder("")  # holds the program that the reviewer has named, if any
        self.key: str | None = None  # to sign with; by default git's, else the agent's
        self.reviewer = ""  # the name under which that key is trusted
        self.signer = ""  # for the title row: that name, or why nobody can sign
        self.mine: frozenset[str] = frozenset()  # the keys of the skills that this reviewer owns
        self.push = ""  # the command that publishes the records last committed
        self.voice = ""  # the last one that the reviewer picked
        self._drafts: dict[str, RecordKind] = {}  # by target

    def look_at(self, client: LibraryClient) -> None:
        self.client, self.findings, self.push = client, Findings(Report()), ""
        self.results = {job: done for job, done in self.results.items() if job == "branches"}
        self.failures.clear()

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


def version_key(version: Version) -> str:
    return f"{version.skill_key} {version.commit}"


class LoadListener(Protocol):
    """What work in the background may ask of the screen."""

    def say(self, message: str, role: str = "") -> None: ...

    def reload(self) -> None: ...

    def show_progress(self) -> None: ...

    async def job_ended(self) -> None: ...
