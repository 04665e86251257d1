"""Runs jobs in the background and keeps the session up to date."""

import asyncio
import gc
import time
from collections.abc import Callable, Coroutine
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from textual.app import App
from textual.worker import Worker

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report, ScanProgress, Version
from workbench.service.messages import Done, Failed, Job, Progressed, ScanDone, Versions
from workbench.tui.case_runner import CaseRunner
from workbench.tui.findings import Findings
from workbench.tui.inquiries import Inquiries
from workbench.tui.session import LoadListener, Session

WATCH_SECONDS = 2.0
CANCELLED = Failed("it was cancelled")

_STREAMED_VERSIONS = 3000  # past this, ranking again and again would slow the keys; the rest comes at the end
_BREATH_SECONDS = 0.004  # between messages, which may be buffered: keys must get their turn
_RANKING_SHARE = 0.04  # of the time while alerts stream in; the rest is left for keys


class Loader:
    def __init__(self, app: App[Any], session: Session, listener: LoadListener) -> None:
        self._app = app
        self._session = session
        self._listener = listener
        self._fingerprint: tuple[object, object] = None, None
        self._streamed: list[Version] = []
        self._next_ranking = 0.0
        self._tickets: dict[Job, object] = {}  # tells a job's latest run from one that it replaced
        self.inquiries = Inquiries(app, session, listener.reload)
        self.cases = CaseRunner(app, session, listener, self.rescan)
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

    def open_view(self, base: str | None, head: str | None) -> None:
        """Look at a pull request, or at all history. What is known of the branches still holds."""
        self._session.look_at(self._session.client.viewing(base, head))
        self._tickets = {job: ticket for job, ticket in self._tickets.items() if job == "branches"}
        self.start("scan")
        self._listener.reload()

    def rescan(self) -> None:
        self._tickets.clear()
        self.inquiries.forget()
        self.start("scan")

    def cancel(self) -> None:
        running = self._session.running
        for job in [job for job in running if job != "run"]:
            self._app.workers.cancel_group(self._app, job)
            self._session.failures[job] = CANCELLED
            del running[job]
        self.cases.stop()
        self._listener.reload()

    async def reload_review(self, head: str | None = None) -> None:
        """Read the ledger again, without a scan. `head` is a commit of records on top of the one scanned."""
        self._fingerprint = self._fingerprint[0], (await self._current_fingerprint())[1]
        await self._fold(replace(self._session.findings.report, head=head) if head else None)
        self.inquiries.forget()
        self._listener.reload()

    def identify(self) -> None:
        """Find out who would sign, for the title row."""
        self._in_background(self._identify, "identify")

    def watch(self) -> None:
        if not any(worker.group == "watch" and not worker.is_finished for worker in self._app.workers):
            self._in_background(self.check_repository, "watch")

    async def check_repository(self) -> None:
        """Scan again if a ref or the settings have changed, and read the ledger again if a record has."""
        now = self._fingerprint if "scan" in self._session.running else await self._current_fingerprint()
        if now[0] != self._fingerprint[0]:
            self.rescan()
        elif now != self._fingerprint:
            await self.reload_review()

    def _in_background(self, work: Callable[[], Coroutine[None, None, Any]], group: str) -> None:
        _: Worker[Any] = self._app.run_worker(work, group=group, exclusive=True)

    async def _identify(self) -> None:
        from workbench.service.review.signers import NotInitialised

        session, mine = self._session, self._session.mine
        try:
            identity = await asyncio.to_thread(session.identify)
            session.reviewer = identity.name
            session.mine = await asyncio.to_thread(
                session.client.owned, identity.name, session.findings.report
            )
            session.signer = f"{identity.name} ({'key' if identity.key.file else 'agent'})"
        except (WorkbenchError, OSError) as error:
            session.signer = "" if isinstance(error, NotInitialised) else "no signing key"
        if session.mine != mine:
            self._listener.reload()
        self._listener.show_progress()

    async def _note_fingerprint(self) -> None:
        self._fingerprint = await self._current_fingerprint()

    async def _current_fingerprint(self) -> tuple[object, object]:
        with suppress(WorkbenchError, OSError):  # the scan says what is wrong
            return await asyncio.to_thread(self._session.client.fingerprint)
        return self._fingerprint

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
        error = failure.error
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
