"""How much of an excluded class a case states."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from workbench.analysis.matching.bounds import LIMIT
from workbench.analysis.matching.claim import ClaimedWords
from workbench.analysis.matching.clauses import ExcludedClass
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.request import Sighting, Stretch, read_hints, read_request
from workbench.analysis.matching.vocabulary import total_weight, weight

# In units of word weight, where a rare word is 1.
_HINTED_WORD = 0.7  # what is left of a word that only the case's checks, or its reason for failing, have
_LONE_STAND_IN = 0.4  # of "create" for "build", when nothing else is shared
_ADJACENT_PAIR = 0.25
_CONTRARY_WORD = 2
_DOUBT = 0.5  # always counted as missing, so that one everyday word cannot be a whole match

# In units of coverage, from 0 to 1.
_NAMES_THE_HANDOFF = 0.25
_OTHER_ALTERNATIVES = 0.3

_MOST_UNSTATED = 0.25  # beside what is stated, for an alternative to be complete
# The longer a request, the likelier it is to have one of the class's words by chance.
_SHORT_REQUEST = 12  # different words
_GROWTH_OF_CHANCE = 0.3


class ClassEvidence(NamedTuple):
    outright: bool = False  # half of an alternative is stated, and that half weighs as much as a rare word
    coverage: float = 0
    whole: bool = False  # nearly all of one is, and not only in words that the skill claims
    words: tuple[str, ...] = ()


class Weighing:
    """One case against one class."""

    def __init__(self, claim: ClaimedWords, clause: ExcludedClass, case: Asked) -> None:
        self._claim, self._clause = claim, clause
        self._request = read_request(case.input)
        self._hints = read_hints(case.expected, case.reason)
        self._numbers = clause.bound.met_in(self._request.text) if clause.bound else ()
        self._chance: float = max(1, len(self._request.terms) / _SHORT_REQUEST) ** _GROWTH_OF_CHANCE

    def best(self) -> ClassEvidence:
        return max(map(self._in_stretch, self._request.stretches))

    def _in_stretch(self, stretch: Stretch) -> ClassEvidence:
        clause, stated = self._clause, self._sightings(stretch)
        lacking = clause.absent & stretch.denied.keys()
        alternatives = [
            each
            for each in clause.alternatives or (frozenset(),)
            if (lacking or not each.isdisjoint(stated)) and (self._numbers or LIMIT not in each)
        ]
        if not alternatives:
            return ClassEvidence()
        hinted = clause.terms & self._hints.keys()
        seen = {term: Sighting(_HINTED_WORD, self._hints[term]) for term in hinted} | stated
        contrary = total_weight((clause.absent & stretch.affirmed.keys()) - clause.terms - lacking)
        pairs = (clause.pairs & stretch.pairs) - self._claim.pairs
        whole, outright, coverage = False, False, 0.0
        for alternative in alternatives:
            found = self._found(alternative, seen) + total_weight(lacking)
            found += _ADJACENT_PAIR * sum(pair <= alternative for pair in pairs)
            missing = fsum(map(self._claim.telling, alternative.difference(seen)))
            if LIMIT not in alternative:  # a number settles the matter, whatever words surround it
                missing += _CONTRARY_WORD * contrary
            unstated = missing + fsum(map(self._claim.telling, (alternative & hinted).difference(stated)))
            complete = unstated <= _MOST_UNSTATED * found
            outright |= found >= max(1 if complete else self._chance, missing)
            is_implied = all(map(self._claim.goes_without_saying, alternative.difference(seen)))
            whole |= complete and is_implied and found >= self._chance
            coverage = max(coverage, found / (found + missing + _DOUBT * self._chance))
        others = self._found(clause.terms, stated) - max(self._found(each, stated) for each in alternatives)
        # The name of the skill that takes the class is one more description of it.
        named = stretch.find_all(clause.handoff_terms - self._claim.terms, self._claim.terms)
        coverage += _OTHER_ALTERNATIVES * min(1, others)
        coverage += _NAMES_THE_HANDOFF * min(1, self._found(clause.handoff_terms, named))
        words = (*(it.written for it in (seen | named).values()), *(stretch.denied[term] for term in lacking))
        return ClassEvidence(outright, coverage, whole, words)

    def _sightings(self, stretch: Stretch) -> dict[str, Sighting]:
        clause = self._clause
        seen = stretch.find_all(clause.terms, self._claim.terms)
        for compound in sorted(clause.compounds.keys() & stretch.affirmed.keys()):
            seen |= dict.fromkeys(clause.compounds[compound], Sighting(1, stretch.affirmed[compound]))
        if self._numbers:
            seen[LIMIT] = Sighting(1, self._numbers[0])
        if len(seen) == 1:
            [(term, only)] = seen.items()
            if only.strength < 1 and weight(term) < 1:
                return {term: only._replace(strength=only.strength * _LONE_STAND_IN)}
        return seen

    def _found(self, terms: frozenset[str], seen: Mapping[str, Sighting]) -> float:
        return fsum(self._claim.telling(term) * seen[term].strength for term in terms if term in seen)


def may_be_whole(claim: ClaimedWords, clause: ExcludedClass, shared: set[str]) -> bool:
    """False if a case with only these of the class's terms cannot state the whole of an alternative."""
    lacking = total_weight(shared & clause.absent)
    for alternative in clause.alternatives or (frozenset(),):
        present = alternative & shared
        most = fsum(map(claim.telling, present)) + _ADJACENT_PAIR * sum(
            pair <= present for pair in clause.pairs
        )
        unstated = alternative - shared
        most += lacking + _HINTED_WORD * fsum(map(claim.telling, unstated))
        if most >= 1 and fsum(map(claim.telling, unstated)) <= _MOST_UNSTATED * most:
            return True
    return False
