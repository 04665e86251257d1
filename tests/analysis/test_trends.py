import random

import pytest
from scipy import stats

from tests.support.pulls import FIXED, pull, verdicts
from tests.support.scans import alert, latest, scan
from tests.support.stories import CASES, SKILL, cases, results, skill
from workbench.analysis.casebook import Tracked
from workbench.analysis.falls import Alike, decline
from workbench.analysis.joining import Handles, join_rows
from workbench.analysis.statistics import chance_of_difference
from workbench.evals.suite import CaseKey
from workbench.model.evals import Outcome, Source


def night(name, passing, **fields):
    rows = {f"slip-{n}": {"status": "pass" if n < passing else "fail", **fields} for n in range(12)}
    return results(name, **rows)


def samples(*runs):
    keys = [Alike(Tracked(CaseKey(str(n), "")), 0, ()) for n in range(len(runs[0]))]
    return [
        {key: Outcome("", bool(ok), ok, 1 - ok, 0, Source(""), 0) for key, ok in zip(keys, run, strict=True)}
        for run in runs
    ]


@pytest.mark.parametrize(
    ("change", "ruling", "why"),
    [
        (FIXED | night("second", 3), "blocking", "came with an edit"),
        (FIXED | night("second", 10), "advisory", "within noise"),
        (night("second", 3), "advisory", "no edit"),
    ],
)
def test_a_regression_blocks_when_it_follows_an_edit_and_is_beyond_noise(repo, change, ruling, why):
    repo.commit({SKILL: skill()} | night("first", 12))
    version = pull(repo, change)
    assert verdicts(version) == {"REGRESSION": ruling}
    assert why in version.alerts[0].why


def test_another_model_is_no_regression(repo):
    repo.commit({SKILL: skill()} | night("first", 12, model="eagle"))
    version = pull(repo, FIXED | night("second", 2, model="wren"))
    assert (verdicts(version), version.progress.kind) == ({}, "none")


def test_a_fall_between_edits_is_a_decline_until_it_is_recovered(repo):
    repo.commit({SKILL: skill()} | night("first", 6))
    repo.commit(FIXED | night("second", 12))
    assert scan(repo).skills[0].trend == "progressive"
    repo.commit(night("third", 7))
    repo.commit(night("fourth", 2))
    (found,) = scan(repo).skills
    assert (found.trend, [point.cases.passed for point in found.points]) == ("declining", [6, 12, 7, 2])
    assert alert(latest(repo), "REGRESSION").advisory
    repo.commit(night("fifth", 12))
    assert scan(repo).skills[0].decline == ""


def test_flaky_cases_seldom_read_as_a_decline():
    dice = random.Random(7)
    histories = ([[int(dice.random() < 0.6) for _ in range(10)] for _ in range(12)] for _ in range(200))
    assert sum(bool(decline(samples(*runs))) for runs in histories) <= 10


def test_a_small_suite_declines_once_enough_runs_agree():
    assert not decline(samples([1, 1, 1], [0, 0, 1]))
    assert "100% to 33%" in decline(samples(*[[1, 1, 1]] * 6, *[[0, 0, 1]] * 6))


@pytest.mark.parametrize("table", [(18, 2, 9, 11), (30, 10, 22, 18), (5, 5, 5, 5)])
def test_for_one_case_the_test_is_scipys_corrected_chi_square(table):
    total = sum(table)
    statistic = stats.chi2_contingency([table[:2], table[2:]]).statistic * (total - 1) / total
    assert chance_of_difference([table]) == pytest.approx(stats.chi2.sf(statistic, 1))


@pytest.mark.parametrize(
    ("row", "index"),
    [
        (Handles("2", ""), 1),
        (Handles("faded-paper", ""), 1),
        (Handles("eval-2-pale", ""), 1),
        (Handles("9", "Total it"), 0),
        (Handles("1", "", suite="triggers"), 2),
        (Handles("1", "Something else", suite="mileage"), None),
    ],
)
def test_a_row_finds_its_case_by_number_name_input_or_suite(row, index):
    known = [
        Handles("1", "Total it", "", "evals/evals.json", defined=True),
        Handles("2", "Read it", "Faded paper", "evals/evals.json", defined=True),
        Handles("1", "Sing it", "", "evals/triggers.json", defined=True),
    ]
    assert join_rows(known, [row]).get(0) == index


def test_a_number_reads_as_a_case(repo):
    numbered = {CASES: cases("faded", faded={"id": 21})}
    repo.commit({SKILL: skill()} | numbered | results("first", **{"21": "fail"}))
    record = pull(repo, FIXED | results("second", **{"21": "pass"})).progress
    assert record.statement.startswith("Real progress: case 21 failed before")
