"""CSV as spreadsheets save it: any usual delimiter, title lines above the header, empty rows."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest

from workbench.evals.reading import Reading
from workbench.evals.values import Row
from workbench.model import limits
from workbench.model.errors import Unreadable

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_LINES = 30
_HEADER_WITHIN_BYTES = 64 * 1024


def table_rows(reading: Reading, is_header: Callable[[Row], bool]) -> Iterator[Row] | None:
    """The rows under the first line that `is_header` accepts, or None if there is no such line."""
    top = io.StringIO(reading.data[:_HEADER_WITHIN_BYTES].decode("utf-8-sig", "replace"), newline=None)
    for skipped, line in enumerate(islice(top, _HEADER_WITHIN_LINES)):
        for delimiter in _DELIMITERS:
            if delimiter not in line or "\0" in line:
                continue
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            header = [cell.strip() for cell in cells]
            if is_header(dict.fromkeys(header, "")):
                return _rows(reading, header, delimiter, skipped + 1)
    return None


def _rows(reading: Reading, header: list[str], delimiter: str, skipped: int) -> Iterator[Row]:
    csv.field_size_limit(limits.RESULTS_BYTES)
    named = [name for name in header if name]
    if len(set(named)) < len(named):
        reading.line = skipped
        reading.warn("two columns have the same name; the last one is read")
    lines = islice(io.TextIOWrapper(io.BytesIO(reading.data), encoding="utf-8"), skipped, None)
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
        yield dict(zip_longest(header, cells, fillvalue=""))
