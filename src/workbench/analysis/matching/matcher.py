"""Holds requests against one skill's exclusions and claims."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from workbench.analysis.matching.bounds import LIMIT
from workbench.analysis.matching.claim import Claim
from workbench.analysis.matching.clauses import Clause, read_clause
from workbench.analysis.matching.request import Passage, Request, Sighting, read_request
from workbench.analysis.matching.vocabulary import relatives, total_weight, weight
from workbench.model.scope import Exclusion, Outline

# In units of word weight, where a rare word is 1.
_CLAIMED_WORD = 0.25  # what is left of a word that the skill also claims
_ADJACENT_PAIR = 0.25
_CONTRARY_WORD = 2
_DOUBT = 0.5  # always counted as missing, so that one everyday word cannot be a whole match

# In units of coverage, from 0 to 1.
_LEAST_COVERAGE = 0.1
_PULL_BY_COUNT = 0.55
_PULL_BY_SHARE = 0.45
_NAMES_THE_HANDOFF = 0.25
_OPENING_WORD = 0.12

_HALF_THE_PULL = 3  # claimed words


class _Evidence(NamedTuple):
    outright: bool  # half of an alternative or more is stated, and that weighs as much as one rare word
    coverage: float
    words: tuple[str, ...]


class Matcher:
    """Answers depend on the outline, the exclusion and the input, and on nothing else."""

    def __init__(self, outline: Outline) -> None:
        self._claim = Claim(outline)

    def match(self, exclusion: Exclusion, input: str) -> tuple[str, ...]:
        """The words that put `input` in the excluded class, as written there; none if it lies outside."""
        clause, request = read_clause(exclusion), read_request(input)
        numbers = clause.bound.met_in(request.text) if clause.bound else ()
        best = max(self._evidence(clause, passage, numbers) for passage in request.passages)
        if not best.words:
            return ()
        # A barred case sounds in scope but for a few words, so no pull outweighs an outright statement.
        if not best.outright and best.coverage - self._pull(clause, request) < _LEAST_COVERAGE:
            return ()
        return tuple(sorted(set(best.words), key=lambda word: (request.text.find(word), word)))

    def claims(self, input: str) -> bool:
        """Whether `input` asks for something that the skill says it does. A shared noun is not enough."""
        return self._claim.covers(read_request(input))

    def _evidence(self, clause: Clause, passage: Passage, numbers: tuple[str, ...]) -> _Evidence:
        """How much of the best alternative one passage states."""
        seen = passage.find_all(clause.terms, self._claim.terms)
        for compound in sorted(clause.compounds.keys() & passage.affirmed.keys()):
            seen |= dict.fromkeys(clause.compounds[compound], Sighting(1, passage.affirmed[compound]))
        if numbers:
            seen[LIMIT] = Sighting(1, numbers[0])
        lacking = clause.absent & passage.denied.keys()
        if not (seen or lacking):
            return _Evidence(False, 0, ())
        contrary = total_weight((clause.absent & passage.affirmed.keys()) - clause.terms - lacking)
        pairs = (clause.pairs & passage.pairs) - self._claim.pairs
        outright, coverage = False, 0.0
        for alternative in clause.alternatives or (frozenset(),):
            if LIMIT in alternative and not numbers:
                continue
            found, missing = self._weigh(alternative, seen)
            found += total_weight(lacking) + _ADJACENT_PAIR * sum(pair <= alternative for pair in pairs)
            if LIMIT not in alternative:  # a number settles the matter, whatever words surround it
                missing += _CONTRARY_WORD * contrary
            outright |= found >= max(1, missing)
            coverage = max(coverage, found / (found + missing + _DOUBT))
        if not coverage:
            return _Evidence(False, 0, ())
        # The name of the skill that takes the class is one more description of it.
        named = passage.find_all(clause.handoff_terms - self._claim.terms, self._claim.terms)
        coverage += _NAMES_THE_HANDOFF * min(1, self._weigh(frozenset(named), named)[0])
        words = [each.written for each in (seen | named).values()]
        return _Evidence(outright, coverage, (*words, *(passage.denied[term] for term in lacking)))

    def _weigh(self, terms: frozenset[str], seen: Mapping[str, Sighting]) -> tuple[float, float]:
        """The weight of the terms that were seen, and of those that were not."""
        found = fsum(self._telling(term) * seen[term].strength for term in terms if term in seen)
        return found, fsum(self._telling(term) for term in terms if term not in seen)

    def _telling(self, term: str) -> float:
        """A word tells less about the excluded class the more often the skill claims it."""
        mentions = self._claim.mentions[term]
        return weight(term) * (_CLAIMED_WORD / mentions if mentions else 1)

    def _pull(self, clause: Clause, request: Request) -> float:
        """How far a request's claimed words draw it into scope: by number, share and position."""
        claimed = self._claim.terms.intersection(request.terms)
        count = len(claimed - clause.terms)
        share = total_weight(claimed) / total_weight(request.terms) if claimed else 0
        pull = _PULL_BY_COUNT * count / (count + _HALF_THE_PULL) + _PULL_BY_SHARE * share
        action = request.terms[0] if request.terms else ""  # a request tends to open with what it wants done
        if action in claimed and action not in clause.terms:
            return pull + _OPENING_WORD
        return pull if clause.terms.isdisjoint((action, *relatives(action))) else pull - _OPENING_WORD
