"""A version's runs, joined to its cases and reduced to outcomes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.casebook import CaseBook, Tracked
from workbench.analysis.matching import Asked
from workbench.library.paths import natural_order
from workbench.model.evals import NOT_ACTIVATED, Case, Outcome, Result, Source, Status
from workbench.model.timeline import Run


class Trials(Struct):
    """Every row of one case in one run, with the case and the skill as they stood then."""

    case: Tracked
    id: str
    input: str
    should_trigger: bool
    definition: Case | None
    yardstick: int  # see `Tracked.yardstick`
    own: str  # see `Revision.own`
    run: Run
    name: str  # of the run
    time: float
    rows: list[Result]
    outcome: Outcome | None = None  # None if it was not attempted with the skill

    @property
    def dated(self) -> bool:
        return self.rows[0].time is not None

    def score(self, status: Status) -> float | None:
        """The mean over the trials that ended so."""
        ended = (row for row in self.rows if row.arm == "with_skill" and row.status == status)
        scores = [row.score for row in ended if row.score is not None and not row.score_only]
        return sum(scores) / len(scores) if scores else None

    def asked(self) -> Asked:
        expected = self.definition.expected if self.definition else ()
        return Asked(self.id, self.input, expected, self.outcome.reason if self.outcome else None)


def join(runs: Sequence[Run], book: CaseBook, own: str, pass_score: float) -> list[Trials]:
    """The trials of one version, earliest run first."""
    joined: list[Trials] = []
    for name, parts in _whole_runs(runs):
        interim = parts[0].interim
        cases = book.identify([row for run in parts for row in run.results])
        rows = ((run, row) for run in parts for row in run.results)
        earlier = book.as_defined_in(interim.cases) if interim else {}
        by_case: dict[Tracked, Trials] = {}
        for (run, row), case in zip(rows, cases, strict=True):
            if case not in by_case:
                definition = earlier.get(case, case.definition)
                by_case[case] = begin(case, definition, interim.own if interim else own, run, row, name)
            trials = by_case[case]
            stayed_out = row.reason == NOT_ACTIVATED and not trials.should_trigger  # as the case wants
            trials.rows.append(replace(row, status="pass", reason=None) if stayed_out else row)
        joined += by_case.values()
    for trials in joined:
        trials.outcome = outcome_of(trials, pass_score)
    return joined


def begin(case: Tracked, definition: Case | None, own: str, run: Run, row: Result, name: str) -> Trials:
    should_trigger = definition.should_trigger if definition else True
    return Trials(
        case=case,
        id=case.identity.id if case.defined else row.case,
        input=row.input or (definition.input if definition else case.identity.input),
        should_trigger=should_trigger if row.should_trigger is None else row.should_trigger,
        definition=definition,
        yardstick=case.yardstick,
        own=own,
        run=run,
        name=name,
        time=row.time or run.arrived,
        rows=[],
    )


def outcome_of(trials: Trials, pass_score: float) -> Outcome | None:
    """The majority verdict with the skill, where a tie fails. None if the case was not attempted."""
    statuses = [status_of(row, pass_score) for row in trials.rows]
    counts = Counter(zip((row.arm for row in trials.rows), statuses, strict=True))
    passes, fails, errors = (counts["with_skill", status] for status in ("pass", "fail", "error"))
    if not passes + fails + errors:
        return None
    verdict: Status = "pass" if passes > fails else "fail" if fails else "error"
    own = [
        (row, status) for row, status in zip(trials.rows, statuses, strict=True) if row.arm == "with_skill"
    ]
    witness = next(row for row, status in own if status == verdict)
    checked = [row for row, status in own if row.checks_total and status in ("pass", "fail")]
    return Outcome(
        case=trials.id,
        passed=None if verdict == "error" else verdict == "pass",
        passes=passes,
        fails=fails,
        errors=errors,
        source=Source(trials.run.path, witness.line, trials.run.commit),
        time=trials.time,
        input=trials.input,
        should_trigger=trials.should_trigger,
        reason=witness.reason or "",
        models=tuple(sorted({row.model for row, _ in own if row.model})),
        baseline_passes=counts["without_skill", "pass"],
        baseline_fails=counts["without_skill", "fail"],
        checks_passed=sum(row.checks_passed or 0 for row in checked),
        checks_total=sum(row.checks_total or 0 for row in checked),
    )


def status_of(row: Result, pass_score: float) -> Status:
    if row.score_only and row.score is not None and row.status in ("pass", "fail"):
        return "pass" if row.score >= pass_score - 1e-9 else "fail"
    return row.status


def by_run(trials: Sequence[Trials]) -> list[list[Trials]]:
    """The trials of each run, in order."""
    runs: dict[object, list[Trials]] = {}
    for each in trials:
        runs.setdefault(_run_key(each.name, each.run), []).append(each)
    return list(runs.values())


def _whole_runs(runs: Sequence[Run]) -> Iterator[tuple[str, list[Run]]]:
    """A run may be spread over several files. Each with its name, earliest first."""
    named: dict[tuple[int, int, str], list[Run]] = {}
    for run in runs:
        named.setdefault(_run_key(run.results[0].run or run.path, run), []).append(run)
    times = {
        key: max(row.time or run.arrived for run in parts for row in run.results)
        for key, parts in named.items()
    }
    for key in sorted(named, key=lambda key: (times[key], *key[:2], natural_order(key[2]))):
        yield key[2], named[key]


def _run_key(name: str, run: Run) -> tuple[int, int, str]:
    return run.position or 0, run.interim.order if run.interim else 0, name
