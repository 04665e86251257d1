"""A version's runs, joined to its cases and reduced to outcomes."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.casebook import CaseBook, Tracked
from workbench.analysis.matching import Asked
from workbench.analysis.row_counts import RowCounts, mean
from workbench.library.paths import natural_order
from workbench.model.evals import NOT_ACTIVATED, Case, Outcome, Result, Source, Status
from workbench.model.timeline import Run


class WholeRun(Struct, frozen=True, eq=False):
    """A run may be spread over several files."""

    name: str
    parts: Sequence[Run]
    cases: Sequence[Tracked]  # of each row in turn
    is_recorded: bool = False  # by `workbench run`, whose counts stand as they are

    def rows(self) -> Iterator[tuple[Tracked, tuple[Run, Result]]]:
        return zip(self.cases, ((run, row) for run in self.parts for row in run.results), strict=True)


class Trials(Struct, gc=False):
    """How one case did in one run, with the case and the skill as they stood then."""

    case: Tracked
    id: str
    input: str
    should_trigger: bool
    definition: Case | None
    yardstick: int  # see `Tracked.yardstick`
    own: str  # see `Revision.own`
    whole: WholeRun
    run: Run  # the part that has its first row
    time: float
    dated: bool  # that row has a time of its own
    input_stated: bool  # and an input
    outcome: Outcome | None = None  # None if it was not attempted with the skill
    skipped: bool = False  # some trial with the skill was
    pass_score: float | None = None  # the mean over the trials that passed
    fail_score: float | None = None

    def asked(self) -> Asked:
        expected = self.definition.expected if self.definition else ()
        return Asked(self.id, self.input, expected, self.outcome.reason if self.outcome else None)

    def as_wanted(self, row: Result) -> Result:
        """A skill that stays out of a case that should not trigger it has passed."""
        stayed_out = row.reason == NOT_ACTIVATED and not (self.should_trigger or self.whole.is_recorded)
        return replace(row, status="pass", reason=None) if stayed_out else row


def join(runs: Sequence[Run], book: CaseBook, own: str, pass_score: float) -> list[Trials]:
    """The trials of one version, earliest run first."""
    joined: list[Trials] = []
    for name, parts in _whole_runs(runs):
        interim = parts[0].interim
        whole = WholeRun(name, parts, book.identify(row for run in parts for row in run.results))
        earlier = book.as_defined_in(interim.cases) if interim else {}
        joined += trials_of(whole, earlier, interim.own if interim else own, pass_score)
    return joined


def trials_of(
    whole: WholeRun, definitions: Mapping[Tracked, Case], own: str, pass_score: float
) -> list[Trials]:
    """`definitions` has those that were not the latest at the time of the run."""
    by_case: dict[Tracked, tuple[Trials, RowCounts]] = {}
    for case, (run, row) in whole.rows():
        if case not in by_case:
            by_case[case] = (
                _begin(case, definitions.get(case, case.definition), own, whole, run, row),
                RowCounts(),
            )
        trials, counts = by_case[case]
        row = trials.as_wanted(row)
        counts.add(row, status_of(row, pass_score))
    return [_finished(*by_case.pop(case)) for case in list(by_case)]  # each pop makes room for an outcome


def _begin(
    case: Tracked, definition: Case | None, own: str, whole: WholeRun, run: Run, row: Result
) -> Trials:
    should_trigger, known = definition.should_trigger if definition else True, case.identity
    input = definition.input if definition else known.input
    return Trials(
        case=case,
        id=known.id if case.defined or known.id == row.case else row.case,
        input=row.input if row.input and row.input != input else input,  # equal texts are held once
        should_trigger=should_trigger if row.should_trigger is None else row.should_trigger,
        definition=definition,
        yardstick=case.yardstick,
        own=own,
        whole=whole,
        run=run,
        time=row.time or run.arrived,
        dated=row.time is not None,
        input_stated=bool(row.input),
    )


def _finished(trials: Trials, counts: RowCounts) -> Trials:
    trials.skipped = counts.skipped
    trials.pass_score, trials.fail_score = mean(counts.pass_scores), mean(counts.fail_scores)
    passed, witness = counts.verdict()
    if witness:
        line, reason = witness
        trials.outcome = Outcome(
            case=trials.id,
            passed=passed,
            passes=counts.passes,
            fails=counts.fails,
            errors=counts.errors,
            source=Source(trials.run.path, line, trials.run.commit),
            time=trials.time,
            input=trials.input,
            should_trigger=trials.should_trigger,
            reason=reason,
            models=tuple(sorted(counts.models or ())),
            baseline_passes=counts.baseline_passes,
            baseline_fails=counts.baseline_fails,
            checks_passed=counts.checks_passed,
            checks_total=counts.checks_total,
        )
    return trials


def status_of(row: Result, pass_score: float) -> Status:
    if row.score_only and row.score is not None and row.status in ("pass", "fail"):
        return "pass" if row.score >= pass_score - 1e-9 else "fail"
    return row.status


def by_run(trials: Sequence[Trials]) -> list[list[Trials]]:
    """The trials of each run, in order."""
    runs: dict[object, list[Trials]] = {}
    for each in trials:
        runs.setdefault(_run_key(each.whole.name, each.run), []).append(each)
    return list(runs.values())


def _whole_runs(runs: Sequence[Run]) -> Iterator[tuple[str, list[Run]]]:
    """The parts of each run, with its name, earliest first."""
    named: dict[tuple[int, int, str], list[Run]] = {}
    for run in runs:
        named.setdefault(_run_key(run.name, run), []).append(run)

    def order(key: tuple[int, int, str]) -> tuple[object, ...]:
        ended = max(row.time or run.arrived for run in named[key] for row in run.results)
        return ended, *key[:2], natural_order(key[2])

    for key in sorted(named, key=order) if len(named) > 1 else named:
        yield key[2], named[key]


def _run_key(name: str, run: Run) -> tuple[int, int, str]:
    return run.position or 0, run.interim.order if run.interim else 0, name
