"""CSV as spreadsheets save it: any usual delimiter, title lines above the header, empty rows."""

import contextlib
import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest

from workbench.evals.reading import Reading, check_row_count
from workbench.evals.values import Row
from workbench.model import limits
from workbench.model.errors import Unreadable

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 30
_HEADER_WITHIN_BYTES = 64 * 1024


def table_rows(reading: Reading, is_header: Callable[[Row], bool]) -> Iterator[Row] | None:
    """The rows under the first line that `is_header` accepts, or None if there is no such line."""
    found = table_cells(reading, is_header)
    return None if found is None else _rows(reading, *found)


def table_cells(
    reading: Reading, is_header: Callable[[Row], bool]
) -> tuple[list[str], Iterator[list[str]]] | None:
    """The header and the rows as lists, for a table whose columns repeat."""
    top = io.StringIO(reading.data[:_HEADER_WITHIN_BYTES].decode("utf-8-sig", "replace"), newline="\n")
    for skipped, line in enumerate(islice(top, _HEADER_WITHIN_LINES)):
        for delimiter in _DELIMITERS:
            if delimiter not in line or "\0" in line:
                continue
            cells = next(csv.reader([line.replace("\r", "")], delimiter=delimiter, skipinitialspace=True))
            header = [cell.strip() for cell in cells]
            if is_header(dict.fromkeys(header, "")):
                reading.line = skipped + 1
                return header, _cells(reading, header, delimiter, skipped + 1)
    return None


def _rows(reading: Reading, header: list[str], rows: Iterator[list[str]]) -> Iterator[Row]:
    named = [name for name in header if name]
    if len(set(named)) < len(named):
        reading.warn("two columns have the same name; the last one is read")
    for cells in rows:
        yield dict(zip_longest(header, cells, fillvalue=""))


def _lines(reading: Reading, skipped: int) -> Iterator[str]:
    return (line.decode().replace("\r\n", "\n") for line in islice(reading.stream(), skipped, None))


def _cells(reading: Reading, header: list[str], delimiter: str, skipped: int) -> Iterator[list[str]]:
    csv.field_size_limit(limits.RESULTS_BYTES)
    if reading.may_have_too_many(b"\n"):
        with contextlib.suppress(csv.Error):  # which is reported below, with its line
            check_row_count(sum(map(any, csv.reader(_lines(reading, skipped), delimiter=delimiter))))
    lines = _lines(reading, skipped)
    # Strict, so that a quote left open is an error and does not swallow the rows below it.
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        reading.line = skipped + records.line_num + 1
        try:
            cells = next(records)
        except StopIteration:
            return
        except csv.Error as error:
            if skipped + records.line_num > reading.line:
                raise Unreadable(f"line {reading.line}: a quote is opened and not closed") from None
            reading.warn(f"not valid CSV: {error}; the row is left out")
            continue
        if not "".join(cells).strip() or cells[0].startswith("# ") or cells == header:
            continue
        if len(cells) > len(header) and "".join(cells[len(header) :]).strip():
            reading.warn(f"it has more cells than the header: quote any that holds {delimiter!r}; left out")
            continue
        yield cells
