"""promptfoo's configuration, and its results as one document or as bare rows."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec

from workbench.evals import values
from workbench.evals.reading import Reading
from workbench.evals.times import parse_time
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.evals.yardstick.definition import checks_under, defined, merged, without
from workbench.model.evals import Case, EvalFile, Result, Status

_FAILED_CHECK, _ERROR = "1", "2"  # values of `failureReason`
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


def is_test(row: Row) -> bool:
    return isinstance(row.get("vars"), dict) and "assert" in row


def is_row(row: Row) -> bool:
    return "success" in row and ("testIdx" in row or "gradingResult" in row or "testCase" in row)


def is_results(document: Row) -> bool:
    rows = _rows(document)
    return any(map(is_row, head(rows))) or (not rows and "evalId" in document and "config" in document)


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
    defaults = mapping(dig(config, "defaultTest"))
    trials = dig(config, "evaluateOptions", "repeat") or dig(config, "commandLineOptions", "repeat")
    shared = without(config or {}, "tests", "scenarios", "defaultTest", *_REPORTING)
    if isinstance(reference := dig(config, "defaultTest"), str):
        shared["defaultTest"] = reference

    def case(test: Row) -> Case:
        variables = mapping(defaults.get("vars")) | mapping(test.get("vars"))
        metadata = _metadata(config, defaults, test)
        found = Case(
            id=_case_id(test, variables),
            input=_input(variables) or "",
            should_trigger=_should_trigger(test, metadata),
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

    return reading.definitions("promptfoo", reading.each(tests, case))


def read_results(document: Row, reading: Reading) -> EvalFile:
    return read_rows(_rows(document), reading, document)


def read_rows(rows: Iterable[object], reading: Reading, document: Row | None = None) -> EvalFile:
    time = reading.optional(parse_time, dig(document, "results", "timestamp") or dig(document, "timestamp"))
    repeats: Counter[tuple[str | None, ...]] = Counter()

    def result(row: Row) -> Result:
        test = mapping(row.get("testCase"))
        variables = mapping(test.get("vars")) or mapping(row.get("vars"))
        metadata = _metadata(dig(document, "config"), row, test)
        # Neither `id` nor `testIdx` names a case: both change from one repeat to the next.
        case = _case_id(test or row, variables)
        status, reason = _outcome(row)
        model = text(dig(row, "provider", "id")) or text(row.get("provider"))
        label = text(dig(row, "provider", "label"))
        setup = (case, model, label, text(row.get("promptIdx")))
        repeats[setup] += 1
        score = reading.optional(values.parse_number, row.get("score"))
        return Result(
            case=case,
            status=status,
            input=_input(variables) or text(dig(row, "prompt", "raw")),
            reason=reason,
            time=time,
            commit=text(metadata.get("commit")),
            version=text(metadata.get("skill_version")),
            skill=values.skill_name(first(metadata, "skill", "skill_name")),
            should_trigger=None if _should_trigger(test, metadata) else False,
            arm=values.known_arm(dig(row, "prompt", "label")) or values.arm_of_variant(label),
            model=model,
            trial=repeats[setup],
            score=score if status != "error" and score is not None and 0 <= score <= 1 else None,
            line=reading.line,
        )

    return reading.results("promptfoo-results", reading.each(rows, result))


def _rows(document: Row) -> Sequence[object]:
    results = document.get("results")
    return listed(dig(results, "results") or dig(results, "outputs") or results)


def _metadata(*holders: object) -> Row:
    return {key: value for holder in holders for key, value in mapping(dig(holder, "metadata")).items()}


def _case_id(test: Row, variables: Row) -> str:
    if description := text(test.get("description")):
        return description
    # Names that start with an underscore are added while the test runs.
    own = sorted((str(name), text(value) or "") for name, value in variables.items() if str(name)[:1] != "_")
    nested = [value for value in variables.values() if isinstance(value, dict | list)]
    return "vars-" + hashlib.sha256(msgspec.json.encode(own) + ascii(nested).encode()).hexdigest()[:12]


def _input(variables: Row) -> str | None:
    return (
        "\n".join(filter(None, (values.prompt_text(variables[name]) for name in _asked(variables)))) or None
    )


def _asked(variables: Row) -> list[str]:
    """The variables that make up the input: one that is named like a prompt, or else all of them."""
    named = [name for name in _PROMPT_VARIABLES if values.prompt_text(variables.get(name))]
    return named[:1] or sorted(variables, key=str)


def _should_trigger(test: Row, metadata: Row) -> bool:
    kinds = {text(dig(check, "type")) for check in listed(test.get("assert"))}
    bars_skill = "not-skill-used" in kinds and "skill-used" not in kinds
    return not bars_skill and not values.is_off(metadata.get("should_trigger"))


def _outcome(row: Row) -> tuple[Status, str | None]:
    """`success` stands even beside a failed check, and `error` is also filled for ordinary failures."""
    if values.parse_flag(row.get("success")):
        return "pass", None
    graded = dig(row, "gradingResult", "reason")
    cause = text(row.get("failureReason"))
    is_error = cause == _ERROR or (
        cause != _FAILED_CHECK and not row.get("gradingResult") and row.get("error")
    )
    if is_error:
        return "error", values.reason_text(row.get("error"))
    return "fail", values.reason_text(graded or row.get("error"))
