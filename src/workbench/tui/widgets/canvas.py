"""The one place where spans reach the screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from workbench.tui.shell import shell_of
from workbench.tui.spans import Line, fit


class Canvas(Widget):
    """Draws the rows that `rows` gives. It scrolls by itself, so a move costs Textual no layout."""

    ALLOW_SELECT = False

    def __init__(self, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.auto_links = False
        self._drawn: Sequence[Line] | None = None
        self._drawn_size = (0, 0)
        self._is_due = False

    def rows(self, width: int, height: int) -> Sequence[Line]:
        raise NotImplementedError

    def redraw(self) -> None:
        """Send only the rows that differ from those on the screen."""
        before = self._drawn
        if before is None or self._drawn_size != self.size:
            self.redraw_later()
            return
        self._drawn = after = self.rows(*self.size)
        for y in range(self.size.height):
            if before[y : y + 1] != after[y : y + 1]:
                self.refresh(Region(0, y, self.size.width, 1))

    def redraw_soon(self) -> None:
        """As `redraw`, but once for a whole burst of keys."""
        if not self._is_due:
            self._is_due = True
            self.call_next(self._redraw_due)

    def _redraw_due(self) -> None:
        self._is_due = False
        self.redraw()

    def redraw_later(self) -> None:
        """Work the rows out at the next paint, so that states which nobody would see cost nothing."""
        self._drawn = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        if self._drawn is None or self._drawn_size != self.size:
            self._drawn, self._drawn_size = self.rows(*self.size), self.size
        spans = fit(self._drawn[y] if y < len(self._drawn) else (), self.size.width)
        style = shell_of(self).palette.style
        return Strip(_merged(Segment(text, style(role)) for text, role in spans if text))


def _merged(segments: Iterable[Segment]) -> Iterator[Segment]:
    """Join what looks alike, spaces included: a change of style costs about 40 bytes on the wire."""
    text, style = "", None
    for following, its_style, _ in segments:
        if style == its_style or (following.isspace() and _same_when_blank(style, its_style)):
            text += following
        elif not text or (text.isspace() and _same_when_blank(style, its_style)):
            text, style = text + following, its_style
        else:
            yield Segment(text, style)
            text, style = following, its_style
    yield Segment(text, style)


def _same_when_blank(one: Style | None, other: Style | None) -> bool:
    if one is None or other is None or one.bgcolor != other.bgcolor:
        return False
    return not any(style.underline or style.reverse or style.strike for style in (one, other))


class Bar(Canvas):
    """A single row, drawn by a function of the width."""

    DEFAULT_CSS = "Bar { height: 1; }"

    def __init__(self, draw: Callable[[int], Line], *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._draw = draw

    def rows(self, width: int, height: int) -> Sequence[Line]:
        return [self._draw(width)]
