"""What a form is made of. Inputs are not widgets and need no focus, so no key typed ahead goes astray."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import events

from workbench.model.review import FormField
from workbench.text.safe import excerpt
from workbench.tui.document import Paragraph
from workbench.tui.spans import Line, Styled, cells, fit, wrap
from workbench.tui.widgets.line_editor import CURSOR, LineEditor


class FormInput:
    """One field. `question` is shown above it, and `aside` above that."""

    HINT: tuple[str, str] = ("", "")

    def __init__(self, field: FormField) -> None:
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


class TextInput(FormInput):
    def __init__(self, field: FormField, text: str = "") -> None:
        super().__init__(field)
        self._editor = LineEditor(text)

    @property
    def value(self) -> str:
        return self._editor.value

    def write(self, text: str) -> None:
        self._editor.write(text)

    def take(self, event: events.Key | events.Paste) -> None:
        self._editor.take(event)

    def draw(self, width: int, focused: bool) -> Iterator[Line]:
        if focused:
            yield from self._editor.wrapped(width)
        elif self.value:
            yield from wrap([self.value], width)
        else:
            yield fit([Styled(self.field.help if self.field.required else "optional", "muted")], width)


class OneOf(FormInput):
    """A few choices side by side. `labels` are by value; none is chosen until the reviewer chooses."""

    HINT = ("left/right", "choose")

    def __init__(self, field: FormField, labels: dict[str, str], chosen: str = "") -> None:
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
        row: list[Styled] = []
        for value, label in self._labels.items():
            chosen = value == self._chosen
            mark = Styled("*" if chosen else " ", CURSOR if focused and value == pointed else "accent")
            choice = [
                Styled("(", "muted"),
                mark,
                Styled(") ", "muted"),
                Styled(label, "" if chosen else "muted"),
            ]
            if row and cells([*row, *choice]) > width:
                yield row
                row = []
            row += [*choice, Styled("  ")]
        yield row


class Tickable(NamedTuple):
    value: str
    label: str
    detail: str = ""
    warning: str = ""
    allowed: bool = True


class Checklist(FormInput):
    """Items one above the other, ticked with the space bar."""

    HINT = ("space", "tick")

    def __init__(
        self, field: FormField, items: Sequence[Tickable], ticked: Sequence[str] = (), single: bool = False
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
        return ",".join(self.values)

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
            mark = Styled(tick, CURSOR if focused and at == self._at else "accent")
            label = Styled(item.label, "" if item.allowed else "muted")
            detail = Styled(f"  {excerpt(item.detail, 200)}".rstrip(), "muted")
            yield from Paragraph([label, detail], [Styled("[", "muted"), mark, Styled("] ", "muted")])(width)
            if item.warning:
                yield from Paragraph([Styled(item.warning, "warn")], ["    "])(width)

    def _is_ticked(self, value: str) -> bool:
        return value in self._ticked

    def _toggle(self, value: str) -> None:
        self._ticked = (self._ticked & {value} if self._single else self._ticked) ^ {value}


class Offers(Checklist):
    """Ready-made text for another input. Ticking an item writes it there, where it can be edited."""

    def __init__(
        self, field: FormField, items: Sequence[Tickable], target: TextInput, single: bool = False
    ) -> None:
        super().__init__(field, items, single=single)
        self._target = target

    def _is_ticked(self, value: str) -> bool:
        return value in self._target.value

    def _toggle(self, value: str) -> None:
        text = self._target.value
        kept = "" if self._single else text
        self._target.write((text.replace(value, "") if value in text else f"{kept}\n{value}").strip())
