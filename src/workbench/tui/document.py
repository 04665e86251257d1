"""Documents are lazy runs of blocks, laid out only as far as someone reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from msgspec import Struct

from workbench.tui.spans import Line, Part, Styled, cells, fit, line, plain, with_role, wrap


class Anchor(Struct, frozen=True):
    """A place to jump to. It takes no room."""

    name: str


class Paragraph(Struct, frozen=True):
    """Wrapped text after a lead, with later rows indented to match."""

    parts: Sequence[Part] = ()
    lead: Sequence[Part] = ()
    fill: str = ""  # a role for the whole width of the text

    def __call__(self, width: int) -> Iterator[Line]:
        lead = line(*self.lead)
        if not lead and not self.parts:
            yield []
            return
        if cells(lead) > width - 8:  # too narrow to hang the text beside its lead
            yield from wrap([*lead, *self.parts], width)
            return
        room = width - cells(lead)
        for row in wrap(self.parts, room):
            yield [*lead, *row, Styled(" " * (room - cells(row)), self.fill)]
            lead = [Styled(" " * cells(lead))]


Drawing = Callable[[int], Iterable[Line]]  # given a width
Block = Drawing | Anchor
Blocks = Iterator[Block]
Document = Callable[[], Iterable[Block]]

BLANK = Paragraph()


def text(*parts: Part) -> Paragraph:
    return Paragraph(parts)


def muted(words: str) -> Paragraph:
    return text(Styled(words, "muted"))


def field(label: str, *parts: Part, width: int = 10) -> Paragraph:
    return Paragraph(parts, [Styled(f"{label:<{width - 1}} ", "muted")])


def indented(*parts: Part, by: int = 2) -> Paragraph:
    return Paragraph(parts, [" " * by])


def bullet(*parts: Part) -> Paragraph:
    return Paragraph(parts, [Styled("• ", "muted")])


def row(*parts: Part) -> Drawing:
    """One row, cut if it is too long."""
    return lambda width: [fit(parts, width)]


def heading(title: str, note: str = "") -> Drawing:
    """A blank row, then a title."""
    return lambda width: [[], *wrap([Styled(title, "heading"), Styled(note and f"  {note}", "muted")], width)]


def beside(left: Drawing, right: Drawing) -> Drawing:
    def draw(width: int) -> Iterator[Line]:
        half = (width - 1) // 2
        for one, other in zip_longest(left(half), right(width - half - 1), fillvalue=()):
            yield [*fit(one, half), *with_role(line("│"), "border"), *other]

    return draw


def lay_out(blocks: Iterable[Block], width: int) -> Iterator[Line | Anchor]:
    started = False
    for block in blocks:
        if isinstance(block, Anchor):
            yield block
            continue
        for spans in block(width):
            started = started or bool(spans)  # a heading needs no space above it at the top
            if started:
                yield spans


def as_text(blocks: Iterable[Block], width: int = 100) -> str:
    rows = (each for each in lay_out(blocks, width) if not isinstance(each, Anchor))
    return "".join(plain(spans).rstrip() + "\n" for spans in rows)
