"""The state of reading one file: where the reader is, and what it has had to leave out."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from workbench.evals import sizes
from workbench.evals.values import BadValue, Row
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.evals import Case, EvalFile, Result

T = TypeVar("T")

_WARNINGS_SHOWN = 20


class Reading:
    def __init__(self, path: str, data: bytes, companions: Mapping[str, bytes]) -> None:
        self.path = path
        self.data = data
        self.companions = companions
        self.line: int | None = None  # of the row in hand, where the syntax tells
        self._entry = 0
        self._room = sizes.DEFINITIONS_BYTES
        self._warnings: list[str] = []
        self._unshown = 0

    def warn(self, message: str) -> None:
        if len(self._warnings) == _WARNINGS_SHOWN:
            self._unshown += 1
        else:
            where = f"line {self.line}: " if self.line else f"entry {self._entry}: " if self._entry else ""
            self._warnings.append(where + message)

    def optional(self, parse: Callable[[object], T], value: object) -> T | None:
        """A value that its row can do without. A bad one is left out with a warning."""
        if value is None or value == "":
            return None
        try:
            return parse(value)
        except BadValue as error:
            self.warn(f"{error}; the value is left out")
            return None

    def each(self, rows: Iterable[object], convert: Callable[[Row], T | None]) -> list[T]:
        """Convert every row. A bad one is left out with a warning; None leaves one out silently."""
        converted = []
        for number, row in enumerate(rows, 1):
            self._entry = number
            if number > limits.EVAL_ROWS:
                raise Unreadable(f"it has more than {limits.EVAL_ROWS:,} rows", "Split it by run.")
            try:
                if not isinstance(row, dict):
                    raise BadValue("it is not an object with named fields")
                if (item := convert(row)) is not None:
                    converted.append(item)
                    if isinstance(item, Case):
                        self.weighed(item)
            except BadValue as error:
                self.warn(f"{error}; the row is left out")
        self.line, self._entry = None, 0
        return converted

    def weighed(self, case: Case) -> Case:
        """Every case has its own copy of its suite's defaults, so a small file can grow without bound."""
        self._room -= len(case.definition)
        if self._room < 0:
            most = sizes.DEFINITIONS_BYTES // limits.MIB
            raise Unreadable(
                f"its cases, each with what it shares with the others, take more than {most} MiB"
            )
        return case

    def located(self, entries: Sequence[object], *keys: str) -> Iterator[object]:
        """The entries, each with its line if one of the keys occurs exactly once per entry."""
        lines = next((found for key in keys if len(found := self.lines_of(key)) == len(entries)), None)
        for index, entry in enumerate(entries):
            self.line = lines[index] if lines else None
            yield entry

    def lines_of(self, key: str) -> list[int]:
        lines, line, position = [], 1, 0
        for found in re.finditer(rf"""{key}(?<![\w-]{key})["']? ?:""".encode(), self.data):
            line += self.data.count(b"\n", position, found.start())
            position = found.start()
            lines.append(line)
        return lines

    def definitions(self, format: str, cases: Iterable[Case]) -> EvalFile:
        """The finished file. A suite may be empty, but not because every case was bad."""
        found = tuple(cases)
        if not found and self._warnings:
            raise Unreadable(f"no case in this {format} file can be read: {self._warnings[0]}")
        return EvalFile(format, cases=found, warnings=self._all_warnings())

    def results(self, format: str, results: Iterable[Result]) -> EvalFile:
        found = tuple(results)
        if not found and self._warnings:
            raise Unreadable(f"no result in this {format} file can be read: {self._warnings[0]}")
        if not found:
            self.warn("it holds no result for any single case")
        return EvalFile(format, results=found, warnings=self._all_warnings())

    def _all_warnings(self) -> tuple[str, ...]:
        return (*self._warnings, f"and {self._unshown:,} more") if self._unshown else tuple(self._warnings)


def required(value: T | None, what: str) -> T:
    if value is None:
        raise BadValue(f"it has no {what}")
    return value
