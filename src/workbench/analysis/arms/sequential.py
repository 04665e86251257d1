"""Tests of two pass rates that stay exact however often they are looked at.

Each is a likelihood ratio. Above the line is the chance of the trials when both rates are drawn from
Jeffreys' prior; below it, their chance under the rates that suit the null hypothesis best. If the null holds,
this ratio is at most a martingale of mean 1, so by Ville's inequality the chance that it *ever* reaches 1/α
is at most α. It depends on the counts alone, so a run may stop when it likes, and later runs may add to it.
"""

from functools import lru_cache
from math import lgamma, log, pi

from workbench.model.runs import Counts, Design

ALPHA = 0.05
POWER = 0.8
_STEPS = 20  # falls are stated to the nearest 5 points


def differs(first: Counts, second: Counts, comparisons: int) -> bool:
    """Whether the rates differ beyond noise. The comparisons of a run share `ALPHA` equally."""
    return evidence_of_difference(first, second) >= log(comparisons / ALPHA)


def is_open(first: Counts, second: Counts, design: Design) -> bool:
    """Whether the rates lie far enough apart to be worth more trials, which have yet to settle it."""
    apart = abs(first.rate - second.rate) > design.margin + 1e-9
    return apart and not differs(first, second, design.comparisons)


def is_no_worse(before: Counts, after: Counts, margin: float) -> bool:
    """Whether a fall by the margin or more is ruled out."""
    return evidence_against_fall(before, after, margin) >= log(1 / ALPHA)


def evidence_of_difference(first: Counts, second: Counts) -> float:
    both = first + second
    return _log_mixture(first) + _log_mixture(second) - _log_chance(both, both.rate)


def evidence_against_fall(before: Counts, after: Counts, margin: float) -> float:
    def chance(rate: float) -> float:
        return _log_chance(before, rate + margin) + _log_chance(after, rate)

    if before.rate - after.rate >= margin:
        return float("-inf")
    # The best fit lies where the fall is just the margin, and along that line the chance has one peak.
    low, high = 0.0, 1 - margin
    while high - low > 1e-9:
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (left, high) if chance(left) < chance(right) else (low, right)
    return _log_mixture(before) + _log_mixture(after) - chance((low + high) / 2)


@lru_cache(maxsize=256)
def smallest_fall(design: Design) -> float | None:
    """The least fall from a steady pass that such a run finds with `POWER`. None if it could find none."""
    found = None
    for step in range(_STEPS, 0, -1):
        if power(design, step / _STEPS) < POWER:
            break
        found = step / _STEPS
    return found


def power(design: Design, fall: float) -> float:
    """The exact chance that a case which always passed is called broken after this fall."""
    found, going = 0.0, {0: 1.0}  # the chance of still running with each number of failures
    for trials in range(1, design.most + 1):
        before, earlier, going = Counts(trials), going, {}
        for fails in {*earlier, *(count + 1 for count in earlier)}:
            chance = earlier.get(fails, 0) * (1 - fall) + earlier.get(fails - 1, 0) * fall
            after = Counts(trials - fails, fails)
            if trials < design.least or is_open(before, after, design):
                going[fails] = chance
            elif differs(before, after, design.comparisons):
                found += chance
    return found


def _log_mixture(counts: Counts) -> float:
    return lgamma(counts.passes + 0.5) + lgamma(counts.fails + 0.5) - lgamma(counts.judged + 1) - log(pi)


def _log_chance(counts: Counts, rate: float) -> float:
    passes = counts.passes * log(rate) if counts.passes else 0.0
    return passes + (counts.fails * log(1 - rate) if counts.fails else 0.0)
