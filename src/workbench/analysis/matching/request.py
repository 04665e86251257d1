"""An eval's input, ready to be searched for words."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from workbench.analysis.matching.tokens import (
    PIECE,
    Word,
    adjacent_pairs,
    meaningful,
    read_word,
    term_of,
    tokens,
)
from workbench.analysis.matching.vocabulary import relatives, weight
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_LONGEST = 20_000  # characters; what follows is pasted material, not the request
_DENIAL_REACH = 2
_STRETCH = 40  # words that carry meaning; those of one class stand closer together than this
_SHORTEST_ROOT = 5

_PROHIBITION = re.compile(
    rf"\b(?:{any_of(lexicon.NEGATIONS, lexicon.NEGATED_VERBS)}|avoids?|rather than|instead of)\b[^.;\n]*",
    re.IGNORECASE,
)

# What a stand-in counts for, beside 1 for the word itself.
_INDIRECT = 0.7
_FAINT = 0.3


class Sighting(NamedTuple):
    strength: float  # 1 for the word itself
    written: str


class Stretch:
    """Words of a request that stand close together."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._row = row = [token for token in words if not token.denied]
        self.affirmed = {token.term: token.written for token in reversed(row)}
        self.denied = {token.term: token.written for token in reversed(words) if token.denied}
        self._parts = {part: token.written for token in reversed(row) for part in token.parts}
        self._lowered = [token.written.lower() for token in row]
        self._rare = [term for term in self.affirmed if len(term) >= _SHORTEST_ROOT and weight(term) == 1]

    @cached_property
    def pairs(self) -> set[frozenset[str]]:
        return adjacent_pairs(self._row)

    def find_all(self, terms: Iterable[str], claimed: frozenset[str]) -> dict[str, Sighting]:
        return {term: found for term in terms if (found := self._find(term, claimed))}

    def _find(self, term: str, claimed: frozenset[str]) -> Sighting | None:
        """The word itself, a compound that holds it, or a word for the same idea."""
        if term in self.affirmed:
            return Sighting(1, self.affirmed[term])
        if term in self._parts:
            return Sighting(_INDIRECT, self._parts[term])
        if not _openings(term).isdisjoint(self._lowered):
            for (left, right), lowered in zip(pairwise(self._row), pairwise(self._lowered), strict=True):
                if lowered[0] in _openings(term) and term_of("".join(lowered)) == term:
                    return Sighting(_INDIRECT, f"{left.written} {right.written}")  # "pay slip" for "payslip"
        akin = [other for other in relatives(term) if other in self.affirmed]
        if len(term) >= _SHORTEST_ROOT:
            akin += [other for other in self._rare if other.startswith(term) or other.endswith(term)]
        if not akin:
            return None
        # A stand-in that the skill itself claims is more likely meant in the skill's sense.
        other = min(akin, key=claimed.__contains__)
        return Sighting(_FAINT if other in claimed else _INDIRECT, self.affirmed[other])


@lru_cache(maxsize=4096)
def input_keys(input: str) -> frozenset[str]:
    """A cheap summary, which has one of the `search_keys` of every term that the input can state."""
    return frozenset(chain.from_iterable(map(_word_keys, set(PIECE.findall(input[:_LONGEST])))))


def search_keys(term: str) -> list[str]:
    ends = _ends(term) if len(term) >= _SHORTEST_ROOT else ()
    return [term, *relatives(term), *ends, *(f"{opening}+" for opening in _openings(term))]


@lru_cache(maxsize=32768)
def _word_keys(written: str) -> tuple[str, ...]:
    word = read_word(written)
    if not word.term:
        return ()
    ends = _ends(word.term) if len(word.term) >= _SHORTEST_ROOT and weight(word.term) == 1 else ()
    return (word.term, f"{written.lower()}+", *word.parts, *ends)


@lru_cache(maxsize=4096)
def _openings(term: str) -> frozenset[str]:
    """What the first of two words may be, if the term is the two written as one."""
    return frozenset(term[:length] for length in range(2, len(term) - 1))


def _ends(term: str) -> tuple[str, str]:
    return f"{term[:_SHORTEST_ROOT]}-", f"-{term[-_SHORTEST_ROOT:]}"


class RequestWords(NamedTuple):
    text: str
    terms: tuple[str, ...]  # those that it affirms, each once, in order
    stretches: tuple[Stretch, ...]  # overlapping by half


@lru_cache(maxsize=2048)
def read_hints(expected: tuple[str, ...], reason: str | None) -> dict[str, str]:
    """The words of a case's checks and of its reason for failing, by term. What they forbid is left out."""
    text = _PROHIBITION.sub("", "\n".join((reason or "", *expected))[:_LONGEST])
    return {word.term: word.written for word in reversed(meaningful(tokens(text, 0)))}


@lru_cache(maxsize=2048)
def read_request(input: str) -> RequestWords:
    text = input[:_LONGEST]
    row = meaningful(tokens(text, _DENIAL_REACH))
    starts = range(0, max(1, len(row) - _STRETCH // 2), _STRETCH // 2)
    return RequestWords(
        text,
        tuple(dict.fromkeys(token.term for token in row if not token.denied)),
        tuple(Stretch(row[start : start + _STRETCH]) for start in starts),
    )
