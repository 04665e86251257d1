import pytest

from tests.support.scores import INPUTS, LADDER, arms, component, graded, panel, run

SWAPPED = (25, 52, 38, 64, 77, 90)


def measure(rows, name, **options):
    part = component(rows, name, **options)
    return part.raw, part.value


def near(raw, value):
    return pytest.approx((raw, value), abs=0.005)


def test_tier_separation():
    assert measure(panel("ledger", SWAPPED), "tier_separation") == near(0.943, 0.943)
    assert measure(panel("ledger", LADDER[::-1]), "tier_separation") == (-1, 0)


def test_ratings_come_from_the_settings_when_the_rows_have_none():
    backwards = {f"agent-{rank}": -rank for rank in range(6)}
    assert component(panel("ledger", LADDER, rated=False), "tier_separation", ratings=backwards).raw == -1
    assert component(panel("ledger", LADDER), "tier_separation", ratings=backwards).raw == 1


def test_otherwise_an_agent_is_rated_by_the_other_cases_only():
    alone = panel("ledger", LADDER, rated=False)
    assert component(alone, "tier_separation").note == "needs 4 rated agents, has 0"
    quality = graded(alone + panel("tax", (9, 8, 7, 6, 5, 4), rated=False))["ledger"]
    assert quality.components[0].raw == -1
    assert (quality.agents[0].name, quality.agents[0].rating_source) == ("agent-0", "other cases")


def test_with_and_without_the_skill_are_two_agents_and_other_arms_are_none():
    rows = [*arms("ledger", [90], [40]), run("ledger", 88, arm="other"), run("ledger", 70, arm="old_skill")]
    assert [agent.name for agent in graded(rows)["ledger"].agents] == ["solo", "solo without the skill"]


@pytest.mark.parametrize(
    ("half_gap", "value"), [(0, 0), (5, 0.15), (12, 0.58), (20, 1), (35, 0.3), (45, 0.1)]
)
def test_score_variance_is_best_from_15_to_30(half_gap, value):
    rows = arms("ledger", [50 + half_gap] * 3, [50 - half_gap] * 3)
    assert measure(rows, "score_variance") == near(half_gap, value)


def test_two_clusters_are_poor_unless_they_are_the_two_arms():
    assert component(panel("ledger", (40, 41, 42, 90, 91, 92)), "score_variance").value == 0.3
    lifted = arms("ledger", [90, 91], [40, 41], "small") + arms("ledger", [92, 93], [42, 43], "large")
    assert component(lifted, "score_variance").value == 1


def test_bare_verdicts_are_spread_by_pass_rate():
    rows = panel("ledger", (0, 100, 100, 100), (0, 0, 100, 100), (100, 100, 0, 100), (0, 0, 100, 100))
    assert measure(rows, "score_variance") == near(27.951, 1)
    assert component(arms("ledger", [100, 0] * 5, []), "score_variance").value is None


def test_repeat_stability_compares_each_trial_with_the_next():
    assert measure(panel("ledger", LADDER, LADDER, SWAPPED)[::-1], "repeat_stability") == near(0.933, 0.933)


def test_agents_with_fewer_trials_drop_out_of_later_comparisons():
    rows = panel("ledger", (10, 50, 90), (10, 50, 90), (50, 10))
    assert component(rows, "repeat_stability").raw == 0


def test_one_comparison_of_two_agents_is_not_stability():
    assert component(arms("ledger", [90, 80], [40, 50]), "repeat_stability").value is None
    assert component(arms("ledger", [90, 80] * 2, [40, 50] * 2), "repeat_stability").raw == 1


def test_judges_agree_at_exactly_ten_points():
    panels = [(0.7, 0.8), (0.9, 0.9), (0.3, 0.4), (0.2, 0.6), (0.5,)]
    rows = [run("ledger", 60, judge_scores=each) for each in panels]
    assert measure(rows, "judge_agreement") == near(0.75, 0.717)


@pytest.mark.parametrize(
    ("exploits", "expected"),
    [(None, (None, None)), ((), (100, 1)), (("copied",) * 2, (60, 0.6)), (("copied",) * 9, (0, 0))],
)
def test_exploits_count_only_where_they_are_recorded(exploits, expected):
    assert measure([run("ledger", 90, exploits=exploits)], "exploit_resistance") == expected


def test_novelty_is_the_distance_from_the_nearest_case():
    rows = [run("ledger", 90), run("greeting", 90), run("twin", 90, input=INPUTS["ledger"].upper())]
    assert measure(rows, "novelty_retention") == (0, 0)
    assert measure(rows, "novelty_retention", case="greeting") == (1, 1)
    assert measure(rows[:1], "novelty_retention") == (None, None)


def test_failure_diversity_counts_kinds_of_failure():
    kinds = ("rounding", "Rounding", "missed entry", "wrong month")
    rows = [run("ledger", 20, archetype=kind) for kind in kinds] + [run("ledger", 95, archetype="thorough")]
    assert measure(rows, "failure_diversity") == (3, 0.75)


def test_learning_signal_averages_specific_reasons_and_better_retries():
    reasons = ("failed", "closing balance omits two refunds", "April entries counted within March", "wrong")
    rows = [run("ledger", 20, reason=reason) for reason in reasons]
    assert component(rows, "learning_signal").value == 0.5
    retried = [
        run("ledger", 20 + 10 * trial, reason=reason, trial=trial) for trial, reason in enumerate(reasons)
    ]
    assert component(retried, "learning_signal").value == 0.75


def test_a_skill_that_never_ran_gave_no_feedback():
    rows = [run("ledger", 20, reason="the skill was not activated")] * 5
    assert component(rows, "learning_signal").value is None
