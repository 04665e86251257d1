"""The frame around the panes: the title, the top tabs, the status row and the key hints."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from workbench.tui.actions import PANES
from workbench.tui.panes.base import Pane
from workbench.tui.panes.registry import counts, pane_class
from workbench.tui.place import PanePlace, SavedPlace
from workbench.tui.screens.title import title_bar
from workbench.tui.shell import Shell, shell_of
from workbench.tui.spans import Line, Styled, spread
from workbench.tui.widgets.canvas import Bar, Canvas
from workbench.tui.widgets.hints import hint_row
from workbench.tui.widgets.message import message_rows
from workbench.tui.widgets.prompt import Prompt
from workbench.tui.widgets.tabs import Tabs


class StatusRow(Canvas):
    """The search being typed, else the last message, else the pane's advice."""

    DEFAULT_CSS = "StatusRow { height: 1; }"

    def __init__(self, pane: Callable[[], Pane[Any]]) -> None:
        super().__init__()
        self.prompt: Prompt | None = None
        self.message: Styled | None = None
        self._pane = pane

    def show(self, width: int) -> None:
        self.styles.height = len(self.rows(width, 0))
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Line]:
        if self.prompt:
            return [self.prompt.draw(width)]
        if self.message:
            return message_rows(self.message, width)
        pane = self._pane()
        narrowed = [pane.view] * (pane.view not in ("", *pane.VIEWS[:1])) + [f"/{pane.search}"] * bool(
            pane.search
        )
        note = f" {'  '.join(narrowed)} " if narrowed else ""
        push = shell_of(self).session.push
        advice = pane.advice() or [Styled(push and f"To publish your records: {push}", "accent")]
        return [spread([" ", *advice], [Styled(note, "accent")], width)]


class MainScreen(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self, shell: Shell, place: SavedPlace) -> None:
        super().__init__()
        self.shell = shell
        self.status = StatusRow(lambda: self.pane)
        self._places = place.panes
        self._panes: dict[str, Pane[Any]] = {}
        self._open = place.pane if place.pane in PANES else PANES[0]
        self._title = Bar(partial(title_bar, shell))
        self._tabs = Tabs(self._tab_state, lambda index: self.show_pane(PANES[index]), " ")
        self._hints = Bar(self._draw_hints)
        self._size_now = Size(80, 24)

    @property
    def pane(self) -> Pane[Any]:
        if self._open not in self._panes:
            self._panes[self._open] = pane_class(self._open)(
                self.shell, self._places.get(self._open, PanePlace())
            )
        return self._panes[self._open]

    @property
    def place(self) -> SavedPlace:
        panes = self._places | {name: pane.place for name, pane in self._panes.items()}
        return SavedPlace(pane=self._open, panes=panes, side_by_side=self.shell.side_by_side)

    def compose(self) -> ComposeResult:
        yield from (self._title, self._tabs, self.pane, self.status, self._hints)

    def on_mount(self) -> None:
        self._size_now = self.app.size
        self.pane.reload()

    def on_resize(self, event: events.Resize) -> None:
        self._size_now = event.size
        self.pane.fit_to(event.size)
        self.show_status()

    async def show_pane(self, name: str) -> None:
        with self.app.batch_update():
            self.pane.display = False
            self._open = name
            if self.pane.parent is None:
                await self.mount(self.pane, before=self.status)
            self.pane.display = True
            self.pane.fit_to(self._size_now)
            self.reload()

    def reload(self) -> None:
        """Show the session as it is now. Hidden panes catch up when they are opened."""
        if self.shell.session.scanned:
            self.shell.loader.need(self.pane.JOB)
        self.pane.reload()
        self._tabs.redraw()
        self.show_progress()

    def show_progress(self) -> None:
        self._title.redraw()

    def show_status(self) -> None:
        self.status.show(self._size_now.width)
        self._hints.redraw_soon()

    def toggle_side_by_side(self) -> None:
        self.shell.side_by_side = not self.shell.side_by_side
        self.pane.show_tab("Diff")

    def start_search(self) -> None:
        self.status.prompt = Prompt("/", self.pane.search)

    async def take_input(self, event: events.Key | events.Paste) -> None:
        self.status.message = None
        if self.status.prompt:
            self._type_search(self.status.prompt, event)
        elif isinstance(event, events.Key) and (action := self.shell.keymap.action_for(event)):
            await self.shell.perform(action.id)
        self.show_status()

    def _type_search(self, prompt: Prompt, event: events.Key | events.Paste) -> None:
        key = event.key if isinstance(event, events.Key) else ""
        prompt.take(event)
        if key in ("escape", "ctrl+c"):
            prompt.write("")
        if key in ("enter", "escape", "ctrl+c"):
            self.status.prompt = None
        if key in ("down", "up"):
            self.pane.list.move(1 if key == "down" else -1)
        if prompt.value != self.pane.search:
            self.pane.narrow(prompt.value, self.pane.view)

    def _tab_state(self) -> tuple[Sequence[str], int, str]:
        key, counted_in = self.shell.keymap.key, counts(self.shell.session)
        titles = [f"{key(f'show_{name}')} {name.capitalize()} {counted_in.get(name) or ''}" for name in PANES]
        return [title.strip() for title in titles], PANES.index(self._open), ""

    def _draw_hints(self, width: int) -> Line:
        if self.status.prompt:
            return hint_row([("enter", "keep"), ("escape", "clear")], [], width)
        app, keymap = self.shell, self.shell.keymap
        zoomed = self.pane.zoomed
        names = tuple(dict.fromkeys((*("back", "read_on", "side_by_side") * zoomed, *self.pane.hints())))
        review = app.session.findings.review
        if review and review.uncommitted:  # first, unless an alert waits under the cursor
            names = (
                (*names, "commit")
                if any(app.session.findings.waits(each.alert) for each in self.pane.entries)
                else ("commit", *names)
            )
        actions = [keymap.actions[name] for name in names if self.pane.offers(name)]
        hints = [(keymap.key(action.id), action.hint) for action in actions if not app.refusal(action.id)]
        moving = f"{keymap.key('down')}/{keymap.key('up')}", "scroll" if zoomed else "move"
        return hint_row([moving] * self.pane.offers("down") + hints, [(keymap.key("help"), "help")], width)
