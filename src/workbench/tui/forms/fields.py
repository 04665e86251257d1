"""Draws a form's inputs: a label, the value, and what is wrong with it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import FormInput
from workbench.tui.spans import Line, Styled, fit, wrap
from workbench.tui.widgets.canvas import Canvas
from workbench.tui.widgets.line_editor import CURSOR

_LABEL = 18  # cells, with the pointer
_MARGIN = 2  # a space and the scroll marks


class Fields(Canvas):
    """It scrolls to keep the cursor in view."""

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.faults: Mapping[str, str] = {}  # by field name
        self.spaced = False
        self._form = form
        self._top = 0

    def lines(self, width: int) -> list[Line]:
        drawn: list[Line] = []
        for each in self._form.inputs():
            drawn += [[]] * self.spaced
            drawn += self._input(each, max(width - _LABEL - _MARGIN, 8))
        return [*drawn, []]

    def rows(self, width: int, height: int) -> Sequence[Line]:
        lines = self.lines(width)
        at = next((y for y, spans in enumerate(lines) if any(span.role == CURSOR for span in spans)), 0)
        above, below = min(3, height // 3), min(2, height // 3)  # room for its question and its fault
        top = min(max(self._top, at + below - height + 1), at - above)
        self._top = top = max(0, min(top, len(lines) - height))
        marks = {0: "↑" * bool(top), height - 1: "↓" * (len(lines) > top + height)}
        return [
            [*fit(spans, width - 1), Styled(marks.get(y, ""), "accent")]
            for y, spans in enumerate(lines[top : top + height])
        ]

    def _input(self, each: FormInput, width: int) -> Iterator[Line]:
        focused = each is self._form.focused
        field, margin = each.field, [Styled(" " * _LABEL)]
        name = field.label.removesuffix(" answer")
        label = fit([Styled(f"> {name}", "key") if focused else Styled(f"  {name}", "strong")], _LABEL)
        if each.aside:
            yield from ([*margin, *row] for row in wrap([Styled(each.aside, "muted")], width))
        rows: list[Line] = list(wrap([Styled(each.question, "accent")], width)) if each.question else []
        rows += each.draw(width, focused)
        if fault := self.faults.get(field.name):
            reworded = re.sub(f"^{field.name.replace('_', '-')} ", f"{field.label} ", fault)  # not its flag
            rows += wrap([Styled(f"! {reworded}", "bad")], width)
        for y, row in enumerate(rows):
            yield [*(margin if y else label), *row]
