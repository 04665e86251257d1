"""A table with a cursor, and beneath it all that is known of the cell under the cursor."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from workbench.tui.cell_table import CellTable
from workbench.tui.keymap import Keymap
from workbench.tui.screens.overlay import scroll_steps
from workbench.tui.spans import Line, Styled
from workbench.tui.widgets.canvas import Bar, Canvas
from workbench.tui.widgets.document_view import DocumentView
from workbench.tui.widgets.hints import hint_row, title_row

_STEPS = {"down": (1, 0), "up": (-1, 0), "next_tab": (0, 1), "previous_tab": (0, -1)}
_MOST_ROWS = 9


class CellCursor(Canvas):
    def __init__(self, table: CellTable) -> None:
        super().__init__()
        self.table = table
        self.at = table.start
        self.styles.height = min(len(table.rows) + 1, _MOST_ROWS)

    def move(self, rows: int, columns: int) -> None:
        row = max(0, min(self.at[0] + rows, len(self.table.rows) - 1))
        self.at = row, max(0, min(self.at[1] + columns, len(self.table.columns) - 1))
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Line]:
        return [[Styled(" "), *row] for row in self.table.draw(width - 1, self.at, height)]


class CellScreen(ModalScreen[None]):
    DEFAULT_CSS = """
    CellScreen { background: $background; }
    CellScreen DocumentView { height: 1fr; border-top: solid $rule; }
    """

    def __init__(self, table: CellTable, keymap: Keymap) -> None:
        super().__init__()
        self._keymap = keymap
        self._cursor = CellCursor(table)
        self._reader = DocumentView(partial(table.explain, *table.start))

    def compose(self) -> ComposeResult:
        key = self._keymap.key
        hints = [("arrows", "move"), (key("read_on"), "more"), (key("read_back"), "back up")]
        yield Bar(partial(title_row, self._cursor.table.title, ""))
        yield from (self._cursor, self._reader)
        yield Bar(lambda width: hint_row(hints, [(key("back"), "close")], width))

    async def take_input(self, event: events.Key | events.Paste) -> None:
        action = self._keymap.action_for(event) if isinstance(event, events.Key) else None
        name = action.id if action else ""
        if name in ("back", "open", "quit"):
            await self.app.pop_screen()
        elif name in _STEPS:
            self._cursor.move(*_STEPS[name])
            self._reader.show(partial(self._cursor.table.explain, *self._cursor.at))
        else:
            self._reader.move(scroll_steps(name, self._reader))
