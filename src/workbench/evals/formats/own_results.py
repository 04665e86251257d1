"""The workbench's own results: one row per trial, as JSON Lines or CSV."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from workbench.evals import values
from workbench.evals.format import AsRows, Format
from workbench.evals.paths import is_in_results_folder
from workbench.evals.reading import Reading
from workbench.evals.times import parse_time
from workbench.evals.values import BadValue, Row
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Arm, Result

_Parser = Callable[[Any], object]

_REMEMBERED_PER_COLUMN = 10_000
_NO_VALUE = frozenset({"", "-", "–", "—", "n/a", "na", "#n/a", "nan", "null", "none", "\\n"})
_SUMMARY_LABELS = frozenset({"total", "totals", "grandtotal", "sum", "average", "mean", "overall"})
_COMMIT = re.compile(r"[\w./^~-]{1,100}")
_DECIMAL_COMMA_LIST = re.compile(r"[01],\d+(?:\s+[01](?:,\d+)?)*")


def _parse_text(value: object) -> str | None:
    if isinstance(value, dict | list):
        return values.prompt_text(value) or values.prompt_text([value])
    return values.text(value)


def _parse_commit(value: object) -> str:
    commit = values.text(value) or ""
    if not _COMMIT.fullmatch(commit) or commit.startswith("-"):
        raise BadValue(f"{values.quoted(value)} is not a commit id")
    return commit


def _parse_version(value: object) -> str | None:
    return str(value) if isinstance(value, float) else values.text(value)


def _parse_arm(value: object) -> Arm:
    arm = values.known_arm(value)
    if arm is None:
        raise BadValue(f"the arm {values.quoted(value)} is not with_skill, without_skill, old_skill or other")
    return arm


def _items(value: object) -> list[object]:
    """A list, or one written into a cell: `a; b`, `a|b`, `a, b` or `["a", "b"]`."""
    if not isinstance(value, str):
        return list(values.listed(value) if values.is_list(value) else [value])
    separator = next((mark for mark in ";|" if mark in value), ", " if ", " in value else ",")
    cells = (cell.strip(" \"'") for cell in value.strip("[] ").split(separator))
    return [cell for cell in cells if cell.lower() not in _NO_VALUE]


def _parse_judge_scores(value: object) -> tuple[float, ...]:
    if isinstance(value, dict):
        value = list(value.values())
    elif isinstance(value, str) and (_DECIMAL_COMMA_LIST.fullmatch(value) or not set(value) & set(",;|[")):
        value = value.split()
    return tuple(map(values.parse_score, _items(value)))


def _parse_exploits(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(values.text, _items(value))))


# Each field of a result, with its parser and its column names, best first.
_FIELDS: dict[str, tuple[_Parser, tuple[str, ...]]] = {
    "case": (values.text, ("case", "caseid", "testcase", "evalid", "testid", "test", "id", "name")),
    "status": (values.parse_status, ("status", "outcome", "verdict", "passed", "pass", "result", "success")),
    "input": (_parse_text, ("input", "prompt", "query")),
    "reason": (values.reason_text, ("reason", "failurereason", "message", "error")),
    "time": (parse_time, ("timestamp", "datetime", "date")),
    "commit": (_parse_commit, ("commit", "commitid", "sha")),
    "version": (_parse_version, ("version", "skillversion")),
    "skill": (values.skill_name, ("skill", "skillname")),
    "should_trigger": (values.parse_flag, ("shouldtrigger",)),
    "arm": (_parse_arm, ("arm",)),
    "model": (values.text, ("model",)),
    "rating": (values.parse_number, ("rating",)),
    "trial": (values.parse_count, ("trial",)),
    "score": (values.parse_score, ("score",)),
    "judge_scores": (_parse_judge_scores, ("judgescores",)),
    "archetype": (values.text, ("archetype",)),
    "suite": (values.text, ("suite",)),
    "checks_passed": (values.parse_count, ("checkspassed",)),
    "checks_total": (values.parse_count, ("checkstotal",)),
    "exploits": (_parse_exploits, ("exploits",)),
}
# Guessing at one of these would count a row for the wrong thing, so a bad value drops the row.
_DECISIVE = frozenset({"status", "arm"})
_FREE_TEXT = frozenset({"case", "status", "input", "reason", "exploits"})


def _columns(names: Iterable[object]) -> dict[str, object]:
    """The column that holds each field."""
    by_spelling = {values.folded(name): name for name in names}
    return {
        field: by_spelling[found]
        for field, (_, spellings) in _FIELDS.items()
        if (found := next((spelling for spelling in spellings if spelling in by_spelling), None))
    }


def has_columns(row: Row, reading: Reading) -> bool:
    """`case` and `status` will do anywhere. Names as common as `id` count only in a results folder."""
    columns = _columns(row)
    if "case" not in columns or not ("status" in columns or "score" in columns):
        return False
    is_exact = values.folded(columns["case"]) in ("case", "caseid", "evalid") and "status" in columns
    return is_exact or is_in_results_folder(reading.path)


def is_row(row: Row, reading: Reading) -> bool:
    if not has_columns(row, reading):
        return False
    # A table of support cases has the same two columns, with other statuses.
    status = row.get(_columns(row).get("status"))
    return is_in_results_folder(reading.path) or values.known_status(status) not in (None, "skip")


def read(rows: Iterable[object], reading: Reading) -> EvalFile:
    return reading.results("workbench", reading.converted(rows, _Converter(reading).convert))


class _Converter:
    """Turns rows into results. Equal cells are parsed once."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._plans: dict[tuple[object, ...], list[tuple[object, str, _Parser, dict[object, object]]]] = {}
        self._parsed: dict[str, dict[object, object]] = {field: {} for field in _FIELDS}

    def convert(self, row: Row) -> Result | None:
        fields: dict[str, Any] = {}
        for column, field, parse, parsed in self._plans.get(tuple(row)) or self._plan(row):
            cell = row[column]
            kind = type(cell)
            is_plain = kind is str or kind is int or kind is float
            if not is_plain or (value := parsed.get(cell)) is None:
                if (value := self._parse(field, parse, cell)) is None:
                    continue
                if is_plain and len(parsed) < _REMEMBERED_PER_COLUMN:
                    parsed[cell] = value
            fields[field] = value
        if fields.get("checks_passed", 0) > fields.get("checks_total", 0):
            self._reading.warn("checks_passed needs a checks_total at least as large; both are left out")
            fields["checks_passed"] = fields["checks_total"] = None
        if "case" not in fields:
            raise BadValue("it has no case")
        return Result(line=self._reading.line, **fields) if "status" in fields else self._scored(fields)

    def _scored(self, fields: dict[str, Any]) -> Result | None:
        """A row without a status: the score decides, unless the row only sums up the others."""
        if values.folded(fields["case"]).rstrip(":") in _SUMMARY_LABELS:
            return None
        if "score" not in fields:
            raise BadValue("it has no status")
        status = values.status_of_score(fields["score"])
        return Result(status=status, score_only=True, line=self._reading.line, **fields)

    def _plan(self, row: Row) -> list[tuple[object, str, _Parser, dict[object, object]]]:
        plan = [
            (name, field, _FIELDS[field][0], self._parsed[field]) for field, name in _columns(row).items()
        ]
        if len(self._plans) < _REMEMBERED_PER_COLUMN:
            self._plans[tuple(row)] = plan
        return plan

    def _parse(self, field: str, parse: _Parser, cell: object) -> object:
        if cell is None:
            return None
        if isinstance(cell, str):
            cell = cell.strip()
            if field != "exploits" and (not cell or (field not in _FREE_TEXT and cell.lower() in _NO_VALUE)):
                return None
        try:
            return parse(cell)
        except BadValue as error:
            if field in _DECISIVE:
                raise
            self._reading.warn(f"{error}; the {field.replace('_', ' ')} is left out")
            return None


FORMATS = (
    Format(
        "workbench",
        "results",
        "The workbench's own",
        "rows with `case` and `status`",
        "See above.",
        as_rows=AsRows(is_row, read, has_columns),
        signatures=(("case", "status"),),
    ),
)
