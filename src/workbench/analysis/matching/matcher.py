"""Holds requests against one skill's exclusions and claims."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from workbench.analysis.matching.claim import Claim
from workbench.analysis.matching.clauses import Clause, read_clause
from workbench.analysis.matching.request import Passage, Request, Sighting, read_request
from workbench.analysis.matching.vocabulary import total_weight, weight
from workbench.model.scope import Exclusion, Outline

# In units of word weight, where a rare word is 1.
_CLAIMED_WORD = 0.25  # what is left of a word that the skill also claims
_ADJACENT_PAIR = 0.25
_NUMBER_WITHIN_BOUND = 1.5
_DOUBT = 0.5  # always counted as missing, so that one everyday word cannot be a whole match
_AT_HOME = 1.5  # the claimed words in a request at which half of the pull applies

# In units of coverage, from 0 to 1.
_LEAST_COVERAGE = 0.15
_PULL_OF_THE_CLAIM = 0.85


class _Evidence(NamedTuple):
    outright: bool  # a whole alternative is stated, and it says as much as one rare word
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
        if clause.bound and not numbers:
            return ()
        best = max(self._evidence(clause, passage, numbers) for passage in request.passages)
        if not best.outright and best.coverage < max(_LEAST_COVERAGE, self._pull(clause, request)):
            return ()
        return tuple(sorted(set(best.words), key=lambda word: (request.text.find(word), word)))

    def claims(self, input: str) -> bool:
        """Whether `input` asks for something that the skill says it does. A shared noun is not enough."""
        return self._claim.covers(read_request(input))

    def _evidence(self, clause: Clause, passage: Passage, numbers: tuple[str, ...]) -> _Evidence:
        """The share of the best alternative that one passage states."""
        seen = {term: each for term in clause.terms if (each := passage.find(term, self._claim.terms))}
        lacking = clause.absent & passage.denied.keys()
        if not (seen or lacking or numbers):
            return _Evidence(False, 0, ())
        conditions = total_weight(lacking) + (_NUMBER_WITHIN_BOUND if numbers else 0)
        contrary = total_weight((clause.absent & passage.affirmed.keys()) - clause.terms - lacking)
        pairs = (clause.pairs & passage.pairs) - self._claim.pairs
        outright, coverage = False, 0.0
        for alternative in clause.alternatives or (frozenset(),):
            found, missing = self._weigh(alternative, seen)
            found += conditions + _ADJACENT_PAIR * sum(pair <= alternative for pair in pairs)
            outright |= found >= 1 and not missing and not contrary
            coverage = max(coverage, found / (found + missing + 2 * contrary + _DOUBT))
        words = [each.written for each in seen.values()] + [passage.denied[term] for term in lacking]
        return _Evidence(outright, coverage, (*words, *numbers))

    def _weigh(self, terms: frozenset[str], seen: Mapping[str, Sighting]) -> tuple[float, float]:
        found = fsum(self._telling(term) * seen[term].strength for term in terms if term in seen)
        return found, fsum(self._telling(term) for term in terms if term not in seen)

    def _telling(self, term: str) -> float:
        """A word tells less about the excluded class the more often the skill claims it."""
        mentions = self._claim.mentions[term]
        return weight(term) * (_CLAIMED_WORD / mentions if mentions else 1)

    def _pull(self, clause: Clause, request: Request) -> float:
        """How far the rest of a request draws it into scope."""
        claimed = total_weight(self._claim.terms.intersection(request.terms) - clause.terms)
        return _PULL_OF_THE_CLAIM * claimed / (claimed + _AT_HOME)
