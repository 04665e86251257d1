"""promptfoo's configuration, and the files of tests that it names."""

import hashlib
import itertools
import math
import re
from collections.abc import Iterable, Iterator

import msgspec

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
from workbench.evals.reading import Reading
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.evals.yardstick.definition import checks_under, defined, merged, without
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case

_ROW_NUMBER = re.compile(r"Row #\d+")  # what promptfoo calls a row of CSV that has no description
_CSV_CHECK = re.compile(r"([a-z][a-z-]*)(?:\(([\d.]+)\))?:(.*)", re.DOTALL)
_MOST_VARIANTS = 1000
_REPORTING = ("outputPath", "sharing", "writeLatestResults", "tracing")
_PROMPT_VARIABLES = ("prompt", "query", "input", "task", "question", "request", "message")


def is_config(document: Row) -> bool:
    has_providers = "providers" in document or "targets" in document
    has_tests = "tests" in document or "scenarios" in document
    return ("prompts" in document and has_providers) or (
        has_tests
        and ("prompts" in document or has_providers)
        and any(map(is_test, head(document.get("tests"))))
    )


def is_test(row: Row, _: Reading | None = None) -> bool:
    return isinstance(row.get("vars"), dict) and "assert" in row


def read_config(config: Row, reading: Reading) -> EvalFile:
    """Tests given as `file://` references are left to the files they name."""
    scenarios = listed(config.get("scenarios"))
    tests = [
        *listed(config.get("tests")),
        *(
            test | {"scenario": dig(group, "config")} if isinstance(test, dict) else test
            for group in scenarios
            for test in listed(dig(group, "tests"))
        ),
    ]
    inline = [test for test in tests if not isinstance(test, str)]
    return read_tests(reading.located(inline, "vars"), reading, config)


def read_tests(tests: Iterable[object], reading: Reading, config: Row | None = None) -> EvalFile:
    return reading.definitions("promptfoo", _cases(tests, reading, config))


def has_expectations(row: Row, _: Reading) -> bool:
    return any(str(column).startswith("__expected") for column in row)


def read_table(rows: Iterable[object], reading: Reading) -> EvalFile:
    return reading.definitions("promptfoo-csv", _cases(map(_test_in_row, rows), reading, None))


def _test_in_row(row: object) -> Row:
    cells = {str(column): cell for column, cell in mapping(row).items() if column and cell != ""}
    checks = [_check_in_cell(str(cell)) for name, cell in cells.items() if name.startswith("__expected")]
    own = {name[2:]: cell for name, cell in cells.items() if name[:2] == "__" and name[:10] != "__expected"}
    return own | {"vars": {name: cell for name, cell in cells.items() if name[:2] != "__"}, "assert": checks}


def _check_in_cell(cell: str) -> Row:
    found = _CSV_CHECK.fullmatch(cell)
    return (
        {"type": found[1], "threshold": found[2], "value": found[3].strip()}
        if found
        else {"type": "equals", "value": cell}
    )


def variants(test: Row, defaults: Row) -> Iterator[Row]:
    """The test's variables, once for each combination of the values in its lists of text."""
    variables = mapping(defaults.get("vars")) | mapping(test.get("vars"))
    expands = not any(values.is_set(dig(it, "options", "disableVarExpansion")) for it in (defaults, test))
    choices = [
        value if expands and isinstance(value, list) and value and isinstance(value[0], str) else [value]
        for value in variables.values()
    ]
    if math.prod(map(len, choices)) > _MOST_VARIANTS:
        return iter([variables])
    return (dict(zip(variables, chosen, strict=True)) for chosen in itertools.product(*choices))


def _cases(tests: Iterable[object], reading: Reading, config: Row | None) -> list[Case]:
    defaults = mapping(dig(config, "defaultTest"))
    trials = dig(config, "evaluateOptions", "repeat") or dig(config, "commandLineOptions", "repeat")
    shared = without(config or {}, "tests", "scenarios", "defaultTest", *_REPORTING)
    if isinstance(reference := dig(config, "defaultTest"), str):
        shared["defaultTest"] = reference

    def case(test: Row, variables: Row) -> Case:
        metadata = metadata_of(config, defaults, test)
        found = Case(
            id=case_id(test, variables),
            input=input_of(variables) or "",
            should_trigger=should_trigger(test, metadata),
            skipped=values.is_skipped(test) or values.is_skipped(metadata),
            skill=values.skill_name(first(metadata, "skill", "skill_name")),
            threshold=reading.optional(values.parse_number, test.get("threshold", defaults.get("threshold"))),
            trials=reading.optional(values.parse_count, dig(test, "options", "repeat") or trials),
            line=reading.line,
        )
        is_alone = values.is_set(dig(test, "options", "disableDefaultAsserts"))
        checks = checks_under(test, "assert") + ([] if is_alone else checks_under(defaults, "assert"))
        fields = merged(shared, without(defaults, "assert"), without(test, "assert"))
        # A variable that is part of the input is compared there.
        fields["vars"] = {
            name: value
            for name, value in variables.items()
            if not (isinstance(value, str) and not value.startswith("file://") and name in _asked(variables))
        }
        fields["metadata"] = without(metadata, "skill", "skill_name", "skill_version", "commit")
        return defined(found, checks, fields, pooled=found.threshold is not None and found.threshold < 1)

    by_test = reading.each(
        tests, lambda test: [reading.weighed(case(test, v)) for v in variants(test, defaults)]
    )
    return [case for cases in by_test for case in cases]


def metadata_of(*holders: object) -> Row:
    return {key: value for holder in holders for key, value in mapping(dig(holder, "metadata")).items()}


def case_id(test: Row, variables: Row) -> str:
    if (description := text(test.get("description"))) and not _ROW_NUMBER.fullmatch(description):
        return description
    # Names that start with an underscore are added while the test runs.
    own = sorted((str(name), text(value) or "") for name, value in variables.items() if str(name)[:1] != "_")
    nested = [value for value in variables.values() if isinstance(value, dict | list)]
    return "vars-" + hashlib.sha256(msgspec.json.encode(own) + ascii(nested).encode()).hexdigest()[:12]


def input_of(variables: Row) -> str | None:
    return (
        "\n".join(filter(None, (values.prompt_text(variables[name]) for name in _asked(variables)))) or None
    )


def _asked(variables: Row) -> list[str]:
    """The variables that make up the input: one that is named like a prompt, or else all of them."""
    named = [name for name in _PROMPT_VARIABLES if values.prompt_text(variables.get(name))]
    return named[:1] or sorted(variables, key=str)


def should_trigger(test: Row, metadata: Row) -> bool:
    kinds = {text(dig(check, "type")) for check in listed(test.get("assert"))}
    bars_skill = "not-skill-used" in kinds and "skill-used" not in kinds
    return not bars_skill and not values.is_off(metadata.get("should_trigger"))


FORMATS = (
    Format(
        "promptfoo",
        "definitions",
        "promptfoo",
        "`prompts` and `providers`; a list of tests",
        "The id is `description`, else a hash of `vars`. A list in `vars` makes a case for each value, and "
        "`not-skill-used` a negative case.",
        as_document=AsDocument(is_config, read_config),
        as_rows=AsRows(is_test, read_tests),
        yaml_words=(b"prompt", b"assert"),
        signatures=(("prompts", "providers"),),
    ),
    Format(
        "promptfoo-csv",
        "definitions",
        "promptfoo's tests as CSV",
        "an `__expected` column",
        "The id is `__description`, else a hash of the variables.",
        as_rows=AsRows(has_expectations, read_table, has_expectations),
    ),
)
