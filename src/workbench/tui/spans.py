"""Styled text without markup: nothing that a repository says is ever parsed or obeyed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from workbench.text.safe import visible


class Styled(NamedTuple):
    text: str
    role: str = ""  # styles of the theme, separated by spaces; a later one wins


class Mark(NamedTuple):
    """A role for a range of characters."""

    start: int
    end: int
    role: str


Line = Sequence[Styled]
Part = str | Styled


def line(*parts: Part) -> list[Styled]:
    """One harmless row: controls are spelt out, and tabs and line feeds become spaces."""
    return [Styled(text.replace("\n", " "), role) for text, role in _harmless(parts)]


def plain(spans: Line) -> str:
    return "".join(span.text for span in spans)


def cells(spans: Line) -> int:
    return sum(cell_len(span.text) for span in spans)


def with_role(spans: Line, role: str) -> list[Styled]:
    return [Styled(span.text, f"{span.role} {role}") for span in spans]


def marked(text: str, marks: Iterable[Mark], role: str = "") -> list[Styled]:
    """`text` in `role`, with each mark's role on top. Marks may overlap, and reach past either end."""
    roles = [role] * len(text)
    for start, end, extra in marks:
        stretch = slice(max(start, 0), max(end, 0))
        roles[stretch] = [f"{under} {extra}" for under in roles[stretch]]
    cuts = [at for at in range(len(text)) if not at or roles[at] != roles[at - 1]]
    return [Styled(text[at:to], roles[at]) for at, to in zip(cuts, [*cuts[1:], len(text)], strict=False)]


def fit(parts: Iterable[Part], width: int) -> list[Styled]:
    """Exactly `width` cells: padded, or cut with an ellipsis."""
    spans = line(*parts)
    if cells(spans) > width:
        spans = list(_cut(spans, width))
    return [*spans, Styled(" " * (width - cells(spans)))]


def spread(left: Iterable[Part], right: Iterable[Part], width: int) -> list[Styled]:
    """`left` and `right` at the two ends of a row; `left` gives way first."""
    end = line(*right)
    return [*fit(left, width - cells(end)), *end] if cells(end) < width else fit(end, width)


def wrap(parts: Iterable[Part], width: int) -> Iterator[list[Styled]]:
    """Rows of at most `width` cells, broken at spaces where there are any. Only those spaces are lost."""
    spans = _harmless(parts)
    index = offset = 0  # the first span not yet used up, and where it starts
    for start, end in _breaks(plain(spans), max(width, 2)):
        row = []
        while index < len(spans) and offset < end:
            text, role = spans[index]
            row.append(Styled(text[max(start - offset, 0) : end - offset], role))
            if offset + len(text) > end:
                break
            index, offset = index + 1, offset + len(text)
        yield row


def _harmless(parts: Iterable[Part]) -> list[Styled]:
    spans = (Styled(part) if isinstance(part, str) else part for part in parts)
    return [Styled(visible(text).replace("\t", "    "), role) for text, role in spans if text]


def _cut(spans: Line, width: int) -> Iterator[Styled]:
    room = width - 1
    for text, role in spans if width > 0 else ():
        if cell_len(text) > room:
            yield Styled(text[: _fitting(text, 0, room)] + "…", role)
            return
        room -= cell_len(text)
        yield Styled(text, role)


def _breaks(text: str, width: int) -> Iterator[tuple[int, int]]:
    start = 0
    while True:
        limit = _fitting(text, start, width)
        end = text.find("\n", start, limit + 1)
        if end < 0 and limit == len(text):
            yield start, limit
            return
        if end < 0:
            space = text.rfind(" ", start, limit + 1)
            end = space if text[start : max(space, start)].strip() else -1
        yield start, limit if end < 0 else end
        start = limit if end < 0 else end + 1


def _fitting(text: str, start: int, width: int) -> int:
    """Where the longest stretch from `start` that takes at most `width` cells ends."""
    end = min(start + width, len(text))
    while (excess := cell_len(text[start:end]) - width) > 0:
        end -= (excess + 1) // 2  # no character is wider than two cells
    return end
