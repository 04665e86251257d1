"""`workbench evals FILE`: what was read from one eval file."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import msgspec
from msgspec.structs import asdict

from workbench.cli.options import format_option, print_text, start_path, warn
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case, Result
from workbench.service.eval_files import read_evals
from workbench.text.phrases import counted
from workbench.text.safe import excerpt

_ID_WIDTH = 40
_TEXT_WIDTH = 100


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@format_option()
def evals(file: Path, output: str) -> None:
    """Show the cases and results read from one eval file."""
    found = read_evals(start_path() / file)
    if output == "json":
        sys.stdout.flush()
        sys.stdout.buffer.writelines(_json_pieces(found))
    else:
        for line in _lines(found):
            print_text(line)
    for warning in found.warnings:
        warn(f"{file}: {warning}")


def _json_pieces(found: EvalFile) -> Iterator[bytes]:
    """One row to a line, written as it is encoded: a large file's rows would not fit in memory twice."""
    encode = msgspec.json.Encoder().encode
    lists: dict[str, Iterable[object]] = {
        "cases": found.cases,
        "results": found.results,
        "totals": found.totals,
        "warnings": found.warnings,
    }
    yield b'{\n  "format": ' + encode(found.format)
    for name, rows in lists.items():
        yield b",\n  " + encode(name) + b": ["
        for index, row in enumerate(rows):
            yield (b",\n    " if index else b"\n    ") + encode(
                asdict(row) if isinstance(row, Result) else row
            )
        yield b"\n  ]" if rows else b"]"
    yield b"\n}\n"


def _lines(found: EvalFile) -> Iterator[str]:
    yield f"{_summary(found)}, read as {found.format}"
    longest = max((*(len(case.id) for case in found.cases), 0, *{len(row.case) for row in found.results}))
    width = min(longest, _ID_WIDTH)
    for case in found.cases:
        prompt = "" if case.input == case.id and len(case.id) <= width else excerpt(case.input, _TEXT_WIDTH)
        yield f"  {excerpt(case.id, _ID_WIDTH):{width}}  {_case_notes(case)}{prompt}".rstrip()
    for result in found.results:
        name = excerpt(result.case, _ID_WIDTH)
        yield f"  {result.status:5}  {name:{width}}  {_result_notes(result)}".rstrip()
    for total in found.totals:
        of_cases = f" of {counted(total.count, 'case')}" if total.count else ""
        yield f"  {total.rate:4.0%}{of_cases}  {excerpt(total.model or '', _ID_WIDTH)}".rstrip()


def _summary(found: EvalFile) -> str:
    if found.totals:
        return f"{counted(len(found.totals), 'pass rate')} and no single case"
    if not found.results:
        return "1 case" if len(found.cases) == 1 else f"{len(found.cases):,} cases"
    by_arm: dict[str, Counter[str]] = {}
    for result in found.results:
        by_arm.setdefault(result.arm, Counter())[result.status] += 1
    arms = (
        f"{arm.replace('_', ' ')}: "
        + ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
        for arm, statuses in by_arm.items()
    )
    total = "1 result" if len(found.results) == 1 else f"{len(found.results):,} results"
    return f"{total} ({'; '.join(arms)})"


def _case_notes(case: Case) -> str:
    notes = [
        "skipped" if case.skipped else "",
        "" if case.should_trigger else "should not trigger",
        counted(case.checks, "check") if case.checks else "",
    ]
    return _bracketed(notes)


def _result_notes(result: Result) -> str:
    notes = [
        "" if result.arm == "with_skill" else result.arm.replace("_", " "),
        "should not trigger" if result.should_trigger is False else "",
        excerpt(result.model or "", _ID_WIDTH),
        "" if result.trial is None else f"trial {result.trial}",
        f"{result.checks_passed} of {result.checks_total} checks" if (result.checks_total or 0) > 1 else "",
        "" if result.score is None else f"score {result.score:.2f}",
    ]
    return _bracketed(notes) + excerpt(result.reason or "", _TEXT_WIDTH)


def _bracketed(notes: list[str]) -> str:
    return f"[{', '.join(filter(None, notes))}] " if any(notes) else ""
