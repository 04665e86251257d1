from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.analysis.matching.edits import TUNED_ON, labelled_edits
from workbench.analysis.matching import Asked, ChangedText
from workbench.analysis.matching.passages.balance import odds_of_limit
from workbench.analysis.matching.passages.change import limiting_passages
from workbench.analysis.matching.passages.limits import RULES
from workbench.analysis.matching.passages.notation import Phrases, spelled_out
from workbench.model.scope import Capability, Exclusion, Outline

CASE = Asked("scan", "Type out this scanned contract. Its pages have no text layer")
BEFORE = Outline("pdf-reader", "Read PDF files.")
OLD = "# Reader\n\n## When to use\n\n- Brochures\n- Reading scanned contracts\n\n## Steps\n\n1. Open it.\n"
REMEDY = "Run `ocrmypdf` on scanned pages first."


def found(new, old=OLD, path="SKILL.md", case=CASE, siblings=(), weigh=odds_of_limit):
    return limiting_passages([ChangedText(path, old, new)], [case], BEFORE, siblings, weigh)


def rules(added, **more):
    return [each.clause.rule for each in found(f"{OLD}\n{added}\n", **more)]


def at(odds):
    """Weights by which every statement has these odds of being a limit."""
    return {"weigh": lambda signs: odds}


@pytest.mark.parametrize(("name", "text"), [(rule.name, text) for rule in RULES for text in rule.examples])
def test_a_limit_is_named_by_its_rule(name, text):
    assert rules(text, **at(9))[0] == name


@pytest.mark.parametrize("text", [text for rule in RULES for text in rule.counter_examples])
def test_what_only_looks_like_a_named_limit(text):
    assert rules(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Scanned pages cannot be read.",
        "Scanned pages remain an open problem.",
        "Point whoever brings scanned pages to the county archive.",
        "Number the pages. Skip scanned contracts altogether. Save the result.",
        "## Assumptions\n\n- Every page has a text layer",
        "**Can it read scanned pages?**\n\nNo.",
        f"Scanned pages are out of scope. {REMEDY}",
    ],
)
def test_a_limit_in_any_words_or_company_names_its_case(text):
    assert [list(each.cases) for each in found(f"{OLD}\n{text}\n")][:1] == [["scan"]]


@pytest.mark.parametrize(
    "text",
    [
        f"Scanned pages cannot be read directly. {REMEDY}",
        f"{REMEDY} If that still finds nothing, stop and say so.",
        "Never guess a figure on a scanned page.",
        "Scanned contracts are common in law firms.",
        "## You will need\n\n- `ocrmypdf`, for pages with no text layer",
        "Never overwrite the original file.",
    ],
)
def test_a_fix_a_fact_and_a_rule_of_the_work_give_nothing_up(text):
    assert rules(text) == []


def test_a_limit_that_names_no_case_is_found_without_one():
    [limitation] = found(f"{OLD}\nWe only accept files that were exported from a word processor.\n")
    assert limitation.cases == {}


@pytest.mark.parametrize(
    ("text", "odds", "stands"),
    [
        ("Scanned pages, well.", 0, True),
        ("Faxes, well.", 1, False),
        ("Faxes, well.", 2.5, True),
        ("Scanned pages" + ", well" * 60, 0.5, False),
        ("Scanned pages, well." + "".join(f" Deskew scans by {n} degrees." for n in range(40)), 2.5, False),
    ],
)
def test_better_odds_are_needed_of_what_is_long_crowded_or_silent_on_the_case(text, odds, stands):
    assert bool(rules(text, **at(odds))) is stands


@pytest.mark.parametrize(
    ("old", "new", "path"),
    [
        ("", "if not key:\n    raise SystemExit('no key')\n", "run.py"),
        ("", "## Out of scope\n\n- Faxes\n", "SKILL.md"),
        ("", "NOT for:\n- Faxes\n", "SKILL.md"),
        ("", "❌ **We do not take on:**\n\n* Faxes\n", "SKILL.md"),
        ("We decline long faxes.\n", "Long faxes are declined.\n", "SKILL.md"),
        ("We decline long faxes.\n\n# A\n", "# A\n\n## B\n\nFaxes that are long: declined.\n", "SKILL.md"),
    ],
)
def test_what_names_no_case_is_left_alone_in_code_in_a_list_of_exclusions_and_when_reworded(old, new, path):
    assert found(new, old, path, **at(9)) == []


def test_reordering_a_claim_gives_nothing_up_unless_it_has_a_not():
    def swapped(claim):
        old, new = (
            f"## When to use\n\n- {claim % pair}\n" for pair in (("Scans", "faxes"), ("Faxes", "scans"))
        )
        return found(new, old, weigh=lambda signs: 9 * ("edited" in signs))

    assert not swapped("%s and %s")
    assert swapped("%s, not %s")


def test_a_setting_can_give_a_case_up():
    assert found("inputs:\n  typed: accept\n  scanned: reject\n", "", "intake.yaml")


def test_a_name_is_a_hand_off_only_if_a_skill_has_it():
    text = f"{OLD}\nFor scanned pages, use `page-ocr`.\n"
    assert found(text, siblings=["doc-convert"]) == []
    assert found(text, siblings=["page-ocr"])[0].clause.handoffs == ("page-ocr",)


def test_a_limit_has_its_place_and_the_words_of_its_case():
    new = "# Notes\n\nCheck totals. <!-- A **scanned** page is\nnot supported. -->\n"
    [(clause, cases, _)] = found(new, old="", path="notes.md")
    assert (clause.path, clause.line) == ("notes.md", 3)
    assert new[clause.start : clause.end] == "A **scanned** page is\nnot supported"
    assert cases == {"scan": ("scanned", "pages")}


@pytest.mark.parametrize(
    ("named", "squarely"),
    [("Scanned documents", {"scan"}), ("Scanned faxes", set())],
)
def test_a_case_is_named_squarely_when_no_other_class_is(named, squarely):
    assert found(f"{OLD}\n{named} are out of scope.\n")[0].squarely == squarely


def test_a_lost_claim_points_into_the_old_text():
    [(clause, *_)] = found(OLD.replace("- Reading scanned contracts\n", ""))
    start = OLD.index("Reading")
    assert clause == Capability("Reading scanned contracts", 6, start, start + 25, "SKILL.md")


@pytest.mark.parametrize(
    "new",
    [
        "Scanned pages are\nout of scope.",
        "We do not support pages that were scanned.",
        "## Not for\n\n- Scans",
    ],
)
def test_a_limit_that_moves_or_is_reworded_is_no_change(new):
    moved = [
        ChangedText("SKILL.md", f"{OLD}\nScanned pages are out of scope.\n", OLD),
        ChangedText("a.md", "", new),
    ]
    assert limiting_passages(moved, [CASE], BEFORE) == []
    assert limiting_passages(moved[1:], [CASE], BEFORE)


def test_a_claim_that_moves_is_no_change():
    claim = "- Reading scanned contracts\n"
    moved = [
        ChangedText("SKILL.md", OLD, OLD.replace(claim, "")),
        ChangedText("a.md", "", f"# Uses\n\n{claim}"),
    ]
    assert limiting_passages(moved, [CASE], BEFORE) == []


def test_the_reason_for_a_failure_helps_to_find_its_limit():
    new, case = (
        f"{OLD}\nWe do not handle watermarks.\n",
        Asked("a", "Read it", reason="a watermark hid the fee"),
    )
    assert (found(new)[0].cases, found(new, case=case)[0].cases) == ({}, {"a": ("watermark",)})


def test_one_shared_word_is_little_in_a_long_prompt():
    long = Asked("a", CASE.input + "".join(f" word{number}" for number in range(100)))
    assert rules("Contracts, well.", **at(0))
    assert not rules("Contracts, well.", case=long, **at(0))


def test_accuracy_on_invented_edits():
    counts = Counter((edit.label, bool(edit.limitations())) for edit in labelled_edits(TUNED_ON))
    assert counts["limits", False] <= 0.05 * counts["limits", True], counts
    assert counts["harmless", True] <= 0.05 * counts["harmless", False], counts


@pytest.mark.parametrize(
    ("phrase", "fits", "misses"),
    [
        ("a|b_c d", "b c d", "b d"),
        ("a b? c", "a c", "a x c"),
        ("re* x", "redo x", "are x"),
        ("a ... b", "a x y b", "a x; b"),
        ("^ a $", "A: b", "a b"),
        ("a !b", "a x b", "a b"),
        ("a !!b", "a x", "a x b"),
        ("do <no>", "Don't", "do note"),
    ],
)
def test_the_notation(phrase, fits, misses):
    phrases = Phrases(phrase, {"no": "not ; never"})
    assert phrases.search(spelled_out(fits))
    assert not phrases.search(spelled_out(misses))


PIECES = [
    *"\n\n|#`*\"'():.İ_",
    "---\n",
    "description: ",
    "- ",
    "```\n",
    "<!--",
    "-->",
    "<a>\n",
    "|-|-|\n",
    "?",
]
PIECES += ["scanned pages", " not ", "only ", "stop", "if ", "raise ", "## Not for\n", "otherwise", " 5 MB"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXT, TEXT, st.sampled_from(["SKILL.md", "run.py"]))
def test_a_passage_lies_in_its_text_and_needs_an_edit(old, new, path):
    for clause, *_ in found(new, old, path):
        text = old if isinstance(clause, Capability) else new
        assert clause.text == " ".join(text[clause.start : clause.end].split())
    assert found(new, new, path) == []


def test_a_bare_item_under_an_odd_heading_excuses_no_limit_and_is_a_claim_if_claimed_elsewhere():
    old = "# Reader\n\n## Hand me\n\n- Scanned contracts\n"
    moved = found(old.replace("Hand me", "Coming later"), old)
    assert [type(each.clause) for each in moved] == [Exclusion]
    claiming = Outline("pdf-reader", capabilities=(Capability("Reading scanned contracts", 1, 0, 0),))
    struck = ChangedText("SKILL.md", old, old.replace("Scanned contracts", "~~Scanned contracts~~ (paused)"))
    assert [type(each.clause) for each in limiting_passages([struck], [CASE], claiming)] == [Capability]


def test_prose_that_is_recast_as_a_list_keeps_its_claim():
    old = "# Reader\n\nWe can deal with brochures and with scanned contracts.\n"
    assert not found("# Reader\n\nWe can deal with:\n\n- brochures\n- scanned contracts\n", old)


def test_a_claim_that_is_spread_over_a_list_is_kept():
    old = "# Reader\n\nThis skill covers forms, scanned contracts and pages with no text layer.\n"
    new = "# Reader\n\nThis skill covers:\n\n- forms\n- scanned contracts\n- pages with no text layer\n"
    assert not found(new, old)


def test_any_sentence_gives_a_case_up_by_turning_to_its_opposite():
    old = "# Reader\n\nThe source may be digital or scanned.\n"
    assert found(old.replace("may be digital or scanned", "has to be digital"), old)


def test_a_link_to_the_skills_own_page_sends_nobody_away():
    assert rules("For scanned contracts, go to [this page](scans.md) instead.", **at(9)) == []
    assert rules("Scanned contracts are not supported, as [this page](scans.md) explains.")
    assert rules("For scanned contracts, go to [this page](../other/SKILL.md) instead.", **at(9))


def test_a_hedged_claim_excuses_no_refusal_and_an_old_instruction_is_no_remedy():
    table = "## When to use\n\n| Input | Status |\n|---|---|\n| Partly scanned pages | ✅ |\n"
    assert [each.clause.rule for each in found(table.replace("✅", "❌"), table)] == ["unsupported"]
    step = "Open the file in the viewer.\n"
    assert found(f"Scanned pages cannot be read by anyone here. {step}", step)


@pytest.mark.parametrize(
    "text", ["24-bit takes are left to the mastering house.", "Only 16-bit is accepted."]
)
def test_a_figure_can_name_the_class(text):
    [limitation] = found(f"{OLD}\n{text}\n", case=Asked("a", "Clean up this 24-bit take"))
    assert list(limitation.cases) == ["a"]


def test_no_weight_makes_a_limit_of_a_plain_claim():
    assert rules("Scanned pages are supported.", **at(9)) == []
    assert rules("Scanned pages are supported if they are short.", **at(9))
    assert rules("Scanned pages are handled by another team.", **at(9))


def test_a_legal_notice_gives_nothing_up_unless_it_carries_a_firm_limit():
    case = Asked("a", "Import my Tillware export")
    assert rules("This project is not affiliated with Tillware.", case=case) == []
    assert rules("This skill is not an official Tillware product.", case=case, **at(9)) == []
    assert rules("No warranty: Tillware exports are out of scope.", case=case) == ["out of scope"]
