"""One row of typing, after a label."""

from workbench.tui.spans import Line, Styled
from workbench.tui.widgets.line_editor import CURSOR, LineEditor


class Prompt(LineEditor):
    def __init__(self, label: str, text: str = "") -> None:
        super().__init__(text)
        self._label = label

    def draw(self, width: int) -> Line:
        """Of a long text, the stretch that holds the cursor."""
        rows = self.wrapped(width - len(self._label) - 3)
        shown = next(row for row in rows if any(span.role == CURSOR for span in row))
        return [Styled(f" {self._label} ", "key"), *shown]


def found(query: str, text: str) -> bool:
    """Whether every word of the query is in the text, in any order and letter case."""
    text = text.casefold()
    return all(word in text for word in query.casefold().split())
