"""Definitions in `evals.json` (skill-creator, agentskills.io) and in trigger sets."""

from collections.abc import Iterable

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
from workbench.evals.paths import is_named_as_definitions
from workbench.evals.reading import Reading, required
from workbench.evals.values import Row, first, head, listed, mapping, text
from workbench.evals.yardstick.definition import SUITE_LABELS, checks_under, defined, merged, without
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case

_LISTS = ("evals", "evaluations", "cases", "test_cases", "tests", "queries", "eval_queries", "trigger_evals")
_INPUTS = ("prompt", "query", "input", "user_prompt", "question", "task", "turns", "messages")
_CHECKS = ("expectations", "assertions", "expected_behavior", "expected_behaviors", "checks", "rubric")
_TRIGGER_FLAGS = ("should_trigger", "shouldTrigger", "should_activate", "expect_activation")
_READ = ("eval_id", "eval_name", "skill", "skill_name", *_TRIGGER_FLAGS)
_SIDES = {"should_trigger": True, "should_not_trigger": False}


class _Shared:
    """What a suite gives to each of its cases."""

    def __init__(self, suite: Row) -> None:
        defaults = mapping(suite.get("defaults"))
        self.settings = suite
        self.skipped = values.is_skipped(suite)
        self.checks = [*checks_under(defaults, *_CHECKS), *checks_under(suite, *_CHECKS)]
        self.fields = merged(
            without(suite, *_READ, *_CHECKS, *_LISTS, *_SIDES, *SUITE_LABELS, "defaults"),
            without(defaults, *_CHECKS),
        )


def is_suite(document: Row) -> bool:
    return _entries(document) is not None


def is_row(row: Row, reading: Reading) -> bool:
    has_input = "prompt" in row or "query" in row
    if has_input and any(flag in row for flag in _TRIGGER_FLAGS):
        return True
    if has_input and ("expectations" in row or "assertions" in row or "expected_behavior" in row):
        return True
    return any(key in row for key in _INPUTS) and is_named_as_definitions(reading.path)


def read(document: Row, reading: Reading) -> EvalFile:
    rows = reading.located(_entries(document) or [], "id", "prompt", "query")
    return read_rows(rows, reading, document)


def read_rows(rows: Iterable[object], reading: Reading, suite: Row | None = None) -> EvalFile:
    shared = _Shared(suite or {})
    cases = reading.each(rows, lambda row: _case(row, shared, reading))
    is_trigger_set = cases and all(case.id == case.input for case in cases)
    return reading.definitions("trigger-set" if is_trigger_set else "evals.json", cases)


def _entries(document: Row) -> list[object] | None:
    """Every case of the suite, or None if the document is not one."""
    names_skill = "skill_name" in document or "skill" in document
    if any(values.is_list(document.get(side)) for side in _SIDES):
        return [
            {"should_trigger": wanted} | (entry if isinstance(entry, dict) else {"query": entry})
            for side, wanted in _SIDES.items()
            for entry in listed(document.get(side))
        ]
    lists = [
        document[key]
        for key in _LISTS
        if (key == "evals" and document.get(key) == [])
        or any(_is_case(row, names_skill or key == "evals") for row in head(document.get(key)))
    ]
    return [entry for entries in lists for entry in entries] if lists else None


def _is_case(row: Row, is_expected: bool) -> bool:
    if is_expected:
        return any(key in row for key in _INPUTS)
    return ("prompt" in row and any(key in row for key in _CHECKS)) or (
        ("prompt" in row or "query" in row) and any(key in row for key in _TRIGGER_FLAGS)
    )


def _case(row: Row, suite: _Shared, reading: Reading) -> Case:
    prompt = required(values.prompt_text(first(row, *_INPUTS)), "prompt")
    flag = first(row, *_TRIGGER_FLAGS)
    if flag is None and (side := text(first(row, "type", "kind", "category"))):
        flag = _SIDES.get(side.replace("-", "_"))
    # A trigger run reports its cases by their text, whatever id they were given.
    is_query = "query" in row and flag is not None
    settings = suite.settings | row
    case = Case(
        id=prompt if is_query else text(first(row, "id", "eval_id", "name", "eval_name")) or prompt,
        input=prompt,
        should_trigger=flag is None or values.parse_flag(flag),
        skipped=values.is_skipped(row) or suite.skipped,
        skill=values.skill_name(first(settings, "skill_name", "skill")),
        threshold=reading.optional(values.parse_number, first(settings, "threshold", "pass_threshold")),
        trials=reading.optional(values.parse_count, first(settings, "trials", "runs_per_eval")),
        line=reading.line,
        name=text(first(row, "name", "eval_name")) or "",
    )
    asked = next(key for key in _INPUTS if first(row, key) is not None)
    # A conversation stays among the fields, since the input has only what the user says in it.
    own = without(row, *_READ, *_CHECKS, asked if isinstance(row[asked], str) else "")
    return defined(case, [*checks_under(row, *_CHECKS), *suite.checks], merged(suite.fields, own))


FORMATS = (
    Format(
        "evals.json",
        "definitions",
        "skill-creator, agentskills.io",
        "`evals` with prompts",
        "The id is `id`. `should_trigger: false` makes a negative case.",
        as_document=AsDocument(is_suite, read),
        as_rows=AsRows(is_row, read_rows, is_row),
        # Authors copy graded checks back into their definitions, which does not make those results.
        first_for="evals.json",
        yaml_words=(b"prompt", b"expect", b"assert"),
        signatures=(("evals", "prompt"),),
    ),
    Format(
        "trigger-set",
        "definitions",
        "Trigger set",
        "`query` and `should_trigger`",
        "The id is the query.",
        yaml_words=(b"should_trigger",),
        signatures=(("query", "should_trigger"),),
    ),
)
