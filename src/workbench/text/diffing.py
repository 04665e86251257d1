"""Align two texts line by line, and changed lines word by word."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import Literal

from msgspec import Struct
from rapidfuzz.distance import Indel

_TOKEN = re.compile(r"\w+|\s+|.")
_WORD = re.compile(r"\w+")

_ALIKE = 0.45  # the share of words that two lines must have in common to be one line, edited
_LOOKAHEAD = 12  # how many added lines are tried as the new form of a removed one
_MAX_CELLS = 400_000_000  # alignment takes a bit per pair of items; past this, all counts as replaced

Change = Literal["same", "removed", "added"]
_Run = tuple[bool, range, range]  # whether they are equal, then the old and the new indices


class Line(Struct, frozen=True, gc=False):
    number: int  # from 1
    start: int  # its offset in the whole text
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Row(Struct, frozen=True, gc=False):
    """A line that was kept or edited (both sides), removed (`old` only) or added (`new` only)."""

    old: Line | None
    new: Line | None

    @property
    def changed(self) -> bool:
        return self.old is None or self.new is None or self.old.text != self.new.text


class Piece(Struct, frozen=True, gc=False):
    """A stretch of an edited line."""

    change: Change
    text: str


def align(old: str, new: str) -> list[Row]:
    """Every line of both texts, once and in order."""
    before, after = _lines(old), _lines(new)
    rows: list[Row] = []
    for equal, olds, news in _runs([line.text for line in before], [line.text for line in after]):
        removed, added = before[olds.start : olds.stop], after[news.start : news.stop]
        rows.extend(map(Row, removed, added) if equal else _pair_edits(removed, added))
    return rows


def hunks(
    rows: Sequence[Row], context: int = 2, wanted: Callable[[Row], bool] = lambda row: row.changed
) -> list[Sequence[Row]]:
    """The wanted rows with `context` rows around them, in groups that do not touch."""
    bounds: list[list[int]] = []
    for index, row in enumerate(rows):
        if not wanted(row):
            continue
        start, stop = max(0, index - context), index + context + 1
        if bounds and start <= bounds[-1][1]:
            bounds[-1][1] = stop
        else:
            bounds.append([start, stop])
    return [rows[start:stop] for start, stop in bounds]


def word_diff(old: str, new: str) -> list[Piece]:
    """The pieces that are not added spell `old`; those that are not removed spell `new`."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    runs = list(_runs(before, after))
    pieces: list[Piece] = []
    removed: list[str] = []
    added: list[str] = []
    for index, (equal, olds, news) in enumerate(runs):
        tokens = before[olds.start : olds.stop]
        # A space or a comma that two rewritten phrases happen to share would shred them.
        if equal and (index in (0, len(runs) - 1) or len("".join(tokens).strip()) > 3):
            pieces += [*_replacement(removed, added), Piece("same", "".join(tokens))]
            removed, added = [], []
        else:
            removed += tokens
            added += after[news.start : news.stop]
    return pieces + _replacement(removed, added)


def _replacement(removed: list[str], added: list[str]) -> list[Piece]:
    both = Piece("removed", "".join(removed)), Piece("added", "".join(added))
    return [piece for piece in both if piece.text]


def _lines(text: str) -> list[Line]:
    parts = text.removesuffix("\n").split("\n") if text else []
    starts = accumulate((len(part) + 1 for part in parts), initial=0)
    return list(map(Line, range(1, len(parts) + 1), starts, parts))


def _runs(old: Sequence[str], new: Sequence[str]) -> Iterator[_Run]:
    """Equal and differing stretches by turns, from the longest common subsequence."""
    old_at = new_at = 0
    for old_start, new_start, size in [*_common(old, new), (len(old), len(new), 0)]:
        if (old_start, new_start) != (old_at, new_at):
            yield False, range(old_at, old_start), range(new_at, new_start)
        old_at, new_at = old_start + size, new_start + size
        if size:
            yield True, range(old_start, old_at), range(new_start, new_at)


def _common(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int, int]]:
    """Where each shared stretch starts in `old` and in `new`, and its length."""
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    if (len(old) - head - tail) * (len(new) - head - tail) > _MAX_CELLS:
        return [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]
    # RapidFuzz compares strings by hash, which differs from run to run; numbers keep the answer exact.
    numbers: dict[str, int] = {}
    before, after = ([numbers.setdefault(item, len(numbers)) for item in side] for side in (old, new))
    return [(block.a, block.b, block.size) for block in Indel.editops(before, after).as_matching_blocks()]


def _shared_start(old: Sequence[str], new: Sequence[str]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _pair_edits(removed: Sequence[Line], added: Sequence[Line]) -> Iterator[Row]:
    """Set each removed line beside the added line that is most like it, if one is like it at all."""
    added_words = [_words(line) for line in added] if removed else []
    done = 0
    for line in removed:
        words = _words(line)
        nearby = added_words[done : done + _LOOKAHEAD] if words else []
        likeness = [Indel.normalized_similarity(words, other) for other in nearby]
        if max(likeness, default=0) < _ALIKE:
            yield Row(line, None)
            continue
        partner = done + likeness.index(max(likeness))
        yield from (Row(None, skipped) for skipped in added[done:partner])
        yield Row(line, added[partner])
        done = partner + 1
    yield from (Row(None, line) for line in added[done:])


def _words(line: Line) -> list[str]:
    """Enough of the line to recognise it by."""
    return _WORD.findall(line.text[:2000])
