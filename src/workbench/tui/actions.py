"""The action registry: every key of the main screen."""

from functools import partial
from typing import TYPE_CHECKING

from workbench.tui.forms.actions import SIGNING, needs_alert
from workbench.tui.keymap import Action, lazy
from workbench.tui.panes.registry import PANES

if TYPE_CHECKING:
    from workbench.tui.app import Workbench

_FAR = 10**9


def _needs_gap(app: "Workbench") -> str:
    return needs_alert(app) or ("" if app.pane.gaps else "This alert has no gaps.")


def _needs_item(app: "Workbench") -> str:
    return "" if app.pane.current is not None else "There is nothing here yet."


def _needs_place(app: "Workbench") -> str:
    return "" if app.pane.source() else "There is no file behind this row."


def _needs_views(app: "Workbench") -> str:
    return "" if app.pane.VIEWS else "This list has no filters. Search it instead."


def _needs_job(app: "Workbench") -> str:
    return "" if app.session.running else "Nothing is running."


def _needs_diff(app: "Workbench") -> str:
    return "" if "Diff" in app.pane.tabs() else "There is no diff here."


def _show_pane(name: str, app: "Workbench") -> object:
    return app.main.show_pane(name)


GROUPS: dict[str, tuple[Action, ...]] = {
    "Move": (
        Action("down", ("j", "down"), "Next row; when zoomed, scroll down", lambda app: app.pane.move(1)),
        Action("up", ("k", "up"), "Previous row; when zoomed, scroll up", lambda app: app.pane.move(-1)),
        Action("page_down", ("pagedown", "ctrl+d"), "Down a page", lambda app: app.pane.move(1, pages=True)),
        Action("page_up", ("pageup", "ctrl+u"), "Up a page", lambda app: app.pane.move(-1, pages=True)),
        Action("first", ("g", "home"), "To the top", lambda app: app.pane.move(-_FAR)),
        Action("last", ("G", "end"), "To the bottom", lambda app: app.pane.move(_FAR)),
        Action(
            "open",
            ("enter",),
            "Unfold or fold a group, or zoom in",
            lambda app: app.pane.open(),
            _needs_item,
            "open",
        ),
        Action(
            "back",
            ("escape",),
            "Leave the zoom, or clear the search and filter",
            lambda app: app.pane.back(),
            hint="back",
        ),
    ),
    "Read": (
        Action(
            "next_tab",
            ("tab", "l", "right"),
            "Next detail tab",
            lambda app: app.pane.turn_tab(1),
            hint="detail",
        ),
        Action(
            "previous_tab",
            ("shift+tab", "h", "left"),
            "Previous detail tab",
            lambda app: app.pane.turn_tab(-1),
        ),
        Action("read_on", ("space",), "Detail: down a page", lambda app: app.pane.read(1), hint="more"),
        Action("read_back", ("b",), "Detail: up a page", lambda app: app.pane.read(-1)),
        Action(
            "other_down",
            ("J",),
            "Scroll the detail down; when zoomed, next row",
            lambda app: app.pane.move_other(1),
        ),
        Action(
            "other_up",
            ("K",),
            "Scroll the detail up; when zoomed, previous row",
            lambda app: app.pane.move_other(-1),
        ),
        Action("next_gap", ("n",), "Next gap", lambda app: app.pane.turn_gap(1), _needs_gap, "next gap"),
        Action("previous_gap", ("p", "N"), "Previous gap", lambda app: app.pane.turn_gap(-1), _needs_gap),
        Action(
            "zoom",
            ("z",),
            "Give the detail the whole screen",
            lambda app: app.pane.toggle_zoom(),
            hint="zoom",
        ),
        Action(
            "side_by_side",
            ("v",),
            "Diff: unified or side by side",
            lambda app: app.main.toggle_side_by_side(),
            _needs_diff,
            "side by side",
        ),
    ),
    "Find": (
        Action("search", ("/",), "Search this list", lambda app: app.main.start_search(), hint="search"),
        Action(
            "filter", ("f",), "Filter this list", lazy("screens.choices:choose_view"), _needs_views, "filter"
        ),
        *(
            Action(
                f"show_{spec.name}",
                (str(spec.number),),
                f"Go to {spec.title}",
                partial(_show_pane, spec.name),
            )
            for spec in PANES
        ),
    ),
    "Sign": SIGNING,
    "Take away": (
        Action(
            "edit", ("e",), "Open the file in $EDITOR at this line", lazy("editor:edit"), _needs_place, "edit"
        ),
        Action(
            "copy", ("y",), "Copy the detail to your clipboard", lazy("clipboard:copy"), _needs_item, "copy"
        ),
        Action("save", ("Y",), "Save the detail to a file", lazy("clipboard:save"), _needs_item),
    ),
    "Workbench": (
        Action("rescan", ("R",), "Scan again", lambda app: app.loader.rescan()),
        Action("cancel", ("C",), "Cancel the scan", lambda app: app.loader.cancel(), _needs_job),
        Action("theme", ("t",), "Choose a theme", lazy("screens.choices:choose_theme")),
        Action("palette", (":", "ctrl+p"), "Find a command by name", lazy("screens.choices:choose_action")),
        Action(
            "help",
            ("?",),
            "Show the keys and what the words mean",
            lazy("screens.help:show_help"),
            hint="help",
        ),
        Action("quit", ("q", "ctrl+c"), "Quit", lambda app: app.exit(), hint="quit"),
    ),
}

ACTIONS = tuple(action for group in GROUPS.values() for action in group)
