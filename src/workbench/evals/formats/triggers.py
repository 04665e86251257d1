"""Results of skill-creator's trigger runs, and of its loop that rewrites a description."""

from collections.abc import Iterable, Iterator

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time, time_in_name
from workbench.evals.values import Row, dig, first, head, listed, text
from workbench.model.eval_file import EvalFile
from workbench.model.evals import NOT_TRIGGERED, WRONGLY_TRIGGERED, Arm, Result

_LISTS = ("results", "query_results", "trigger_results", "queries")
_VERDICTS = ("pass", "passed", "correct")
_OBSERVATIONS = ("trigger_rate", "triggered", "did_trigger")
_FIRES_FROM_RATE = 0.5


def is_outcome(row: Row, _: Reading | None = None) -> bool:
    if "case" in row or not ("query" in row or "prompt" in row):
        return False
    has_verdict = "should_trigger" in row and any(key in row for key in _VERDICTS)
    return has_verdict or any(key in row for key in _OBSERVATIONS)


def is_run(document: Row) -> bool:
    return _outcomes(document) is not None


def is_loop(document: Row) -> bool:
    return any("train_results" in step or is_run(step) for step in head(document.get("history")))


def read_run(document: Row, reading: Reading) -> EvalFile:
    rows = reading.located(listed(_outcomes(document)), "query")
    return reading.results("trigger-run", _results(rows, document, reading))


def read_outcomes(rows: Iterable[object], reading: Reading) -> EvalFile:
    return reading.results("trigger-run", _results(rows, {}, reading))


def read_loop(document: Row, reading: Reading) -> EvalFile:
    """Each step tried another description. Only the best is the skill's; the first is the one it replaces."""
    steps = [values.mapping(step) for step in document["history"]]
    descriptions = [step.get("description") for step in steps]
    chosen = document.get("best_description")
    best = descriptions.index(chosen) if chosen and chosen in descriptions else len(steps) - 1
    results: list[Result] = []
    for index, step in enumerate(steps):
        # `results` repeats `train_results`.
        train = listed(step.get("train_results")) or listed(step.get("results"))
        rows = [*train, *listed(step.get("test_results"))]
        arm: Arm = "with_skill" if index == best else "other" if index else "old_skill"
        results += _results(rows, document, reading, arm, f"{reading.path}#{index + 1}")
    return reading.results("trigger-loop", results)


def _outcomes(document: Row) -> object:
    return next((document[key] for key in _LISTS if any(map(is_outcome, head(document.get(key))))), None)


def _results(
    rows: Iterable[object], document: Row, reading: Reading, arm: Arm = "with_skill", run: str | None = None
) -> Iterator[Result]:
    stamp = document.get("timestamp") or dig(document, "metadata", "timestamp")
    time = reading.optional(parse_time, stamp) or time_in_name(reading.path)

    def result(row: Row) -> Result:
        query = required(text(first(row, "query", "prompt")), "query")
        wanted = reading.optional(values.parse_flag, row.get("should_trigger")) is not False
        rate = _rate(row, reading)
        if (verdict := first(row, *_VERDICTS)) is not None:
            status = values.parse_status(verdict)
        else:
            status = "pass" if (required(rate, "verdict") >= _FIRES_FROM_RATE) == wanted else "fail"
        reason = NOT_TRIGGERED if wanted else WRONGLY_TRIGGERED
        return Result(
            case=query,
            status=status,
            input=query,
            reason=reason if status == "fail" else None,
            time=time,
            skill=values.skill_name(document.get("skill_name")),
            should_trigger=wanted,
            arm=arm,
            model=text(document.get("model")),
            score=rate if wanted or rate is None else 1 - rate,
            run=run,
            line=reading.line,
        )

    return reading.converted(rows, result)


def _rate(row: Row, reading: Reading) -> float | None:
    observed = first(row, *_OBSERVATIONS)
    if values.folded(observed) in ("true", "false"):
        return float(values.is_set(observed))
    return reading.optional(values.parse_score, observed)


FORMATS = (
    Format(
        "trigger-loop",
        "results",
        "Trigger loop",
        "`history` of descriptions",
        "The best description is `with_skill`, the first `old_skill`, the rest `other`.",
        as_document=AsDocument(is_loop, read_loop),
    ),
    Format(
        "trigger-run",
        "results",
        "Trigger run",
        "queries with `pass` or `trigger_rate`",
        'One result for each query. The runner counts a crash as "did not trigger", '
        "which passes a negative case.",
        as_document=AsDocument(is_run, read_run),
        as_rows=AsRows(is_outcome, read_outcomes),
    ),
)
