"""The last word on a statement: its signs, each with a fitted weight, added up.

The rules know the wordings that they list, and err on others in both directions. So their verdict is one
sign among the statement's words, its neighbours and how squarely it names the case.
`python -m benchmarks.passages` fits the weights to labelled edits.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise
from math import log
from pathlib import Path

from workbench.text.words import stem

WEIGHTS = Path(__file__).with_name("weights.tsv")
SCALE = 100  # weights are stored as whole numbers, so that a sum is the same on every machine
WEIGHT_STEPS = (0.25, 0.5, 0.7, 1, 1.5, 2.2)  # of the case's words, where a rare one is 1
_MOST_WORDS = 60

Weigh = Callable[[Iterable[str]], float]


def odds_of_limit(signs: Iterable[str]) -> float:
    """In natural logarithms: above 0, a limit is the likelier reading."""
    weights = _weights()
    return sum(weights.get(sign, 0) for sign in set(signs)) / SCALE


def by_the_rules(signs: Iterable[str]) -> float:
    """What the rules alone would say, to measure the weights against."""
    return 1 if "verdict limit" in signs else -1


def odds_needed(mentions: int) -> float:
    """The weights were fitted to short edits. In a long one, some sentence looks like a limit by chance."""
    return 2 * log(max(1, mentions / 2))


def wording_signs(label: str, spelled: str) -> Iterator[str]:
    """The words of text that is `spelled_out`, alone and in pairs."""
    words = [stem(word) for word in spelled.split()[:_MOST_WORDS]]
    yield from (f"{label} {word}" for word in words)
    yield from (f"{label} {left} {right}" for left, right in pairwise(["^", *words, "$"]) if words)


def level_signs(label: str, value: float, steps: Iterable[float]) -> Iterator[str]:
    return (f"{label} >= {step}" for step in steps if value >= step)


@cache
def _weights() -> dict[str, int]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {sign: int(weight) for weight, sign in rows}
