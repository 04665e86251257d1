"""Each rule's own examples, and the promise that the quick test before them changes no answer."""

import random
import re

import pytest

from workbench.scope import body, reader
from workbench.scope.framings import framing_of
from workbench.scope.reader import read_reference, read_skill
from workbench.scope.roles import Role
from workbench.scope.rules import catalogue
from workbench.scope.rules.catalogue import RULES
from workbench.scope.rules.cues import Cues
from workbench.text import lexicon


def as_skill(example):
    if re.match(r"[a-z_]+:\s", example):
        return f"---\nname: audio-edit\n{example}\n---\n"
    return f"---\nname: audio-edit\ndescription: Edit audio.\n---\n\n# Audio\n\n{example}\n"


def unmarked(example):
    return re.sub("[«»]", "", example)


@pytest.mark.parametrize(("rule", "example"), [(rule.name, it) for rule in RULES for it in rule.examples])
def test_an_example_is_read_by_its_rule(rule, example):
    found = read_skill(as_skill(unmarked(example))).outline.exclusions
    assert [(clause.text, clause.rule) for clause in found] == [
        (it, rule) for it in re.findall("«(.*?)»", example)
    ]


@pytest.mark.parametrize("example", [it for rule in RULES for it in rule.counter_examples])
def test_a_counter_example_excludes_nothing(example):
    assert read_skill(as_skill(example)).outline.exclusions == ()


def test_every_rule_has_its_own_name_and_both_kinds_of_example():
    assert len({rule.name for rule in RULES}) == len(RULES)
    assert all(rule.counter_examples and rule.examples and "«" in rule.examples[0] for rule in RULES)


@pytest.mark.parametrize("verb", lexicon.CALLING_VERBS)
@pytest.mark.parametrize("prohibition", lexicon.PROHIBITIONS)
def test_any_way_to_forbid_the_skill_counts_in_any_file(prohibition, verb):
    text = f"## Method\n\n{prohibition.capitalize()} {verb} this skill for scanned scores.\n"
    for read in (read_skill, read_reference):
        assert [clause.text for clause in read(text).outline.exclusions] == ["scanned scores"]


SYNONYMS = [
    lexicon.PROHIBITIONS + lexicon.INABILITIES,
    lexicon.CALLING_VERBS,
    lexicon.COVERING_VERBS,
    lexicon.SUITED,
    lexicon.OUT_OF_SCOPE + lexicon.UNSUPPORTED + lexicon.UNCOVERED,
    lexicon.DECLINING_VERBS,
]
PLACES = [
    "## Method\n\n",
    "## Method\n\n### Gate\n\n",
    "## Pitfalls\n\n",
    "Method\n------\n\n",
    "## Scope\n\n",
    "",
]


def varied(example, rng):
    """The example elsewhere, in other words of the lexicon, wrapped and marked up at random."""
    text = (
        re.sub(r"^(## .*\n\n|description: )", "", unmarked(example))
        if rng.random() < 0.7
        else unmarked(example)
    )
    for phrases in SYNONYMS:
        if rng.random() < 0.5:
            text = re.sub(rf"(?i)\b{lexicon.any_of(phrases)}\b", rng.choice(phrases), text)
    dress = ["{}"] * 20 + ["**{}**", "*{}*", "__{}__", "<b>{}</b>", "[{}](a.md)"]
    text = re.sub(r"[A-Za-z']+", lambda word: rng.choice(dress).format(word[0]), text)
    text = re.sub(r"(?<=\w) (?=\w)", lambda _: rng.choice([" "] * 8 + ["\n", "  "]), text)
    return rng.choice(PLACES) + rng.choice([text, text.replace("'", "’"), text.upper()])


def answers(texts):
    for remembering in (
        reader._read_section,
        reader._read_frontmatter,
        reader._read_value,
        body._read_block,
        body._announced,
    ):
        remembering.cache_clear()
    return [read(text).outline for text in texts for read in (read_skill, read_reference)]


def test_the_quick_test_changes_no_answer(monkeypatch):
    rng = random.Random(7)
    texts = [varied(example, rng) for rule in RULES for example in rule.examples for _ in range(25)]
    quick = answers(texts)
    monkeypatch.setattr(catalogue, "may_bear_on_scope", lambda *_: True)
    monkeypatch.setattr(catalogue, "cued", lambda _: frozenset(RULES))
    assert answers(texts) == quick
    assert sum(bool(outline.exclusions) for outline in quick) > len(texts) / 3


@pytest.mark.parametrize("opening", ["", "> ", "- [x] ", "1. <b>", "Fast.\n\n"])
def test_not_for_counts_wherever_it_opens_a_block(opening):
    found = read_reference(f"# Guide\n\n{opening}Not for live streams\n").outline.exclusions
    assert [clause.text for clause in found] == ["live streams"]


@pytest.mark.parametrize("text", ["It is for speech, not for drums.", "Skip any unsupported codec."])
def test_common_phrases_send_no_reference_to_a_close_reading(text):
    assert not catalogue.may_bear_on_scope(text, Role.REFERENCE)


def test_both_halves_of_a_cue_must_stand_in_one_paragraph():
    cues = Cues(["skill&instead", "not~for"])
    assert cues.are_in("Instead, load\nthe other **skill**.")
    assert not cues.are_in("Instead, wait.\n\nThe skill resumes.")
    assert cues.are_in("Instead, wait.\n\nThe skill is *not*\nfor this.")


@pytest.mark.parametrize(
    ("title", "role"), [("Supported détails", Role.CLAIM), ("Supported flags", None), ("Exemples", None)]
)
def test_a_title_may_have_letters_of_any_alphabet(title, role):
    framing = framing_of(title)
    assert (framing and framing.role) == role


@pytest.mark.parametrize(
    "under", ["\n\n- Lyrics", "\n* Lyrics", "\n\n1. Lyrics", "\n\nJob | Why\n-|-\nLyrics | Text"]
)
@pytest.mark.parametrize(
    "lead_in",
    ["What this skill doesn't do", "It trims. **What the\nskill is not.**", "When not to use this skill:"],
)
def test_a_lead_in_that_names_the_skill_counts_above_any_list(lead_in, under):
    found = read_reference(f"# Guide\n\n## Method\n\n{lead_in}{under}\n").outline.exclusions
    assert [clause.text for clause in found][-1:] == ["Lyrics"]
