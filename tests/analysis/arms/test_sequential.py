import random
from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

from benchmarks.runs import simulate
from workbench.analysis.arms import sequential
from workbench.analysis.arms.verdicts import verdict
from workbench.model.runs import Counts, Design

counts = st.builds(Counts, st.integers(0, 60), st.integers(0, 60)).filter(lambda each: each.judged)


def mixture(each):
    return stats.betabinom.logpmf(each.passes, each.judged, 0.5, 0.5)


def chance(each, rate):
    return stats.binom.logpmf(each.passes, each.judged, rate)


@given(counts, counts)
def test_the_evidence_of_a_difference_agrees_with_scipy(first, second):
    rate = (first + second).rate
    expected = mixture(first) + mixture(second) - chance(first, rate) - chance(second, rate)
    assert sequential.evidence_of_difference(first, second) == pytest.approx(expected, abs=1e-8)


@given(counts, counts)
def test_the_evidence_against_a_fall_agrees_with_scipy(before, after):
    if before.rate - after.rate >= 0.2:
        assert not sequential.is_no_worse(before, after, 0.2)
        return
    best = optimize.minimize_scalar(
        lambda rate: -chance(before, rate + 0.2) - chance(after, rate),
        bounds=(0, 0.8),
        options={"xatol": 1e-9},
    )
    expected = mixture(before) + mixture(after) + best.fun
    assert sequential.evidence_against_fall(before, after, 0.2) == pytest.approx(expected, abs=1e-3)


@given(counts, counts, st.integers(1, 100))
def test_it_never_finds_what_fishers_exact_test_would_not(first, second, comparisons):
    if sequential.differs(first, second, comparisons):
        table = [[first.passes, first.fails], [second.passes, second.fails]]
        assert stats.fisher_exact(table).pvalue < 0.05 / comparisons


def ever(found, first, second, trials):
    """The exact chance of a finding at any look, with a look after every pair of trials."""
    going, total = {(0, 0): 1.0}, 0.0
    for number in range(1, trials + 1):
        later = {}
        for (a, b), so_far in going.items():
            for x, p in ((1, first), (0, 1 - first)):
                for y, q in ((1, second), (0, 1 - second)):
                    later[a + x, b + y] = later.get((a + x, b + y), 0) + so_far * p * q
        ended = {(a, b) for a, b in later if found(Counts(a, number - a), Counts(b, number - b))}
        total += sum(later[each] for each in ended)
        going = {each: value for each, value in later.items() if value and each not in ended}
    return total


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.8])
def test_looking_after_every_trial_keeps_the_error_rate(rate):
    assert 0 < ever(lambda a, b: sequential.differs(a, b, 1), rate, rate, 40) < 0.05


def test_a_fall_by_the_margin_is_seldom_called_no_worse():
    assert 0 < ever(lambda a, b: sequential.is_no_worse(a, b, 0.4), 0.7, 0.3, 14) < 0.05


def test_more_comparisons_need_more_evidence():
    broken = Counts(5, 0), Counts(0, 5)
    assert sequential.evidence_of_difference(*broken) > log(3 / 0.05)
    assert sequential.differs(*broken, 3) and not sequential.differs(*broken, 40)


def test_the_stated_power_is_that_of_the_real_procedure():
    design, dice = Design(10), random.Random(1)
    fall = sequential.smallest_fall(design)
    cases = [simulate(dice, {"before": 1, "after": 1 - fall}, design) for _ in range(1500)]
    found = sum(verdict(arms, design)[0] == "broken" for arms in cases) / len(cases)
    assert found == pytest.approx(sequential.power(design, fall), abs=0.03)
    assert sequential.power(design, fall) >= 0.8 > sequential.power(design, fall - 0.05)


def test_too_few_trials_can_see_no_fall():
    assert sequential.smallest_fall(Design(10, 2, 3)) is None
