"""What each action does. The forms are imported on first use: they would delay the first frame."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from workbench.model.records import ANSWERS, DECISIONS, RecordKind
from workbench.tui import clipboard, external_editor, refusals
from workbench.tui.actions import PANES
from workbench.tui.place import FormPlace
from workbench.tui.screens import choices
from workbench.tui.screens.cells import CellScreen
from workbench.tui.screens.help import show_help
from workbench.tui.screens.main import MainScreen

_FAR = 10**9


class Handler(NamedTuple):
    run: Callable[[MainScreen], object]  # may be a coroutine function
    refusal: Callable[[MainScreen], str] = refusals.never


async def _open(main: MainScreen) -> None:
    if table := main.pane.table():
        await main.app.push_screen(CellScreen(table, main.shell.keymap))
    else:
        main.pane.open()


async def _write_on_alert(kind: RecordKind, main: MainScreen) -> None:
    from workbench.tui.forms.opening import open_form

    entries, gap = main.pane.entries, main.pane.gap
    await open_form(
        main.shell, FormPlace(kind, entries[0].alert.id, gap.id if gap else "", event=len(entries) > 1)
    )


async def _write_on_record(kind: RecordKind, main: MainScreen) -> None:
    from workbench.tui.forms.opening import open_form

    assert main.pane.record is not None
    await open_form(main.shell, FormPlace(kind, main.pane.record))


async def _set_up(main: MainScreen) -> None:
    from workbench.tui.forms.opening import set_up

    await set_up(main.shell)


async def _choose_key(main: MainScreen) -> None:
    from workbench.tui.forms.setup import choose_key

    await choose_key(main.shell)


_ON_AN_ALERT: tuple[RecordKind, ...] = (*ANSWERS, "match", *DECISIONS)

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
    **{
        kind: Handler(partial(_write_on_alert, kind), partial(refusals.of_signing, kind))
        for kind in _ON_AN_ALERT
    },
    "verdict": Handler(partial(_write_on_record, "verdict"), refusals.without_roadmap),
    "revoke": Handler(partial(_write_on_record, "revoke"), refusals.without_record),
    "init": Handler(_set_up, refusals.without_ledger),
    "signing_key": Handler(_choose_key),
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
