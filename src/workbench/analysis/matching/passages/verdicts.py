"""Which altered statements give something up, and which of those limits are new."""

from collections.abc import Iterator
from functools import cached_property

from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.passages import limits
from workbench.analysis.matching.passages.balance import Bearing, Weigh, odds_needed
from workbench.analysis.matching.passages.claims import (
    claims_outright,
    is_claim,
    rewrites_a_claim,
    still_claims,
)
from workbench.analysis.matching.passages.handoffs import links_to_own_page, sibling_sent_to
from workbench.analysis.matching.passages.mention import CLEAR, CaseMention, CaseWords
from workbench.analysis.matching.passages.notation import CASE, spelled_out
from workbench.analysis.matching.passages.sides import Alteration, Spot
from workbench.analysis.matching.passages.signs import signs_of
from workbench.analysis.matching.passages.wording import RIVAL
from workbench.analysis.matching.vocabulary import total_weight
from workbench.model.scope import Capability, Exclusion, ExclusionKind, Outline
from workbench.text.words import terms

WEIGHED = "weighed as a limit"

# As odds, in natural logarithms.
_LIKELY, _SURE = 1.5, 3
_HANDOFF = 5  # the weights know no library, so they take a sibling's name for a tool's

_SAME_CLASS = 0.6  # the share of a limit's telling words that an old one must have, to be the same limit

Clause = Exclusion | Capability


class WeighedEdit:
    def __init__(
        self, altered: list[Alteration], before: Outline, siblings: frozenset[str], weigh: Weigh
    ) -> None:
        self.alterations, self._before, self._siblings, self._weigh = altered, before, siblings, weigh
        self._claimed = {spelled_out(each.text) for each in before.capabilities}
        self._nobody = CaseWords(Asked("", ""), before)

    def losses(self, its: list[Alteration], case: CaseWords) -> Iterator[tuple[Clause, CaseMention]]:
        """`its` are the alterations that touch on the case."""
        stated = [old for old, _ in its if old and self._is_a_limit(old, case)]
        claims = {each.old for each in its if rewrites_a_claim(each, case, self._claimed)} - set(stated)
        losing = [each for each in its if self._gives_up(each, case, each.old in claims, len(its))]
        sound = [each.new for each in its if each.new and each not in losing]
        for old, new in losing:
            claim = old if old in claims else None
            if claim and not (new and still_claims(claim.statement.prose, new.statement.prose, case)):
                if not (sound and still_claims(claim.statement.prose, _joined(new, *sound), case)):
                    yield Capability(*claim.located(), path=claim.side.path), case.subject_of(claim)
            elif new and self._is_news(new, case, stated, old in stated):
                yield self._exclusion(new, case), case.subject_of(new)

    def other_limits(self, rest: list[Alteration]) -> Iterator[Exclusion]:
        """Matching misses too many to rule out that these bar a failing case."""
        nobody = self._nobody
        for each in rest:
            old, new = each
            if new and _is_free_prose(new) and self._gives_up(each, nobody, False, len(self.alterations)):
                was_a_limit = bool(old and self._is_a_limit(old, nobody))
                if self._is_news(new, nobody, [], was_a_limit):
                    yield self._exclusion(new, nobody)

    def _gives_up(self, each: Alteration, case: CaseWords, was_claimed: bool, among: int) -> bool:
        old, new = each
        spots = [spot for spot in (new, old if was_claimed else None) if spot]
        if not spots or each.only_reorders() or (new and not old and _only_claims(new, case)):
            return False
        names_it = any(case.subject_of(spot).is_clear for spot in spots)
        is_sent = bool(new and sibling_sent_to(new, self._siblings))
        bearing: Bearing = "names" if names_it else "silent" if case is self._nobody else "touches"
        words = len(new.statement.prose.split()) if new and not old else 0
        odds = self._weigh(signs_of(each, case, was_claimed)) + _HANDOFF * (is_sent and names_it)
        return odds > odds_needed(bearing, words, among)

    def _is_news(self, new: Spot, case: CaseWords, stated: list[Spot], was_a_limit: bool) -> bool:
        """`stated` are the limits on the case that the edit rewrote or removed."""
        named = limits.name_of(case.wording(new.statement.prose).text)
        points_on = links_to_own_page(new) and named in ("", "sent elsewhere")
        if points_on or limits.is_a_notice(new.statement.prose):
            return False
        if case.subject_of(new).is_clear:
            return not any(_says_as_much(earlier, new, case) for earlier in stated)
        if was_a_limit or new.statement.frame == "exclusion" or new.leads_in():
            return False
        said = set(terms(new.statement.prose))
        least = _SAME_CLASS * total_weight(said)
        return all(total_weight(said & earlier) < least for earlier in self._old_limits)

    @cached_property
    def _old_limits(self) -> list[set[str]]:
        olds = (old for old, _ in self.alterations if old and self._is_a_limit(old, self._nobody))
        texts = (*(old.statement.prose for old in olds), *(each.text for each in self._before.exclusions))
        return [set(terms(text)) for text in texts]

    def _is_a_limit(self, spot: Spot, case: CaseWords) -> bool:
        """An old limit excuses a new one, so on a failing case it must be a likely one."""
        needed = 0 if case is self._nobody else _SURE if is_claim(spot.statement, self._claimed) else _LIKELY
        odds = self._weigh(signs_of(Alteration(None, spot), case, False))
        return spot.statement.frame == "exclusion" or odds > needed

    def _exclusion(self, spot: Spot, case: CaseWords) -> Exclusion:
        text, line, start, end = spot.located()
        mention, handoff = case.subject_of(spot), sibling_sent_to(spot, self._siblings)
        is_assumed = mention.contrary >= CLEAR and mention.weight < 1
        kind: ExclusionKind = "precondition" if is_assumed else "not_for"
        named = limits.name_of(case.wording(spot.statement.prose).text)
        rule = "assumed away" if is_assumed else "sent elsewhere" if handoff else named or WEIGHED
        return Exclusion(text, kind, line, start, end, (handoff,) if handoff else (), spot.side.path, rule)


def _joined(*spots: Spot | None) -> str:
    """One claim may have been spread over a list."""
    return ". ".join(spot.statement.prose for spot in spots if spot)


def _only_claims(spot: Spot, case: CaseWords) -> bool:
    """The weights have seen few plain claims, and so distrust "supported" itself."""
    wording = case.wording(spot.statement.prose)
    names_it = CASE in wording.marks and RIVAL not in wording.marks
    is_asserted = spot.statement.frame in ("plain", "unknown", "claim") and spot.statement.prose[-1] != "?"
    return names_it and is_asserted and claims_outright(wording) and not limits.name_of(wording.text)


def _is_free_prose(spot: Spot) -> bool:
    """Under "Out of scope" the grammar has read it already. Code refuses much that is no class of input."""
    statement = spot.statement
    return spot.side.is_prose and statement.kind in ("sentence", "item") and statement.frame != "exclusion"


def _says_as_much(one: Spot, other: Spot, case: CaseWords) -> bool:
    """`one` names the case about as squarely as `other` does, and in its own words if `other` does."""
    ours, theirs = (case.mention(spot.statement.prose) for spot in (one, other))
    if not theirs.is_clear:
        ours, theirs = case.subject_of(one), case.subject_of(other)
    return max(ours.weight, ours.contrary) >= min(1, max(theirs.weight, theirs.contrary))
