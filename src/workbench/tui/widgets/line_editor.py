"""The one text editor: the search, the pickers and every field of a form use it."""

from collections.abc import Iterator

from textual import events
from textual.binding import Binding
from textual.widgets import Input

from workbench.tui.spans import Line, Styled, wrap

CURSOR = "cursor"  # the role of the span that a view keeps in sight
BLANK_CELL = "\N{NO-BREAK SPACE}"  # wrapping would drop a plain space, and the cursor with it

# Textual's own keys for moving and erasing. Those that select take an argument, and are left out.
_EDITS = {
    key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    for key in binding.key.split(",")
    if binding.action.startswith(("cursor_", "delete_", "home", "end")) and binding.action.isidentifier()
}


class LineEditor(Input):
    """Textual's `Input`, handed its keys and never mounted.

    A mounted one must wait for the focus, so keys typed ahead over a slow link would go astray. It would also
    draw control characters as they are, and on one row.
    """

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.write(text)

    def write(self, text: str) -> None:
        self.replace(text, 0, len(self.value))

    def take(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            self.insert_text_at_cursor(event.text.replace("\r\n", "\n").replace("\r", "\n"))
        elif event.is_printable:
            self.insert_text_at_cursor(event.character or "")
        elif event.key in _EDITS:
            getattr(self, f"action_{_EDITS[event.key]}")()

    def wrapped(self, width: int) -> Iterator[Line]:
        """The text with its cursor."""
        text, at = self.value, self.cursor_position
        under = text[at : at + 1]
        cursor = [Styled(under if under.strip() else BLANK_CELL, CURSOR), Styled("\n" * (under == "\n"))]
        return wrap([text[:at], *cursor, text[at + 1 :]], width)

    # `Input` scrolls itself and posts messages from these two, which takes a mounted widget.

    def _watch_value(self, value: str) -> None:
        pass

    def _watch_selection(self, selection: object) -> None:
        pass
