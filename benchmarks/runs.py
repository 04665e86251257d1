"""How often a run errs, what it finds and what it costs, by seeded simulation. Exits 1 if it misses a target.

Run it with `python -m benchmarks.runs`. The product's own rules choose and judge invented trials.
"""

import random
import sys
from collections.abc import Mapping
from statistics import mean

from workbench.analysis.arms.verdicts import verdict, wanted
from workbench.model.runs import Counts, Design, RunArm

CASES = 40
RUNS = 1000
DESIGN = Design(comparisons=CASES)


def simulate(
    chance: random.Random,
    rates: Mapping[RunArm, float],
    design: Design,
    earlier: Mapping[RunArm, Counts] | None = None,
) -> dict[RunArm, Counts]:
    """The trials of one case, on top of earlier ones."""
    arms = dict.fromkeys(rates, Counts()) | dict(earlier or {})
    while more := wanted(arms, design):
        for arm in sorted(more):
            arms[arm] += Counts(passes=1) if chance.random() < rates[arm] else Counts(fails=1)
    return arms


def is_false(arms: Mapping[RunArm, Counts]) -> bool:
    return verdict(arms, DESIGN)[0] in ("fixed", "broken")


def unchanged(chance: random.Random, rate: float) -> tuple[float, float]:
    """The share of runs with any false verdict, and the trials of one case in one arm."""
    runs = [
        [simulate(chance, {"before": rate, "after": rate}, DESIGN) for _ in range(CASES)] for _ in range(RUNS)
    ]
    return mean(any(map(is_false, run)) for run in runs), mean(
        arms["after"].judged for run in runs for arms in run
    )


def fishing(chance: random.Random, runs: int) -> float:
    """An author runs again and again, with more trials each time, and stops at any verdict."""

    def catches_one() -> bool:
        arms = None
        for least in range(2, 63, 4):
            arms = simulate(chance, {"before": 0.5, "after": 0.5}, Design(CASES, least, max(least, 30)), arms)
            if is_false(arms):
                return True
        return False

    return mean(any(catches_one() for _ in range(CASES)) for _ in range(runs))


def fall(chance: random.Random, before: float, after: float) -> tuple[float, float]:
    cases = [simulate(chance, {"before": before, "after": after}, DESIGN) for _ in range(10 * RUNS)]
    return mean(verdict(arms, DESIGN)[0] == "broken" for arms in cases), mean(
        arms["after"].judged for arms in cases
    )


def main() -> int:
    chance, missed = random.Random(13), False
    print(f"{RUNS} runs of {CASES} unchanged cases (target: under 5% with any false verdict)")
    for rate in (0.5, 0.6, 0.8, 0.95):
        false, trials = unchanged(chance, rate)
        missed |= false >= 0.05
        print(f"  passing {rate:.0%}: {false:.1%} of runs, {trials:.1f} trials an arm")
    false = fishing(chance, RUNS // 5)
    missed |= false >= 0.05
    print(f"  passing 50%, pooled over 16 ever longer runs: {false:.1%} of {RUNS // 5}")
    print(f"One case of {CASES} falls, {10 * RUNS} times (target: 95% to 10% found 90% of the time)")
    for before, after in ((1.0, 0.0), (0.95, 0.1), (0.95, 0.3), (0.95, 0.5)):
        found, trials = fall(chance, before, after)
        missed |= (before, after) == (0.95, 0.1) and found < 0.9
        print(f"  {before:.0%} to {after:.0%}: found {found:.1%}, {trials:.1f} trials an arm")
    steady: dict[RunArm, float] = {"before": 1, "after": 1}
    fresh = simulate(chance, steady, DESIGN)
    on_base = (
        simulate(chance, steady, DESIGN, {"before": fresh["before"]})["before"].judged
        - fresh["before"].judged
    )
    print(f"A steady case: {fresh['after'].judged} trials an arm; {on_base} for a base with a current run")
    return int(missed or max(each.judged for each in fresh.values()) > 2 or on_base > 0)


if __name__ == "__main__":
    sys.exit(main())
