from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.reviews import finding, version
from workbench.model.records import About, Fact
from workbench.review.facts import bearing, fact_of, has_grown, is_alike, is_unchanged

EDIT = version("b", "a")
REFERENCE = {"path": "skills/receipt-reader/references/limits.md", "blob": "other"}


def covered(facts, *gaps, of=EDIT):
    return "".join(bearing([each if isinstance(each, Fact) else fact_of(each) for each in facts], of, gaps))


@pytest.mark.parametrize(
    ("today", "expected"),
    [
        (finding("x", "other words", at=(19, 30)), "x"),
        (finding("x", "other words", at=(0, 11)), "x"),
        (finding("x", "other words", at=(10, 10)), "x"),
        (finding("x", "other words", at=(12, 14), cases=("faded",)), "x"),
        (finding("x", "faded slips", at=(20, 30)), ""),
        (finding("x", "faded slips", at=(0, 10)), ""),
        (finding("x", "other words", "capability", at=(10, 20)), ""),
        (finding("x", "faded slips", at=(10, 20), **REFERENCE), ""),
        (finding("x", "Faded slip", at=(50, 60), blob="pushed"), "x"),
        (finding("x", "other words", at=(10, 20), blob="pushed"), ""),
        (finding("x", "a faded slip"), "x"),
    ],
)
def test_a_fact_about_text_is_known_by_its_place(today, expected):
    assert covered([finding("", "faded slips", at=(10, 20))], today) == expected


def test_a_fact_that_is_read_as_before_answers_none_of_its_neighbours():
    first, second = finding("x", "scans", at=(0, 20)), finding("y", "large scans", at=(0, 20))
    assert bearing([Fact("exclusion", "SCANS"), fact_of(first)], EDIT, [first, second]) == {"x": [0, 1]}


@given(st.sets(st.integers(1, 39)), st.sets(st.integers(1, 39)))
def test_answers_to_any_split_of_a_passage_cover_any_other_split_and_nothing_beside_it(one, other):
    def pieces(name, cuts):
        edges = [0, *sorted(cuts), 40]
        return [finding(f"{name}{a}", f"{name}{a}", at=(a, b)) for a, b in pairwise(edges)]

    today = pieces("new", other)
    found = bearing([*map(fact_of, pieces("old", one))], EDIT, [*today, finding("z", "old0", at=(40, 50))])
    assert list(found) == [gap.id for gap in today]


@pytest.mark.parametrize(
    ("then", "today", "expected"),
    [
        ("Scanned pages and faxes", finding("x", "faxes", at=(0, 5)), "x"),
        ("faxes", finding("x", "Faxes sent from abroad", at=(0, 5)), "x"),
        ("faded thermal paper", finding("x", "faded thermal rolls"), "x"),
        ("faded paper", finding("x", "faded rolls"), ""),
        ("the other", finding("x", "the other one"), ""),
        ("the other", finding("x", "The other."), "x"),
        ("...", finding("x", "faxes"), ""),
        ("faxes", finding("x", "faxes", at=(0, 5), **REFERENCE), ""),
    ],
)
def test_a_fact_of_schema_1_is_known_by_its_words_in_the_skill_file(then, today, expected):
    assert covered([Fact("exclusion", then)], today) == expected


def test_a_fact_about_cases_is_known_by_all_of_them():
    one, two = (finding(case, f"{case} altered", "suite", (case,)) for case in "ab")
    both = finding("z", "cases altered", "suite", ("a", "b"))
    assert covered([Fact("suite", "a reworded")], one, two) == "a"
    assert covered([Fact("suite", "the first deleted")], finding("x", "s", "suite", ("the first",))) == "x"
    assert (covered([one], both), covered([one, two], both), covered([both], one, two)) == ("", "z", "ab")
    assert covered([replace(both, cases=("a",))], both) == ""
    assert (
        covered([Fact("suite", "cases altered")], both),
        covered([Fact("suite", "cases altered")], one),
    ) == ("z", "")
    assert covered([Fact("weak_eval", "a b")], finding("x", "a", "weak_eval", ("a",))) == ""
    assert covered([Fact("leak", "a")], finding("x", "a", "leak", ("a",), (0, 5), **REFERENCE)) == "x"


def test_other_facts_are_known_by_their_subject_or_their_kind():
    assert covered([Fact("handoff", "till to bank")], finding("x", "till to bank two", "handoff")) == ""
    assert covered([Fact("progress", "it rose")], finding("x", "the rate went up", "progress")) == "x"
    assert covered([finding("", "faxes", cases=("a",))], finding("x", "faxes", cases=("b",))) == "x"
    assert is_alike(Fact("tool", "Bash"), finding("x", "bash", "tool"))
    assert not is_alike(Fact("tool", "Bash"), finding("x", "Bash", "fault"))


def test_the_capabilities_that_were_answered_cover_a_retirement():
    retired, gone = replace(EDIT, kind="retired"), finding("x", "retired", "retirement")
    assert covered([Fact("capability", "totals")], gone, finding("y", "s", "suite"), of=retired) == "x"
    assert covered([Fact("capability", "totals")], gone) == ""
    assert covered([Fact("exclusion", "totals")], gone, of=retired) == ""


def test_a_gap_is_unchanged_if_it_says_the_same_and_has_no_new_case():
    then = finding("x", "Faded slips.", cases=("a", "b"), at=(0, 5))
    assert is_unchanged(fact_of(then), finding("x", "faded slips", cases=("a",), at=(7, 12)))
    assert not is_unchanged(fact_of(then), replace(then, cases=("c",)))
    assert not is_unchanged(fact_of(replace(then, cases=())), then)
    assert not is_unchanged(fact_of(replace(then, place=None)), replace(then, cases=("c",)))
    assert not is_unchanged(fact_of(then), replace(then, subject="faded slips of any kind"))
    assert is_unchanged(Fact("exclusion", "faded slips"), then)
    assert is_unchanged(fact_of(then), then)


def test_a_gap_grows_by_new_results_or_by_a_count_that_schema_1_did_not_see():
    def answer(fact, text="", **fields):
        return About("", "", "a", "b", "", "", text, facts=(fact,), **fields)

    several = finding("z", "cases deleted", "suite", ("a", "b"))
    assert [
        has_grown(answer(Fact("suite", "cases deleted"), f"{n} cases went"), several, "") for n in (1, 2)
    ] == [True, False]
    assert not has_grown(answer(Fact("suite", "a deleted")), several, "")
    barred = finding("x", "faded", cases=("a",))
    assert not has_grown(answer(Fact("exclusion", "faded")), barred, "new")
    then = answer(Fact("exclusion", "faded"), digests=2, results="old")
    assert [has_grown(then, barred, results) for results in ("old", "new")] == [False, True]
    assert not has_grown(replace(then, facts=(fact_of(barred),)), barred, "new")
