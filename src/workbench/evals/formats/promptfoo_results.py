"""promptfoo's results: one document, bare rows, XML or a table."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
from workbench.evals.formats.promptfoo import case_id, input_of, metadata_of, should_trigger, variants
from workbench.evals.reading import Reading
from workbench.evals.table_loading import table_cells
from workbench.evals.times import parse_time
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.evals.xml_loading import xml_records
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Result, Status

_FAILED_CHECK, _ERROR = "1", "2"  # values of `failureReason`
_MOST_UNNAMED = 1000
_XML_ROOT = re.compile(rb"<promptfoo>")
_XML_TIME = re.compile(rb"<timestamp>([^<]+)<")
_OUTPUT_COLUMN = re.compile(r"\[([^]]+)\] ?(.*)", re.DOTALL)  # the provider, then the prompt
_VERDICT_IN_OUTPUT = re.compile(r"\[(PASS|FAIL|ERROR)\] ?(?:\((\d\.\d+))?")  # before it had a column
_BESIDE_OUTPUT = ("Status", "Score", "Named Scores", "Grader Reason", "Comment")


def is_row(row: Row, _: Reading | None = None) -> bool:
    return "success" in row and ("testIdx" in row or "gradingResult" in row or "testCase" in row)


def is_results(document: Row) -> bool:
    rows = _rows(document)
    return any(map(is_row, head(rows))) or (not rows and "evalId" in document and "config" in document)


def read_results(document: Row, reading: Reading) -> EvalFile:
    return read_rows(_rows(document), reading, document)


def read_xml(reading: Reading) -> EvalFile | None:
    if not _XML_ROOT.search(reading.data, 0, 200):
        return None
    stamp = _XML_TIME.search(reading.data)
    rows = xml_records(reading, ("promptfoo", "results", "results"), lists=("assert", "componentResults"))
    return read_rows(rows, reading, {"timestamp": stamp and stamp[1].decode()})


def read_table(reading: Reading) -> EvalFile | None:
    def is_header(columns: Row) -> bool:
        has_verdicts = "Grader Reason" in columns or b"[PASS]" in reading.data or b"[FAIL]" in reading.data
        return has_verdicts and any(map(_OUTPUT_COLUMN.fullmatch, columns))

    if (table := table_cells(reading, is_header)) is None:
        return None
    header, rows = table
    return reading.results(
        "promptfoo-table", _results((row for cells in rows for row in _outputs(header, cells)), reading, None)
    )


def _outputs(header: list[str], cells: list[str]) -> Iterator[Row]:
    """A line of the table has the variables, then a few columns for each provider and prompt."""
    columns = list(zip(header, cells, strict=False))
    starts = [
        (at, found) for at, (name, _) in enumerate(columns) if (found := _OUTPUT_COLUMN.fullmatch(name))
    ]
    variables = {name: cell for name, cell in columns[: starts[0][0] if starts else 0] if name and cell}
    test = {"description": variables.pop("Description", None), "vars": variables}
    for at, title in starts:
        beside = dict(reversed(columns[at + 1 : at + 1 + len(_BESIDE_OUTPUT)]))
        inline = _VERDICT_IN_OUTPUT.match(cells[at])
        verdict = (inline[1] if inline else beside.get("Status", "")).strip().upper()
        if verdict:
            yield {
                "testCase": test,
                "success": {"PASS": True, "FAIL": False, "ERROR": False}.get(verdict, verdict),
                "failureReason": _ERROR if verdict == "ERROR" else _FAILED_CHECK,
                "score": inline[2] if inline else beside.get("Score"),
                "error": beside.get("Grader Reason"),
                "provider": {"id": title[1], "label": title[1]},
                "prompt": {"label": title[2]},
                "promptIdx": at,
            }


def read_rows(rows: Iterable[object], reading: Reading, document: Row | None = None) -> EvalFile:
    return reading.results("promptfoo-results", _results(rows, reading, document))


def _results(rows: Iterable[object], reading: Reading, document: Row | None) -> Iterator[Result]:
    time = reading.optional(parse_time, dig(document, "results", "timestamp") or dig(document, "timestamp"))
    config = mapping(dig(document, "config"))
    unnamed = _unnamed_tests(config)
    repeats: Counter[tuple[str | None, ...]] = Counter()

    def result(row: Row) -> Result:
        test = mapping(row.get("testCase"))
        variables = mapping(test.get("vars")) or mapping(row.get("vars"))
        metadata = metadata_of(config, row, test)
        # Neither `id` nor `testIdx` names a case: both change from one repeat to the next.
        case = case_id(test or row, _as_written(variables, test, unnamed))
        status, reason = _outcome(row)
        model = text(dig(row, "provider", "id")) or text(row.get("provider"))
        label = text(dig(row, "provider", "label"))
        asked = input_of(variables) or text(dig(row, "prompt", "raw"))
        setup = (case, asked, model, label, text(row.get("promptIdx")))
        repeats[setup] += 1
        score = reading.optional(values.parse_number, row.get("score"))
        passed, total = values.tally(dig(row, "gradingResult", "componentResults"), "pass")
        return Result(
            case=case,
            status=status,
            input=asked,
            reason=reason,
            time=time,
            commit=text(metadata.get("commit")),
            version=text(metadata.get("skill_version")),
            skill=values.skill_name(first(metadata, "skill", "skill_name")),
            should_trigger=None if should_trigger(test, metadata) else False,
            arm=values.known_arm(dig(row, "prompt", "label")) or values.arm_of_variant(label),
            model=model,
            trial=repeats[setup],
            score=score if status != "error" and score is not None and 0 <= score <= 1 else None,
            line=reading.line,
            checks_passed=passed,
            checks_total=total,
        )

    return reading.converted(rows, result)


def _unnamed_tests(config: Row) -> list[tuple[Row, Row]]:
    """The tests without a description, each with its variables, if any of them takes one from a file."""
    tests = (test for test in map(mapping, listed(config.get("tests"))) if not test.get("description"))
    defaults = mapping(config.get("defaultTest"))
    found = list(islice(((test, v) for test in tests for v in variants(test, defaults)), _MOST_UNNAMED))
    return found if any(_is_file(value) for _, variables in found for value in variables.values()) else []


def _as_written(variables: Row, ran: Row, unnamed: list[tuple[Row, Row]]) -> Row:
    """A row may have a file's content, or one match of a glob, where its test has `file://`."""
    alike = [
        written
        for test, written in unnamed
        if written.keys() == variables.keys()
        and all(_is_file(value) or value == variables[name] for name, value in written.items())
        and all(check in listed(ran.get("assert")) for check in listed(test.get("assert")))
    ]
    return alike[0] if len(alike) == 1 else variables


def _is_file(value: object) -> bool:
    return isinstance(value, str) and value.startswith("file://")


def _rows(document: Row) -> Sequence[object]:
    results = document.get("results")
    return listed(dig(results, "results") or dig(results, "outputs") or results)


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


FORMATS = (
    Format(
        "promptfoo-results",
        "results",
        "promptfoo's JSON, JSON Lines, YAML or XML",
        "rows with `success`",
        "`failureReason` 2 is an error. Skill and version come from `metadata`.",
        as_file=read_xml,
        syntaxes=("xml",),
        as_document=AsDocument(is_results, read_results),
        as_rows=AsRows(is_row, read_rows),
        signatures=(("evalId", "results"), ("gradingResult",)),
    ),
    Format(
        "promptfoo-table",
        "results",
        "promptfoo's CSV",
        "a column for each `[provider]`",
        "It has no time, metadata or single checks.",
        as_file=read_table,
        syntaxes=("csv",),
    ),
)
