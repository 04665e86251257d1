"""The trials of `workbench run`, read like any other results."""

from collections import Counter
from collections.abc import Iterator, Mapping

from workbench.analysis.arms.pool import Pool
from workbench.analysis.casebook import Tracked
from workbench.analysis.outcomes import Trials, WholeRun, trials_of
from workbench.model.evals import Case, Result, Status
from workbench.model.results import PackedResults
from workbench.model.runs import Measurement, Pooled
from workbench.model.timeline import Run

FORMAT = "workbench-run"


def recorded_trials(
    pool: Pool, own: str, cases: Mapping[Tracked, Case], position: int | None
) -> list[Trials]:
    """What is on record for these cases on this content of the skill, oldest first."""
    found = [
        _trials(case, definition, own, pooled, position)
        for case, definition in cases.items()
        for pooled in pool.pooled(own, definition)
    ]
    return sorted(found, key=lambda trials: trials.time)


def measured(
    pool: Pool, owns: tuple[str, str], before: Mapping[Tracked, Case], after: Mapping[Tracked, Case]
) -> list[tuple[Tracked | None, Measurement]]:
    """What the runs say of one change. A sibling's trigger case is none of this skill's."""
    pairs = {case: (before.get(case), after.get(case)) for case in (*after, *before)}
    by_id = {side.id: case for cases in (before, after) for case, side in cases.items()}
    return [(by_id.get(each.case), each) for each in pool.measure(*owns, pairs.values())]


def _trials(case: Tracked, definition: Case, own: str, pooled: Pooled, position: int | None) -> Trials:
    rows = PackedResults.of(_rows(definition, pooled))
    run = Run(pooled.source.path, FORMAT, pooled.time, pooled.source.commit, position, rows)
    whole = WholeRun(run.name, [run], [case] * len(rows), is_recorded=True)
    (trials,) = trials_of(whole, {case: definition}, own, pass_score=0)
    case.measured = True
    return trials


def _rows(definition: Case, pooled: Pooled) -> Iterator[Result]:
    counts = pooled.counts
    tally: Counter[Status] = Counter({"pass": counts.passes, "fail": counts.fails, "error": counts.errors})
    statuses: list[Status] = list(tally.elements()) or ["skip"]
    for trial, status in enumerate(statuses, 1):
        reason = None if status == "pass" else pooled.reason
        yield Result(
            definition.id, status, reason=reason, time=pooled.time, model=pooled.model or None, trial=trial
        )
