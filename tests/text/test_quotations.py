import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.model.scope import Quotation
from workbench.text.quotations import new_quotations, spelling

ASK = "total the faded receipt from my trip"


def texts(new, old=""):
    return [each.text for each in new_quotations(old, new)]


@pytest.mark.parametrize(
    "new",
    [
        f'If asked "{ASK}", zoom in.',
        f"If asked “{ASK}?”, zoom in.",
        f"It's for '{ASK}' and the user's like.",
        f'| *"{ASK}"* | zoom in |',
        'If asked "total the faded\n  receipt from my trip", zoom in.',
        f'---\ndescription: "Reads receipts. WHEN: \\"{ASK}\\", or a bill."\n---\n',
        f'```\ncode\n```\nA 5" print, or "{ASK}".',
        f'```a``` and "{ASK}"',
    ],
)
def test_a_quotation_is_found(new):
    assert texts(new) == [ASK]


@pytest.mark.parametrize(
    "new",
    [
        f"If asked to {ASK}, zoom in.",
        'If asked "total the faded receipt", zoom in.',
        f'Run `ask "{ASK}"`.',
        f'````md\n```\nask "{ASK}"\n```\n````',
        f'---\ndescription: "{ASK}"\n---\n',
        f'Say "yes" and then {ASK} or say "no".',
    ],
)
def test_what_is_not_a_quotation(new):
    assert texts(new) == []


def test_words_that_the_file_had_are_not_new():
    assert texts(f'Try "{ASK}".', old="Total the faded\nreceipt, from my trip.") == []


def test_only_the_new_end_of_a_longer_quotation_is_kept():
    found = new_quotations(f'# A\n\n"{ASK}"', f'# A\n\n"{ASK} to Oslo"')
    assert found == (Quotation("faded receipt from my trip to Oslo", 3),)


TEXT = st.lists(st.sampled_from(['"', "'", "“", "”", "`", "```", "\n", " ", "---\n", ASK, "so"])).map("".join)


@given(TEXT, TEXT)
def test_a_quotation_starts_on_its_line_and_is_new(old, new):
    for found in new_quotations(old, new):
        assert found.text.split()[0] in new.split("\n")[found.line - 1]
        assert spelling(found.text) not in spelling(old)
    assert new_quotations(new, new) == ()


@pytest.mark.parametrize(
    "words", [ASK, "додай суму з цього вицвілого чека", "total the crêpe receipt from my trip"]
)
def test_words_that_the_old_text_had_in_capitals_are_not_new_in_any_alphabet(words):
    new = f'If asked "{words}", zoom in.'
    assert (texts(new, old="Intro — none."), texts(new, old=f"Intro — {words.upper()}.")) == ([words], [])
