"""The command palette, and the lists of themes and filters."""

from collections.abc import Callable, Sequence
from functools import partial

from workbench.tui.actions import GROUPS
from workbench.tui.screens.main import MainScreen
from workbench.tui.screens.overlay import Choice, Picker
from workbench.tui.shell import Shell
from workbench.tui.themes import theme_files


async def choose_action(app: Shell) -> None:
    # Nobody comes here to move a cursor, so those actions go last.
    actions = sorted(
        app.keymap.actions.values(), key=lambda action: action in GROUPS["Move"] + GROUPS["Read"]
    )
    choices = [
        Choice(
            action.title,
            app.keymap.key(action.id),
            partial(app.perform, action.id),
            not app.refusal(action.id),
        )
        for action in actions
        if action.id != "palette"
    ]
    await app.push_screen(Picker("Command", choices))


async def choose_theme(app: Shell) -> None:
    names = list(theme_files())
    await app.push_screen(_picker("Theme", names, app.palette.name, app.choose_theme))


async def choose_view(main: MainScreen) -> None:
    pane = main.pane
    await main.app.push_screen(_picker("Show", pane.VIEWS, pane.view, partial(pane.narrow, pane.search)))


def _picker(title: str, names: Sequence[str], current: str, choose: Callable[[str], None]) -> Picker:
    choices = [Choice(name, "now" if name == current else "", partial(choose, name)) for name in names]
    return Picker(title, choices, names.index(current) if current in names else 0)
