"""Carrying out trials, several at once, until none is wanted or something calls a halt."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import count

from workbench.model.errors import WorkbenchError
from workbench.model.runs import Cell, RunArm
from workbench.running.backend import Backend, Observation, RunnerFailed
from workbench.running.plan import Stage
from workbench.running.sandbox import Sandbox, TrialCancelled
from workbench.running.schedule import Errand

FRUITLESS_CALLS = 4  # in a row, after which the runner is taken to be broken
INTERRUPTED = "it was interrupted"
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Budget:
    jobs: int = 1
    dollars: float | None = None
    minutes: float | None = None


class Execution:
    """`run` raises nothing, so that its caller can store the trials before it calls `raise_failure`."""

    def __init__(
        self, backend: Backend, sandbox: Sandbox, stages: Mapping[RunArm, Stage], budget: Budget
    ) -> None:
        self._backend = backend
        self._sandbox = sandbox
        self._stages = stages
        self._budget = budget
        self._started = time.monotonic()
        self._costs: list[float] = []
        self._judged: set[Cell] = set()
        self._fruitless: list[str] = []
        self.calls = 0
        self.stopped = ""  # why it ended early
        self._failure: Exception | None = None

    def run(
        self,
        next_round: Callable[[int], Sequence[Errand]],
        keep: Callable[[Errand, Sequence[Observation], int], None],
    ) -> None:
        """`keep` gets each finished call, and the number that are left in its round."""
        with ThreadPoolExecutor(self._budget.jobs) as threads:
            try:
                for number in count():
                    if self.stopped or not (waiting := deque(next_round(number))):
                        break
                    if number == 0:
                        threads.submit(self._backend.prepare, self._sandbox).result()
                    self._round(threads, waiting, keep)
            except (KeyboardInterrupt, TrialCancelled):
                self._halt(INTERRUPTED)
            except Exception as error:  # whatever went wrong, the finished trials were paid for
                self._fail(error)
        if self._fruitless and not (self._judged or self._failure or self.stopped == INTERRUPTED):
            self._fail(self._no_result())

    def raise_failure(self, redact: Callable[[str], str], postscript: str = "") -> None:
        if isinstance(failure := self._failure, WorkbenchError):
            raise WorkbenchError(redact(failure.cause), f"{failure.remedy} {postscript}".strip())
        if failure:
            raise failure

    def _round(
        self,
        threads: ThreadPoolExecutor,
        waiting: deque[Errand],
        keep: Callable[[Errand, Sequence[Observation], int], None],
    ) -> None:
        running: dict[Future[Sequence[Observation]], Errand] = {}
        while running or (waiting and not self.stopped):
            self._watch_the_clock()
            while waiting and self._may_start(len(running)):
                errand = waiting.popleft()
                running[threads.submit(self._backend.run, errand.trial(self._stages), self._sandbox)] = errand
            for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                errand = running.pop(future)
                if seen := self._collect(errand, future):
                    keep(errand, seen, len(waiting) + len(running))

    def _collect(self, errand: Errand, future: Future[Sequence[Observation]]) -> list[Observation]:
        try:
            given = {each.case: each for each in future.result()}
        except TrialCancelled:
            self._halt(INTERRUPTED)
            return []
        except Exception as error:
            self._fail(error)
            return []
        ids = [case.defined(errand.arm).case.id for case in errand.cases]
        seen = [given.get(id) or Observation(id, "error", "the runner gave no result") for id in ids]
        self.calls += 1
        self._note_health(errand.cells, seen)
        self._note_cost(seen)
        return seen

    def _note_health(self, cells: Sequence[Cell], seen: Sequence[Observation]) -> None:
        """Errors in an arm that never worked, while others do, are that arm's own and end nothing."""
        judged = {cell for cell, each in zip(cells, seen, strict=True) if each.status != "error"}
        if judged:
            self._fruitless.clear()
        elif not self._judged or not self._judged.isdisjoint(cells):
            self._fruitless.append(seen[0].reason)
        self._judged |= judged
        if len(self._fruitless) >= FRUITLESS_CALLS:
            self._fail(self._no_result())

    def _note_cost(self, seen: Sequence[Observation]) -> None:
        if costs := [each.cost for each in seen if each.cost is not None]:
            self._costs.append(sum(costs))
        elif self._budget.dollars is not None and any(each.status != "error" for each in seen):
            remedy = "Limit --max-trials or --max-minutes instead."
            self._fail(WorkbenchError("the runner reports no cost, so --max-cost cannot be kept", remedy))

    def _may_start(self, running: int) -> bool:
        """Under a limit on cost, each call is expected to cost as much as the dearest so far."""
        limit = self._budget.dollars
        if self.stopped or running >= self._budget.jobs:
            return False
        if limit is None or not self._costs:
            return limit is None or not running
        if sum(self._costs) + (running + 1) * max(self._costs) <= limit + 1e-9:
            return True
        if not running:
            self.stopped = f"another trial could pass the limit of ${limit:g}"
        return False

    def _watch_the_clock(self) -> None:
        minutes = self._budget.minutes
        if self._sandbox.cancelled.is_set():
            self._halt(INTERRUPTED)
        elif minutes is not None and time.monotonic() - self._started > minutes * 60:
            self._halt(f"it reached the limit of {minutes:g} min")

    def _no_result(self) -> RunnerFailed:
        return RunnerFailed(f"the runner gives no result: {self._fruitless[-1]}")

    def _fail(self, error: Exception) -> None:
        if self._sandbox.cancelled.is_set() and self.stopped in ("", INTERRUPTED):
            self._halt(INTERRUPTED)  # Ctrl-C also ends git, so an export fails
            return
        self._failure = self._failure or error
        self._halt("the runner failed")

    def _halt(self, why: str) -> None:
        self.stopped = self.stopped or why
        self._sandbox.cancelled.set()
