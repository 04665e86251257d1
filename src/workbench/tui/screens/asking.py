"""Asking the reviewer one thing: for a line of text, or for leave to go ahead."""

import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.worker import Worker

from workbench.model.errors import WorkbenchError
from workbench.tui.document import Blocks, Document, text
from workbench.tui.screens.overlay import scroll_steps
from workbench.tui.shell import shell_of
from workbench.tui.spans import Line, Styled
from workbench.tui.widgets.canvas import Bar
from workbench.tui.widgets.document_view import DocumentView
from workbench.tui.widgets.hints import hint_row, title_row
from workbench.tui.widgets.prompt import Prompt

YES = "y"  # not enter, which is pressed without looking


Offer = tuple[str, Callable[[], object]]  # a key's hint, and what it does


class Proposal(NamedTuple):
    document: Document
    keys: Mapping[str, Offer]


class Confirmation(ModalScreen[None]):
    """It shows what `propose` works out. Keys typed before that was on the screen do nothing."""

    DEFAULT_CSS = "Confirmation { background: $background; } Confirmation DocumentView { height: 1fr; }"

    def __init__(self, title: str, subtitle: str, propose: Callable[[], Awaitable[Proposal]]) -> None:
        super().__init__()
        self.proposal: Proposal | None = None
        self._propose = propose
        self._shown_since = 0.0
        self._title = Bar(partial(title_row, title, subtitle))
        self._reader = DocumentView(partial(_saying, Styled("Working it out…", "muted")))
        self._hints = Bar(self._draw_hints)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._reader, self._hints)

    def on_mount(self) -> None:
        _: Worker[None] = self.run_worker(self._work_out)

    async def take_input(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            return
        shell = shell_of(self)
        action = shell.keymap.action_for(event)
        if self.proposal and event.key in self.proposal.keys and event.time >= self._shown_since:
            await shell.pop_screen()
            await shell.attempt(self.proposal.keys[event.key][1])
        elif action and action.id in ("back", "quit"):
            await shell.pop_screen()
        elif action:
            self._reader.move(scroll_steps(action.id, self._reader))

    async def _work_out(self) -> None:
        try:
            self.proposal = await self._propose()
        except (WorkbenchError, OSError) as error:
            self.proposal = Proposal(partial(_saying, Styled(str(error), "bad")), {})
        self._shown_since = time.monotonic()
        self._reader.show(self.proposal.document)
        self._hints.redraw()

    def _draw_hints(self, width: int) -> Line:
        hints = [(key, hint) for key, (hint, _) in self.proposal.keys.items()] if self.proposal else []
        return hint_row(hints, [(shell_of(self).keymap.key("back"), "close")], width)


class Question(ModalScreen[None]):
    """One line of text, which enter hands to `answered`."""

    DEFAULT_CSS = "Question { background: $background; } Question DocumentView { height: 1fr; }"

    def __init__(
        self, title: str, label: str, advice: str, answered: Callable[[str], object], start: str = ""
    ) -> None:
        super().__init__()
        self._title = Bar(partial(title_row, title, ""))
        self._prompt = Prompt(label, start)
        self._bar = Bar(self._prompt.draw)
        self._advice = advice
        self._answered = answered

    def compose(self) -> ComposeResult:
        yield from (self._title, self._bar, DocumentView(partial(_saying, Styled(self._advice, "muted"))))
        yield Bar(partial(hint_row, [("enter", "go on")], [("escape", "close")]))

    async def take_input(self, event: events.Key | events.Paste) -> None:
        key, shell = event.key if isinstance(event, events.Key) else "", shell_of(self)
        if key in ("escape", "ctrl+c"):
            await shell.pop_screen()
        elif key == "enter" and (answer := self._prompt.value.strip()):
            await shell.pop_screen()
            await shell.attempt(partial(self._answered, answer))
        else:
            self._prompt.take(event)
            self._bar.redraw()


def _saying(words: Styled) -> Blocks:
    yield text(words)
