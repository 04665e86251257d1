"""The state of reading one file: where the reader is, and what it has had to leave out."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from functools import partial
from operator import length_hint
from typing import BinaryIO, TypeVar
from unicodedata import is_normalized, normalize

from msgspec.structs import replace

from workbench.evals.encoding import is_plain_utf8
from workbench.evals.paths import syntax_of
from workbench.evals.suspect_runs import SuspectRuns
from workbench.evals.values import BadValue, Row
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case, Result, Total
from workbench.model.results import Packer

T = TypeVar("T")
Named = TypeVar("Named", Case, Result)

_MOST_CAUSES = 20
_PARTICULARS = re.compile(r"""(?<!\w)'[^']*'|"[^"]*"|\d+""")  # what differs between rows with one cause
_START_BYTES = 4 * limits.MIB


class Reading:
    """`data` is the whole file, or only its start when the file is large and can be read as a stream."""

    def __init__(self, path: str, source: bytes | BinaryIO, companions: Mapping[str, bytes]) -> None:
        self.path = path
        self.name = path.rpartition("/")[2]
        self.syntax = syntax_of(path)
        self.companions = companions
        self.line: int | None = None  # of the row in hand, where the syntax tells
        self._file: BinaryIO | None = None
        if isinstance(source, bytes):
            self.data, self.size = source, len(source)
        else:
            self._open(source)
        self._entry = 0
        self._room = limits.DEFINITIONS_BYTES
        self._warnings: dict[str, str] = {}  # the first of each cause
        self._repeats: dict[str, int] = {}

    def _open(self, file: BinaryIO) -> None:
        self.size, self._file = file.seek(0, io.SEEK_END), file
        is_row_wise = self.syntax in ("jsonl", "ndjson", "csv", "tsv", "xml") and self.size > _START_BYTES
        if self.size > limits.RESULTS_BYTES or (is_row_wise and is_plain_utf8(self.chunks())):
            self.data = (
                self.stream().read(_START_BYTES).rpartition(b"\n" if self.syntax != "xml" else b"<")[0]
            )
        else:
            self.whole()

    def whole(self) -> bytes:
        if self._file:
            self.data, self._file = self.stream().read(), None
        return self.data

    def stream(self) -> BinaryIO:
        """The whole file, from its start."""
        if self._file is None:
            return io.BytesIO(self.data)
        self._file.seek(0)
        return self._file

    def chunks(self) -> Iterator[bytes]:
        return iter(partial(self.stream().read, limits.MIB), b"")

    def may_have_too_many(self, mark: bytes) -> bool:
        """Whether the bytes that come with every row occur more often than the limit on rows."""
        return self.size > limits.EVAL_ROWS and sum(c.count(mark) for c in self.chunks()) > limits.EVAL_ROWS

    def companion(self, path: str, parse: Callable[[bytes], T]) -> T | None:
        """A file that is part of this one's cases, which cannot be read without it."""
        try:
            return parse(self.companions[path]) if path in self.companions else None
        except Unreadable as error:
            raise Unreadable(f"{path} cannot be read: {error.cause}", error.remedy) from None

    def warn(self, message: str) -> None:
        cause = _PARTICULARS.sub("", message)
        if cause not in self._warnings and len(self._warnings) < _MOST_CAUSES:
            where = f"line {self.line}: " if self.line else f"entry {self._entry}: " if self._entry else ""
            self._warnings[cause] = where + message
        else:
            cause = cause if cause in self._warnings else ""
            self._repeats[cause] = self._repeats.get(cause, 0) + 1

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
        return list(self.converted(rows, convert))

    def converted(self, rows: Iterable[object], convert: Callable[[Row], T | None]) -> Iterator[T]:
        """Likewise, a row at a time."""
        check_row_count(length_hint(rows))
        for number, row in enumerate(rows, 1):
            self._entry = number
            if number > limits.EVAL_ROWS:
                check_row_count(number)
            try:
                if not isinstance(row, dict):
                    raise BadValue("it is not an object with named fields")
                if (item := convert(row)) is not None:
                    if isinstance(item, Case):
                        self.weighed(item)
                    yield item
            except BadValue as error:
                self.warn(f"{error}; the row is left out")
        self.line, self._entry = None, 0

    def weighed(self, case: Case) -> Case:
        """Every case has its own copy of its suite's defaults, so a small file can grow without bound."""
        self._room -= len(case.definition)
        if self._room < 0:
            most = limits.DEFINITIONS_BYTES // limits.MIB
            raise Unreadable(
                f"its cases, each with what it shares with the others, take more than {most} MiB"
            )
        return case

    def located(self, entries: Sequence[object], *keys: str) -> Iterator[object]:
        """The entries, each with its line if one of the keys occurs exactly once per entry."""
        check_row_count(len(entries))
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
        found = tuple(
            [
                it if _is_composed(it.id, it.name, it.input, it.skill) else _composed(it, "id", "name")
                for it in cases
            ]
        )
        self._refuse_if_all_bad(found, f"no case in this {format} file can be read")
        return EvalFile(format, cases=found, warnings=self._all_warnings())

    def results(self, format: str, results: Iterable[Result]) -> EvalFile:
        packer, suspects = Packer(), SuspectRuns()
        for row in results:
            is_composed = _is_composed(row.case, row.suite, row.input, row.skill)
            pack(packer, row if is_composed else _composed(row, "case", "suite"))
            suspects.note(row)
        found, doubts = suspects.voided(packer.packed())
        self._refuse_if_all_bad(found, f"no result in this {format} file can be read")
        self.line = None
        if not found:
            self.warn("it holds no result for any single case")
        for doubt in doubts:
            self.warn(f"{doubt}, so that run gives no outcome")
        return EvalFile(format, results=found, warnings=self._all_warnings())

    def totals(self, format: str, totals: Iterable[Total]) -> EvalFile:
        found = tuple(totals)
        self._refuse_if_all_bad(found, "no pass rate in it can be read")
        return EvalFile(format, totals=found, warnings=self._all_warnings())

    def _refuse_if_all_bad(self, found: Sized, complaint: str) -> None:
        if not found and self._warnings:
            raise Unreadable(f"{complaint}: {next(iter(self._warnings.values()))}")

    def _all_warnings(self) -> tuple[str, ...]:
        if not self._warnings:
            return ()
        shown = [
            f"{first} (and {self._repeats[cause]:,} more like it)" if cause in self._repeats else first
            for cause, first in self._warnings.items()
        ]
        return (*shown, f"and {self._repeats['']:,} more") if "" in self._repeats else tuple(shown)


def _is_composed(*texts: str | None) -> bool:
    return is_normalized("NFC", " ".join(filter(None, texts)))


def _composed(row: Named, *names: str) -> Named:
    """An accent may be a letter of its own in one file and not in another, and the two must still join."""
    written = {name: getattr(row, name) for name in (*names, "input", "skill")}
    changes = {name: normalize("NFC", text) for name, text in written.items() if text and not text.isascii()}
    return replace(row, **changes) if changes else row


def pack(packer: Packer, row: Result) -> None:
    """Every row has its own copy of what its suite says once, so a small file can grow without bound."""
    packer.add(row)
    if packer.size > limits.ROWS_BYTES:
        most = limits.ROWS_BYTES // limits.MIB
        cause = f"its results, each with what it shares with the others, take more than {most} MiB"
        raise Unreadable(cause, "Split it by run.")


def check_row_count(count: int) -> None:
    if count > limits.EVAL_ROWS:
        raise Unreadable(f"it has more than {limits.EVAL_ROWS:,} rows", "Split it by run.")


def required(value: T | None, what: str) -> T:
    if value is None:
        raise BadValue(f"it has no {what}")
    return value
