"""The application: it holds the session, the theme and the keymap, and hands out input."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol, runtime_checkable

from msgspec.structs import replace
from textual import events
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.timer import Timer
from textual.widget import Widget

from workbench.model.errors import WorkbenchError
from workbench.tui import terminal, themes
from workbench.tui.actions import ACTIONS
from workbench.tui.client import LibraryClient
from workbench.tui.keymap import Keymap
from workbench.tui.loader import WATCH_SECONDS, Loader
from workbench.tui.panes.base import Pane
from workbench.tui.place import PlaceFile
from workbench.tui.preferences import Preferences, load_preferences, preferences_path
from workbench.tui.refusals import REFUSALS
from workbench.tui.screens.main import MainScreen
from workbench.tui.session import Session
from workbench.tui.shell import Shell
from workbench.tui.spans import Styled


@runtime_checkable
class TakesInput(Protocol):
    """A screen that gets keys in the order typed, with no focus to wait for. Others get them as usual."""

    async def take_input(self, event: events.Key | events.Paste) -> None: ...


class Workbench(Shell):
    TITLE = "Skill Workbench"
    ENABLE_COMMAND_PALETTE = False  # ours lists the action registry

    def __init__(
        self, client: LibraryClient, theme: str | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        super().__init__(ansi_color=terminal.wants_no_color() or None)
        self.animation_level = "none"
        self._place_file = PlaceFile(client.request)
        view = self._place_file.place.view
        is_elsewhere = view and view != (client.request.base, client.request.head) and not client.request.head
        self.session = Session(client.viewing(*view) if view and is_elsewhere else client, clock)
        self.loader = Loader(self, self.session, self)
        self._chosen_theme = self._place_file.place.theme
        self.form_place = self._place_file.place.form
        self.side_by_side = self._place_file.place.side_by_side
        self.session.key = self._place_file.place.key
        self._saving: Timer | None = None
        self.main: MainScreen = MainScreen(self, self._place_file.place)
        self.preferences = self._read_preferences()
        self.keymap = Keymap(ACTIONS, self.preferences.keys)
        if self.keymap.unknown:
            self._warn(f"{preferences_path()}: there is no action named {', '.join(self.keymap.unknown)}.")
        only_ascii = not terminal.speaks_utf8() if self.preferences.ascii is None else self.preferences.ascii
        self._ascii_filters = [terminal.AsciiOnly()] if only_ascii else []
        self.palette = themes.load_palette(theme) if theme else self._usual_palette()
        self._apply_palette()

    @property
    def pane(self) -> Pane[Any]:
        return self.main.pane

    def get_default_screen(self) -> MainScreen:
        return self.main

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return {"rule": "gray"}

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii_filters]

    def on_ready(self) -> None:
        """The first frame is out."""
        self.loader.start("scan")
        self.run_worker(_import_the_rest, thread=True)
        self.set_interval(WATCH_SECONDS, self.loader.watch)
        self.set_interval(60, lambda: self.pane.list.redraw())  # the review clock

    def on_unmount(self) -> None:
        self.save_place()

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.Key | events.Paste)
        if is_input and self.screen is self.main:
            self.form_place = None  # a form that opened now would swallow keys meant for the list
        if isinstance(event, events.Key | events.Paste) and isinstance(self.screen, TakesInput):
            await self.screen.take_input(event)
        else:
            await super().on_event(event)
        if is_input and self._saving is None:
            self._saving = self.set_timer(0.5, self.save_place)

    def refusal(self, action_id: str) -> str:
        return REFUSALS[action_id](self.main) if action_id in REFUSALS else ""

    async def perform(self, action_id: str) -> None:
        from workbench.tui.handlers import HANDLERS  # the first frame does not wait for these

        if refusal := self.refusal(action_id):
            self.say(refusal, "warn")
        else:
            await self.attempt(lambda: HANDLERS[action_id](self.main))

    def say(self, message: str, role: str = "") -> None:
        self.main.status.message = Styled(message, role)
        self.main.show_status()

    def reload(self) -> None:
        self.main.reload()

    def show_progress(self) -> None:
        self.main.show_progress()

    def show_status(self) -> None:
        self.main.show_status()

    def notify(self, message: str, *, severity: SeverityLevel = "information", **_: Any) -> None:
        """Textual's toasts would parse markup and pass escape sequences on."""
        self.say(message, {"warning": "warn", "error": "bad"}.get(severity, ""))

    def save_place(self) -> None:
        self._saving = None
        chosen = {"theme": self._chosen_theme, "form": self.form_place, "key": self.session.key}
        view = self.session.client.request
        self._place_file.save(
            replace(self.main.place, **chosen, view=(view.base, view.head) if self.form_place else None)
        )

    async def job_ended(self) -> None:
        """Go back into the form that was open when the connection dropped."""
        if self.form_place and self.screen is self.main and self.session.findings.desk:
            from workbench.tui.forms.opening import open_form

            place, self.form_place = self.form_place, None
            await self.attempt(lambda: open_form(self, place))

    def choose_theme(self, name: str) -> None:
        self.palette = themes.load_palette(name)
        self._chosen_theme = name
        self._apply_palette()
        for widget in self.main.walk_children(Widget):
            widget.refresh()

    def _apply_palette(self) -> None:
        self.register_theme(self.palette.theme)
        self.theme = self.palette.name

    def _usual_palette(self) -> themes.Palette:
        plain = self.no_color or terminal.has_few_colors()
        usual = themes.SIXTEEN_COLORS if plain else themes.DEFAULT
        preferred = None if self.no_color else self._chosen_theme or self.preferences.theme
        try:
            return themes.load_palette(preferred or usual)
        except WorkbenchError as error:
            self._warn(str(error))
            return themes.load_palette(usual, own=False)

    def _read_preferences(self) -> Preferences:
        try:
            return load_preferences()
        except WorkbenchError as error:
            self._warn(str(error))
            return Preferences()

    def _warn(self, message: str) -> None:
        self.main.status.message = Styled(message, "warn")


def _import_the_rest() -> None:
    """While the scan starts, load what the first key and the first diff will need."""
    import workbench.tui.handlers
    import workbench.tui.views.diff  # noqa: F401
