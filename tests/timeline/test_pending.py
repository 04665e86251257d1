import pytest

from tests.support.scans import history, timeline
from tests.support.stories import CASES, FADED, SKILL, cases, results, skill

ZINE = "skills/zine/SKILL.md"


@pytest.fixture
def branch(repo):
    repo.commit({SKILL: skill(), CASES: cases("faded"), ZINE: skill(name="zine")})
    repo.git("switch", "-qc", "change")
    return repo


def test_a_run_that_a_later_commit_overwrites_still_counts(branch):
    failed = branch.commit({SKILL: skill(tail="2. Squint.")} | results("latest", faded="fail"))
    branch.commit({CASES: cases("faded", faded={"prompt": "Add 1 and 2"})})
    branch.commit(results("latest", faded="pass"))
    facts = timeline(branch, base="main")
    first, second = facts.runs
    assert [(run.results.first.status, run.interim.order) for run in facts.runs] == [("fail", 1), ("pass", 3)]
    assert (first.commit, first.position, second.position) == (failed, 1, 1)
    assert first.interim.own == second.interim.own == facts.revisions[-1].own != facts.revisions[0].own
    assert first.interim.cases[0].input != second.interim.cases[0].input == "Add 1 and 2"


def test_a_run_that_is_deleted_again_still_makes_a_version(branch):
    run = results("latest", faded="fail")
    branch.commit(run)
    branch.commit(dict.fromkeys(run))
    facts = timeline(branch, base="main")
    assert (len(facts.runs), len(facts.revisions)) == (1, 2)


def test_uncommitted_results_come_after_the_commits(branch):
    branch.commit(results("latest", faded="fail"))
    branch.write(results("latest", faded="pass"))
    runs = timeline(branch, base="main", worktree=True).runs
    assert [(run.results.first.status, run.interim.order) for run in runs] == [("fail", 1), ("pass", 2)]


def test_only_the_commits_that_touch_a_skill_speak_for_it(branch, monkeypatch):
    branch.commit({ZINE: skill(name="zine", tail="2. Fold.")}, "Fold zines")
    monkeypatch.setenv("GIT_AUTHOR_EMAIL", "second@example.org")
    branch.commit({CASES: cases("faded", "total")}, "Add a case")
    branch.commit({"README.md": "Hello"}, "Greet")
    revision = timeline(branch, base="main").revisions[-1]
    assert (revision.messages, revision.emails) == (("Add a case",), ("second@example.org",))


@pytest.mark.parametrize("edited", [False, True])
def test_a_merge_speaks_only_for_what_was_changed_while_making_it(branch, edited):
    branch.commit({SKILL: skill(FADED)} | results("mine", faded="fail"), "Narrow")
    branch.git("switch", "-q", "main")
    branch.commit({CASES: cases("faded", "total")} | results("theirs", faded="pass"), "On main")
    branch.git("switch", "-q", "change")
    branch.git("merge", "-q", "--no-commit", "main")
    branch.commit({SKILL: skill(FADED, tail="2. Sum.")} if edited else {}, "Merge")
    branch.commit({"README.md": "Hello"}, "Greet")
    facts = history(branch, base="main").timelines[SKILL]
    assert facts.revisions[-1].messages == (("Narrow", "Merge") if edited else ("Narrow",))
    assert [run.results.first.status for run in facts.runs] == ["pass", "fail"]


def test_a_commit_that_edits_a_file_behind_a_symlink_is_credited(repo):
    repo.write({SKILL: skill(), "shared/tips.md": "Squint."})
    (repo.path / SKILL).with_name("tips.md").symlink_to("../../shared/tips.md")
    repo.commit({})
    repo.git("switch", "-qc", "change")
    repo.commit({"shared/tips.md": "Squint harder."}, "Sharpen the tips")
    repo.commit({"notes.txt": "Buy ink."}, "Note the ink")
    assert timeline(repo, base="main").revisions[-1].messages == ("Sharpen the tips",)
