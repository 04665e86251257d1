from hypothesis import given
from hypothesis import strategies as st

from workbench.text.safe import visible
from workbench.tui.spans import Mark, Styled, cells, fit, marked, plain, wrap

texts = st.lists(
    st.sampled_from(["word", " ", "\n", "\t", "界", "e\u0301", "\x1b[2J", "\u202e", "[/b]", "🙂"])
).map("".join)
lines = st.lists(st.builds(Styled, texts, st.sampled_from(["", "bad"])), max_size=5)


def inked(spans):
    return [
        (character, role) for text, role in spans for character in visible(text) if not character.isspace()
    ]


@given(lines, st.integers(2, 30))
def test_wrapping_keeps_every_character_in_its_role_and_within_the_width(spans, width):
    rows = list(wrap(spans, width))
    assert inked(span for row in rows for span in row) == inked(spans)
    assert all(cells(row) <= width and plain(row).isprintable() for row in rows)


@given(lines, st.integers(0, 30))
def test_a_fitted_row_has_exactly_the_width(spans, width):
    assert cells(fit(spans, width)) == width


def test_rows_break_at_spaces_and_keep_their_indent():
    assert [plain(row) for row in wrap(["  one two three\n\nfour"], 9)] == ["  one two", "three", "", "four"]


def test_marks_overlap_and_may_reach_past_the_text():
    found = marked("abcd", [Mark(-5, 2, "x"), Mark(1, 9, "y"), Mark(-4, -2, "z")])
    assert [(text, role.split()) for text, role in found] == [("a", ["x"]), ("b", ["x", "y"]), ("cd", ["y"])]
