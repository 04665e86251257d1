"""A list with a detail view: the list takes the whole width, so a wider screen only adds to its rows."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widget import Widget

from workbench.model.findings import Gap
from workbench.tui.document import Document
from workbench.tui.panes.content import PaneContent
from workbench.tui.place import PanePlace
from workbench.tui.shell import Shell
from workbench.tui.views import empty
from workbench.tui.widgets.document_view import DocumentView
from workbench.tui.widgets.row_list import RowList
from workbench.tui.widgets.tabs import Tabs

T = TypeVar("T")

WIDE = 120  # columns


class Pane(Widget, PaneContent[T]):
    DEFAULT_CSS = """
    Pane { height: 1fr; }
    Pane > Horizontal, Pane DocumentView { height: 1fr; }
    Pane .detail { width: 1fr; }
    Pane .side { display: none; width: 33%; max-width: 64; border-left: solid $rule; }
    Pane.wide .side { display: block; }
    """

    def __init__(self, shell: Shell, place: PanePlace) -> None:
        super().__init__()
        self.shell = shell
        self.session = shell.session
        self.search = place.query
        self.view = place.view if place.view in self.VIEWS else next(iter(self.VIEWS), "")
        self.unfolded = set(place.unfolded)
        self.gap_index = place.gap
        self.zoomed = False
        self.list: RowList[T] = RowList(self.row, self._cursor_moved)
        self.list.is_heading = self.is_heading
        self.reader = DocumentView(classes="detail")
        self.reader.more_changed = shell.show_status
        self._tab = place.tab
        self._followed = place.item  # until the user moves, the cursor stays at the top as alerts arrive
        self._tabs = Tabs(self._tab_state, self._choose_tab, "─")
        self._side = DocumentView(classes="side")
        self._screen_size = Size(80, 24)

    def offers(self, action_id: str) -> bool:
        """False for a key that would be taken, and change nothing."""
        return {
            "down": self.zoomed or len(self.list.items) > 1,
            "read_on": self.reader.has_more,
            "next_tab": self.current is not None and len(self.tabs()) > 1,
            "search": bool(self.list.items or self.search),
            "zoom": self.current is not None,
        }.get(action_id, True)

    # State

    @property
    def current(self) -> T | None:
        return self.list.current

    @property
    def tab(self) -> str:
        tabs = self.tabs()
        return self._tab if self._tab in tabs else tabs[0]

    @property
    def gaps(self) -> Sequence[Gap]:
        return self.entry.alert.gaps if self.entry else ()

    @property
    def gap(self) -> Gap | None:
        """The gap that the user has jumped to, if any."""
        index, gaps = self.gap_index, self.gaps
        return gaps[index] if index is not None and 0 <= index < len(gaps) else None

    @property
    def exclusion(self) -> Gap | None:
        """The gap that the user has jumped to, or else the first, among those about an exclusion."""
        return next((gap for gap in ([self.gap] if self.gap else self.gaps) if gap.kind == "exclusion"), None)

    @property
    def place(self) -> PanePlace:
        unfolded = tuple(sorted(self.unfolded))
        return PanePlace(self._followed, self._tab, self.gap_index, self.search, self.view, unfolded)

    def document(self) -> Document:
        if self.current is not None:
            return partial(self.detail, self.current, self.tab)
        if self.JOB not in self.session.results:
            return partial(empty.unfinished, self.session, self.JOB, self.shell.keymap)
        if self.search or self.view not in ("", *self.VIEWS[:1]):
            return partial(empty.no_match, self.shell.keymap, self.view)
        return self.empty

    def reload(self) -> None:
        """Take up new findings, leaving the cursor on the same item, or where that was."""
        before = None if self.current is None else self.key(self.current)
        items = self.items()
        cursor = 0
        if self._followed is not None:
            found = (at for at, item in enumerate(items) if self.key(item) == self._followed)
            cursor = next(found, self.list.cursor)
        self.list.show(items, cursor)
        now = None if self.current is None else self.key(self.current)
        if now != self._followed and before not in (None, now):
            self.gap_index = None
        self.fit_to(self._screen_size)
        self.show_detail(keep_place=now == before)

    def select(self, key: str) -> None:
        self._followed, self.gap_index = key, None
        self.reload()

    def narrow(self, search: str, view: str) -> None:
        self.search, self.view = search, view
        self.list.cursor = 0
        self.reload()

    # What keys do

    def move(self, steps: int, pages: bool = False) -> None:
        target = self.reader if self.zoomed else self.list
        target.move(steps * max(target.size.height - 1, 1) if pages else steps)

    def move_other(self, steps: int) -> None:
        (self.list if self.zoomed else self.reader).move(steps)

    def read(self, pages: int) -> None:
        self.reader.move(pages * max(self.reader.size.height - 2, 1))

    def turn_tab(self, steps: int) -> None:
        self._choose_tab((self.tabs().index(self.tab) + steps) % len(self.tabs()))

    def show_tab(self, name: str) -> None:
        self._tab = name
        self.show_detail()

    def turn_gap(self, steps: int) -> None:
        start = min(steps, 0) if self.gap_index is None else self.gap_index + steps
        self.gap_index = start % len(self.gaps)
        if self.current is not None:
            self._followed = self.key(self.current)
        if self.tab not in ("Diff", "Gaps"):
            self._tab = "Gaps"
        self.show_detail(keep_place=True, anchor=self.gaps[self.gap_index].id)

    async def open(self) -> None:
        if self.current is not None and self.folds(self.current) and not self.zoomed:
            self.unfolded ^= {self.key(self.current)}
            self.select(self.key(self.current))
        else:
            self.toggle_zoom()

    def toggle_zoom(self) -> None:
        self.zoomed = not self.zoomed
        self.fit_to(self._screen_size)

    def back(self) -> None:
        if self.zoomed:
            self.toggle_zoom()
        else:
            self.narrow("", next(iter(self.VIEWS), ""))

    # Drawing

    def compose(self) -> ComposeResult:
        yield from (self.list, self._tabs)
        yield Horizontal(self.reader, self._side)

    def fit_to(self, screen: Size) -> None:
        self._screen_size = screen
        count = len(self.list.items)
        self.set_class(self.HAS_SIDE and screen.width >= WIDE and not self.zoomed and count > 0, "wide")
        self.list.styles.height = min(count, 1 if self.zoomed else max(screen.height // 4, 1))

    def show_detail(self, keep_place: bool = False, anchor: str | None = None) -> None:
        item = self.current
        self.reader.show(self.document(), keep_place=keep_place, anchor=anchor)
        self._side.show(tuple if item is None else partial(self.side, item), keep_place=keep_place)
        self._tabs.redraw()
        self.shell.show_status()

    def _cursor_moved(self) -> None:
        self._followed, self.gap_index = self.key(self.list.items[self.list.cursor]), None
        self.show_detail()

    def _choose_tab(self, index: int) -> None:
        self.show_tab(self.tabs()[index])

    def _tab_state(self) -> tuple[Sequence[str], int, str]:
        if self.current is None:
            return (), 0, ""
        gap = f"gap {self.gaps.index(self.gap) + 1}/{len(self.gaps)}  " if self.gap else ""
        return self.tabs(), self.tabs().index(self.tab), f"{gap}{self.list.cursor + 1}/{len(self.list.items)}"
