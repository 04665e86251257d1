import re

from hypothesis import given
from hypothesis import strategies as st

from workbench.text.words import bare_words, lowered_in_place, words

TEXT = st.text(st.sampled_from("aZ9 _-#+.\n\x1c\u00a0—→éİ中²"))


@given(TEXT)
def test_the_quick_way_finds_the_words_that_the_pattern_does(text):
    assert bare_words(text) == re.findall(r"[^\W_]+", text.lower())
    assert words(text) == re.findall(r"[^\W_]+[#+]{0,2}", text.lower())


def test_lower_case_moves_no_character():
    assert lowered_in_place("İZMİR, Oslo") == "izmir, oslo"
