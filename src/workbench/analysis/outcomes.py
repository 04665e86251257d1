"""A version's runs, joined to its cases and reduced to outcomes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from workbench.analysis.casebook import CaseBook, Tracked
from workbench.library.paths import natural_order
from workbench.model.evals import NOT_ACTIVATED, Outcome, Result, Source, Status
from workbench.model.timeline import Run


@dataclass(slots=True)
class Trials:
    """Every row of one case in one run."""

    case: Tracked
    id: str  # as the case stood then, like its input
    input: str
    should_trigger: bool
    run: Run
    name: str  # of the run
    time: float
    rows: list[Result]

    @property
    def dated(self) -> bool:
        return self.rows[0].time is not None


def join(runs: Sequence[Run], book: CaseBook) -> list[Trials]:
    """The trials of one version, earliest run first."""
    named: dict[tuple[str, int | None], list[Run]] = {}
    for run in runs:
        named.setdefault((run.results[0].run or run.path, run.position), []).append(run)
    times = {
        key: max(row.time or run.arrived for run in parts for row in run.results)
        for key, parts in named.items()
    }
    joined: list[Trials] = []
    for key in sorted(named, key=lambda key: (times[key], key[1] or 0, natural_order(key[0]))):
        cases = book.identify([row for run in named[key] for row in run.results])
        rows = ((run, row) for run in named[key] for row in run.results)
        by_case: dict[Tracked, Trials] = {}
        for (run, row), case in zip(rows, cases, strict=True):
            if case not in by_case:
                by_case[case] = _begin(case, run, row, key[0])
            trials = by_case[case]
            stayed_out = row.reason == NOT_ACTIVATED and not trials.should_trigger  # as the case wants
            trials.rows.append(replace(row, status="pass", reason=None) if stayed_out else row)
        joined += by_case.values()
    return joined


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
    )


def status_of(row: Result, pass_score: float) -> Status:
    if row.score_only and row.score is not None and row.status in ("pass", "fail"):
        return "pass" if row.score >= pass_score - 1e-9 else "fail"
    return row.status


def _begin(case: Tracked, run: Run, row: Result, name: str) -> Trials:
    definition = case.definition
    should_trigger = definition.should_trigger if definition else True
    return Trials(
        case=case,
        id=case.identity.id if case.defined else row.case,
        input=row.input or (definition.input if definition else case.identity.input),
        should_trigger=should_trigger if row.should_trigger is None else row.should_trigger,
        run=run,
        name=name,
        time=row.time or run.arrived,
        rows=[],
    )
