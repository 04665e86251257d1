"""One line of typing. It needs no focus, so keys typed ahead over a slow link land where they were meant."""

from textual import events

from workbench.text.safe import one_line
from workbench.tui.spans import Line, Span


class Prompt:
    def __init__(self, label: str, text: str = "") -> None:
        self.label = label
        self.text = text

    def edit(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            self.text += one_line(event.text)
        elif event.is_printable:
            self.text += event.character or ""
        elif event.key == "backspace":
            self.text = self.text[:-1]
        elif event.key == "ctrl+w":
            self.text = self.text[: self.text.rstrip().rfind(" ") + 1]
        elif event.key == "ctrl+u":
            self.text = ""

    def draw(self, width: int) -> Line:
        room = max(width - len(self.label) - 4, 1)
        return [Span(f" {self.label} ", "key"), Span(self.text[-room:]), Span("_", "key")]


def found(query: str, text: str) -> bool:
    """Whether every word of the query is in the text, in any order and letter case."""
    text = text.casefold()
    return all(word in text for word in query.casefold().split())
