"""What a pane needs for one row only, worked out in the background and kept until the library changes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from textual.app import App
from textual.worker import Worker

from workbench.model.oversight import GateVerdict
from workbench.service.messages import Done, Failed, GateDone, Job, JobRequest
from workbench.tui.session import Session

_GROUP = "inquiries"


class Inquiries:
    """Each job answers one question at a time, the latest first: the reviewer is looking at that one."""

    def __init__(self, app: App[Any], session: Session, answered: Callable[[], None]) -> None:
        self._app = app
        self._session = session
        self._answered = answered
        self._answers: dict[JobRequest, Done | Failed] = {}
        self._waiting: dict[Job, dict[JobRequest, None]] = {}  # in the order asked

    @property
    def busy(self) -> bool:
        return any(self._waiting.values())

    def ask(self, question: JobRequest) -> Done | Failed | None:
        """None until the answer is known."""
        if question not in self._answers:
            waiting = self._waiting.setdefault(question.job, {})
            if not waiting:
                _: Worker[None] = self._app.run_worker(partial(self._answer, waiting), group=_GROUP)
            waiting.pop(question, None)
            waiting[question] = None
        return self._answers.get(question)

    def verdict(self, view: JobRequest) -> GateVerdict | None:
        """What the gate says of a pull request's view."""
        answer = self.ask(replace(view, job="gate"))
        if isinstance(answer, Failed):
            return GateVerdict(2, "cannot verify", (str(answer.error),))
        return answer.verdict if isinstance(answer, GateDone) else None

    def forget(self) -> None:
        self._app.workers.cancel_group(self._app, _GROUP)
        self._answers, self._waiting = {}, {}

    async def _answer(self, waiting: dict[JobRequest, None]) -> None:
        while waiting:
            question = next(reversed(waiting))
            self._answers[question] = await self._session.client.answer(
                replace(question, now=self._session.clock())
            )
            self._answered()  # while this question is still listed, so that new ones start no second worker
            del waiting[question]
