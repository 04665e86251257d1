"""Small-sample statistics for pass rates."""

from math import comb, sqrt

Z_95 = 1.959964


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    if not trials:
        return 0.0, 1.0
    share, spread = successes / trials, Z_95**2 / trials
    centre = (share + spread / 2) / (1 + spread)
    half = Z_95 * sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread)
    return max(0.0, centre - half), min(1.0, centre + half)


def sign_test(gains: int, losses: int) -> float:
    """The two-sided chance that paired cases flip at least this unevenly by luck (exact McNemar)."""
    flips = gains + losses
    tail = sum(comb(flips, count) for count in range(min(gains, losses) + 1))
    return min(1.0, 2 * tail / (1 << flips))
