"""Two versions of one file, with the clauses that changed the skill's scope picked out."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from workbench.text.diffing import Line, Row, align, hunks, word_diff
from workbench.tui.document import BLANK, Blocks, Paragraph, beside, muted
from workbench.tui.spans import Mark, Styled, marked
from workbench.tui.views.notes import ChangedClause, anchors, notes

_LONG_LINE = 240
_CONTEXT = 40  # characters kept around a clause of a long line
GUTTER = 8


class Side:
    """The old or the new text: its rows by line, and the clauses that touch each line."""

    def __init__(self, rows: Sequence[Row], clauses: Sequence[ChangedClause], is_new: bool) -> None:
        self.is_new = is_new
        self.rows = [row for row in rows if (row.new if is_new else row.old)]
        self.lines = [line for row in self.rows if (line := row.new if is_new else row.old)]
        self._starts = [line.start for line in self.lines]
        self.clauses: dict[int, list[ChangedClause]] = {}
        for changed in clauses:
            for line in self.lines_of(changed) if changed.is_new == is_new else ():
                self.clauses.setdefault(line.number, []).append(changed)

    def lines_of(self, changed: ChangedClause) -> Sequence[Line]:
        first = max(bisect_right(self._starts, changed.clause.start) - 1, 0)
        return self.lines[first : max(bisect_right(self._starts, changed.clause.end - 1), first + 1)]

    def at(self, line: Line | None) -> Sequence[ChangedClause]:
        return self.clauses.get(line.number, ()) if line else ()

    def paragraph(
        self, line: Line, start: int = 0, end: int | None = None, only: ChangedClause | None = None
    ) -> Paragraph:
        """The line, or the part of it from `start` to `end`, after its number and sign."""
        row = self.rows[line.number - 1]
        clauses = [only] if only else self.at(line)
        role = "" if not row.changed else "added" if self.is_new else "removed"
        sign = clauses[0].tag if clauses else "" if not row.changed else "+" if self.is_new else "-"
        marks = self._marks(line, clauses, with_words=self.is_new or only is None)
        shifted = [Mark(mark.start - start, mark.end - start, mark.role) for mark in marks]
        spans = marked(line.text[start:end], shifted, role or ("" if clauses else "muted"))
        cut = Styled("…", f"{role} muted")
        parts = [cut] * (start > 0) + spans + [cut] * (end is not None and end < len(line.text))
        sign_role = "warn strong" if clauses else "good" if self.is_new else "bad"
        return Paragraph(
            parts, [Styled(f"{line.number:>4} ", "muted"), Styled(f"{sign:<3}", sign_role)], role
        )

    def _marks(self, line: Line, clauses: Sequence[ChangedClause], with_words: bool) -> Iterator[Mark]:
        words = list(self._changed_words(self.rows[line.number - 1])) if with_words else []
        yield from words
        for changed in clauses:
            start, end = changed.clause.start - line.start, changed.clause.end - line.start
            yield Mark(start, end, "exclusion" if self.is_new else "removed_word")
            inside = [word for word in words if start <= word.start and word.end <= end + 1]
            if self.is_new and sum(word.end - word.start for word in inside) * 2 < end - start:
                yield from (word._replace(role="widening") for word in inside)

    def _changed_words(self, row: Row) -> Iterator[Mark]:
        if not (row.old and row.new and row.changed):
            return
        own, at = "added" if self.is_new else "removed", 0
        for piece in word_diff(row.old.text, row.new.text):
            if piece.change == own:
                yield Mark(at, at + len(piece.text), f"{own}_word")
            at += len(piece.text) if piece.change in (own, "same") else 0


class FileDiff:
    def __init__(self, old: str, new: str, clauses: Sequence[ChangedClause] = ()) -> None:
        self._clauses = clauses
        self._rows = align(old, new)
        self._old = Side(self._rows, clauses, is_new=False)
        self._new = Side(self._rows, clauses, is_new=True)
        self._hunks = hunks(self._rows, wanted=self._matters)

    @property
    def size(self) -> str:
        changed = [row for row in self._rows if row.changed]
        return f"+{sum(bool(row.new) for row in changed)} -{sum(bool(row.old) for row in changed)}"

    def excerpts(self) -> Blocks:
        """Each clause by itself, even where many share one long line."""
        for changed in self._clauses:
            side = self._new if changed.is_new else self._old
            yield from anchors(changed.gaps)
            for line in side.lines_of(changed):
                yield side.paragraph(line, *_around(line, changed, side.at(line)), only=changed)
            yield from notes(changed, GUTTER)

    def whole(self, side_by_side: bool) -> Blocks:
        """Side by side it stands without the excerpts, so it carries their notes."""
        if not self._hunks:
            yield muted("Only the encoding or the line endings changed.")
        for index, hunk in enumerate(self._hunks):
            if index:
                yield muted("   ···")
            for row in hunk:
                found = [
                    (side, line, each) for side, line in self._sides(row) for each in side.at(line)
                ] * side_by_side
                for _, _, changed in found:
                    yield from anchors(changed.gaps)
                yield from self._both(row) if side_by_side else self._unified(row)
                for side, line, changed in found:
                    if side.lines_of(changed)[-1] is line:
                        yield from notes(changed, GUTTER, named=len(found) > 1)

    def _unified(self, row: Row) -> Blocks:
        if row.old and (row.changed or self._old.at(row.old)):
            yield self._old.paragraph(row.old)
        if row.new and (row.changed or self._new.at(row.new) or not self._old.at(row.old)):
            yield self._new.paragraph(row.new)

    def _both(self, row: Row) -> Blocks:
        old = self._old.paragraph(row.old) if row.old else BLANK
        yield beside(old, self._new.paragraph(row.new) if row.new else BLANK)

    def _sides(self, row: Row) -> list[tuple[Side, Line]]:
        return [(side, line) for side, line in ((self._old, row.old), (self._new, row.new)) if line]

    def _matters(self, row: Row) -> bool:
        return row.changed or bool(self._old.at(row.old) or self._new.at(row.new))


def _around(line: Line, changed: ChangedClause, all_there: Sequence[ChangedClause]) -> tuple[int, int]:
    """The clause with a few whole words on either side, stopping short of its neighbours."""
    text = line.text
    if len(text) <= _LONG_LINE and len(all_there) == 1:
        return 0, len(text)
    start, end = max(changed.clause.start - line.start, 0), min(changed.clause.end - line.start, len(text))
    others = [(each.clause.start - line.start, each.clause.end - line.start) for each in all_there]
    before = text.find(" ", start - _CONTEXT, start) + 1 or start if start > _CONTEXT else 0
    after = max(text.rfind(" ", end, end + _CONTEXT), end) if end + _CONTEXT < len(text) else len(text)
    follows_another = any(start - _CONTEXT <= other_end <= start for _, other_end in others)
    following = [other_start for other_start, _ in others if other_start >= end]
    return start if follows_another else before, min([after, *following])
