"""Localised repair: swaps the violated spans of a file and changes no other byte."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from msgspec import Struct

from workbench.drift.context.page import FileText, language_of
from workbench.drift.known import KnownChanges
from workbench.drift.patch import unified_diff
from workbench.model.drift import Event, EventType, Repair, RepairRequest, Violation
from workbench.text.safe import excerpt

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")  # as `decode` counts them
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class _Swap(Struct, frozen=True):
    violation: Violation
    start: int
    end: int
    text: str


def repair_file(path: str, data: bytes, violations: Sequence[Violation]) -> Repair:
    """Each violation ends up either in the patch or as a request."""
    if data.startswith(_WIDE_MARKS):
        return requests_only(violations, "git cannot patch UTF-16 or UTF-32 as text")
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    encoding = _encoding(data)
    text = data[len(mark) :].decode(encoding, "surrogateescape")
    refused: dict[str, str] = {}
    swaps = _without_conflicts(_located(text, encoding, violations, refused), refused)
    refused |= dict.fromkeys(_still_violated(path, text, swaps), "the old value would remain after a swap")
    swaps = [swap for swap in swaps if swap.violation.id not in refused]
    repaired = mark + _apply(text, swaps)[0].encode(encoding, "surrogateescape")
    return Repair(
        unified_diff(path, data, repaired),
        tuple(violation.id for violation in violations if violation.id not in refused),
        tuple(
            _request(violation, refused[violation.id]) for violation in violations if violation.id in refused
        ),
    )


def requests_only(violations: Iterable[Violation], reason: str) -> Repair:
    return Repair(requests=tuple(_request(violation, reason) for violation in violations))


def _request(violation: Violation, reason: str) -> RepairRequest:
    place = f"{violation.path}:{violation.line}"
    assumption = f"{violation.skill_name} assumes that {excerpt(violation.old, 120)} still holds."
    return RepairRequest(
        violation.id, assumption, place, f"{violation.sentence} {violation.evidence}", reason
    )


def _encoding(data: bytes) -> str:
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _located(
    text: str, encoding: str, violations: Iterable[Violation], refused: dict[str, str]
) -> Iterator[_Swap]:
    lines = [*_LINE.findall(text), ""]
    line_starts = [0, *accumulate(map(len, lines))]
    for violation in violations:
        new = violation.replacement
        number = min(violation.line, len(lines)) - 1
        start = line_starts[number] + _as_stored(lines[number], violation.column - 1)
        if new is None:
            refused[violation.id] = _why_no_swap(violation)
        elif not text.startswith(violation.span.text, start):
            refused[violation.id] = "the file has changed since it was checked"
        elif not new.isprintable() or new.encode(encoding, "replace").decode(encoding) != new:
            refused[violation.id] = "the new value has characters that this file should not hold"
        else:
            yield _Swap(violation, start, start + len(violation.span.text), new)


def _as_stored(line: str, offset: int) -> int:
    """Columns count composed letters, and the file may hold a letter and its accent apart."""
    if unicodedata.is_normalized("NFC", line):
        return offset
    ends = range(len(line) + 1)
    return bisect_right(ends, offset, key=lambda end: len(unicodedata.normalize("NFC", line[:end]))) - 1


def _why_no_swap(violation: Violation) -> str:
    if violation.new is None:
        return "no replacement is known"
    if violation.type is EventType.AUTH_CHANGE:
        return "a change of authentication needs more than a swap of words"
    return "the change spans several lines"


def _without_conflicts(swaps: Iterable[_Swap], refused: dict[str, str]) -> list[_Swap]:
    """One swap for each stretch of text. Overlapping ones must agree on the result."""
    groups: list[list[_Swap]] = []
    end = 0
    for swap in sorted(swaps, key=lambda swap: (swap.start, -swap.end)):
        if swap.start >= end:
            groups.append([])
        groups[-1].append(swap)
        end = max(end, swap.end)
    kept = []
    for widest, *others in groups:
        if all(other.end <= widest.end and _agrees(widest, other) for other in others):
            kept.append(widest)
        else:
            for swap in (widest, *others):
                refused[swap.violation.id] = "two changes disagree about this text"
    return kept


def _agrees(widest: _Swap, inner: _Swap) -> bool:
    same_span = (inner.start, inner.end) == (widest.start, widest.end)
    return inner.text == widest.text if same_span else inner.text in widest.text


def _apply(text: str, swaps: list[_Swap]) -> tuple[str, list[int]]:
    """The new text, and where in it each swap starts."""
    parts, starts, position, growth = [], [], 0, 0
    for swap in swaps:
        parts += [text[position : swap.start], swap.text]
        starts.append(swap.start + growth)
        position, growth = swap.end, growth + len(swap.text) - (swap.end - swap.start)
    return "".join(parts) + text[position:], starts


def _still_violated(path: str, text: str, swaps: list[_Swap]) -> Iterator[str]:
    """Reads the result as a later check would, and names each swap whose old value is still in use there."""
    repaired, starts = _apply(text, swaps)
    events = {Event(swap.violation.type, swap.violation.old, swap.violation.new) for swap in swaps}
    # A space before each line feed keeps the offsets of a file with CRLF line ends.
    page = FileText(repaired.replace("\r\n", " \n").replace("\r", "\n"), language_of(path) or "markdown")
    stale = {
        (use.event.old, offset)
        for use in KnownChanges(events).uses(page)
        for offset in range(use.start, use.end)
    }
    for swap, start in zip(swaps, starts, strict=True):
        if any((swap.violation.old, offset) in stale for offset in range(start, start + len(swap.text))):
            yield swap.violation.id
