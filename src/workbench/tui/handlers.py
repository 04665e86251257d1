"""What each action does, once `refusals.py` has let it."""

from collections.abc import Callable
from functools import partial

from workbench.tui import clipboard, external_editor
from workbench.tui.actions import GROUPS, PANES
from workbench.tui.screens import choices
from workbench.tui.screens.cells import CellScreen
from workbench.tui.screens.help import show_help
from workbench.tui.screens.main import MainScreen
from workbench.tui.screens.running import RunOffer

_FAR = 10**9


async def _open(main: MainScreen) -> None:
    if table := main.pane.table():
        await main.app.push_screen(CellScreen(table, main.shell.keymap))
    else:
        await main.pane.open()


def _form(action_id: str, main: MainScreen) -> object:
    from workbench.tui.forms.opening import OPENERS  # only on first use: it loads all the rules of review

    return OPENERS[action_id](main)


async def _run_without(main: MainScreen) -> None:
    gap = main.pane.exclusion
    assert gap is not None
    await RunOffer(main, without=gap.id).show()


HANDLERS: dict[str, Callable[[MainScreen], object]] = {  # a handler may return something to await
    "down": lambda main: main.pane.move(1),
    "up": lambda main: main.pane.move(-1),
    "page_down": lambda main: main.pane.move(1, pages=True),
    "page_up": lambda main: main.pane.move(-1, pages=True),
    "first": lambda main: main.pane.move(-_FAR),
    "last": lambda main: main.pane.move(_FAR),
    "open": _open,
    "back": lambda main: main.pane.back(),
    "next_tab": lambda main: main.pane.turn_tab(1),
    "previous_tab": lambda main: main.pane.turn_tab(-1),
    "read_on": lambda main: main.pane.read(1),
    "read_back": lambda main: main.pane.read(-1),
    "other_down": lambda main: main.pane.move_other(1),
    "other_up": lambda main: main.pane.move_other(-1),
    "next_gap": lambda main: main.pane.turn_gap(1),
    "previous_gap": lambda main: main.pane.turn_gap(-1),
    "zoom": lambda main: main.pane.toggle_zoom(),
    "side_by_side": MainScreen.toggle_side_by_side,
    "search": MainScreen.start_search,
    "filter": choices.choose_view,
    **{f"show_{name}": partial(MainScreen.show_pane, name=name) for name in PANES},
    **{action.id: partial(_form, action.id) for action in (*GROUPS["Sign"], *GROUPS["Set up"])},
    "run": lambda main: RunOffer(main).show(),
    "run_without": _run_without,
    "try_prompt": lambda main: RunOffer(main).ask_for_prompt(),
    "edit": lambda main: external_editor.edit(main.shell, main.pane.source()),
    "copy": lambda main: clipboard.copy(main.shell, main.pane.document()),
    "save": lambda main: clipboard.save(main.shell, main.pane.document()),
    "rescan": lambda main: main.shell.loader.rescan(),
    "cancel": lambda main: main.shell.loader.cancel(),
    "theme": lambda main: choices.choose_theme(main.shell),
    "palette": lambda main: choices.choose_action(main.shell),
    "help": lambda main: show_help(main.shell),
    "quit": lambda main: main.shell.exit(),
}
