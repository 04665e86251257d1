"""Small-sample statistics for pass rates."""

from collections.abc import Iterable
from math import comb, erfc, sqrt

Table = tuple[int, int, int, int]  # one case's passes and fails before, then its passes and fails after

SIGNIFICANT = 0.05
Z_95 = 1.959964


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    if not trials:
        return 0.0, 1.0
    share, spread = successes / trials, Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = Z_95 * sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread)
    return max(0.0, centre - half), min(1.0, centre + half)


def chance_of_difference(tables: Iterable[Table]) -> float:
    """The two-sided chance that luck moves the same cases this far (Cochran-Mantel-Haenszel, corrected)."""
    excess = variance = 0.0
    for passed, failed, passes, fails in tables:
        before, after = passed + failed, passes + fails
        total = before + after
        excess += passed - before * (passed + passes) / total
        variance += before * after * (passed + passes) * (failed + fails) / (total**2 * (total - 1))
    return erfc(max(abs(excess) - 0.5, 0) / sqrt(2 * variance)) if variance else 1.0


def sign_test(gains: int, losses: int) -> float:
    """The two-sided chance that paired cases flip at least this unevenly by luck (exact McNemar)."""
    flips = gains + losses
    tail = sum(comb(flips, count) for count in range(min(gains, losses) + 1))
    return min(1.0, 2 * tail / (1 << flips))
