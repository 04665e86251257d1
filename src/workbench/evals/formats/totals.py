"""Reports that give pass rates and name no case."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from workbench.evals import paths, values
from workbench.evals.format import AsRows, Format
from workbench.evals.reading import Reading
from workbench.evals.times import parse_time, time_in_name
from workbench.evals.values import BadValue, Row, first, text
from workbench.model import limits
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Total
from workbench.text.decoding import decode

_MEASURES = ("passrate", "successrate", "passed", "correctness", "accuracy", "withskill", "overall", "score")
_NOT_AN_AGENT = re.compile(
    r"without|no.skill|^baseline|delta|uplift$|change|^num|weight|threshold|^total", re.I
)
_RATE = re.compile(r"(?<![\d.,+−-])\d{1,3}(?:[.,]\d{1,6})? ?%|\b\d{1,6} ?/ ?\d{1,6}\b|\b[01]\.\d{1,6}\b")
_DATE = re.compile(r"\bdate\b\W{0,6}?[:|]\W{0,6}([^|\n*`]{6,40})", re.IGNORECASE)
_COUNT = re.compile(r"\b(\d{1,6}) (?:eval(?:uation)? |test )?(?:tasks|cases)\b")
_SKILL = re.compile(r"^\W{0,4}skill\W{0,4}:\W{0,4}([\w-]+)", re.IGNORECASE | re.MULTILINE)

_Table = list[tuple[int, list[str]]]  # each row with its line


def read_report(reading: Reading) -> EvalFile | None:
    """A page of this name may as well be about speed, so one without rates is no problem."""
    if not paths.is_report(reading.path) or reading.size > limits.SKILL_BYTES:
        return None
    page = decode(reading.data)
    tables = list(_tables(page))
    found = (list(_rates(table, measure)) for measure in _MEASURES for table in tables)
    rates = next(filter(None, found), None)
    if rates is None:
        return None
    date, count, skill = (pattern.search(page) for pattern in (_DATE, _COUNT, _SKILL))
    time = reading.optional(parse_time, date and date[1])
    totals = (
        Total(rate, int(count[1]) if count else None, time, model, skill[1] if skill else None, line)
        for line, model, rate in rates
    )
    return reading.totals("benchmark-report", totals)


def _tables(page: str) -> Iterator[_Table]:
    for is_table, lines in groupby(enumerate(page.split("\n"), 1), lambda line: "|" in line[1]):
        if is_table:
            yield [
                (at, [cell.strip(" *`") for cell in line.strip().strip("|").split("|")]) for at, line in lines
            ]


def _rates(table: _Table, measure: str) -> Iterator[tuple[int, str | None, float]]:
    """Each agent's rate, whether the agents run along the top or down the side."""
    header = table[0][1]
    column = next((at for at, name in enumerate(header) if at and values.folded(name) == measure), None)
    for line, cells in table[1:]:
        if values.folded(cells[0]) == measure:
            pairs = list(zip(header[1:], cells[1:], strict=False))
        else:
            is_per_agent = column and re.search("agent|model|harness|config", header[0], re.IGNORECASE)
            pairs = [(cells[0], cells[column])] if is_per_agent and column and column < len(cells) else []
        for title, cell in pairs:
            agent = title.partition("(")[0].strip(" *`")
            if not _NOT_AN_AGENT.search(agent) and (rate := _rate(cell)) is not None:
                yield line, None if values.known_arm(agent) else agent or None, rate


def _rate(cell: str) -> float | None:
    """The skill's own figure in `75% (+20%)`, `55% → 95%` or `9/12`."""
    found = _RATE.search(re.split("→|->", cell.partition("(")[0])[-1])
    try:
        return values.parse_score(found[0]) if found else None
    except BadValue:
        return None


def is_row(row: Row, reading: Reading) -> bool:
    names = set(map(values.folded, row))
    has_rate = "passrate" in names or ("passed" in names and not names.isdisjoint(("total", "failed")))
    return has_rate and paths.is_in_results_folder(reading.path) and paths.promises_evals(reading.path)


def read_rows(rows: Iterable[object], reading: Reading) -> EvalFile:
    def total(written: Row) -> Total | None:
        if any(values.folded(cell) in ("total", "totals", "average") for cell in written.values()):
            return None  # a spreadsheet's sum of the runs above it
        row = {values.folded(key): value for key, value in written.items()}
        passed, count = values.counts_in(row) or (0, 0)
        return Total(
            rate=passed / count if count else values.parse_score(row.get("passrate")),
            count=count or None,
            time=reading.optional(parse_time, first(row, "timestamp", "date")) or time_in_name(reading.path),
            model=text(first(row, "model", "agent")),
            skill=values.skill_name(first(row, "skill", "skillname")),
            line=reading.line,
        )

    return reading.totals("totals", reading.each(rows, total))


FORMATS = (
    Format(
        "benchmark-report",
        "results",
        "`BENCHMARK.md`",
        "a table of rates for each agent",
        "Totals only: the pass rate, else correctness, accuracy or the overall score.",
        as_file=read_report,
        syntaxes=("md",),
    ),
    Format(
        "totals",
        "results",
        "Totals",
        "`pass_rate`, or `passed` and `total`, in a results folder",
        "Totals only, one run to a row.",
        as_rows=AsRows(is_row, read_rows, is_row),
    ),
)
