"""JSON and JSON Lines to plain values, without holding all of a large file as objects at once."""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from workbench.evals.reading import Reading, check_row_count
from workbench.model import limits
from workbench.model.errors import Unreadable

_DECODED_WHOLE_BYTES = limits.MIB
_LAZY_LEVELS = 4  # each scans its text again

_decode = msgspec.json.Decoder(float_hook=float).decode
_decode_members = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode
_decode_items = msgspec.json.Decoder(list[msgspec.Raw]).decode

_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(.?)", re.DOTALL)
_BYTE_OFFSET = re.compile(r" \(byte (\d+)\)")
# A run of sound JSON, then one thing that Python, JavaScript or an editor writes but JSON forbids.
_NEXT_LIBERTY = re.compile(
    rb"""(?: "(?:[^"\\]++|\\.)*+"? | [^"NI/,-]++ | -(?!I) | ,(?!(?:\s++|//[^\n]*+)*+[]}]) )*+
         (?: (?P<number>NaN|-?Infinity) | (?P<filler>,|//[^\n]*+|/\*.*?(?:\*/|\Z)) | . | \Z )""",
    re.VERBOSE | re.DOTALL,
)
_SURROGATE = re.compile(
    rb"\\(?:\\|ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(?P<lone>ud[89a-f][0-9a-f]{2}))", re.IGNORECASE
)


class _LazyList(Sequence[Any]):
    """A long array whose items are decoded as they are asked for."""

    def __init__(self, items: list[msgspec.Raw], levels: int) -> None:
        self._items = items
        self._levels = levels

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        try:
            return _load(self._items[index], self._levels)
        except msgspec.DecodeError as error:
            raise Unreadable(f"entry {index + 1}: {error}") from None


def opening(data: bytes | memoryview) -> bytes:
    """The first byte that is neither white space nor a byte order mark."""
    found = _OPENING.match(data)
    return bytes(found[1]) if found else b""


def load_json(data: bytes) -> object:
    """Read one UTF-8 document, allowing NaN, comments, trailing commas and halves of surrogate pairs."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        try:
            return _load(data, _LAZY_LEVELS)
        except msgspec.DecodeError as error:
            if "trailing characters" not in str(error) or b"/" in data[-200:]:
                data = _repaired(data)
            return _load(data, _LAZY_LEVELS)
    except msgspec.DecodeError as error:
        raise Unreadable(_explain(error, data)) from None
    except RecursionError:
        raise Unreadable("its JSON is nested too deeply") from None


def json_lines(reading: Reading) -> Iterator[object]:
    """The value on each line. `reading` follows the line, and is warned of broken ones."""
    if reading.may_have_too_many(b"\n"):
        check_row_count(sum(not line.isspace() for line in reading.stream()))
    for number, line in enumerate(reading.stream(), 1):
        reading.line = number
        try:
            yield _decode(line) if len(line) < _DECODED_WHOLE_BYTES else _load(line, _LAZY_LEVELS)
        except (msgspec.DecodeError, RecursionError):
            # Files joined end to end carry a byte order mark at each seam.
            line = line.removeprefix(codecs.BOM_UTF8).strip().removesuffix(b",")
            if not line or line.startswith((b"#", b"//")):
                continue
            try:
                yield load_json(line)
            except Unreadable as error:
                reading.warn(f"{error.cause.removeprefix('line 1: ')}; the row is left out")


def _load(data: bytes | msgspec.Raw, levels: int) -> object:
    if levels and len(data) > _DECODED_WHOLE_BYTES:
        start = opening(memoryview(data))
        if start == b"{":
            return {key: _load(value, levels - 1) for key, value in _decode_members(data).items()}
        if start == b"[":
            return _LazyList(_decode_items(data), levels - 1)
    return _decode(data)


def _repaired(data: bytes) -> bytes:
    repaired, copied = io.BytesIO(), 0
    view = memoryview(data)
    for found in _NEXT_LIBERTY.finditer(data):
        if kind := found.lastgroup:
            repaired.write(view[copied : found.start(kind)])
            repaired.write(b"null" if kind == "number" else b"\n" * found[kind].count(b"\n"))
            copied = found.end()
    if copied:
        repaired.write(view[copied:])
        data = repaired.getvalue()
    if any(found["lone"] for found in _SURROGATE.finditer(data)):
        return _SURROGATE.sub(lambda found: rb"\ufffd" if found["lone"] else found[0], data)
    return data


def _explain(error: msgspec.DecodeError, data: bytes) -> str:
    offset = _BYTE_OFFSET.search(str(error))
    line = data.count(b"\n", 0, int(offset[1]) if offset else len(data) - 1) + 1
    cause = _BYTE_OFFSET.sub("", str(error)).removeprefix("JSON is malformed: ")
    return f"line {line}: not valid JSON: {'it is cut short' if 'truncated' in cause else cause}"
