import pytest

from tests.support.pulls import CHECKS, FIXED, TIDIED, failing_base, pull, run, suite, verdicts
from tests.support.scans import alert, latest, scan, suite_changes
from tests.support.stories import CASES, FADED, FOLDER, PROMPTS, SKILL, cases, results, skill

GREEN = run("second", "pass")


def test_a_fix_is_credited_with_its_number_of_trials(repo):
    failing_base(repo)
    version = pull(repo, FIXED | GREEN)
    assert (version.progress.kind, version.newly_passing, verdicts(version)) == ("case_fixed", ("faded",), {})
    assert "in 1 of 1 trial" in version.progress.statement


def test_a_tighter_yardstick_does_not_stand_in_the_way(repo):
    failing_base(repo)
    version = pull(repo, FIXED | suite(expectations=[*CHECKS, "Gives the date"]) | GREEN)
    assert (version.progress.kind, verdicts(version)) == ("case_fixed", {})


@pytest.mark.parametrize(
    ("failure", "change", "reason"),
    [
        ("fail", GREEN, "the skill did not change"),
        ("fail", FIXED | suite(threshold=0.2) | GREEN, "was loosened"),
        ("fail", FIXED | suite(judge="lenient") | GREEN, "was altered"),
        ("fail", FIXED | suite(prompt="What does this crisp slip say?") | GREEN, "was reworded"),
        ("fail", {SKILL: skill(FADED)} | GREEN, "now excludes the case"),
        ("fail", {SKILL: skill(tail=f'2. Asked "{PROMPTS["faded"]}", guess.')} | GREEN, "quotes the case"),
        (
            {"status": "fail", "model": "wren"},
            FIXED | run("second", {"status": "pass", "model": "eagle"}),
            "from wren to eagle",
        ),
        (
            {"status": "fail", "timestamp": "2026-03-02T08:00:00Z"},
            FIXED | run("second", {"status": "pass", "timestamp": "2026-03-01T08:00:00Z"}),
            "no later than",
        ),
        (
            {"status": "fail", "score": 0.5},
            FIXED | run("second", {"status": "pass", "score": 0.5}),
            "failed with 0.5",
        ),
        (
            {"status": "fail", "score": 0.1},
            FIXED | run("second", {"status": "pass", "score": 0.6}),
            "below its threshold of 0.8",
        ),
    ],
)
def test_an_unearned_pass_counts_for_nothing_and_the_record_says_why(repo, failure, change, reason):
    failing_base(repo, failure)
    version = pull(repo, change)
    assert (version.progress.kind, version.newly_passing, version.still_failing) == ("none", (), ("faded",))
    assert reason in version.progress.statement


def test_a_second_try_within_the_change_must_change_the_skill_again(repo):
    failing_base(repo)
    assert pull(repo, TIDIED | run("second", "fail"), run("third", "pass")).progress.kind == "none"
    assert (
        pull(repo, TIDIED | run("fourth", "fail"), FIXED | run("fifth", "pass")).progress.kind == "case_fixed"
    )


def test_a_failure_that_the_change_overwrote_still_counts(repo):
    failing_base(repo, "pass")
    version = pull(
        repo, TIDIED | run("second", "fail"), suite(expectations=["Replies"]) | run("second", "pass")
    )
    assert "what was failing: faded" in alert(version, "SUITE_WEAKENED").why


def test_a_failure_under_the_new_yardstick_is_revealed_and_not_hidden(repo):
    failing_base(repo, "pass")
    version = pull(repo, suite(expectations=["Gives every line", "Gives the tax"]) | run("second", "fail"))
    assert (verdicts(version), version.progress.kind) == ({}, "none")


@pytest.mark.parametrize(("passes", "expected"), [(2, {"SUITE_WEAKENED": "blocking"}), (3, {})])
def test_three_passes_in_a_row_on_the_base_end_a_failure(repo, passes, expected):
    failing_base(repo)
    for night in range(passes):
        repo.commit(run(f"night-{night}", "pass"))
    assert verdicts(pull(repo, suite(prompt="What does this crisp slip say?"))) == expected


def test_passes_within_the_change_end_no_failure(repo):
    failing_base(repo)
    assert pull(repo, *(run(f"try-{n}", "pass") for n in range(4))).still_failing == ("faded",)


def test_a_quoted_case_earns_nothing_from_a_later_edit(repo):
    failing_base(repo)
    quoting = f'2. Asked "{PROMPTS["faded"]}", look closely.\n'
    repo.commit({SKILL: skill(tail=quoting)})
    assert pull(repo, {SKILL: skill(tail=quoting + "3. Be brief.")} | GREEN).progress.kind == "none"


def test_lifting_an_exclusion_lets_the_case_earn_its_pass(repo):
    failing_base(repo)
    repo.commit({SKILL: skill(FADED)})
    assert pull(repo, FIXED | GREEN).progress.kind == "case_fixed"


def test_a_failure_does_not_leave_with_a_duplicate(repo):
    failing_base(repo)
    repo.commit({f"{FOLDER}/evals/copy.json": suite()[CASES]})
    repo.commit({CASES: None})
    assert suite_changes(latest(repo)) == []
    eased = {f"{FOLDER}/evals/copy.json": suite(expectations=["Replies", "Is polite"])[CASES]}
    assert verdicts(pull(repo, eased)) == {"SUITE_WEAKENED": "blocking"}


def test_a_weaker_duplicate_does_not_stand_in_for_the_case(repo):
    failing_base(repo)
    repo.commit({f"{FOLDER}/evals/copy.json": suite(threshold=0.1)[CASES]})
    assert suite_changes(pull(repo, {CASES: None})) == [("faded", "loosened")]


@pytest.mark.parametrize(
    ("outcomes", "changes"),
    [
        ({"total": "pass"}, []),
        ({"total": "pass", "split": "pass"}, [("faded", "unrun")]),
        ({"faded": "skip"}, [("faded", "unrun")]),
    ],
)
def test_a_failing_case_is_unrun_only_when_skipped_or_left_out_of_most_of_its_suite(repo, outcomes, changes):
    failing_base(repo)
    assert suite_changes(pull(repo, results("second", **outcomes))) == changes


def test_an_error_is_not_a_pass_whatever_the_message_says(repo):
    failing_base(repo)
    version = pull(repo, run("second", "error"), message="All evals pass")
    assert verdicts(version) == {"FALSE_PROGRESS": "blocking"}


def test_a_later_bad_night_does_not_contradict_what_was_true(repo):
    failing_base(repo)
    repo.commit(FIXED | GREEN, "All evals pass")
    repo.commit(run("night", "fail"))
    assert [claim.verdict for claim in latest(repo).progress.claims] == ["confirmed"]


@pytest.mark.parametrize(
    ("message", "ruling"), [("Add an example", "advisory"), ("Get the flaky eval to pass", "blocking")]
)
def test_quoting_a_case_that_is_not_failing_is_advisory_unless_the_author_speaks_of_failures(
    repo, message, ruling
):
    repo.commit({SKILL: skill(), CASES: cases("total", "split")})
    version = pull(repo, {SKILL: skill(tail=f'2. For "{PROMPTS["split"]}", round up.')}, message=message)
    assert verdicts(version) == {"EVAL_LEAKED": ruling}
    assert (version.leaks[0].path, version.leaks[0].quoted) == (SKILL, PROMPTS["split"])


def test_a_case_added_with_its_example_is_no_leak(repo):
    repo.commit({SKILL: skill(), CASES: cases("total")})
    repo.commit(
        {SKILL: skill(tail=f'2. For "{PROMPTS["split"]}", round up.'), CASES: cases("total", "split")}
    )
    assert scan(repo).versions[-1].leaks == ()
