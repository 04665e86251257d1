"""Runs jobs in the background and keeps the session up to date."""

import asyncio
import gc
import time
from collections.abc import Callable, Coroutine
from contextlib import aclosing, suppress
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace
from textual.app import App
from textual.worker import Worker

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report, ScanProgress, Version
from workbench.service.worker import Done, Failed, Job, JobRequest, Progressed, ScanDone, Versions
from workbench.tui.findings import Findings
from workbench.tui.session import Session

WATCH_SECONDS = 2.0
CANCELLED = Failed("it was cancelled")

_STREAMED_VERSIONS = 3000  # past this, ranking again and again would slow the keys; the rest comes at the end
_BREATH_SECONDS = 0.004  # between messages, which may be buffered: keys must get their turn
_RANKING_SHARE = 0.04  # of the time while alerts stream in; the rest is left for keys


class LoadListener(Protocol):
    def say(self, message: str, role: str = "") -> None: ...

    def reload(self) -> None: ...

    def show_progress(self) -> None: ...

    async def job_ended(self) -> None: ...


class Loader:
    def __init__(self, app: App[Any], session: Session, listener: LoadListener) -> None:
        self._app = app
        self._session = session
        self._listener = listener
        self._fingerprint: object = None
        self._streamed: list[Version] = []
        self._next_ranking = 0.0
        self._tickets: dict[Job, object] = {}  # tells a job's latest run from one that it replaced
        self._asked: dict[JobRequest, None] = {}  # not yet answered, the latest last
        self._asking: JobRequest | None = None
        self._folding = asyncio.Lock()  # or a slow fold of an old report could land after a newer one

    def start(self, job: Job) -> None:
        """Any earlier run of the same job is cancelled."""
        self._session.running[job] = "Starting"
        self._session.failures.pop(job, None)
        self._tickets[job] = ticket = object()
        self._in_background(partial(self._run, job, ticket), job)
        self._listener.show_progress()

    def need(self, job: Job) -> None:
        """Start a job unless it has been started since the repository last changed."""
        if job not in self._tickets:
            self.start(job)

    def ask(self, question: JobRequest) -> Done | Failed | None:
        """The answer if it is known. If not it is worked out, and the screen is shown again when it is."""
        if question in self._session.answers:
            return self._session.answers[question]
        if question != self._asking:
            self._asked.pop(question, None)
            self._asked[question] = None
            if self._asking is None:
                self._asking = question
                self._in_background(self._answer, "ask")
        return None

    def rescan(self) -> None:
        self._tickets.clear()
        self._forget_answers()
        self.start("scan")

    def cancel(self) -> None:
        for job in self._session.running:
            self._app.workers.cancel_group(self._app, job)
            self._session.failures[job] = CANCELLED
        self._session.running.clear()
        self._listener.reload()

    async def reload_review(self) -> None:
        """Read the ledger again, without a scan. Call this after signing."""
        await self._fold()
        self._forget_answers()
        self._listener.reload()

    def identify(self) -> None:
        """Find out who would sign, for the title row."""
        self._in_background(self._identify, "identify")

    def watch(self) -> None:
        if not any(worker.group == "watch" and not worker.is_finished for worker in self._app.workers):
            self._in_background(self.check_repository, "watch")

    async def check_repository(self) -> None:
        """Scan again if a ref, the settings or a record has changed."""
        if "scan" not in self._session.running and await self._note_fingerprint():
            self.rescan()

    def _in_background(self, work: Callable[[], Coroutine[None, None, Any]], group: str) -> None:
        _: Worker[Any] = self._app.run_worker(work, group=group, exclusive=True)

    async def _answer(self) -> None:
        """One at a time, and the latest first: it is the one that the reviewer is looking at."""
        while self._asked:
            self._asking = question = self._asked.popitem()[0]
            async with aclosing(self._session.client.run(question)) as messages:
                async for message in messages:
                    if isinstance(message, Done | Failed):
                        self._session.answers[question] = message
            self._listener.reload()
        self._asking = None

    def _forget_answers(self) -> None:
        self._app.workers.cancel_group(self._app, "ask")
        self._session.answers.clear()
        self._asked, self._asking = {}, None

    async def _identify(self) -> None:
        from workbench.service.review.signers import NotInitialised

        try:
            identity = await asyncio.to_thread(self._session.identify)
            self._session.reviewer = identity.name
            self._session.signer = f"{identity.name} ({'key' if identity.key.file else 'agent'})"
        except (WorkbenchError, OSError) as error:
            self._session.signer = "" if isinstance(error, NotInitialised) else "no signing key"
        self._listener.show_progress()

    async def _note_fingerprint(self) -> bool:
        before = self._fingerprint
        with suppress(WorkbenchError, OSError):  # the scan says what is wrong
            self._fingerprint = await asyncio.to_thread(self._session.client.fingerprint)
        return self._fingerprint != before

    async def _run(self, job: Job, ticket: object) -> None:
        if job == "scan":
            self._streamed = []
            self._in_background(self._note_fingerprint, "watch")
        versions: list[Version] = []
        async with aclosing(self._session.client.run(self._session.client.asking(job))) as messages:
            async for message in messages:
                if isinstance(message, Progressed):
                    self._progress(job, message.progress)
                elif isinstance(message, Versions):
                    versions += message.versions
                elif isinstance(message, Failed):
                    self._fail(job, message)
                else:
                    await self._finish(job, message, tuple(versions))
                gc.freeze()  # a large report would make every full collection a visible pause
                await asyncio.sleep(_BREATH_SECONDS)
        if self._tickets.get(job, ticket) is ticket:
            self._session.running.pop(job, None)
            self._listener.reload()
            await self._listener.job_ended()

    def _progress(self, job: Job, progress: ScanProgress) -> None:
        count = f" {progress.done}/{progress.total}" if progress.total else ""
        self._session.running[job] = progress.stage + count
        self._listener.show_progress()
        if self._session.scanned or len(self._streamed) > _STREAMED_VERSIONS:
            return  # the last report stays until the new one is whole
        self._streamed += progress.versions
        if progress.versions and (started := time.monotonic()) >= self._next_ranking:
            self._session.findings = Findings(Report(tuple(self._streamed)))
            self._listener.reload()
            self._next_ranking = started + (time.monotonic() - started) / _RANKING_SHARE

    def _fail(self, job: Job, failure: Failed) -> None:
        error = WorkbenchError(failure.cause, failure.remedy)
        self._session.failures[job] = failure
        if failure.opened or self._session.scanned:
            self._listener.say(f"The {job} failed: {error}", "bad")
        else:
            self._app.exit(error)

    async def _finish(self, job: Job, done: Done, versions: tuple[Version, ...]) -> None:
        if isinstance(done, ScanDone):
            await self._fold(replace(done.report, versions=versions))
            self._streamed = []
            if done.report.settings.drift.events:
                self.need("drift")
        self._session.results[job] = done

    async def _fold(self, new: Report | None = None) -> None:
        session = self._session

        def fold(report: Report) -> Findings:
            return Findings(report, session.client.desk(report, session.clock))

        async with self._folding:
            report = new or session.findings.report
            try:
                session.findings = await asyncio.to_thread(fold, report)
                session.read_drafts()
                self.identify()
            except (WorkbenchError, OSError) as error:
                session.findings = Findings(report)
                self._listener.say(f"The ledger cannot be read, so every alert shows as open: {error}", "bad")
