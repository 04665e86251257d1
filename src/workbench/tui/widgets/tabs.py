"""A row of tabs. Brackets mark the open one, so it shows without colour."""

from collections.abc import Callable, Sequence

from textual import events

from workbench.tui.spans import Line, Styled, cells, line
from workbench.tui.widgets.canvas import Canvas


class Tabs(Canvas):
    """`state` gives the titles, the open one's index and a note for the right end."""

    DEFAULT_CSS = "Tabs { height: 1; }"

    def __init__(
        self, state: Callable[[], tuple[Sequence[str], int, str]], choose: Callable[[int], object], rule: str
    ) -> None:
        super().__init__()
        self._state = state
        self._choose = choose
        self._rule = rule
        self._ends: list[int] = []

    def rows(self, width: int, height: int) -> Sequence[Line]:
        titles, chosen, note = self._state()
        spans = line(Styled(self._rule, "border"))
        pad = " " * (sum(len(title) + 2 for title in titles) < width)  # else a single space parts them
        self._ends = []
        for index, title in enumerate(titles):
            spans += line(
                Styled(f"[{title}]", "tab") if index == chosen else Styled(f" {title}{pad}", "muted")
            )
            self._ends.append(cells(spans))
        end = line(Styled(f" {note} ", "muted"), Styled(self._rule, "border")) if note else []
        if cells(spans) + cells(end) > width:
            end = []
        return [[*spans, Styled(self._rule * (width - cells(spans) - cells(end)), "border"), *end]]

    def on_click(self, event: events.Click) -> None:
        index = sum(end <= event.x for end in self._ends)
        if index < len(self._ends):
            self.call_next(self._choose, index)
