"""The frame around the panes: the title, the top tabs, the status row and the key hints."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.screen import Screen

from workbench.text.phrases import counted
from workbench.tui.panes.base import Pane
from workbench.tui.panes.registry import PANES
from workbench.tui.place import PanePlace, Place
from workbench.tui.spans import Line, Span, cells, line, spread, styled
from workbench.tui.widgets.canvas import Bar, Canvas
from workbench.tui.widgets.message import message_rows
from workbench.tui.widgets.prompt import Prompt
from workbench.tui.widgets.tabs import Tabs

if TYPE_CHECKING:
    from workbench.tui.app import Workbench


class StatusRow(Canvas):
    """The search being typed, else the last message, else the pane's advice."""

    DEFAULT_CSS = "StatusRow { height: 1; }"

    prompt: Prompt | None = None
    message: Span | None = None

    def show(self, width: int) -> None:
        self.styles.height = len(self.rows(width, 0))
        self.redraw()

    def rows(self, width: int, height: int) -> Sequence[Line]:
        if self.prompt:
            return [self.prompt.draw(width)]
        if self.message:
            return message_rows(self.message, width)
        pane = self.workbench.pane
        narrowed = [pane.view] * (pane.view not in ("", *pane.VIEWS[:1])) + [f"/{pane.search}"] * bool(
            pane.search
        )
        note = f" {'  '.join(narrowed)} " if narrowed else ""
        return [spread([" ", *pane.advice()], [Span(note, "accent")], width)]


class MainScreen(Screen[None]):
    AUTO_FOCUS = ""

    def __init__(self, workbench: "Workbench", place: Place) -> None:
        super().__init__()
        self.workbench = workbench
        self.side_by_side = place.side_by_side
        self.status = StatusRow()
        self._places = place.panes
        self._panes: dict[str, Pane[Any]] = {}
        self._open = place.pane if any(spec.name == place.pane for spec in PANES) else PANES[0].name
        self._title = Bar(self._draw_title)
        self._tabs = Tabs(self._tab_state, lambda index: self.show_pane(PANES[index].name), " ")
        self._hints = Bar(self._draw_hints)
        self._size_now = Size(80, 24)

    @property
    def pane(self) -> Pane[Any]:
        if self._open not in self._panes:
            spec = next(spec for spec in PANES if spec.name == self._open)
            self._panes[self._open] = spec.load()(self.workbench, self._places.get(self._open, PanePlace()))
        return self._panes[self._open]

    @property
    def place(self) -> Place:
        panes = self._places | {name: pane.place for name, pane in self._panes.items()}
        return Place(pane=self._open, panes=panes, side_by_side=self.side_by_side)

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
        if self.workbench.session.scanned:
            self.workbench.loader.need(self.pane.JOB)
        self.pane.reload()
        self._tabs.redraw()
        self.show_progress()

    def show_progress(self) -> None:
        self._title.redraw()

    def show_status(self) -> None:
        self.status.show(self._size_now.width)
        self._hints.redraw()

    def toggle_side_by_side(self) -> None:
        self.side_by_side = not self.side_by_side
        self.pane.turn_tab(self.pane.tabs().index("Diff") - self.pane.tabs().index(self.pane.tab))

    def start_search(self) -> None:
        self.status.prompt = Prompt("/", self.pane.search)

    async def take_input(self, event: events.Key | events.Paste) -> None:
        self.status.message = None
        if self.status.prompt:
            self._type_search(self.status.prompt, event)
        elif isinstance(event, events.Key) and (action := self.workbench.keymap.action_for(event)):
            await self.workbench.perform(action)
        self.show_status()

    def _type_search(self, prompt: Prompt, event: events.Key | events.Paste) -> None:
        key = event.key if isinstance(event, events.Key) else ""
        prompt.edit(event)
        if key in ("escape", "ctrl+c"):
            prompt.text = ""
        if key in ("enter", "escape", "ctrl+c"):
            self.status.prompt = None
        if key in ("down", "up"):
            self.pane.list.move(1 if key == "down" else -1)
        if prompt.text != self.pane.search:
            self.pane.narrow(prompt.text, self.pane.view)

    def _tab_state(self) -> tuple[Sequence[str], int, str]:
        keymap, session = self.workbench.keymap, self.workbench.session
        titles = [
            f"{keymap.key(f'show_{spec.name}')} {spec.title} {spec.count(session) or ''}" for spec in PANES
        ]
        return [title.strip() for title in titles], [spec.name for spec in PANES].index(self._open), ""

    def _draw_title(self, width: int) -> Line:
        session = self.workbench.session
        request = session.source.request
        view = (f"{request.base}..HEAD" if request.base else "all history") + " + edits" * request.worktree
        left = [Span(f" {session.source.path.name}", "strong"), Span(f"  {view}", "muted")]
        right = [Span("  "), *self._standing(), Span(" ")]
        idle = not session.running and "scan" not in session.failures
        signer = line(Span(f"  {session.signer}", "muted")) if session.signer and idle else []
        if cells([*left, *signer, *right]) > width:  # the tab for the queue has the count too
            right = [Span(" "), *self._ledger_state(), Span(" ")] if signer else right
        return styled(spread(left, [*signer, *right], width), "bar")

    def _standing(self) -> Line:
        session = self.workbench.session
        if session.running:
            stage = next(iter(session.running.values()))
            return [
                Span(f"{stage}…", "accent"),
                Span(f"  {self.workbench.keymap.key('cancel')} cancels", "muted"),
            ]
        if "scan" in session.failures:
            return [Span("scan not finished", "bad")]
        findings = session.findings
        waiting = len(findings.waiting)
        spans = [Span(f"{waiting} {'needs' if waiting == 1 else 'need'} a person" if waiting else "")]
        if findings.report.problems:
            spans.append(Span(f"  {len(findings.report.problems)} unread", "warn"))
        return [*spans, *self._ledger_state()]

    def _ledger_state(self) -> Line:
        review = self.workbench.session.findings.review
        if review and review.problems:
            return [Span(f"  ledger: {counted(len(review.problems), 'problem')}", "bad")]
        if review and review.uncommitted:
            return [Span(f"  ledger: {len(review.uncommitted)} to commit", "warn")]
        return [Span("  ledger ok", "good")] if review and review.entries else []

    def _draw_hints(self, width: int) -> Line:
        if self.status.prompt:
            return hint_row([("enter", "keep"), ("escape", "clear")], [], width)
        app, keymap = self.workbench, self.workbench.keymap
        zoomed = self.pane.zoomed
        names = ("back", "side_by_side") * zoomed + tuple(self.pane.hints())
        actions = [keymap.actions[name] for name in names]
        hints = [(keymap.key(action.id), action.hint) for action in actions if not action.refusal(app)]
        moving = f"{keymap.key('down')}/{keymap.key('up')}", "scroll" if zoomed else "move"
        return hint_row([moving, *hints], [(keymap.key("help"), "help")], width)


def hint_row(hints: Sequence[tuple[str, str]], last: Sequence[tuple[str, str]], width: int) -> Line:
    """As many keys with their meanings as fit; those in `last` are always there."""

    def draw(key: str, meaning: str) -> list[Span]:
        return line(Span(f" {'esc' if key == 'escape' else key}", "key"), Span(f" {meaning} ", "muted"))

    end = [span for hint in last for span in draw(*hint)]
    spans: list[Span] = []
    for hint in hints:
        if hint[0] and cells([*spans, *draw(*hint), *end]) <= width:
            spans += draw(*hint)
    return styled(spread(spans, end, width), "bar")
