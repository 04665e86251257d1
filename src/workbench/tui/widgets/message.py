"""A message at the foot of a screen, on as many rows as it needs."""

from collections.abc import Sequence
from itertools import islice

from workbench.tui.spans import Line, Styled, wrap
from workbench.tui.widgets.canvas import Canvas

_MOST_ROWS = 4


def message_rows(message: Styled, width: int) -> list[Line]:
    return [[Styled(" "), *row] for row in islice(wrap([message], width - 2), _MOST_ROWS)]


class MessageRows(Canvas):
    DEFAULT_CSS = "MessageRows { height: 1; }"

    message = Styled("")
    count = 1

    def show(self, message: Styled, width: int) -> None:
        self.message = message
        self.styles.height = self.count = len(message_rows(message, width))
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Line]:
        return message_rows(self.message, width)
