"""What each action does. The forms are imported on first use: they would delay the first frame."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from workbench.model.records import ANSWERS, ON_ALERTS
from workbench.tui import clipboard, external_editor, refusals
from workbench.tui.actions import PANES
from workbench.tui.screens import choices
from workbench.tui.screens.cells import CellScreen
from workbench.tui.screens.help import show_help
from workbench.tui.screens.main import MainScreen
from workbench.tui.screens.running import RunOffer

_FAR = 10**9


class Handler(NamedTuple):
    run: Callable[[MainScreen], object]  # may be a coroutine function
    refusal: Callable[[MainScreen], str] = refusals.never


async def _open(main: MainScreen) -> None:
    if table := main.pane.table():
        await main.app.push_screen(CellScreen(table, main.shell.keymap))
    else:
        await main.pane.open()


def _form(name: str, main: MainScreen) -> object:
    from workbench.tui.forms.opening import OPENERS

    return OPENERS[name](main)


async def _run_without(main: MainScreen) -> None:
    gap = main.pane.exclusion
    assert gap is not None
    await RunOffer(main, without=gap.id).show()


_FORMS: dict[str, Callable[[MainScreen], str]] = {
    **{kind: partial(refusals.of_signing, kind) for kind in (*ANSWERS, *ON_ALERTS)},
    "sign_again": refusals.without_stale_records,
    "verdict": refusals.without_roadmap,
    "revoke": refusals.without_record,
    "commit": refusals.without_ledger,
    "backlog": refusals.without_history,
    "add_reviewer": refusals.without_ledger,
    "remove_reviewer": refusals.without_ledger,
    "init": refusals.without_ledger,
    "signing_key": refusals.never,
}

HANDLERS: dict[str, Handler] = {
    "down": Handler(lambda main: main.pane.move(1)),
    "up": Handler(lambda main: main.pane.move(-1)),
    "page_down": Handler(lambda main: main.pane.move(1, pages=True)),
    "page_up": Handler(lambda main: main.pane.move(-1, pages=True)),
    "first": Handler(lambda main: main.pane.move(-_FAR)),
    "last": Handler(lambda main: main.pane.move(_FAR)),
    "open": Handler(_open, refusals.without_row),
    "back": Handler(lambda main: main.pane.back()),
    "next_tab": Handler(lambda main: main.pane.turn_tab(1)),
    "previous_tab": Handler(lambda main: main.pane.turn_tab(-1)),
    "read_on": Handler(lambda main: main.pane.read(1)),
    "read_back": Handler(lambda main: main.pane.read(-1)),
    "other_down": Handler(lambda main: main.pane.move_other(1)),
    "other_up": Handler(lambda main: main.pane.move_other(-1)),
    "next_gap": Handler(lambda main: main.pane.turn_gap(1), refusals.without_gap),
    "previous_gap": Handler(lambda main: main.pane.turn_gap(-1), refusals.without_gap),
    "zoom": Handler(lambda main: main.pane.toggle_zoom()),
    "side_by_side": Handler(MainScreen.toggle_side_by_side, refusals.without_diff),
    "search": Handler(MainScreen.start_search),
    "filter": Handler(choices.choose_view, refusals.without_filters),
    **{f"show_{name}": Handler(partial(MainScreen.show_pane, name=name)) for name in PANES},
    **{name: Handler(partial(_form, name), refusal) for name, refusal in _FORMS.items()},
    "run": Handler(lambda main: RunOffer(main).show(), refusals.without_cases),
    "run_without": Handler(_run_without, refusals.without_exclusion),
    "try_prompt": Handler(lambda main: RunOffer(main).ask_for_prompt(), refusals.without_skill_to_run),
    "edit": Handler(lambda main: external_editor.edit(main.shell, main.pane.source()), refusals.without_file),
    "copy": Handler(lambda main: clipboard.copy(main.shell, main.pane.document()), refusals.without_row),
    "save": Handler(lambda main: clipboard.save(main.shell, main.pane.document()), refusals.without_row),
    "rescan": Handler(lambda main: main.shell.loader.rescan()),
    "cancel": Handler(lambda main: main.shell.loader.cancel(), refusals.without_job),
    "theme": Handler(lambda main: choices.choose_theme(main.shell)),
    "palette": Handler(lambda main: choices.choose_action(main.shell)),
    "help": Handler(lambda main: show_help(main.shell)),
    "quit": Handler(lambda main: main.shell.exit()),
}
