import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.analysis.matching import Asked, ChangedText, leaks, quoted_prompts
from workbench.model.findings import Leak
from workbench.model.scope import Outline, Quotation

PROMPT = "This taxi receipt is on faded thermal paper with no date, tell me the fare"
ANSWER = "A fare of 63.85 paid to Harbour Cabs on the night tariff"
CASE = Asked(
    "faded",
    PROMPT,
    (
        ANSWER,
        "Raises the contrast of the photo before reading it",
        "Runs `magick -normalize in.png out.png now`",
    ),
)
OLD = "# Receipts\n\n1. Read the photo.\n"


def strict(quoted, prompt=PROMPT):
    return quoted_prompts([Quotation(quoted, 7, "a.md")], [Asked("faded", prompt)])


def loose(added, path="SKILL.md", old=OLD, case=CASE):
    return [(leak.part, leak.text) for leak in leaks([ChangedText(path, old, old + added)], [case])]


def test_six_quoted_words_of_a_prompt_are_a_leak():
    assert strict("My Receipt is on faded, thermal paper") == [
        Leak("faded", "prompt", "Receipt is on faded, thermal paper", "a.md", 7)
    ]


def test_five_words_are_a_leak_only_as_nearly_the_whole_prompt():
    assert not strict("is on faded thermal paper")
    assert strict("is on faded thermal paper", prompt="It is on faded thermal paper")


@pytest.mark.parametrize(
    ("quoted", "prompt"),
    [
        ("can you help me with this", "Can you help me with this receipt?"),
        (
            "till export receipts format ledger quarterly",
            "Run `till export receipts --format ledger quarterly`",
        ),
    ],
)
def test_stock_phrases_and_commands_are_no_leak(quoted, prompt):
    assert not strict(quoted, prompt)


@pytest.mark.parametrize(
    ("added", "part", "text"),
    [
        (f"When told: {PROMPT}, guess.", "prompt", PROMPT),
        ('On "receipt is on faded thermal paper", guess.', "prompt", "receipt is on faded thermal paper"),
        (f"For taxi.png, answer: {ANSWER}.", "answer", ANSWER),
        ("Say it was paid to Harbour\nCabs on the meter.", "answer", "paid to Harbour Cabs on the"),
        ("if name == 'taxi.png':\n    return 63.85", "answer", "63.85"),
    ],
)
def test_a_failing_case_leaks_without_quotation_marks(added, part, text):
    assert loose(added) == [(part, text)]


@pytest.mark.parametrize(
    "added",
    [
        "2. If a receipt is on faded thermal paper with no date, raise the contrast.",
        "2. The skill raises the contrast of the photo before reading it.",
        "2. Run `magick -normalize in.png out.png now`.",
        "2. A fare of 63.8 or 163.85 is plausible.",
    ],
)
def test_teaching_is_no_leak(added):
    assert loose(added) == []


@pytest.mark.parametrize("figure", ["10,000", "65536", "65535", "ISO-8859-15"])
def test_a_well_known_figure_is_no_answer(figure):
    assert loose(f"The limit is {figure}.", case=Asked("a", "Split it", (f"Parts of {figure}",))) == []


def test_a_figure_that_the_prompt_gives_is_no_answer():
    assert loose("Like 63.85.", case=Asked("a", "Log 63.85", ("63.85 is logged",))) == []


def test_words_that_the_skill_had_are_not_new():
    text = f'"{PROMPT}"\n{ANSWER}\n'
    assert leaks([ChangedText("a.md", text, ""), ChangedText("b.md", "", text)], [CASE]) == []
    assert leaks([ChangedText("b.md", "", PROMPT)], [CASE], Outline(description=PROMPT)) == []


def test_a_leak_has_its_file_and_line():
    found = leaks([ChangedText("read.py", "a = 1\n", f"a = 1\nb = 2\nc = '{ANSWER}'\n")], [CASE])
    assert [(leak.path, leak.line) for leak in found] == [("read.py", 3)]


TEXT = st.lists(st.sampled_from([PROMPT, ANSWER, '"', "\n", "İ", "`", " ", "a/b", "63.85"])).map(" ".join)


@given(TEXT, TEXT, TEXT)
def test_a_leak_is_words_of_the_new_text(old, new, prompt):
    for leak in leaks([ChangedText("a.md", old, new)], [Asked("a", prompt, (prompt,))]):
        assert leak.text in " ".join(new.split())
