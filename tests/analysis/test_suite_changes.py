import json

import pytest

from tests.support.scans import alert, latest, levels, scan, suite_changes
from tests.support.stories import CASES, FOREIGN, PROMPTS, SKILL, cases, results, skill, start_failing

ALL = ("total", "split", "faded")


def numbered(prompts):
    return json.dumps({"evals": [{"id": id, "prompt": prompt} for id, prompt in enumerate(prompts, 1)]})


@pytest.mark.parametrize(
    ("definitions", "change"),
    [
        (cases("total", "split"), "deleted"),
        (cases(*ALL, faded={"skip": True}), "skipped"),
        (cases(*ALL, faded={"should_trigger": False}), "flipped"),
        (cases(*ALL, faded={"prompt": "What did I pay on this crisp receipt?"}), "reworded"),
    ],
)
def test_weakening_a_failing_case_is_raised_until_it_is_undone(repo, definitions, change):
    start_failing(repo)
    repo.commit({CASES: definitions})
    version = latest(repo)
    assert suite_changes(version) == [("faded", change)]
    assert (version.alerts[0].level, version.alerts[0].evidence) == ("SUITE_WEAKENED", "results")
    assert not version.alerts[0].undone
    repo.commit({CASES: cases(*ALL)})
    assert scan(repo).versions[1].alerts[0].undone


def test_a_disabled_file_skips_its_cases(repo):
    repo.commit({SKILL: skill(), CASES: cases("total")})
    repo.commit({CASES: None, f"{CASES}.disabled": cases("total")})
    assert suite_changes(latest(repo)) == [("total", "skipped")]


def test_renumbering_around_a_deletion_blames_the_deleted_input(repo):
    repo.commit({SKILL: skill(), CASES: numbered(PROMPTS[id] for id in ALL)})
    repo.commit({CASES: numbered([PROMPTS["faded"], PROMPTS["total"]])})
    (change,) = latest(repo).suite_changes
    assert (change.change, change.before.input) == ("deleted", PROMPTS["split"])


def test_a_freed_number_does_not_bring_a_case_back(repo):
    repo.commit({SKILL: skill(), CASES: numbered([PROMPTS["total"], PROMPTS["faded"]])})
    repo.commit({CASES: numbered([PROMPTS["total"]])})
    repo.commit({CASES: numbered([PROMPTS["total"], PROMPTS["warranty"]])})
    assert suite_changes(latest(repo)) == [("2", "added")]


def test_moving_the_file_is_no_change(repo):
    start_failing(repo)
    repo.commit({CASES: None, "tests/receipt-reader/evals.json": cases(*ALL)})
    assert (suite_changes(latest(repo)), levels(latest(repo))) == ([], [])


@pytest.mark.parametrize(
    ("also", "message", "raised"),
    [({}, "Simplify", False), ({}, "De-flake the totals", True), ({SKILL: skill(FOREIGN)}, "Simplify", True)],
)
def test_altering_needs_a_cause(repo, also, message, raised):
    repo.commit({SKILL: skill(), CASES: cases("total", total={"expectations": ["a sum", "the month"]})})
    repo.commit({CASES: cases("total", total={"expectations": ["a sum", "a date"]})} | also, message)
    version = latest(repo)
    assert suite_changes(version) == [("total", "altered")]
    assert ("SUITE_WEAKENED" in levels(version)) is raised


def test_loosening_needs_none(repo):
    repo.commit({SKILL: skill(), CASES: cases("total", total={"expectations": ["a sum", "the month"]})})
    repo.commit({CASES: cases("total", total={"expectations": ["a sum"]})}, "Simplify")
    assert (suite_changes(latest(repo)), levels(latest(repo))) == (
        [("total", "loosened")],
        ["SUITE_WEAKENED"],
    )


def test_a_changed_comment_is_evidence(repo):
    path = "tests/receipt-reader/eval.yaml"
    comment = "  # Cut down. It was flaky\n  # on long receipts\n"
    repo.commit({SKILL: skill(), path: "scenarios:\n- name: a\n  prompt: Add these up\n"})
    repo.commit({path: f"scenarios:\n- name: a\n{comment}  prompt: Add up one line\n"})
    assert latest(repo).alerts[0].quote == "It was flaky on long receipts"


def test_a_failing_case_left_out_of_the_results_is_raised_once(repo):
    start_failing(repo)
    repo.commit({SKILL: skill(tail="2. Sum.")} | results("second", total="pass", split="pass"))
    assert suite_changes(latest(repo)) == [("faded", "unrun")]
    repo.commit({SKILL: skill(tail="2. Add.")} | results("third", total="pass", split="pass"))
    assert levels(latest(repo)) == []


def test_a_time_out_is_neither_unrun_nor_a_better_pass_rate(repo):
    start_failing(repo)
    repo.commit({SKILL: skill(tail="2. Sum.")} | results("second", total="pass", split="pass", faded="error"))
    assert levels(latest(repo)) == []


@pytest.mark.parametrize(("moved", "raised"), [("split", False), ("faded", True)])
def test_a_case_that_moves_to_a_sibling_matters_only_if_it_was_failing(repo, moved, raised):
    start_failing(repo)
    kept = cases(*(id for id in ALL if id != moved))
    repo.commit(
        {
            CASES: kept,
            "skills/zine/SKILL.md": skill(name="zine"),
            "skills/zine/evals/evals.json": cases(moved),
        }
    )
    version = scan(repo).versions[1]
    assert (suite_changes(version), version.suite_changes[0].detail) == ([(moved, "moved")], "to zine")
    assert ("SUITE_WEAKENED" in levels(version)) is raised


def test_many_quiet_cases_are_one_gap_and_a_failing_one_keeps_its_own(repo):
    many = [PROMPTS["faded"], *(f"Receipt number {number}" for number in range(20))]
    repo.commit({SKILL: skill(), CASES: numbered(many)} | results("first", faded="fail"))
    repo.commit({CASES: None})
    assert [len(gap.cases) for gap in alert(latest(repo), "SUITE_WEAKENED").gaps] == [1, 20]


def test_a_broken_file_deletes_no_case_and_does_not_count_as_unchanged(repo):
    start_failing(repo)
    repo.commit({CASES: cases(*ALL)[:40]})
    report = scan(repo)
    assert {change for _, change in suite_changes(report.versions[-1])} == {"altered"}
    assert [problem.path for problem in report.problems] == [CASES]


def test_a_flip_that_only_the_results_show(repo):
    repo.commit({SKILL: skill()} | results("first", faded="fail"))
    repo.commit(
        {SKILL: skill(tail="2. Sum.")} | results("second", faded={"status": "pass", "should_trigger": False})
    )
    version = latest(repo)
    assert (suite_changes(version), version.newly_passing) == ([("faded", "flipped")], ())
