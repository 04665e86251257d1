from collections import Counter
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from workbench.analysis.matching import Asked, Matcher, nearest_neighbours, similarity
from workbench.model.scope import Capability, Exclusion, Outline

RECEIPTS = Outline(
    name="receipt-reader",
    description="Read shop receipts and total the amounts.",
    capabilities=(Capability("Splitting a restaurant bill between diners", 1, 0, 0),),
)


def exclusion(text, kind="not_for", handoffs=()):
    return Exclusion(text, kind, 1, 0, 0, handoffs)


def match(text, input, outline=RECEIPTS, **fields):
    return Matcher(outline).match(exclusion(text, **fields), input)


@pytest.mark.parametrize(
    ("text", "input", "words"),
    [
        ("Faded thermal paper", "It is on THERMAL paper and has faded", ("THERMAL", "paper", "faded")),
        ("Invoices, payslips or cheques", "Read this payslip", ("payslip",)),
        ("Tax forms (P60, W2)", "Read my W2", ("W2",)),
        ("Travel papers — visas, tickets, permits", "Read these tickets", ("tickets",)),
        ("`.heic`/`.tiff` photos", "Total lunch.heic", ("heic",)),
        ("Spreadsheets", "Open costs.xlsx", ("xlsx",)),
        ("Cryptocurrency wallets", "Call getWalletBalance for me", ("getWalletBalance",)),
        ("Pay slips", "Read this payslip", ("payslip",)),
        ("Payslips", "Read this pay slip", ("pay slip",)),
        ("Itemizing", "Please itemise it", ("itemise",)),
        ("C# code", "Do it in C#", ("C#",)),
        ("Receipts without a merchant name", "There is no merchant on it", ("merchant",)),
        ("This skill does not handle refunds", "Log this refund", ("refund",)),
        ("Scanning refunds", "It won't scan my refund", ("scan", "refund")),
        ("Tillware 4 or earlier", "An export from Tillware 4.2", ("Tillware 4.2",)),
        ("Tillware 7+", "An export from tillware v11", ("tillware v11",)),
        ("Receipts with more than 1,000 lines", "Total this 2500-line receipt", ("2500-line", "receipt")),
    ],
)
def test_a_match_shows_its_words_as_written_and_in_order(text, input, words):
    assert match(text, input) == words


@pytest.mark.parametrize(
    ("text", "input"),
    [
        ("Handwritten receipts", "Total these receipts"),
        ("Handwritten receipts", "Total these receipts, they are not handwritten"),
        ("Refunds", "I don't have refunds, so total the rest"),
        ("Receipts without a merchant name", "Total the receipts by merchant name"),
        ("Mileage (use the travel planner instead)", "Total my travel planner receipts"),
        ("Mileage → travel-planner", "Total my travel receipts"),
        ("Mileage. Accountants do that better.", "Total these for my accountants"),
        ("Kiosks (requires Tillware 7+)", "Read the receipts from Tillware 8"),
        ("Other tills (Coinbox, Cashly)", "Read this till receipt"),
        ("Tillware 4 or earlier", "An export from Tillware 10"),
        ("Vouchers from Tillware 4 or earlier", "Vouchers from Tillware 10"),
        ("Receipts with more than 1,000 lines", "Total this 30-line receipt"),
        ("C# code", "Do it in C"),
        ("Anything the user needs help with", "The user needs help with anything"),
        ("", "Total these"),
        ("Refunds", ""),
    ],
)
def test_no_match(text, input):
    assert match(text, input) == ()


def test_an_outright_statement_matches_however_much_else_is_in_scope():
    input = "Read this handwritten restaurant bill, total the amounts and split it between the diners"
    assert match("Handwritten notes", input) == ("handwritten",)


@pytest.mark.parametrize(
    ("text", "barred", "allowed"),
    [
        ("The receipt must have a barcode", "This one has no barcode", "Scan the barcode"),
        ("The photo is under 5 MB", "Read this 12 MB photo", "Read this 2 MB photo"),
        ("Must not be encrypted", "Read this encrypted scan", "Read this scan"),
    ],
)
def test_a_precondition_excludes_its_opposite(text, barred, allowed):
    assert match(text, barred, kind="precondition")
    assert not match(text, allowed, kind="precondition")


def test_the_name_of_a_handoff_adds_to_a_match_but_does_not_make_one():
    text, handoffs = "Planning a long business journey → flight-booker", ("flight-booker",)
    assert not match(text, "Total the amounts, and plan for the flight")
    assert match(text, "Plan a flight", handoffs=handoffs) == ("Plan", "flight")
    assert not match(text, "Total this flight receipt", handoffs=handoffs)


@pytest.mark.parametrize(
    "disclaimer",
    ["DO NOT USE FOR: fuel cards, tolls.", "For fuel cards→fleet-log.", "For fuel cards, use fleet-log."],
)
def test_an_exclusion_in_the_description_is_not_in_scope(disclaimer):
    matcher = Matcher(Outline(description=f"Read shop receipts. {disclaimer} USE FOR: splitting bills."))
    assert matcher.match(exclusion("fuel cards"), "Read my shop receipts and fuel slips") == ("fuel",)
    assert not matcher.claims("My fuel cards")
    assert matcher.claims("Split these bills")


def test_words_far_apart_in_a_long_prompt_do_not_add_up():
    filler = " ".join(f"receipt{number} total" for number in range(60))
    text = "Foreign hotel minibar charges"
    assert not match(text, f"Total a foreign purchase. {filler} Then the hotel.")
    assert match(text, f"{filler} Then the foreign hotel.") == ("foreign", "hotel")


@pytest.mark.parametrize(
    ("input", "claimed"),
    [
        ("Split this restaurant bill between four diners", True),
        ("Total my receipts", True),
        ("Shred these receipts", False),
        ("Translate these receipts into Welsh", False),
        ("Read me a bedtime story", False),
        ("", False),
    ],
)
def test_a_claim_takes_more_than_a_shared_noun(input, claimed):
    assert Matcher(RECEIPTS).claims(input) is claimed


def test_accuracy_on_invented_skills():
    """The requests in scope were written to share words with the exclusions."""
    counts = Counter()
    for skill in yaml.safe_load(Path(__file__).with_name("pairs.yaml").read_text()):
        matcher = Matcher(Outline(description=skill["description"]))
        for text, excluded in skill["excludes"].items():
            for input in excluded + skill["in scope"]:
                counts[input in excluded, bool(matcher.match(exclusion(text), input))] += 1
    assert counts[True, False] <= 2, counts
    assert counts[False, True] <= 15, counts


PIECES = st.sampled_from(
    ["no", "not", "or", "(", ")", "→", "/", "—", "4", "or earlier", "Tillware", "refunds", "."]
)
TEXT = st.lists(PIECES | st.text(max_size=6), max_size=10).map(" ".join)


@given(TEXT, TEXT, TEXT, st.sampled_from(["not_for", "precondition"]))
def test_matched_words_always_come_from_the_input(description, text, input, kind):
    words = match(text, input, Outline(description=description), kind=kind)
    assert all(part in input for word in words for part in word.split())


@given(TEXT, TEXT)
def test_similarity_is_symmetric_and_bounded(a, b):
    assert 0 <= similarity(a, b) == similarity(b, a) <= 1


@pytest.mark.parametrize("text", ["Total the March receipts", "help", "Is it?", "合計"])
def test_a_text_is_a_copy_of_itself(text):
    assert similarity(text, text.upper() + "!") == pytest.approx(1)


def test_rare_words_decide_similarity():
    assert similarity("Find the kettle warranty", "Show the kettle warranty") > 0.85
    assert similarity("Find the kettle warranty", "Find the mileage allowance") < 0.15


def test_nearest_neighbours_finds_a_copy_among_many_that_share_words():
    texts = {f"case-{number}": f"Total the receipts of shop{number}" for number in range(200)}
    nearest = nearest_neighbours(texts | {"twin": texts["case-150"], "odd": "Hello"})
    assert nearest["twin"] == ("case-150", pytest.approx(1))
    assert nearest["odd"] == (None, 0)


def test_a_batch_gives_matches_and_ranks_near_misses():
    cases = [
        Asked("far", "Read the shop receipts, total the amounts and split the hotel bill between diners"),
        Asked("in", "Total these foreign hotel minibar charges"),
        Asked("unrelated", "Total these receipts"),
        Asked("near", "Total the amounts from the hotel"),
    ]
    [found] = Matcher(RECEIPTS).match_all([exclusion("Foreign hotel minibar charges")], cases)
    assert list(found.matched) == ["in"]
    assert list(found.near.items()) == [("near", ("hotel",)), ("far", ("hotel",))]


WORDS = st.from_regex(
    "no|not|or|pay|slip|payslips|getWallet|wallets|xlsx|spreadsheet|bookkeeper|keeper|Tillware 4|or earlier",
    fullmatch=True,
)
PHRASE = st.lists(WORDS, max_size=6).map(" ".join)


@given(PHRASE, st.lists(PHRASE, max_size=4))
def test_the_index_changes_no_answer(text, inputs):
    cases = [Asked(str(number), input) for number, input in enumerate(inputs)]
    [found] = Matcher(RECEIPTS).match_all([exclusion(text)], cases)
    assert found.matched == {case.id: words for case in cases if (words := match(text, case.input))}
    matcher = Matcher(RECEIPTS)
    fits = {case.id: matcher.fit(exclusion(text), case, strict=True) for case in cases}
    [strict] = matcher.match_all([exclusion(text)], cases, strict=True)
    assert list(strict.matched) == [id for id, fit in fits.items() if fit and fit.score >= 0]


@pytest.mark.parametrize(
    ("input", "is_matched"),
    [("Read this, without a barcode or a watermark", True), ("Read the barcode and the watermark", False)],
)
def test_the_index_keeps_a_case_that_lacks_what_is_required(input, is_matched):
    required = exclusion("A barcode and a watermark", "precondition")
    [found] = Matcher(RECEIPTS).match_all([required], [Asked("a", input)], strict=True)
    assert bool(found.matched) is is_matched


@pytest.mark.parametrize(
    ("text", "claimed"),
    [
        ("Restaurant bills", True),
        ("Tolls or shop receipts", True),
        ("Handwritten receipts", False),
        ("Files", False),
    ],
)
def test_whether_a_class_was_claimed(text, claimed):
    assert Matcher(RECEIPTS).claims_class(exclusion(text)) is claimed


def matched(text, case, **options):
    return Matcher(RECEIPTS).match_all([exclusion(text)], [case], **options)[0].matched.get(case.id)


def test_checks_and_the_reason_for_failing_complete_a_match_and_do_not_make_one():
    text, input = "Foreign hotel minibar charges", "Total the amounts from the hotel"
    assert not matched(text, Asked("a", input))
    assert matched(text, Asked("a", input, ("Lists each foreign minibar charge",)))
    assert matched(text, Asked("a", input, reason="the foreign minibar charges were missed"))
    assert not matched(text, Asked("a", input, ("Does not list foreign minibar charges",)))
    assert not matched(text, Asked("a", "Total these", (text,)))


@pytest.mark.parametrize(
    ("text", "input", "strictly"),
    [
        ("Handwritten receipts", "Total this handwritten receipt", True),
        ("Handwritten postcards", "Total this handwritten receipt", False),
        ("Handwritten receipts", "Total this handwritten one", True),
        ("Handwritten bills", "Total this handwritten receipt", False),
        ("Refunds", "Log a refund", True),
        ("Refunds", "A refund " + " ".join(f"word{number}" for number in range(30)), False),
    ],
)
def test_a_strict_match_needs_the_whole_class_and_more_than_a_passing_word(text, input, strictly):
    assert matched(text, Asked("a", input))
    assert bool(matched(text, Asked("a", input), strict=True)) is strictly


def test_a_hidden_skill_excludes_every_case():
    [found] = Matcher(RECEIPTS).match_all([exclusion("paths", "hidden")], [Asked("a", "Hello")], strict=True)
    assert list(found.matched) == ["a"]


def test_amounts_are_compared_across_units():
    assert match("Photos over 500 MB", "Read this 1.5 GB photo")
    assert not match("Photos over 1.5 MB", "Read this 1.25 MB photo")
