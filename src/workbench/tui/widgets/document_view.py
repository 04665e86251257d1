"""A scrolling view of a document."""

from collections.abc import Callable, Iterator, Sequence

from workbench.model.errors import WorkbenchError
from workbench.tui.document import Anchor, Blocks, Document, lay_out, text
from workbench.tui.spans import Line, Styled, fit
from workbench.tui.widgets.canvas import Canvas

_MARGINS = 3  # a space on the left; a space and the scroll marks on the right


class DocumentView(Canvas):
    """Lays its document out no further than the last row in view."""

    def __init__(self, document: Document = tuple, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.document = document
        self.top = 0
        self.has_more = False  # below what was last drawn
        self.more_changed: Callable[[], None] = lambda: None
        self._target: str | None = None
        self._restart(0)

    def show(self, document: Document, *, keep_place: bool = False, anchor: str | None = None) -> None:
        """With an anchor, scroll only as far as it takes to bring that into view."""
        self.document = document
        self._target = anchor
        self._restart(self._width)
        if keep_place and anchor is None:
            self.redraw()
        else:
            self.top = self.top if keep_place else 0
            self.redraw_later()

    def move(self, steps: int) -> None:
        self.top = max(0, self.top + steps)
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Line]:
        if width - _MARGINS != self._width:
            self._restart(width - _MARGINS)
        if self._target is not None:
            self._reveal(self._target, height)
            self._target = None
        while len(self._lines) <= self.top + height and self._advance():
            pass
        self.top = max(0, min(self.top, len(self._lines) - height))
        marks = {0: "↑"} if self.top else {}
        if self.has_more != (len(self._lines) > self.top + height):
            self.has_more = not self.has_more
            self.call_next(self.more_changed)
        if self.has_more:
            marks[height - 1] = "↓"
        return [
            [Styled(" "), *fit(spans, self._width + 1), Styled(marks.get(y, " "), "accent")]
            for y, spans in enumerate(self._lines[self.top : self.top + height])
        ]

    def on_mouse_scroll_down(self) -> None:
        self.move(3)

    def on_mouse_scroll_up(self) -> None:
        self.move(-3)

    def _restart(self, width: int) -> None:
        self._width = width
        self._lines: list[Line] = []
        self._anchors: dict[str, int] = {}
        self._rest: Iterator[Line | Anchor] = lay_out(self._blocks(), max(width, 2))

    def _blocks(self) -> Blocks:
        try:
            yield from self.document()
        except WorkbenchError as error:
            yield text(Styled("This cannot be shown: ", "bad"), str(error))

    def _advance(self) -> bool:
        following = next(self._rest, None)
        if isinstance(following, Anchor):
            self._anchors.setdefault(following.name, len(self._lines))
        elif following is not None:
            self._lines.append(following)
        return following is not None

    def _reveal(self, anchor: str, height: int) -> None:
        while anchor not in self._anchors and self._advance():
            pass
        at = self._anchors.get(anchor, self.top)
        if not self.top <= at <= self.top + max(height - 5, 0):
            self.top = max(0, at - 1)
