"""The verdict on a statement: its signs, each with a fitted weight, added up.

No list of wordings can be whole, so none decides. `python -m benchmarks.passages` fits the weights to
labelled edits.
"""

from collections.abc import Callable
from functools import cache
from math import log
from pathlib import Path
from typing import Literal

WEIGHTS = Path(__file__).with_name("weights.tsv")
SCALE = 100  # weights are stored as whole numbers, so that a sum is the same on every machine

# In natural logarithms of the odds that a statement is a limit. The labelled edits are half limits and all
# short, while a real edit is seldom a limit, and more seldom the less it says of the failing case.
_NEEDED = {"names": -0.25, "touches": 0.5, "silent": 1.25}
_SHORT_EDIT = 3  # statements
_SHORT_STATEMENT = 20  # words
_DOUBT = 1.5

Bearing = Literal["names", "touches", "silent"]
Weigh = Callable[[set[str]], float]


def odds_of_limit(signs: set[str]) -> float:
    weights = _weights()
    return sum(weights.get(sign, 0) for sign in signs) / SCALE


def odds_needed(bearing: Bearing, words: int, among: int) -> float:
    """In a long statement, or among many, something looks like a limit by chance."""
    return _NEEDED[bearing] + _DOUBT * log(max(1, among / _SHORT_EDIT) * max(1, words / _SHORT_STATEMENT))


@cache
def _weights() -> dict[str, int]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines())
    return {sign: int(weight) for weight, *signs in rows for sign in signs}
