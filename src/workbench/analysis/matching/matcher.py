"""Holds requests against one skill's exclusions and claims."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from workbench.analysis.matching.bounds import LIMIT
from workbench.analysis.matching.claim import ClaimedWords
from workbench.analysis.matching.clauses import ExcludedClass, read_class
from workbench.analysis.matching.index import CaseIndex
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.request import RequestWords, Sighting, Stretch, read_request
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


_MOST_NEAR_MISSES = 5


class Matches(NamedTuple):
    """The cases under one exclusion and those that came close, each with the words that it shares."""

    matched: dict[str, tuple[str, ...]]
    near: dict[str, tuple[str, ...]]  # closest first


class Fit(NamedTuple):
    score: float  # 0 or more is a match
    words: tuple[str, ...]


class _Evidence(NamedTuple):
    outright: bool  # half of an alternative or more is stated, and that weighs as much as one rare word
    coverage: float
    words: tuple[str, ...]


class Matcher:
    """Answers depend on the outline, the exclusion and the case, and on nothing else."""

    def __init__(self, outline: Outline) -> None:
        self._claim = ClaimedWords(outline)

    def match(self, exclusion: Exclusion, input: str) -> tuple[str, ...]:
        """The words that put `input` in the excluded class, as written there; none if it lies outside."""
        fit = self.fit(exclusion, Asked("", input))
        return fit.words if fit and fit.score >= 0 else ()

    def match_all(
        self, exclusions: Sequence[Exclusion], cases: Sequence[Asked], *, strict: bool = False
    ) -> list[Matches]:
        """One answer for each exclusion. `strict` asks for more, as suits cases that have not failed."""
        index = CaseIndex(cases if exclusions else ())
        answers = []
        for exclusion in exclusions:
            if exclusion.kind == "hidden":  # the model never sees the skill, whatever it is asked
                answers.append(Matches({case.id: () for case in cases}, {}))
                continue
            candidates = index.sharing_words(read_class(exclusion))
            fits = [
                (case.id, fit) for case in candidates if (fit := self.fit(exclusion, case, strict=strict))
            ]
            matched = {id: fit.words for id, fit in fits if fit.score >= 0}
            misses = sorted(
                (each for each in fits if each[0] not in matched), key=lambda each: -each[1].score
            )
            answers.append(Matches(matched, {id: fit.words for id, fit in misses[:_MOST_NEAR_MISSES]}))
        return answers

    def fit(self, exclusion: Exclusion, case: Asked, *, strict: bool = False) -> Fit | None:
        """How well the case fits the excluded class; None if they have no word in common."""
        clause, request = read_class(exclusion), read_request(case.input)
        numbers = clause.bound.met_in(request.text) if clause.bound else ()
        best = max(self._evidence(clause, stretch, numbers) for stretch in request.stretches)
        if not best.words:
            return None
        # A request that names the class outright is in it, however many in-scope words it also has.
        score = (
            best.coverage if best.outright else best.coverage - self._pull(clause, request) - _LEAST_COVERAGE
        )
        if strict and not best.outright:
            score -= 1
        return Fit(score, tuple(sorted(set(best.words), key=lambda word: (request.text.find(word), word))))

    def claims(self, input: str) -> bool:
        """Whether `input` asks for something that the skill says it does. A shared noun is not enough."""
        return self._claim.covers(read_request(input))

    def claims_class(self, exclusion: Exclusion) -> bool:
        """Whether one phrase of the skill's claim names the excluded class, or one of its alternatives."""
        return exclusion.kind == "hidden" or any(map(self._claim.names, read_class(exclusion).alternatives))

    def _evidence(self, clause: ExcludedClass, stretch: Stretch, numbers: tuple[str, ...]) -> _Evidence:
        """How much of the best alternative one stretch states."""
        seen = stretch.find_all(clause.terms, self._claim.terms)
        for compound in sorted(clause.compounds.keys() & stretch.affirmed.keys()):
            seen |= dict.fromkeys(clause.compounds[compound], Sighting(1, stretch.affirmed[compound]))
        if numbers:
            seen[LIMIT] = Sighting(1, numbers[0])
        lacking = clause.absent & stretch.denied.keys()
        if not (seen or lacking):
            return _Evidence(False, 0, ())
        contrary = total_weight((clause.absent & stretch.affirmed.keys()) - clause.terms - lacking)
        pairs = (clause.pairs & stretch.pairs) - self._claim.pairs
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
        named = stretch.find_all(clause.handoff_terms - self._claim.terms, self._claim.terms)
        coverage += _NAMES_THE_HANDOFF * min(1, self._weigh(frozenset(named), named)[0])
        words = [each.written for each in (seen | named).values()]
        return _Evidence(outright, coverage, (*words, *(stretch.denied[term] for term in lacking)))

    def _weigh(self, terms: frozenset[str], seen: Mapping[str, Sighting]) -> tuple[float, float]:
        """The weight of the terms that were seen, and of those that were not."""
        found = fsum(self._telling(term) * seen[term].strength for term in terms if term in seen)
        return found, fsum(self._telling(term) for term in terms if term not in seen)

    def _telling(self, term: str) -> float:
        """A word tells less about the excluded class the more often the skill claims it."""
        mentions = self._claim.mentions[term]
        return weight(term) * (_CLAIMED_WORD / mentions if mentions else 1)

    def _pull(self, clause: ExcludedClass, request: RequestWords) -> float:
        """How far a request's claimed words draw it into scope: by number, share and position."""
        claimed = self._claim.terms.intersection(request.terms)
        count = len(claimed - clause.terms)
        share = total_weight(claimed) / total_weight(request.terms) if claimed else 0
        pull = _PULL_BY_COUNT * count / (count + _HALF_THE_PULL) + _PULL_BY_SHARE * share
        action = request.terms[0] if request.terms else ""  # a request tends to open with what it wants done
        if action in claimed and action not in clause.terms:
            return pull + _OPENING_WORD
        return pull if clause.terms.isdisjoint((action, *relatives(action))) else pull - _OPENING_WORD
