"""What a form is made of. Inputs are not widgets and need no focus, so no key typed ahead goes astray."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import events

from workbench.model.review import Field
from workbench.text.safe import excerpt
from workbench.tui.document import Paragraph
from workbench.tui.spans import Line, Span, cells, fit, wrap

CURSOR = "cursor"  # the role of the span that the view keeps in sight

_BLANK_CELL = "\N{NO-BREAK SPACE}"  # wrapping would drop a plain space, and the cursor with it


class Input:
    """One field. `question` is shown above it, and `aside` above that."""

    HINT: tuple[str, str] = ("", "")

    def __init__(self, field: Field) -> None:
        self.field = field
        self.question = ""
        self.aside = ""

    @property
    def value(self) -> str:
        raise NotImplementedError

    def take(self, event: events.Key | events.Paste) -> None:
        raise NotImplementedError

    def step(self, steps: int) -> bool:
        """Move up or down within the input. False at its edge, where the form moves on."""
        return False

    def draw(self, width: int, focused: bool) -> Iterator[Line]:
        raise NotImplementedError


class Text(Input):
    """Wrapped text, edited with the keys of a shell."""

    def __init__(self, field: Field, text: str = "") -> None:
        super().__init__(field)
        self.write(text)

    @property
    def value(self) -> str:
        return self._before + self._after

    def write(self, text: str) -> None:
        self._before, self._after = text, ""

    def take(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            self._before += event.text.replace("\r\n", "\n").replace("\r", "\n")
        elif event.is_printable:
            self._before += event.character or ""
        else:
            self._edit(event.key)

    def _edit(self, key: str) -> None:
        text, at = self.value, len(self._before)
        word_start = self._before.rstrip().rfind(" ") + 1
        word_end = f"{text} ".find(" ", len(text) - len(self._after.lstrip()))
        moves = {"left": max(at - 1, 0), "right": at + 1, "ctrl+left": word_start, "ctrl+right": word_end}
        moves |= {"home": 0, "ctrl+a": 0, "end": len(text), "ctrl+e": len(text)}
        erasures = {"backspace": max(at - 1, 0), "delete": at + 1, "ctrl+d": at + 1}
        erasures |= {"ctrl+w": word_start, "ctrl+u": 0, "ctrl+k": len(text)}
        if key in moves:
            self._before, self._after = text[: moves[key]], text[moves[key] :]
        elif key in erasures:
            start, end = sorted((at, erasures[key]))
            self._before, self._after = text[:start], text[end:]

    def draw(self, width: int, focused: bool) -> Iterator[Line]:
        if not self.value:
            prompt = self.field.help if self.field.required else "optional"
            yield [Span(_BLANK_CELL, CURSOR)] if focused else fit([Span(prompt, "muted")], width)
        elif focused:
            under, rest = self._after[:1], self._after[1:]
            cursor = [Span(under if under.strip() else _BLANK_CELL, CURSOR), Span("\n" * (under == "\n"))]
            yield from wrap([self._before, *cursor, rest], width)
        else:
            yield from wrap([self.value], width)


class OneOf(Input):
    """A few choices side by side. `labels` are by value; none is chosen until the reviewer chooses."""

    HINT = ("left/right", "choose")

    def __init__(self, field: Field, labels: dict[str, str], chosen: str = "") -> None:
        super().__init__(field)
        self._labels = labels
        self._chosen = chosen if chosen in labels else ""

    @property
    def value(self) -> str:
        return self._chosen

    def take(self, event: events.Key | events.Paste) -> None:
        values = list(self._labels)
        steps = {"left": -1, "right": 1, "space": 1}.get(event.key) if isinstance(event, events.Key) else 0
        if steps:
            at = values.index(self._chosen) + steps if self._chosen in values else min(steps, 0)
            self._chosen = values[at % len(values)]

    def draw(self, width: int, focused: bool) -> Iterator[Line]:
        pointed = self._chosen or next(iter(self._labels))
        row: list[Span] = []
        for value, label in self._labels.items():
            chosen = value == self._chosen
            mark = Span("*" if chosen else " ", CURSOR if focused and value == pointed else "accent")
            choice = [Span("(", "muted"), mark, Span(") ", "muted"), Span(label, "" if chosen else "muted")]
            if row and cells([*row, *choice]) > width:
                yield row
                row = []
            row += [*choice, Span("  ")]
        yield row


class Item(NamedTuple):
    value: str
    label: str
    detail: str = ""
    warning: str = ""
    allowed: bool = True


class Checklist(Input):
    """Items one above the other, ticked with the space bar."""

    HINT = ("space", "tick")

    def __init__(
        self, field: Field, items: Sequence[Item], ticked: Sequence[str] = (), single: bool = False
    ) -> None:
        super().__init__(field)
        self.items = list(items)
        self._ticked = set(ticked)
        self._single = single
        self._at = 0

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(item.value for item in self.items if item.allowed and self._is_ticked(item.value))

    @property
    def value(self) -> str:
        return " ".join(self.values)

    def take(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Key) and event.key == "space" and self.items[self._at].allowed:
            self._toggle(self.items[self._at].value)

    def step(self, steps: int) -> bool:
        inside = 0 <= self._at + steps < len(self.items)
        self._at += steps * inside
        return inside

    def draw(self, width: int, focused: bool) -> Iterator[Line]:
        for at, item in enumerate(self.items):
            tick = "-" if not item.allowed else "x" if self._is_ticked(item.value) else " "
            mark = Span(tick, CURSOR if focused and at == self._at else "accent")
            label = Span(item.label, "" if item.allowed else "muted")
            detail = Span(f"  {excerpt(item.detail, 200)}".rstrip(), "muted")
            yield from Paragraph([label, detail], [Span("[", "muted"), mark, Span("] ", "muted")])(width)
            if item.warning:
                yield from Paragraph([Span(item.warning, "warn")], ["    "])(width)

    def _is_ticked(self, value: str) -> bool:
        return value in self._ticked

    def _toggle(self, value: str) -> None:
        self._ticked = (self._ticked & {value} if self._single else self._ticked) ^ {value}


class Offers(Checklist):
    """Ready-made text for another input. Ticking an item writes it there, where it can be edited."""

    def __init__(self, field: Field, items: Sequence[Item], target: Text, single: bool = False) -> None:
        super().__init__(field, items, single=single)
        self._target = target

    def _is_ticked(self, value: str) -> bool:
        return value in self._target.value

    def _toggle(self, value: str) -> None:
        text = self._target.value
        kept = "" if self._single else text
        self._target.write((text.replace(value, "") if value in text else f"{kept}\n{value}").strip())
