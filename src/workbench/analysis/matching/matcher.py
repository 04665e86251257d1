"""Holds cases against one skill's exclusions and claims."""

from collections.abc import Sequence
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from workbench.analysis.matching.claim import ClaimedWords
from workbench.analysis.matching.clauses import ExcludedClass, read_class
from workbench.analysis.matching.evidence import Weighing, may_be_whole
from workbench.analysis.matching.index import CaseIndex
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.request import RequestWords, read_request
from workbench.analysis.matching.vocabulary import relatives, total_weight
from workbench.model.scope import Exclusion, Outline

# In units of coverage, from 0 to 1.
_LEAST_COVERAGE = 0.1
_PULL_BY_WEIGHT = 0.7
_PULL_BY_SHARE = 0.45
_OPENING_WORD = 0.12

_HALF_THE_PULL = 3  # the weight of claimed words that gives half of `_PULL_BY_WEIGHT`
_MOST_NEAR_MISSES = 5


class Matches(NamedTuple):
    """The cases under one exclusion and those that came close, each with the words that it shares."""

    matched: dict[str, tuple[str, ...]]
    near: dict[str, tuple[str, ...]]  # closest first


class Fit(NamedTuple):
    score: float  # 0 or more is a match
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
        """One answer for each exclusion. `strict`, for cases that have not failed, wants the whole class."""
        index = CaseIndex(cases, [read_class(exclusion) for exclusion in exclusions])
        answers = []
        for exclusion in exclusions:
            if exclusion.kind == "hidden":  # the model never sees the skill, whatever it is asked
                answers.append(Matches({case.id: () for case in cases}, {}))
                continue
            clause = read_class(exclusion)
            candidates = index.sharing_words(
                clause, partial(may_be_whole, self._claim, clause) if strict else bool
            )
            fits = {it.id: fit for it in candidates if (fit := self._fit(clause, it, strict))}
            matched = {id: fit.words for id, fit in fits.items() if fit.score >= 0}
            misses = [(id, fit) for id, fit in fits.items() if id not in matched]
            near = nlargest(_MOST_NEAR_MISSES, misses, key=lambda miss: miss[1].score)
            answers.append(Matches(matched, {id: fit.words for id, fit in near}))
        return answers

    def fit(self, exclusion: Exclusion, case: Asked, *, strict: bool = False) -> Fit | None:
        """How well the case fits the excluded class; None if its input has none of the class's words."""
        return self._fit(read_class(exclusion), case, strict)

    def claims(self, input: str) -> bool:
        """Whether `input` asks for something that the skill says it does. A shared noun is not enough."""
        return self._claim.covers(read_request(input))

    def claims_class(self, exclusion: Exclusion) -> bool:
        """Whether one phrase of the skill's claim names the excluded class, or one of its alternatives."""
        return exclusion.kind == "hidden" or any(map(self._claim.names, read_class(exclusion).alternatives))

    def _fit(self, clause: ExcludedClass, case: Asked, strict: bool) -> Fit | None:
        best, request = Weighing(self._claim, clause, case).best(), read_request(case.input)
        if not best.words:
            return None
        # A request that names the class outright is in it, however many in-scope words it also has.
        score = best.coverage - (0 if best.outright else self._pull(clause, request) + _LEAST_COVERAGE)
        if strict and not best.whole:
            score = min(score, 1) - 2  # below every match, and still in order
        return Fit(score, tuple(sorted(set(best.words), key=lambda word: (request.text.find(word), word))))

    def _pull(self, clause: ExcludedClass, request: RequestWords) -> float:
        """How much a request sounds in scope: by the weight, share and place of its claimed words."""
        claimed = self._claim.terms.intersection(request.terms)
        beside = total_weight(claimed - clause.terms)
        share = total_weight(claimed) / total_weight(request.terms) if claimed else 0
        pull = _PULL_BY_WEIGHT * beside / (beside + _HALF_THE_PULL) + _PULL_BY_SHARE * share
        action = request.terms[0] if request.terms else ""  # a request tends to open with what it wants done
        if action in claimed and action not in clause.terms:
            return pull + _OPENING_WORD
        return pull if clause.terms.isdisjoint((action, *relatives(action))) else pull - _OPENING_WORD
