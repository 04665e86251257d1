"""Moments and rank correlations. The standard library's are exact, and many times slower."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from math import copysign, fsum, sqrt
from statistics import fmean

from workbench.analysis.statistics import Z_95


def deviation(values: Sequence[float]) -> float:
    """The population standard deviation."""
    centre = fmean(values)
    return sqrt(fsum([(value - centre) ** 2 for value in values]) / len(values))


def variance_of_mean(values: Sequence[float]) -> float:
    """The squared standard error. Needs two values."""
    return deviation(values) ** 2 / (len(values) - 1)


def student_95(freedom: float) -> float:
    """The two-sided 95% point of Student's t, by its series in 1/freedom: within 1% from 2 degrees up."""
    return Z_95 + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 2.2 / freedom**4


def ranks(values: Sequence[float]) -> list[float]:
    """Ranks from 0. Tied values share the mean of theirs."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value) - 1) / 2 for value in values]


def spearman(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    """Spearman's r, or None if either side is constant."""
    centre = (len(xs) - 1) / 2
    left, right = ([rank - centre for rank in ranks(side)] for side in (xs, ys))
    scale = sqrt(sum(x * x for x in left) * sum(y * y for y in right))
    return sum(x * y for x, y in zip(left, right, strict=True)) / scale if scale else None


def kendall(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    """Kendall's tau-b, or None if either side is constant."""
    if len(xs) == 2:  # one model with and without the skill, which is most results
        agreement = (xs[0] - xs[1]) * (ys[0] - ys[1])
        return copysign(1, agreement) if agreement else None
    points = sorted(zip(xs, ys, strict=True))
    pairs = len(points) * (len(points) - 1) // 2
    tied_x, tied_y = _tied_pairs(xs), _tied_pairs(ys)
    if pairs in (tied_x, tied_y):
        return None
    # With the points in order of x, every larger y already seen makes a discordant pair.
    seen: list[float] = []
    discordant = 0
    for _, y in points:
        place = bisect_right(seen, y)
        discordant += len(seen) - place
        seen.insert(place, y)
    untied = pairs - tied_x - tied_y + (_tied_pairs(points) if tied_x and tied_y else 0)
    return (untied - 2 * discordant) / sqrt((pairs - tied_x) * (pairs - tied_y))


def _tied_pairs(values: Sequence[Hashable]) -> int:
    if len(set(values)) == len(values):
        return 0
    return sum(count * (count - 1) // 2 for count in Counter(values).values())


def best_split(values: Iterable[float]) -> tuple[list[float], list[float], float]:
    """The low and high groups that explain most of the variance, and the share that they explain."""
    ordered = sorted(values)
    count, centre, variance = len(ordered), fmean(ordered), deviation(ordered) ** 2
    best, cut, shortfall = 0.0, 0, 0.0
    for size, value in enumerate(ordered[:-1], 1):
        shortfall += centre - value
        between = shortfall * shortfall / (size * (count - size))
        if between > best:
            best, cut = between, size
    return ordered[:cut], ordered[cut:], best / variance if variance else 0.0
