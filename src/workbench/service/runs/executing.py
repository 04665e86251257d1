"""Carrying out a plan, and storing what it found."""

import time
from collections.abc import Callable, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.arms.pool import Pool
from workbench.model.errors import WorkbenchError
from workbench.model.runs import RUNS_FOLDER, Counts, Measurement, RunArm, RunPlan, RunRecord, StoredRun
from workbench.review import signing
from workbench.running.backend import Observation
from workbench.running.execution import INTERRUPTED, Execution
from workbench.running.logbook import Logbook
from workbench.running.plan import PlannedCase, PlannedSkill
from workbench.running.privacy import Redactor
from workbench.running.sandbox import Sandbox
from workbench.running.schedule import Errand, errands, may_try
from workbench.running.transcripts import TranscriptFile
from workbench.service.run_records.records import runs_folder, sign_run, write_run
from workbench.service.runs.describing import size_of
from workbench.service.runs.equipment import cancelled_by_signals, sandbox_for
from workbench.service.runs.planning import PreparedRun

OnProgress = Callable[[int, int, str], None]  # calls done, calls foreseen, and the last one in words


class RunReport(Struct, frozen=True):
    measured: tuple[tuple[str, Measurement], ...]  # each with its skill's name
    written: tuple[StoredRun, ...]
    cost: float | None
    stopped: str  # why it ended early

    @property
    def interrupted(self) -> bool:
        return self.stopped == INTERRUPTED


def execute(
    plan: PreparedRun, progress: OnProgress = lambda *_: None, interactive: bool = False
) -> RunReport:
    """However it ends, no process is left and the finished trials are stored. Only then is a failure raised.

    Unless `interactive`, it never asks for a key's passphrase.
    """
    request, size = plan.request, size_of(plan)
    if plan.left_out and not (plan.skills or request.shard):
        raise WorkbenchError(
            f"{plan.backend.name} can judge none of these cases", "Use --command with the suite's own runner."
        )
    if size.settled:
        return RunReport(_measured(plan, ()), (), None, "")
    runs_folder(plan.library.root)
    sandbox = sandbox_for(plan.library, request)
    if plan.key and not (interactive and plan.key.locked):
        sign_run(b"a test of the key, before trials are paid for\n", plan.key, interactive)
    execution = Execution(plan.backend, sandbox, plan.stages, request.budget)
    recorder = _Recorder(plan, sandbox)

    def keep(errand: Errand, seen: Sequence[Observation], left: int) -> None:
        recorder.keep(errand, seen)
        progress(execution.calls, max(size.least_calls, execution.calls + left), _in_words(errand, seen))

    with cancelled_by_signals(sandbox):
        execution.run(recorder.next_round, keep)
        written = recorder.store(execution.stopped, interactive)
    execution.raise_failure(recorder.redact, f"The finished trials are in {RUNS_FOLDER}." if written else "")
    if not written and execution.stopped != INTERRUPTED:
        raise WorkbenchError(f"no trial finished: {execution.stopped}", "Raise the limit.")
    costs = [run.record.cost for run in written if run.record.cost is not None]
    return RunReport(
        _measured(plan, [*written, *recorder.unstored]),
        written,
        sum(costs) if costs else None,
        execution.stopped,
    )


class _Recorder:
    def __init__(self, plan: PreparedRun, sandbox: Sandbox) -> None:
        self._plan = plan
        self._model = plan.backend.model or ""
        self._books = {skill: Logbook(self._model) for skill in plan.skills}
        self._transcripts = {skill: TranscriptFile() for skill in plan.skills}
        self.redact = Redactor(sandbox.variables)
        self.unstored: list[StoredRun] = []  # of skills with nothing but errors

    def next_round(self, number: int) -> list[Errand]:
        plan = self._plan
        so_far = [StoredRun(str(index), self._record(skill)) for index, skill in enumerate(plan.skills)]
        pool = Pool([*plan.reused, *so_far])

        def of(skill: PlannedSkill) -> list[Errand]:
            def wanted(case: PlannedCase) -> list[RunArm]:
                arms = pool.wanted(case.cells, plan.design, plan.backend.name, self._model)
                return [
                    arm for arm in arms if may_try(self._books[skill].total(case.cells[arm]), plan.design)
                ]

            return errands(skill, wanted, plan.backend.batched, number)

        return [errand for skill in plan.skills for errand in of(skill)]

    def keep(self, errand: Errand, seen: Sequence[Observation]) -> None:
        clean = cache(self.redact)  # the cases of one call share its transcript
        safe = [replace(each, reason=clean(each.reason), transcript=clean(each.transcript)) for each in seen]
        trials = list(zip(errand.cells, safe, strict=True))
        self._books[errand.skill].add(errand.arm, trials)
        self._transcripts[errand.skill].add(trials)

    def store(self, stopped: str, interactive: bool) -> tuple[StoredRun, ...]:
        """Errors alone make no record. If signing fails, the trials are kept unsigned."""
        plan, folder = self._plan, runs_folder(self._plan.library.root)
        written, refusal = [], None
        for skill in plan.skills:
            record, run = replace(self._record(skill), stopped=stopped), None
            if any(each.counts.judged for each in record.trials):
                try:
                    run = write_run(folder, record, plan.trust, None if refusal else plan.key, interactive)
                except (signing.SigningFailed, signing.PassphraseNeeded) as error:
                    run, refusal = write_run(folder, record, plan.trust, None, interactive), error
                written.append(run)
            else:
                self.unstored.append(StoredRun(f"unstored {len(self.unstored)}", record))
            self._transcripts[skill].close(run.id if run else None)
        if refusal:
            raise WorkbenchError(refusal.cause, f"The trials are kept unsigned, in {written[-1].path}.")
        return tuple(written)

    def _record(self, skill: PlannedSkill) -> RunRecord:
        plan, book = self._plan, self._books[skill]
        arms = {case.label: tuple(case.cells) for case in skill.cases}
        return RunRecord(
            skill=skill.name,
            own=skill.own,
            yardsticks=tuple(skill.yardsticks),
            time=round(time.time(), 3),
            runner=plan.backend.name,
            model=self._model,
            cost=None if book.cost is None else round(book.cost, 6),
            sandboxed=not plan.request.no_sandbox,
            plan=RunPlan(plan.design, arms, plan.base, plan.head, plan.without, plan.request.shard or ""),
            trials=book.trials,
        )


def _measured(plan: PreparedRun, written: Sequence[StoredRun]) -> tuple[tuple[str, Measurement], ...]:
    pool = Pool([*plan.earlier, *written])

    def untried(case: PlannedCase) -> Measurement:
        return Measurement(
            case.label, "inconclusive", dict.fromkeys(case.cells, Counts()), "The run ended before it."
        )

    return (
        *(
            (skill.name, pool.measurement(case.cells) or untried(case))
            for skill in plan.skills
            for case in skill.cases
        ),
        *(
            (skill, Measurement(case, "inconclusive", {}, f"Not run: {why}"))
            for skill, case, why in plan.left_out
        ),
    )


def _in_words(errand: Errand, seen: Sequence[Observation]) -> str:
    statuses = [each.status for each in seen]
    if len(seen) == 1:
        return f"{errand.skill.name} {errand.cases[0].label}, {errand.arm}: {statuses[0]}"
    counts = ", ".join(
        f"{statuses.count(each)} {each}" for each in ("pass", "fail", "error") if each in statuses
    )
    return f"{errand.skill.name}, {errand.arm}: {counts}"
