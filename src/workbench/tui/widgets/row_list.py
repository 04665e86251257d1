"""A list with a cursor, as quick with 50,000 items as with five."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual import events

from workbench.tui.spans import Line, Styled, fit, with_role
from workbench.tui.widgets.canvas import Canvas

T = TypeVar("T")


class RowList(Canvas, Generic[T]):
    """`draw` gives an item's row for a width. `moved` is called when the user moves the cursor."""

    def __init__(self, draw: Callable[[T, int], Line], moved: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.cursor = 0
        self.is_heading: Callable[[T], bool] = lambda _: False  # the cursor passes over it; never the last
        self._top = 0
        self._draw = draw
        self._moved = moved

    @property
    def current(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    def show(self, items: Sequence[T], cursor: int = 0) -> None:
        self.items = items
        self.cursor = self._within(cursor)
        self.redraw()

    def move(self, steps: int) -> None:
        cursor = self._within(self.cursor + steps, upward=steps < 0)
        if cursor != self.cursor:
            self.cursor = cursor
            self.redraw_soon()
            self._moved()

    def rows(self, width: int, height: int) -> Sequence[Line]:
        margin = 1 if height > 4 else 0  # show what comes next
        top = min(max(self._top, self.cursor + margin - height + 1), self.cursor - margin)
        self._top = max(0, min(top, len(self.items) - height))
        return [self._row(at, width) for at in range(self._top, min(self._top + height, len(self.items)))]

    def on_click(self, event: events.Click) -> None:
        if self._top + event.y < len(self.items):
            self.move(self._top + event.y - self.cursor)

    def on_mouse_scroll_down(self) -> None:
        self.move(1)

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)

    def _row(self, index: int, width: int) -> Line:
        spans = [*fit(self._draw(self.items[index], width - 3), width - 3), Styled(" ")]
        if index == self.cursor:
            return with_role([Styled("> ", "key"), *spans], "selected")
        return [Styled("  "), *spans]

    def _within(self, cursor: int, upward: bool = False) -> int:
        cursor = max(0, min(cursor, len(self.items) - 1))
        if self.items and self.is_heading(self.items[cursor]):
            return cursor - 1 if upward and cursor else cursor + 1
        return cursor
