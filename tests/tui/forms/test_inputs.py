import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from workbench.model.review import FormField
from workbench.tui.forms.inputs import TextInput
from workbench.tui.spans import cells
from workbench.tui.widgets.line_editor import CURSOR

NOTE = FormField("note", "Note", "Why.")


def edited(text, *keys):
    note = TextInput(NOTE, text)
    for key in keys:
        note.take(events.Key(key, key if len(key) == 1 else None))
    return note


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (("left", "backspace"), "one to"),
        (("ctrl+w",), "one "),
        (("home", "delete", "O"), "One two"),
        (("ctrl+left", "ctrl+u"), "two"),
        (("ctrl+a", "ctrl+right", "ctrl+k"), "one "),
        (("right", "delete", "home", "left", "backspace"), "one two"),
    ],
)
def test_text_is_edited_as_in_a_shell(keys, expected):
    assert edited("one two", *keys).value == expected


@given(st.text(" \n\tab界\x1b", max_size=60), st.integers(0, 60), st.integers(8, 30))
def test_the_cursor_is_always_drawn_and_no_row_is_too_wide(text, back, width):
    rows = list(edited(text, *["left"] * back).draw(width, focused=True))
    assert any(span.role == CURSOR and span.text for row in rows for span in row)
    assert max(map(cells, rows)) <= width
