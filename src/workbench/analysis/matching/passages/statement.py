"""The unit that a change is read in."""

from typing import Literal

from msgspec import Struct

from workbench.analysis.matching.passages.frames import Frame

# A guard is a line of code that gives up, put into words. Work is any other code that does something,
# and a setting gives a value.
StatementKind = Literal["sentence", "item", "heading", "guard", "work", "setting"]


class TextStatement(Struct, frozen=True):
    """A sentence, list item, table row, comment or line of code, with what stands over it."""

    start: int
    end: int
    prose: str  # on one line, without emphasis or link targets
    kind: StatementKind
    block: int  # the offset of its paragraph, outermost list item or row
    section: int  # the offset of its heading
    context: str = ""  # its lead-in, or else its heading
    frame: Frame = "plain"
