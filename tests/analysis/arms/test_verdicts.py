import random

import pytest

from benchmarks.runs import simulate
from workbench.analysis.arms.verdicts import comparisons, verdict, wanted
from workbench.model.runs import Counts, Design

DESIGN = Design(3)


@pytest.mark.parametrize(
    ("rates", "expected"),
    [
        ({"before": 1, "after": 1}, "passing"),
        ({"before": 0, "after": 0}, "failing"),
        ({"before": 0, "after": 1}, "fixed"),
        ({"before": 1, "after": 0}, "broken"),
        ({"before": 0, "after": 0, "control": 1, "proposed": 1}, "eased"),
        ({"before": 0, "after": 0, "control": 0, "proposed": 1}, "eased"),
        ({"before": 0, "after": 1, "control": 1, "proposed": 1}, "fixed"),
        ({"before": 1, "after": 0, "control": 1, "proposed": 1}, "broken"),
        ({"before": 1, "after": 1, "control": 0, "proposed": 0}, "failing"),
        ({"before": 1, "after": 1, "control": 0, "proposed": 1}, "passing"),
        ({"control": 0, "proposed": 1}, "covered"),
        ({"control": 1, "proposed": 1}, "not_severe"),
        ({"control": 1, "proposed": 0}, "failing"),
        ({"proposed": 1}, "passing"),
        ({"after": 0}, "failing"),
    ],
)
def test_steady_cases(rates, expected):
    assert verdict(simulate(random.Random(0), rates, DESIGN), DESIGN)[0] == expected


def test_trials_go_only_to_the_arms_that_differ():
    arms = simulate(random.Random(0), {"before": 0, "after": 0, "control": 1, "proposed": 1}, DESIGN)
    assert {arm: counts.judged for arm, counts in arms.items()} == {
        "before": 2,
        "after": 5,
        "control": 2,
        "proposed": 5,
    }


def test_a_base_with_trials_is_not_tried_again():
    assert wanted({"before": Counts(2), "after": Counts()}, DESIGN) == {"after"}
    assert wanted({"before": Counts(20), "after": Counts(1, 1)}, DESIGN) == {"after"}


def test_errors_are_no_verdict():
    name, note = verdict({"before": Counts(9), "after": Counts(errors=9)}, DESIGN)
    assert name == "inconclusive" and "9 ended in errors" in note


def test_a_difference_that_the_budget_cannot_settle_is_inconclusive():
    design = Design(3, 2, 3)
    assert verdict(simulate(random.Random(0), {"before": 1, "after": 0}, design), design)[0] == "inconclusive"


def test_a_fix_is_not_credited_while_its_test_may_have_been_eased():
    arms = {"before": Counts(0, 30), "after": Counts(18, 12), "control": Counts(2), "proposed": Counts(3)}
    assert verdict(arms, DESIGN)[0] == "inconclusive"


def test_no_worse_is_said_only_after_the_equivalence_test():
    assert "could have gone unseen" in verdict({"before": Counts(2), "after": Counts(2)}, DESIGN)[1]
    assert "no worse" in verdict({"before": Counts(40), "after": Counts(40)}, DESIGN)[1]
    assert "no worse" not in verdict({"before": Counts(40), "after": Counts(40)}, DESIGN, edited=False)[1]


def test_each_pair_of_arms_is_one_comparison():
    assert comparisons(["before", "after"]) == comparisons(["control", "proposed"]) == 1
    assert comparisons(["before", "after", "control", "proposed"]) == 2
