"""The passages of a change that give up a failing case."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from heapq import nsmallest
from typing import NamedTuple

from rapidfuzz import fuzz, process

from workbench.analysis.matching.inputs import Asked, ChangedText
from workbench.analysis.matching.passages.balance import Weigh, odds_needed, odds_of_limit
from workbench.analysis.matching.passages.claims import claim_on, is_qualified, still_claims
from workbench.analysis.matching.passages.implied import ASSUMED_AWAY, UNEXPLAINED, Limit
from workbench.analysis.matching.passages.mention import CaseMention, CaseWords
from workbench.analysis.matching.passages.notation import spelled_out
from workbench.analysis.matching.passages.sides import Spot, Touched, compare
from workbench.analysis.matching.passages.verdict import WEIGHED, CaseReading
from workbench.model.scope import Capability, Exclusion, ExclusionKind, Outline
from workbench.text.words import terms

_END_OF_OPENING = re.compile(r"[.,:;(—]| (?:including|such as|with|even) ")
_OWN_PAGE = re.compile(r"\]\((?!\.\./|\w+:)[^()]+\.md")
_GUESSES = (UNEXPLAINED, WEIGHED)
_SAME_SENTENCE = 55  # of 100: how alike a sentence is to its edited self

# How many cases one statement is held against, so that the work grows with the change and not its square.
_MOST_CASES = 50
_MOST_CASES_OF_AN_EXCLUSION = 5  # the matcher holds these against every case

_Loss = tuple[Exclusion | Capability, CaseMention]


class Limitation(NamedTuple):
    """An `Exclusion` points into the new text. A `Capability` is a lost claim, and points into the old."""

    clause: Exclusion | Capability
    cases: dict[str, tuple[str, ...]]  # the words of each that the passage speaks of
    squarely: frozenset[str] = frozenset()  # the cases that it names with no word of another class


def limiting_passages(
    changed: Sequence[ChangedText],
    cases: Sequence[Asked],
    before: Outline,
    siblings: Collection[str] = (),
    weigh: Weigh = odds_of_limit,
) -> list[Limitation]:
    """`cases` are the failing ones, and `siblings` the names of the library's other skills."""
    if not (cases and changed):
        return []
    topic, names = _topic(before), frozenset(siblings)
    claimed = {spelled_out(each.text) for each in before.capabilities}
    words = [CaseWords(case, topic) for case in cases]
    removed, added = (_spots_by_case(touched, words) for touched in compare(changed))
    found: defaultdict[Exclusion | Capability, dict[str, tuple[str, ...]]] = defaultdict(dict)
    square: defaultdict[Exclusion | Capability, set[str]] = defaultdict(set)
    for number in sorted(removed.keys() | added.keys()):
        for clause, mention in _CaseChange(
            removed[number], added[number], words[number], names, weigh
        ).losses(claimed):
            found[clause][cases[number].id] = mention.words
            if mention.is_square:
                square[clause].add(cases[number].id)
    limitations = (Limitation(clause, ids, frozenset(square[clause])) for clause, ids in found.items())
    return sorted(limitations, key=lambda it: (it.clause.path, it.clause.start))


def _topic(outline: Outline) -> dict[str, float]:
    """What is left of the weight of words that any passage of this skill may have."""
    opening = _END_OF_OPENING.split(outline.description, maxsplit=1)[0]
    return dict.fromkeys(terms(opening), 0.5) | dict.fromkeys(terms(outline.name or ""), 0.25)


def _spots_by_case(touched: Touched, cases: Sequence[CaseWords]) -> defaultdict[int, list[Spot]]:
    sharers: defaultdict[Spot, list[tuple[int, int]]] = defaultdict(list)
    for number, case in enumerate(cases):
        for spot, shared in touched.having(case.keys).items():
            sharers[spot].append((-shared, number))
    spots: defaultdict[int, list[Spot]] = defaultdict(list)
    for spot, ranked in sharers.items():
        most = _MOST_CASES_OF_AN_EXCLUSION if spot.statement.frame == "exclusion" else _MOST_CASES
        for _, number in nsmallest(most, ranked):
            spots[number].append(spot)
    return spots


class _CaseChange:
    """The change as it bears on one case."""

    def __init__(
        self, removed: list[Spot], added: list[Spot], case: CaseWords, siblings: frozenset[str], weigh: Weigh
    ):
        self._removed, self._added, self._case, self._siblings = removed, added, case, siblings
        self._weigh = weigh

    def losses(self, capabilities: Collection[str]) -> Iterator[_Loss]:
        limits, earlier = self._limits(self._added), self._limits(self._removed)
        stated = {
            spot: limit
            for spot, limit in earlier.items()
            if limit.rule not in _GUESSES and (limit.firm or spot.statement.frame != "claim")
        }
        for spot, limit in limits.items():
            is_a_guess = limit.rule in _GUESSES
            olds = (earlier if is_a_guess else stated).values()  # a guess excuses only another guess
            if any(_says_as_much(old.mention, limit.mention) for old in olds):
                continue
            if not (is_a_guess and self._is_recast_or_points_on(spot)):
                yield _exclusion(spot, limit), limit.mention
        for spot in self._removed:
            claim = claim_on(spot.statement, self._case, capabilities)
            if claim and spot not in stated and (loss := self._lost_claim(spot, claim, limits)):
                yield loss, claim

    def _is_recast_or_points_on(self, spot: Spot) -> bool:
        """It only repeats words that the edit took out, or links to the skill's own page."""
        said = set(terms(spot.statement.prose))
        removed = (old.statement for old in self._removed)
        recast = spot.statement.frame in ("claim", "plain", "unknown") and any(
            said <= set(terms(old.prose)) for old in removed
        )
        return recast or bool(_OWN_PAGE.search(spot.located()[0]))

    def _limits(self, spots: list[Spot]) -> dict[Spot, Limit]:
        readings = {
            side: CaseReading(side.statements, side.changed, self._case, self._siblings, self._weigh)
            for side in {spot.side for spot in spots}
        }
        handled = any(readings[side].handles(number) for side, number in spots)
        needed = odds_needed(sum(readings[side].speaks_of_it(number) for side, number in spots))
        found = {spot: readings[spot.side].limit(spot.number, handled, needed) for spot in spots}
        return {spot: limit for spot, limit in found.items() if limit}

    def _lost_claim(
        self, spot: Spot, claim: CaseMention, limits: dict[Spot, Limit]
    ) -> Exclusion | Capability | None:
        if any(_says_as_much(limit.mention, claim) for limit in limits.values()):
            return None  # the limit that took its place is the finding
        old, texts = spot.statement.prose, [each.statement.prose for each in self._added]
        edited = process.extractOne(old, texts, scorer=fuzz.token_set_ratio, score_cutoff=_SAME_SENTENCE)
        if edited and is_qualified(old, edited[0], self._case):
            return _exclusion(self._added[edited[2]], Limit("claim qualified", claim))
        if any(still_claims(old, text, self._case) for text in texts):
            return None
        return Capability(*spot.located(), path=spot.side.path)


def _says_as_much(one: CaseMention, other: CaseMention) -> bool:
    """`one` names the case about as squarely as `other` does."""
    return max(one.weight, one.contrary) >= min(1, max(other.weight, other.contrary))


def _exclusion(spot: Spot, limit: Limit) -> Exclusion:
    text, line, start, end = spot.located()
    kind: ExclusionKind = "precondition" if limit.rule == ASSUMED_AWAY else "not_for"
    handoffs = (limit.handoff,) if limit.handoff else ()
    return Exclusion(text, kind, line, start, end, handoffs, spot.side.path, limit.rule)
