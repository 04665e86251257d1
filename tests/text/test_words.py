import re
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from workbench.text.decoding import decode
from workbench.text.words import bare_words, lowered_in_place, words

TEXT = st.text(st.sampled_from("aZ9 _-#+.\n\x1c\u00a0—→éÉΣİ中²"))


@given(TEXT)
def test_the_quick_way_finds_the_words_that_the_pattern_does(text):
    assert bare_words(text) == re.findall(r"[^\W_]+", text.lower())
    assert words(text) == re.findall(r"[^\W_]+[#+]{0,2}", text.lower())


@given(st.text(st.sampled_from("ae= é—\u0301\u0323\u0338\u212b\u1100\u1161\u0b47\u0b3e")))
def test_text_is_composed_whichever_signs_it_has(text):
    assert decode(text.encode()) == decode(text.encode("utf-16")) == unicodedata.normalize("NFC", text)


def test_lower_case_moves_no_character():
    assert lowered_in_place("İZMİR, Oslo") == "izmir, oslo"
