"""The single rows of each version, as the discrimination index needs them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter

from msgspec.structs import replace

from workbench.analysis.casebook import Tracked
from workbench.analysis.outcomes import Trials, status_of
from workbench.analysis.steps import Step
from workbench.model.discrimination import StreamedWindow, Window
from workbench.model.evals import Result


def windows(steps: Sequence[Step], pass_score: float) -> tuple[Window, ...]:
    """The rows of each step that has some, by run and then by case, under the ids that the cases have now."""
    ids, found = window_ids(steps), []
    for step in filter(attrgetter("trials"), steps):
        rows = chain.from_iterable(_by_case(_rows(run, ids, pass_score)) for run in _runs(step))
        found.append(Window(step.label, step.moment.time, tuple(rows)))
    return tuple(found)


def streamed_windows(steps: Sequence[Step], pass_score: float) -> Iterator[StreamedWindow]:
    """Likewise, but each run's rows come as they were written, so none is held."""
    ids = window_ids(steps)
    for step in filter(attrgetter("trials"), steps):
        rows = chain.from_iterable(_rows(run, ids, pass_score) for run in _runs(step))
        yield StreamedWindow(step.label, step.moment.time, rows)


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


def _runs(step: Step) -> Iterator[list[Trials]]:
    return (list(run) for _, run in groupby(step.trials, key=attrgetter("whole")))


def _rows(run: list[Trials], ids: dict[Tracked, str], pass_score: float) -> Iterator[Result]:
    whole, by_case = run[0].whole, {trials.case: trials for trials in run}
    for case, (_, written) in whole.rows():
        trials = by_case[case]
        row = trials.as_wanted(written)
        status, time = status_of(row, pass_score), row.time or trials.time
        yield replace(row, case=ids[case], status=status, input=trials.input, time=time, run=whole.name)


def _by_case(rows: Iterable[Result]) -> Iterator[Result]:
    grouped: dict[str, list[Result]] = {}
    for row in rows:
        grouped.setdefault(row.case, []).append(row)
    return chain.from_iterable(grouped.values())
