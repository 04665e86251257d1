"""The single rows of each version, as the discrimination index needs them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from workbench.analysis.casebook import Tracked
from workbench.analysis.outcomes import status_of
from workbench.analysis.steps import Step
from workbench.model.discrimination import PassingWindow
from workbench.model.evals import Result


def windows(steps: Sequence[Step], pass_score: float) -> Iterator[PassingWindow]:
    """The rows of each step that has some, under the ids that the cases have now."""
    ids = window_ids(steps)
    for step in steps:
        if step.trials:
            yield PassingWindow(step.label, step.moment.time, _rows(step, ids, pass_score))


def window_ids(steps: Sequence[Step]) -> dict[Tracked, str]:
    ids: dict[Tracked, str] = {}
    uses: dict[str, int] = {}
    for case in dict.fromkeys(trials.case for step in reversed(steps) for trials in step.trials):
        id = case.identity.id
        uses[id] = uses.get(id, 0) + 1
        ids[case] = id if uses[id] == 1 else f"{id}#{uses[id]}"
    return ids


def has_several_agents(steps: Sequence[Step]) -> bool:
    runs = {trials.whole for step in steps for trials in step.trials}
    return len({(it.model, it.arm) for run in runs for part in run.parts for it in part.results.origins}) > 1


def _rows(step: Step, ids: dict[Tracked, str], pass_score: float) -> Iterator[Result]:
    for whole, its_trials in groupby(step.trials, key=lambda trials: trials.whole):
        by_case = {trials.case: trials for trials in its_trials}
        for case, (_, written) in whole.rows():
            trials = by_case[case]
            row = trials.as_wanted(written)
            status, time = status_of(row, pass_score), row.time or trials.time
            yield replace(row, case=ids[case], status=status, input=trials.input, time=time, run=whole.name)
