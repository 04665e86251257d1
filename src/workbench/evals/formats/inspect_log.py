"""Inspect's logs as JSON."""

import contextlib
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from workbench.evals import values
from workbench.evals.format import AsDocument, Format
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time
from workbench.evals.values import BadValue, Row, dig, first, listed, mapping, text
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Result, Status

_LETTERS: dict[str, tuple[Status, float]] = {
    "C": ("pass", 1.0),
    "P": ("fail", 0.5),
    "I": ("fail", 0.0),
    "N": ("fail", 0.0),
}
_SCALES = (1, 5, 10, 100)


class _Mark(NamedTuple):
    """One value that a scorer gave. A number has no verdict of its own."""

    measure: str  # the scorer, with the key if its value is an object
    verdict: Status | None
    amount: float
    explanation: str | None


def is_log(document: Row) -> bool:
    header = document.get("eval")
    return isinstance(header, dict) and ("samples" in document or ("task" in header and "model" in header))


def read_archive(reading: Reading) -> EvalFile | None:
    if not reading.data.startswith(b"PK"):
        return None
    from workbench.evals.formats import inspect_archive

    return inspect_archive.read(reading, read_samples)


def read(log: Row, reading: Reading) -> EvalFile:
    return read_samples(log, listed(log.get("samples")), reading)


def read_samples(log: Row, samples: Iterable[object], reading: Reading) -> EvalFile:
    """The log's own `status` only says that the run finished, and `task_version` is not the skill's."""
    header = mapping(log.get("eval"))
    created = reading.optional(parse_time, header.get("created"))
    revision = mapping(header.get("revision"))
    # A run with uncommitted edits measured what was committed next, not the commit that it names.
    commit = None if values.is_set(revision.get("dirty")) else text(revision.get("commit"))

    def unscored(sample: Row) -> tuple[Result, list[_Mark]]:
        metadata = mapping(header.get("metadata")) | mapping(sample.get("metadata"))
        error = sample.get("error")
        row = Result(
            case=required(text(sample.get("id")), "id"),
            status="error" if error else "skip",
            input=values.prompt_text(sample.get("input")),
            reason=values.reason_text(dig(error, "message") or error) if error else "not scored",
            time=reading.optional(parse_time, sample.get("started_at")) or created,
            commit=commit,
            version=text(metadata.get("skill_version")),
            skill=values.skill_name(first(metadata, "skill", "skill_name")),
            should_trigger=reading.optional(values.parse_flag, metadata.get("should_trigger")),
            arm=values.arm_of_variant(metadata.get("arm")),
            model=text(header.get("model")),
            trial=reading.optional(values.parse_count, sample.get("epoch")),
            suite=text(header.get("task")),
        )
        return row, [] if error else list(_marks(sample, reading))

    rows = reading.each(samples, unscored)
    scales = _scales((mark for _, marks in rows for mark in marks), reading)
    return reading.results("inspect", (_scored(row, marks, scales) for row, marks in rows))


def _marks(sample: Row, reading: Reading) -> Iterator[_Mark]:
    scorers = mapping(sample.get("scores")) or {"score": sample.get("score")}
    for name, scorer in scorers.items():
        value, explanation = dig(scorer, "value"), values.reason_text(dig(scorer, "explanation"))
        parts: Row = value if isinstance(value, dict) else dict(enumerate(listed(value))) or {"": value}
        for key, part in parts.items():
            if part is not None and (mark := _mark(part, reading)):
                yield _Mark(f"{name}.{key}".rstrip("."), *mark, explanation)


def _mark(value: object, reading: Reading) -> tuple[Status | None, float] | None:
    if letter := _LETTERS.get("P" if values.folded(value) == "partial" else text(value) or ""):
        return letter
    for parse in (values.parse_score, values.parse_number):
        with contextlib.suppress(BadValue):
            return None, parse(value)
    if (verdict := values.known_status(value)) is None:
        reading.warn(f"the score {values.quoted(value)} is neither a verdict nor a number; it is left out")
        return None
    return verdict, float(verdict == "pass")


def _scales(marks: Iterable[_Mark], reading: Reading) -> dict[str, int]:
    """The top of each measure's scale, which a log does not state.

    Beside a measure that gives verdicts or shares, one that goes higher is a count, and decides nothing.
    """
    highest: dict[str, float] = {}
    for mark in marks:
        highest[mark.measure] = max(
            highest.get(mark.measure, 0), mark.amount if mark.amount >= 0 else math.inf
        )
    tops = _SCALES[:1] if any(amount <= 1 for amount in highest.values()) else _SCALES
    scales = {}
    for measure, amount in highest.items():
        if top := next((top for top in tops if amount <= top), None):
            scales[measure] = top
        if top != 1 and tops == _SCALES:
            outcome = f"read as out of {top}" if top else "left out"
            reading.warn(f"the scores of {measure!r} are not from 0 to 1, and are {outcome}")
    return scales


def _scored(row: Result, all_marks: list[_Mark], scales: dict[str, int]) -> Result:
    """A sample must satisfy every scorer. Where they all give numbers, their mean decides."""
    marks = [
        mark if mark.verdict else mark._replace(amount=mark.amount / scales[mark.measure])
        for mark in all_marks
        if mark.verdict or mark.measure in scales
    ]
    if not marks:
        return replace(row, reason="its score has no known scale") if all_marks else row
    score = sum(mark.amount for mark in marks) / len(marks)
    score_only = all(mark.verdict is None for mark in marks)
    short = [mark for mark in marks if (mark.verdict or values.status_of_score(mark.amount)) != "pass"]
    status = values.status_of_score(score) if score_only else "fail" if short else "pass"
    return replace(
        row,
        status=status,
        reason=values.reason_text(*(mark.explanation for mark in short)) if status == "fail" else None,
        score=score,
        score_only=score_only,
        checks_passed=len(marks) - len(short),
        checks_total=len(marks),
    )


FORMATS = (
    Format(
        "inspect",
        "results",
        "Inspect, `.json` or `.eval`",
        "`eval` and `samples`",
        "Every scorer must give `C`; numbers go by the pass mark. Scores above 1 are read as out of 5, 10 or "
        "100, with a warning. The commit of a dirty run is ignored.",
        as_file=read_archive,
        syntaxes=("eval",),
        as_document=AsDocument(is_log, read),
        signatures=(("eval", "run_id", "task"),),
        side_files=("logs.json", "listing.json", "eval-set.json"),
    ),
)
