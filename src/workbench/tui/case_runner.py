"""Runs one version's cases in the background."""

from collections import Counter
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from textual.app import App
from textual.worker import Worker, WorkerState

from workbench.service.messages import Failed, JobRequest, Progressed, RunDone
from workbench.tui.session import LoadListener, Session


class CaseRunner:
    """`ended` is called once the run's record is stored, however the run ended."""

    def __init__(
        self, app: App[Any], session: Session, listener: LoadListener, ended: Callable[[], None]
    ) -> None:
        self._app = app
        self._session = session
        self._listener = listener
        self._ended = ended
        self._worker: Worker[None] | None = None

    def start(self, request: JobRequest, version: str) -> None:
        self._session.runs.setdefault(version, {})
        self._worker = self._app.run_worker(partial(self._run, request, version), group="run")
        self._show("Starting the run")

    def stop(self) -> None:
        """Only the first call acts: cancelling again would cut short the storing of the finished trials."""
        worker, self._worker = self._worker, None
        if worker is None or worker.is_finished:
            return
        if worker.state is WorkerState.PENDING:
            del self._session.running["run"]
        else:
            self._show("Stopping the run")
        worker.cancel()

    async def _run(self, request: JobRequest, version: str) -> None:
        order = request.order
        assert order is not None
        try:
            async with aclosing(self._session.client.run(request)) as messages:
                async for message in messages:
                    if isinstance(message, Progressed):
                        step = message.progress
                        self._show(f"Running {step.done}/{step.total}  {step.stage}")
                    elif isinstance(message, RunDone):
                        self._session.runs[version][order.without or "", order.prompt] = message
                        self._listener.say(_in_brief(message), "accent")
                    elif isinstance(message, Failed):
                        self._listener.say(f"The run failed: {message.error}", "bad")
        finally:
            del self._session.running["run"]
            if self._app.is_running:
                self._listener.reload()
                self._ended()

    def _show(self, progress: str) -> None:
        self._session.running["run"] = progress
        self._listener.reload()


def _in_brief(run: RunDone) -> str:
    verdicts = Counter(each.verdict.replace("_", " ") for each in run.measurements)
    found = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    return (
        f"The run {f'stopped early ({run.stopped})' if run.stopped else 'has ended'}{found and f': {found}'}."
    )
