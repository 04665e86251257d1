"""What a commit message or changelog says about the evals, set against the results."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from workbench.model.findings import Claim
from workbench.text.pattern_set import PatternSet
from workbench.text.safe import excerpt
from workbench.text.testimony import QUOTE_WIDTH, sentences

Verdict = Literal["confirmed", "contradicted", "not_confirmed"]

MOST_CLAIMS = 5
_LONGEST_SENTENCE = 400

_TESTS = r"(?:evals?|tests?|cases?|scenarios?|suite)"
_FAILING = r"(?:failing|failed|broken|red)"
_FIXED = re.compile(
    rf"\b(?:fix|resolv|repair)\w* (?:\S+ ){{0,3}}(?:{_FAILING} (?:\S+ ){{0,2}}{_TESTS}|{_TESTS} failures?)\b"
    rf"|\b(?:fix|fixes|fixed) (?:the )?(?:\S+ )?evals?(?: cases?)?\b(?! \w)"
    rf"|\b{_TESTS} (?:\S+ )?(?:now pass(?:es)?|pass(?:es)? (?:now|again))\b"
)
_ALL_PASS = re.compile(
    rf"\ball (?:\S+ ){{0,2}}{_TESTS} (?:are )?(?:now )?(?:pass(?:ing|ed)?|green)\b"
    rf"|\b{_TESTS} (?:are|is) (?:now )?green\b"
)
_RATE = re.compile(r"(?<![\d.])(\d{1,3}(?:\.\d+)?) ?%")
_ABOUT_RATE = re.compile(
    rf"\b(?:pass(?:es|ed|ing)?|pass.rate|{_TESTS}(?: \S+)? (?:at|to)|now(?: at)? [\d.]+ ?%(?! \w))(?!\w)"
)
_COUNT = re.compile(rf"\b(\d{{1,4}}) ?(?:/|of) ?(\d{{1,4}}) (?:{_TESTS} )?(?:now )?pass")
_IMPROVED = re.compile(r"\b(?:improv|rais|increas|boost)\w* (?:\S+ ){0,2}(?:pass.rate|eval scores?)")
_HEDGE = re.compile(r"\b(?:not|no longer|should|would|will|until|if|todo|try|attempt|threshold)\b|n't\b")
# Few messages match any of these, and only those are split into sentences. RE2 has no look-arounds.
_CUES = PatternSet(
    "(?i)" + re.sub(r"\(\?<?![^)]*\)", "", it.pattern).replace(" ", r"(?:\s+)")
    for it in (_FIXED, _ALL_PASS, _RATE, _COUNT, _IMPROVED)
)


class Results(Struct, frozen=True):
    """What the results show."""

    rates: tuple[float, ...]  # of each of the version's runs, by cases and by checks; none without results
    fixed: bool
    unfixed: frozenset[str]  # failed before and does not pass now, whether it was run or not
    dropped: bool  # a failing case has just left the count
    regressed: bool
    comparable: bool  # an earlier version has results


def check_claims(
    texts: Iterable[str], skill: str, siblings: Iterable[str], results: Callable[[], Results]
) -> tuple[Claim, ...]:
    """A sentence that names only other skills of the commit is theirs."""
    found = dict.fromkeys(sentence for text in texts for sentence in _claims_in(text))
    ours = [text for text in found if skill in text or not any(name in text for name in siblings)]
    return tuple(
        Claim(excerpt(text, QUOTE_WIDTH), _verdict(text.lower(), results())) for text in ours[:MOST_CLAIMS]
    )


@lru_cache(maxsize=4096)  # every skill of a commit asks about the same message
def _claims_in(text: str) -> tuple[str, ...]:
    if not _CUES.matching(text.encode(errors="replace")):
        return ()
    shortened = (sentence[:_LONGEST_SENTENCE] for sentence in sentences(text))
    return tuple(sentence for sentence in shortened if _is_claim(sentence.lower()))


def _is_claim(said: str) -> bool:
    """The plain word tests spare most sentences the patterns."""
    about_rate = ("pass" in said or "%" in said or "green" in said) and _stated_rate(said) is not None
    about_fix = ("fix" in said or "resolv" in said or "repair" in said or "pass" in said) and _FIXED.search(
        said
    )
    about_gain = ("rate" in said or "score" in said) and _IMPROVED.search(said)
    return bool(about_rate or about_fix or about_gain) and not _HEDGE.search(said)


def _stated_rate(said: str) -> float | None:
    """The pass rate that a sentence arrives at: the last, as in "from 60% to 90%"."""
    if "%" in said and _ABOUT_RATE.search(said) and (rates := _RATE.findall(said)):
        return float(rates[-1]) / 100
    if (count := _COUNT.search(said)) and int(count[2]):
        return int(count[1]) / int(count[2])
    return 1.0 if _ALL_PASS.search(said) else None


def _verdict(said: str, facts: Results) -> Verdict:
    if not facts.rates:
        return "not_confirmed"
    if (rate := _stated_rate(said)) is not None:
        reached = max(facts.rates) >= rate - 0.01
        return (
            "confirmed"
            if reached and not (facts.dropped and (rate == 1 or not facts.fixed))
            else "contradicted"
        )
    if not facts.comparable:
        return "not_confirmed"
    if any(_names(said, case) for case in facts.unfixed):
        return "contradicted"
    if facts.fixed:
        return "confirmed"
    return "contradicted" if facts.unfixed or facts.regressed else "not_confirmed"


def _names(said: str, case: str) -> bool:
    return (
        re.search(rf"(?<![\w-]){re.escape(case.lower())}(?![\w-])", said) is not None and not case.isdigit()
    )
