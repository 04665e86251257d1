import warnings
from math import isnan

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from workbench.analysis.discrimination.statistics import best_split, kendall, spearman, student_95

TIED = st.integers(0, 4)
PAIRS = st.lists(st.tuples(TIED | st.integers(0, 1000), TIED), min_size=2, max_size=30)


@pytest.mark.parametrize(("ours", "theirs"), [(spearman, stats.spearmanr), (kendall, stats.kendalltau)])
@given(PAIRS)
def test_rank_correlations_agree_with_scipy_ties_included(ours, theirs, pairs):
    xs, ys = zip(*pairs, strict=True)
    with warnings.catch_warnings(action="ignore"):
        expected = theirs(xs, ys).statistic
    assert ours(xs, ys) == ours(ys, xs) == (None if isnan(expected) else pytest.approx(expected))


@pytest.mark.parametrize("correlation", [spearman, kendall])
@pytest.mark.parametrize(("xs", "ys"), [([], []), ([1], [2]), ([1, 2, 3], [5, 5, 5])])
def test_nothing_to_rank_is_none(correlation, xs, ys):
    assert correlation(xs, ys) is None


@pytest.mark.parametrize("freedom", [2, 2.5, 3, 5, 10, 100])
def test_students_t_is_within_one_percent(freedom):
    assert student_95(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=0.01)


def test_two_clusters_explain_nearly_everything_and_an_even_spread_three_quarters():
    assert best_split([90, 10, 12, 88]) == ([10, 12], [88, 90], pytest.approx(1, abs=0.01))
    assert best_split(range(100))[2] == pytest.approx(0.75, abs=0.01)
