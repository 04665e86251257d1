"""Inspect's logs as JSON."""

from collections.abc import Iterable

from workbench.evals import values
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time
from workbench.evals.values import BadValue, Row, dig, first, listed, mapping, text
from workbench.model.evals import EvalFile, Result, Status

_LETTERS: dict[str, tuple[Status, float]] = {
    "C": ("pass", 1.0),
    "P": ("fail", 0.5),
    "I": ("fail", 0.0),
    "N": ("fail", 0.0),
}


def is_log(document: Row) -> bool:
    header = document.get("eval")
    return isinstance(header, dict) and ("samples" in document or ("task" in header and "model" in header))


def read(log: Row, reading: Reading) -> EvalFile:
    return read_samples(log, listed(log.get("samples")), reading)


def read_samples(log: Row, samples: Iterable[object], reading: Reading) -> EvalFile:
    """The log's own `status` only says that the run finished, and `task_version` is not the skill's."""
    header = mapping(log.get("eval"))
    created = reading.optional(parse_time, header.get("created"))
    revision = mapping(header.get("revision"))
    # A run with uncommitted edits measured what was committed next, not the commit that it names.
    commit = None if values.is_set(revision.get("dirty")) else text(revision.get("commit"))

    def result(sample: Row) -> Result:
        metadata = mapping(header.get("metadata")) | mapping(sample.get("metadata"))
        status, score, score_only, reason = _outcome(sample)
        return Result(
            case=required(text(sample.get("id")), "id"),
            status=status,
            input=values.prompt_text(sample.get("input")),
            reason=reason,
            time=reading.optional(parse_time, sample.get("started_at")) or created,
            commit=commit,
            version=text(metadata.get("skill_version")),
            skill=values.skill_name(first(metadata, "skill", "skill_name")),
            should_trigger=reading.optional(values.parse_flag, metadata.get("should_trigger")),
            arm=values.arm_of_variant(metadata.get("arm")),
            model=text(header.get("model")),
            trial=reading.optional(values.parse_count, sample.get("epoch")),
            score=score,
            score_only=score_only,
        )

    return reading.results("inspect", reading.each(samples, result))


def _outcome(sample: Row) -> tuple[Status, float | None, bool, str | None]:
    """Status, score, whether only the score decided, and reason. A sample must satisfy every scorer."""
    if error := sample.get("error"):
        return "error", None, False, values.reason_text(dig(error, "message") or error)
    scorers = [mapping(scorer) for scorer in mapping(sample.get("scores")).values()] or [
        mapping(sample.get("score"))
    ]
    marks = [(*_mark(value), scorer) for scorer in scorers for value in _values(scorer.get("value"))]
    if not marks:
        return "skip", None, False, "not scored"
    score = sum(score for _, score, _ in marks) / len(marks)
    score_only = all(verdict is None for verdict, _, _ in marks)
    short = [scorer for verdict, mark, scorer in marks if (verdict or values.status_of_score(mark)) != "pass"]
    status = values.status_of_score(score) if score_only else "fail" if short else "pass"
    reason = values.reason_text(*(scorer.get("explanation") for scorer in short))
    return status, score, score_only, reason if status == "fail" else None


def _values(value: object) -> list[object]:
    found = value.values() if isinstance(value, dict) else listed(value) or [value]
    return [item for item in found if item is not None]


def _mark(value: object) -> tuple[Status | None, float]:
    if isinstance(value, str) and value in _LETTERS:
        return _LETTERS[value]
    try:
        return None, values.parse_score(value)
    except BadValue:
        if (verdict := values.known_status(value)) is None:
            raise
        return verdict, float(verdict == "pass")
