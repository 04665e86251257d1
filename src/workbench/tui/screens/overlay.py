"""Small screens that open over the main one."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen

from workbench.tui.document import Document
from workbench.tui.keymap import Keymap
from workbench.tui.shell import shell_of
from workbench.tui.spans import Line, Styled, spread
from workbench.tui.widgets.canvas import Bar
from workbench.tui.widgets.document_view import DocumentView
from workbench.tui.widgets.hints import hint_row, title_row
from workbench.tui.widgets.prompt import Prompt, found
from workbench.tui.widgets.row_list import RowList


class Choice(Struct, frozen=True):
    title: str
    note: str
    choose: Callable[[], object]  # may be a coroutine function
    available: bool = True


class Picker(ModalScreen[None]):
    """A list that narrows as you type."""

    DEFAULT_CSS = """
    Picker { align: center top; background: transparent; }
    Picker > Vertical {
        width: 72; max-width: 100%; height: 18; max-height: 100%; margin-top: 2;
        border: round $accent; background: $background;
    }
    Picker RowList { height: 1fr; }
    """

    def __init__(self, title: str, choices: Sequence[Choice], cursor: int = 0) -> None:
        super().__init__()
        self._choices = choices
        self._prompt = Prompt(title)
        self._bar = Bar(self._prompt.draw)
        self.list: RowList[Choice] = RowList(_choice_row)
        self.list.items, self.list.cursor = choices, cursor

    def compose(self) -> ComposeResult:
        hints = [("up/down", "move"), ("enter", "choose"), ("escape", "close")]
        box = Vertical(self._bar, self.list, Bar(lambda width: hint_row(hints, [], width)))
        box.styles.height = min(len(self._choices), 14) + 4
        yield box

    async def take_input(self, event: events.Key | events.Paste) -> None:
        key = event.key if isinstance(event, events.Key) else ""
        steps = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1, "pagedown": 10, "pageup": -10}
        if key in steps:
            self.list.move(steps[key])
        elif key in ("escape", "ctrl+c"):
            await self.app.pop_screen()
        elif key == "enter" and self.list.current:
            shell = shell_of(self)
            await self.app.pop_screen()
            await shell.attempt(self.list.current.choose)
        else:
            self._prompt.take(event)
            self._bar.redraw()
            self.list.show([choice for choice in self._choices if found(self._prompt.value, choice.title)])


class Sheet(ModalScreen[None]):
    """A document on the whole screen."""

    DEFAULT_CSS = "Sheet { background: $background; } Sheet DocumentView { height: 1fr; }"

    def __init__(self, title: str, document: Document, keymap: Keymap) -> None:
        super().__init__()
        self._heading = title
        self._keymap = keymap
        self.reader = DocumentView(document)

    def compose(self) -> ComposeResult:
        key = self._keymap.key
        hints = [(f"{key('down')}/{key('up')}", "scroll"), (key("read_on"), "more"), (key("back"), "close")]
        yield Bar(partial(title_row, self._heading, ""))
        yield self.reader
        yield Bar(lambda width: hint_row(hints, [], width))

    async def take_input(self, event: events.Key | events.Paste) -> None:
        action = self._keymap.action_for(event) if isinstance(event, events.Key) else None
        if action and action.id in ("back", "open", "help", "quit"):
            await self.app.pop_screen()
        elif action:
            self.reader.move(scroll_steps(action.id, self.reader))


def scroll_steps(action_id: str, reader: DocumentView) -> int:
    """How far an action scrolls a document that fills the screen."""
    page = max(reader.size.height - 2, 1)
    steps = {"down": 1, "up": -1, "first": -(10**9), "last": 10**9}
    steps |= {"page_down": page, "read_on": page, "page_up": -page, "read_back": -page}
    return steps.get(action_id, 0)


def _choice_row(choice: Choice, width: int) -> Line:
    return spread(
        [Styled(choice.title, "" if choice.available else "muted")],
        [Styled(f" {choice.note}", "muted")],
        width,
    )
