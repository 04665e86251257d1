from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.analysis.matching.edits import TUNED_ON, labelled_edits
from workbench.analysis.matching import Asked, ChangedText, limiting_passages
from workbench.analysis.matching.passages.balance import by_the_rules, odds_of_limit
from workbench.analysis.matching.passages.harmless import HARMLESS
from workbench.analysis.matching.passages.limits import FIRM_LIMITS, SOFT_LIMITS
from workbench.analysis.matching.passages.notation import Phrases, spelled_out
from workbench.model.scope import Capability, Outline

CASE = Asked("scan", "Type out this scanned contract. Its pages have no text layer")
BEFORE = Outline("pdf-reader", "Read PDF files.")
OLD = "# Reader\n\n## When to use\n\n- Brochures\n- Reading scanned contracts\n\n## Steps\n\n1. Open it.\n"
REMEDY = "Run `ocrmypdf` on scanned pages first."


def found(new, old=OLD, path="SKILL.md", case=CASE, siblings=(), weigh=odds_of_limit):
    return limiting_passages([ChangedText(path, old, new)], [case], BEFORE, siblings, weigh)


def rules(added, **more):
    return [each.clause.rule for each in found(f"{OLD}\n{added}\n", **more)]


def examples(rules, field):
    return [(rule.name, text) for rule in rules for text in getattr(rule, field)]


@pytest.mark.parametrize(("name", "text"), examples(FIRM_LIMITS + SOFT_LIMITS, "examples"))
def test_a_limit_is_named_by_its_rule(name, text):
    assert rules(text, weigh=by_the_rules) == [name]


@pytest.mark.parametrize(
    ("name", "text"), examples(FIRM_LIMITS + SOFT_LIMITS, "counter_examples") + examples(HARMLESS, "examples")
)
def test_what_gives_nothing_up(name, text):
    assert rules(text, weigh=by_the_rules) == []


@pytest.mark.parametrize(("name", "text"), examples(HARMLESS, "counter_examples"))
def test_a_wording_that_no_rule_lists_is_a_limit(name, text):
    assert rules(text) == ["named, and not handled"]


def test_the_weights_find_a_limit_that_the_rules_miss_unless_it_is_one_of_many_mentions():
    limit = "Point whoever brings scanned pages to the county archive."
    assert (rules(limit, weigh=by_the_rules), rules(limit)) == ([], ["weighed as a limit"])
    manual = "".join(f"\n\n## Part {n}\n\nDeskew scanned pages by {n} degrees." for n in range(80))
    assert rules(limit + manual) == []


def test_no_weight_outvotes_a_rule_on_a_case_that_is_named_plainly():
    assert rules("Scanned pages cannot be read.", weigh=lambda signs: -99) == ["denied"]


def test_a_remedy_answers_a_soft_limit_and_not_a_firm_one():
    assert rules(f"Scanned pages cannot be read. {REMEDY}") == []
    assert rules(f"Scanned pages are out of scope. {REMEDY}") == ["out of scope"]


def test_giving_up_after_trying_is_a_fallback():
    giving_up = "If reading a scanned page fails, stop."
    assert rules(giving_up) == ["declined"]
    assert rules(f"{REMEDY} {giving_up}") == []
    assert rules("Open the file. If it is scanned, say that we cannot read it.") == ["disowned"]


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


@pytest.mark.parametrize(("named", "squarely"), [("Scanned documents", {"scan"}), ("Scanned faxes", set())])
def test_a_case_is_named_squarely_when_no_other_class_is(named, squarely):
    assert found(f"{OLD}\n{named} are out of scope.\n", weigh=by_the_rules)[0].squarely == squarely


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
    assert rules("Watermarks are not supported.") == []
    assert rules(
        "Watermarks are not supported.", case=Asked("a", "Read it", reason="a watermark hid the fee")
    )


def test_one_shared_word_is_little_in_a_long_prompt():
    long = Asked("a", CASE.input + "".join(f" word{number}" for number in range(100)))
    assert rules("Contracts remain an open problem.")
    assert not rules("Contracts remain an open problem.", case=long)


def test_accuracy_on_invented_edits():
    edits = labelled_edits(TUNED_ON)
    counts = Counter((limits, bool(passages)) for _, limits, passages in edits)
    assert counts[True, False] <= 0.08 * counts[True, True], counts
    assert counts[False, True] <= 0.05 * counts[False, False], counts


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
    assert [each.clause.rule for each in moved] == ["listed as a limit"]
    claiming = Outline("pdf-reader", capabilities=(Capability("Reading scanned contracts", 1, 0, 0),))
    struck = ChangedText("SKILL.md", old, old.replace("Scanned contracts", "~~Scanned contracts~~ (paused)"))
    assert [type(each.clause) for each in limiting_passages([struck], [CASE], claiming)] == [Capability]


def test_no_limit_is_guessed_in_words_that_were_only_recast_or_that_link_to_the_skills_own_page():
    guessing = {"weigh": lambda signs: 9}
    old = "# Reader\n\nWe deal with brochures and with scanned contracts.\n"
    assert not found("# Reader\n\nWe deal with:\n\n- brochures\n- scanned contracts\n", old, **guessing)
    assert rules("For scanned contracts, go to [this page](scans.md) instead.", **guessing) == []
    assert rules("For scanned contracts, go to [this page](../other/SKILL.md) instead.", **guessing)


def test_a_hedged_claim_excuses_no_refusal_and_an_old_instruction_is_no_remedy():
    table = "## When to use\n\n| Input | Status |\n|---|---|\n| Partly scanned pages | ✅ |\n"
    assert [each.clause.rule for each in found(table.replace("✅", "❌"), table)] == ["unsupported"]
    step = "Open the file in the viewer.\n"
    assert found(f"Scanned pages cannot be read by anyone here. {step}", step, weigh=by_the_rules)


@pytest.mark.parametrize(
    ("text", "limits"),
    [
        ("24-bit takes are left to the mastering house.", True),
        ("Only 16-bit takes are accepted.", True),
        ("Dither 24-bit takes down to 16-bit first.", False),
    ],
)
def test_a_figure_can_name_the_class(text, limits):
    assert bool(rules(text, case=Asked("a", "Clean up this 24-bit take"))) is limits


def test_a_legal_notice_gives_nothing_up_unless_it_carries_a_firm_limit():
    case = Asked("a", "Import my Tillware export")
    assert rules("This project is not affiliated with Tillware.", case=case) == []
    assert rules("No warranty: Tillware exports are out of scope.", case=case) == ["out of scope"]
