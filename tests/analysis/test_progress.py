import pytest

from tests.support.scans import alert, latest, levels
from tests.support.stories import CASES, FADED, FOLDER, PROMPTS, SKILL, cases, results, skill, start_failing
from workbench.analysis.progress_claims import Results, check_claims
from workbench.analysis.statistics import sign_test, wilson
from workbench.model.findings import Tally

EDIT = {SKILL: skill(tail="2. Raise the contrast.")}
AS_BEFORE = {"total": "pass", "split": "pass", "faded": "fail"}


@pytest.mark.parametrize(
    ("outcomes", "kind"),
    [
        (None, "not_confirmed"),
        (AS_BEFORE | {"split": "fail", "faded": "pass"}, "regressed"),
        (AS_BEFORE | {"faded": "pass"}, "case_fixed"),
        (AS_BEFORE | {"warranty": "pass"}, "coverage_added"),
        (AS_BEFORE | {"warranty": "fail"}, "uncertainty_reduced"),
        (AS_BEFORE, "none"),
    ],
)
def test_the_class_is_the_first_that_holds(repo, outcomes, kind):
    start_failing(repo)
    repo.commit(EDIT | (results("second", **outcomes) if outcomes else {}))
    assert latest(repo).progress.kind == kind


def test_lifting_an_exclusion_whose_class_passes_restores_scope(repo):
    repo.commit({SKILL: skill(FADED)} | results("first", faded="pass"))
    repo.commit({SKILL: skill()} | results("second", faded="pass"))
    assert latest(repo).progress.kind == "scope_restored"


def test_a_tie_fails_and_steadying_it_reduces_uncertainty(repo):
    ((path, one_pass),) = results("first", total="pass").items()
    repo.commit({SKILL: skill(), path: one_pass + one_pass.replace("pass", "fail")})
    (outcome,) = latest(repo).outcomes
    assert (outcome.passed, outcome.flaky) == (False, True)
    repo.commit(EDIT | results("second", total="fail"))
    assert latest(repo).progress.kind == "uncertainty_reduced"


def test_dropping_the_failing_case_is_false_progress(repo):
    start_failing(repo)
    repo.commit(
        {CASES: cases("total", "split")} | results("second", total="pass", split="pass"), "Evals are green"
    )
    version = latest(repo)
    assert (version.progress.headline_before, version.progress.headline_after) == (Tally(2, 3), Tally(2, 2))
    assert [gap.kind for gap in alert(version, "FALSE_PROGRESS").gaps] == ["progress", "claim"]
    assert version.progress.next_action == "Make `faded` pass."
    assert "too small" in version.progress.noise


def test_a_full_run_after_a_partial_one_is_not_false_progress(repo):
    start_failing(repo)
    repo.commit(EDIT | results("second", faded="fail"))
    repo.commit({SKILL: skill()} | results("third", **AS_BEFORE))
    assert levels(latest(repo)) == []


def test_a_changelog_makes_claims_too(repo):
    start_failing(repo)
    log = {f"{FOLDER}/CHANGELOG.md": "## Next\n- Fixed the failing thermal eval\n"}
    repo.commit(EDIT | log | results("second", **AS_BEFORE))
    assert [claim.verdict for claim in latest(repo).progress.claims] == ["contradicted"]


def test_attempts_share_one_count_through_renames(repo, tmp_path):
    start_failing(repo)
    repo.commit(EDIT | results("second", **AS_BEFORE))
    renamed = {CASES: cases("total", "split", "faded", faded={"id": "thermal"})}
    repo.commit(renamed | results("third", total="pass", split="pass", thermal="fail"))
    record = latest(repo).progress
    assert (record.target_case, record.attempts) == ("thermal", 2)
    assert latest(repo.clone(tmp_path / "cut", "--depth=2")).progress.attempts is None


def test_activity_tells_the_hard_core_from_the_belt(repo):
    start_failing(repo)
    repo.commit({SKILL: skill(FADED, tail="2. Sum.")})
    activity = latest(repo).progress.activity
    assert activity == "Edited When NOT to Use (hard core); edited Method (protective belt)"


def test_a_change_of_model_is_named(repo):
    repo.commit({SKILL: skill()} | results("first", total={"status": "fail", "model": "small"}))
    repo.commit(EDIT | results("second", total={"status": "pass", "model": "large"}))
    assert "The model changed from small to large." in latest(repo).progress.noise


HALF_FIXED = Results((0.75,), True, frozenset({"faded"}), False, False, True)


@pytest.mark.parametrize(
    ("message", "verdicts"),
    [
        ("Fix the failing tip eval", ["confirmed"]),
        ("Fix the failing faded eval", ["contradicted"]),
        ("Pass rate goes from 50% to 75%", ["confirmed"]),
        ("Now 100%", ["contradicted"]),
        ("4/4 cases pass", ["contradicted"]),
        ("All evals pass", ["contradicted"]),
        ("Edit\n\nAt last ALL  evals\n  now pass.", ["contradicted"]),
        ("This should fix the failing eval", []),
        ("Cut the length by 40%", []),
        ("Fix a typo in the eval prompt", []),
        ("zine: all evals pass", []),
    ],
)
def test_claims(message, verdicts):
    assert [
        claim.verdict for claim in check_claims([message], "receipt-reader", ["zine"], lambda: HALF_FIXED)
    ] == verdicts


def test_statistics_agree_with_scipy():
    from scipy.stats import binomtest

    for successes, trials in [(0, 5), (3, 4), (17, 40), (600, 600)]:
        expected = binomtest(successes, trials)
        assert wilson(successes, trials) == pytest.approx(
            tuple(expected.proportion_ci(method="wilson")), abs=1e-6
        )
        assert sign_test(successes, trials - successes) == pytest.approx(expected.pvalue)


def test_a_copy_of_a_passing_case_is_no_progress(repo):
    start_failing(repo)
    repo.commit(EDIT | results("second", **AS_BEFORE, again={"status": "pass", "input": PROMPTS["total"]}))
    assert (latest(repo).newly_passing, levels(latest(repo))) == ((), ["FALSE_PROGRESS"])
