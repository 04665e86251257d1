from hypothesis import given
from hypothesis import strategies as st

from workbench.text.diffing import Piece, align, hunks, word_diff

phrases = st.lists(st.sampled_from(["read", "shop", "receipts", " ", ", ", "é", "\t"])).map("".join)
texts = st.lists(phrases, max_size=12).map(lambda lines: "".join(f"{line}\n" for line in lines))


@given(texts, texts)
def test_every_line_of_both_texts_appears_once_in_order_at_its_offset(old, new):
    rows = align(old, new)
    for text, lines in ((old, [r.old for r in rows if r.old]), (new, [r.new for r in rows if r.new])):
        assert "".join(f"{text[line.start : line.end]}\n" for line in lines) == text
        assert [(line.number, line.text) for line in lines] == list(enumerate(text.splitlines(), 1))


@given(phrases, phrases)
def test_the_pieces_spell_both_lines(old, new):
    pieces = word_diff(old, new)
    assert "".join(piece.text for piece in pieces if piece.change != "added") == old
    assert "".join(piece.text for piece in pieces if piece.change != "removed") == new


def test_an_edited_line_is_paired_with_its_new_form_and_not_with_an_insertion():
    rows = align("Read shop receipts daily\n", "A new heading\nRead paper shop receipts daily\n")
    assert [(row.old and row.old.number, row.new.number) for row in rows] == [(None, 1), (1, 2)]


def test_a_rewritten_phrase_is_one_replacement():
    assert word_diff("Use for short notes only.", "Use for long, typed letters only.") == [
        Piece("same", "Use for "),
        Piece("removed", "short notes"),
        Piece("added", "long, typed letters"),
        Piece("same", " only."),
    ]


def test_hunks_keep_context_and_join_when_they_touch():
    old = "".join(f"line {number}\n" for number in range(1, 21))
    new = old.replace("line 2\n", "line 2 b\n").replace("line 5\n", "line 5 b\n").replace("e 19", "e 19 b")
    found = hunks(align(old, new), context=1)
    assert [[row.new.number for row in hunk] for hunk in found] == [[1, 2, 3, 4, 5, 6], [18, 19, 20]]


def test_texts_too_large_to_align_keep_their_common_ends_and_lose_nothing():
    old, new = ("".join(f"{side}{number}\n" for number in range(21_000)) for side in "ab")
    rows = align(f"top\n{old}end\n", f"top\n{new}end\n")
    assert [row.new.text for row in rows if not row.changed] == ["top", "end"]
    assert len(rows) == 42_002
