"""How nearly two requests are copies of each other."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import fsum, sqrt

from workbench.analysis.matching.vocabulary import weight
from workbench.text.words import terms, words

# Each text is compared with this many others: those that share its rarest words.
_CANDIDATES = 24
_LEAST_WEIGHT = 0.05  # a text of nothing but filler can still be copied


def similarity(a: str, b: str) -> float:
    """The weighted cosine of two texts' words: 0 with none in common, 1 with the same in any order."""
    (ours, our_mass), (theirs, their_mass) = _profile(a), _profile(b)
    shared = ours & theirs
    return min(1.0, _mass(shared) / sqrt(our_mass * their_mass)) if shared else 0.0


def nearest_neighbours(texts: Mapping[str, str]) -> dict[str, tuple[str | None, float]]:
    """For each key, the key of the most similar other text (None if none shares a word), and how similar."""
    holders: dict[str, list[str]] = defaultdict(list)
    for key in sorted(texts):
        for term in _profile(texts[key])[0]:
            holders[term].append(key)
    nearest: dict[str, tuple[str | None, float]] = {}
    for key, text in texts.items():
        scores = {
            other: similarity(text, texts[other]) for other in _candidates(text, holders) if other != key
        }
        best = max(scores, key=scores.__getitem__, default=None)
        nearest[key] = (None, 0.0) if best is None else (best, scores[best])
    return nearest


def _candidates(text: str, holders: Mapping[str, list[str]]) -> list[str]:
    found: set[str] = set()
    for term in sorted(_profile(text)[0], key=lambda term: (len(holders[term]), term)):
        found.update(holders[term][:_CANDIDATES])
        if len(found) >= _CANDIDATES:
            break
    return sorted(found)


@lru_cache(maxsize=16384)
def _profile(text: str) -> tuple[frozenset[str], float]:
    found = frozenset(terms(text) or words(text))
    return found, _mass(found)


def _mass(found: frozenset[str]) -> float:
    return fsum(max(_LEAST_WEIGHT, weight(term)) for term in found)
