import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tests.support.scores import LADDER, arms, graded, panel, run, windows
from workbench.analysis.discrimination import assess, quarantines
from workbench.analysis.discrimination.index import Index, grade_of
from workbench.model.evals import Result
from workbench.model.settings import DiscriminationSettings

GOOD = panel("ledger", LADDER, LADDER)
OTHER = panel("tax", LADDER, LADDER)


def patterns(*rows, **settings):
    return [pattern.name for pattern in graded(*rows, **settings)["ledger"].anti_patterns]


def test_the_index_is_taken_over_the_measured_weight():
    quality = graded(panel("ledger", LADDER, LADDER, (25, 52, 38, 64, 77, 90)) + OTHER)["ledger"]
    assert (quality.measured_weight, quality.grade, quality.anti_patterns) == (0.6, "S", ())
    assert (quality.cdi, *quality.bounds) == pytest.approx((0.983, 0.59, 0.99), abs=0.001)


@pytest.mark.parametrize(
    ("cdi", "grade", "capped"),
    [
        (0.86, "S", "C"),
        (0.85, "A", "C"),
        (0.7, "A", "C"),
        (0.5, "B", "C"),
        (0.3, "C", "C"),
        (0.29, "Reject", "Reject"),
    ],
)
def test_grades(cdi, grade, capped):
    index = Index(cdi, 0.5, (0, 1))
    assert (grade_of(index, capped=False), grade_of(index, capped=True)) == (grade, capped)
    assert grade_of(Index(cdi, 0.45, (0, 1)), capped=False) is None


def test_one_verdict_confirms_nothing():
    quality = graded([run("ledger", 100), run("tax", 0)])["ledger"]
    assert (quality.cdi, quality.grade, quality.lift, quality.anti_patterns) == (None, None, None, ())
    assert quality.summary.startswith("No grade: on 1 run by 1 agent")


def test_constant_scores_have_no_grade_but_are_named():
    quality = graded(panel("ledger", *[[100] * 6] * 3))["ledger"]
    assert [part.raw for part in quality.components[:3]] == [None, 0, None]
    assert (quality.grade, [each.name for each in quality.anti_patterns]) == (None, ["non_discriminative"])


def test_errors_are_counted_and_score_nothing():
    timed_out = run("ledger", 0, status="error")
    assert graded([timed_out])["ledger"].summary == "Not confirmed: 1 run gave no outcome."
    quality = graded([*GOOD, timed_out], [timed_out])["ledger"]
    assert (quality.window, quality.runs, quality.errors, quality.histogram[0]) == ("v1", 12, 1, 0)


def test_histogram_bands_and_tiers():
    quality = graded(panel("ledger", (0, 29, 30, 55, 80, 100)))["ledger"]
    assert quality.histogram == (1, 0, 1, 1, 0, 1, 0, 0, 1, 1)
    assert {band.name: band.runs for band in quality.bands} == {
        "weak": 2,
        "standard": 1,
        "strong": 1,
        "great": 2,
    }
    assert [agent.tier for agent in quality.agents] == ["strong"] * 2 + ["average"] * 2 + ["weak"] * 2
    assert [agent.name for agent in quality.agents if agent.reference] == ["agent-5"]


def test_cases_rank_by_use_then_grade():
    split = panel("tax", *[(20, 21, 22, 90, 91, 92)] * 2)
    found = graded(panel("old", LADDER, LADDER), [run("greeting", 100), *split, *GOOD])
    assert [(case, each.grade, each.active) for case, each in found.items()] == [
        ("ledger", "S", True),
        ("tax", "C", True),
        ("greeting", None, True),
        ("old", "S", False),
    ]


def test_decay_is_the_fall_from_the_best_graded_window():
    worn = panel("ledger", *[(80, 83, 86, 89, 92, 95)] * 2)
    quality = graded(GOOD, [run("ledger", 100)], worn)["ledger"]
    assert [(point.window, point.grade) for point in quality.trend] == [
        ("v1", "S"),
        ("v2", None),
        ("v3", "A"),
    ]
    assert quality.decay == pytest.approx(1 - quality.cdi)
    assert graded(GOOD)["ledger"].decay is None


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("noisy", panel("ledger", *[(70, 95, 30, 55, 42, 82)] * 2)),
        ("noisy", arms("ledger", [90, 30, 80, 40], [40, 70, 30, 90])),
        ("underspecified", panel("ledger", LADDER, LADDER, archetype="abandoned")),
        ("broken", panel("ledger", *[(10, 20, 30, 40, 50, 69)] * 2)),
        ("one_trick", panel("ledger", *[(20, 21, 22, 23, 90, 91)] * 2)),
        ("non_discriminative", panel("ledger", *[(60, 75, 88, 89, 90, 91)] * 2)),
        ("ambiguous", panel("ledger", LADDER, LADDER, judge_scores=(0.4, 0.8))),
    ],
)
def test_an_anti_pattern_is_named_with_its_fix_and_caps_the_grade(name, rows):
    quality = graded(rows)["ledger"]
    (pattern,) = quality.anti_patterns
    assert (pattern.name, bool(pattern.cause and pattern.fix)) == (name, True)
    assert quality.grade in ("C", None)
    assert pattern.evidence in quality.summary


def test_the_reference_agent_can_be_configured():
    assert patterns(GOOD, reference_agent="agent-2") == ["broken"]


def test_a_case_that_one_agent_keeps_failing_is_not_called_broken():
    assert patterns([run("ledger", 0)] * 20) == []


def test_a_clear_lift_discriminates_even_if_the_models_are_alike():
    rows = [
        row
        for case in ("ledger", "tax")
        for n, model in enumerate("ab")
        for row in arms(case, [90 + n] * 3, [40 + n] * 3, model)
    ]
    assert patterns(rows) == []


def test_memorised_needs_a_leap_by_a_newer_model_on_this_case_alone():
    def after(ledger, tax, **fields):
        older = [run(case, 40, "old") for case in ("ledger", "tax")] * 6
        return patterns(older, [run("ledger", ledger, "new", **fields), run("tax", tax, "new")] * 6)

    assert after(95, 45) == ["memorised"]
    assert after(95, 90) == []
    assert after(95, 45, input="Reconcile the June ledger") == []


def test_lift_has_welchs_interval():
    helped, alone = [88, 92, 79, 95, 85], [60, 41, 72, 55]
    lift = graded(arms("ledger", helped, alone))["ledger"].lift
    assert lift.interval == pytest.approx(
        stats.ttest_ind(helped, alone, equal_var=False).confidence_interval(), abs=0.1
    )
    assert (lift.points, lift.beyond_noise) == (pytest.approx(30.8), True)


def test_lift_compares_each_model_with_itself():
    lift = graded([*arms("ledger", [50], [40]), run("ledger", 100, "giant")])["ledger"].lift
    assert (lift.points, lift.interval, lift.beyond_noise) == (10, None, False)


def test_many_models_stand_in_for_repeats():
    rows = [row for n in range(5) for row in arms("ledger", [50 + 11 * n], [20 + 10 * n], f"model-{n}")]
    assert graded(rows)["ledger"].lift.interval == pytest.approx((30.04, 33.96), abs=0.01)


def test_a_few_verdicts_are_not_certainty():
    assert not graded(arms("ledger", [100] * 3, [0] * 3))["ledger"].lift.beyond_noise
    assert graded(arms("ledger", [100] * 8, [0] * 8))["ledger"].lift.beyond_noise


ROWS = st.builds(
    Result,
    case=st.sampled_from("ab"),
    status=st.sampled_from(["pass", "fail", "fail", "error"]),
    input=st.sampled_from([None, "", "?", "sum these"]),
    time=st.sampled_from([0.0, 1e6]),
    arm=st.sampled_from(["with_skill", "with_skill", "without_skill", "other"]),
    model=st.sampled_from([None, "x", "y", "z"]),
    rating=st.sampled_from([None, None, 1.0, 2.0, float("nan"), float("inf")]),
    trial=st.none() | st.integers(0, 2),
    score=st.none() | st.floats(0, 1) | st.just(float("nan")),
    judge_scores=st.lists(st.floats(0, 1), max_size=2).map(tuple),
)


@given(
    st.lists(st.lists(ROWS, min_size=0, max_size=4) | st.lists(ROWS, min_size=30, max_size=40), max_size=2),
    st.sampled_from([None, 7]),
)
def test_any_rows_give_finite_figures_within_their_bounds(rows, window_days):
    settings = DiscriminationSettings(window_days=window_days)
    found = assess(windows(*rows), settings)
    json.dumps(msgspec.to_builtins(found), allow_nan=False)
    for quality in found:
        assert sum(quality.histogram) == sum(band.runs for band in quality.bands) == quality.runs
        assert quality.cdi is None or quality.bounds[0] - 1e-5 <= quality.cdi <= quality.bounds[1] + 1e-5
    held = [{}, *quarantines(windows(*rows), settings)]
    assert len(held) == len(rows) + 1
    assert held[-1] == {each.case: each.quarantine for each in found if each.quarantine}
