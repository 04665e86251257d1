import pytest

from tests.support.repos import Repo
from tests.support.scans import latest, levels, scan
from tests.support.stories import FADED, FOREIGN, SKILL, bar_the_failure, results, skill, start_failing
from workbench.api import Library, WorkbenchError


@pytest.fixture
def branch(repo):
    start_failing(repo)
    repo.git("switch", "-qc", "change")
    return repo


def test_a_pull_request_is_its_net_change(branch):
    branch.commit({SKILL: skill(FOREIGN)}, "Try one thing")
    head = branch.commit({SKILL: skill(FADED)}, "Try another")
    (version,) = scan(branch, base="main").versions
    assert [new.clause.text for new in version.exclusions_added] == [FADED]
    assert (version.commit, version.message) == (head, "Try one thing\n\nTry another")


def test_what_main_did_meanwhile_is_not_part_of_it(branch):
    branch.commit({"README.md": "Hello"})
    branch.git("switch", "-q", "main")
    bar_the_failure(branch)
    branch.git("switch", "-q", "change")
    assert scan(branch, base="main").versions == ()


def test_results_alone_make_a_version_in_a_pull_request(branch):
    branch.commit(results("second", total="pass", split="pass", faded="pass"))
    assert [outcome.passed for outcome in latest(branch, base="main").outcomes] == [True] * 3
    assert len(scan(branch).versions) == 1


def test_ids_survive_a_squash_but_not_an_edit(branch):
    branch.commit({SKILL: skill(FOREIGN)})
    bar_the_failure(branch)
    reviewed = latest(branch, base="main").alerts
    branch.git("reset", "-q", "--soft", "main")
    branch.commit(message="Squashed")
    assert [alert.id for alert in latest(branch).alerts] == [alert.id for alert in reviewed]
    branch.commit({SKILL: skill(FADED, tail="2. Sum.")})
    assert latest(branch, base="main").alerts[0].id != reviewed[0].id


def test_ids_do_not_change_between_releases(repo):
    """Signed records hold these."""
    start_failing(repo)
    bar_the_failure(repo)
    (alert,) = latest(repo).alerts
    assert [alert.id, *(gap.id for gap in alert.gaps)] == [
        "b0c2645f714624b7",
        "51fc93ba48effd67",
        "feb7c7ca98255d89",
    ]


def test_an_unreadable_skill_blocks_only_the_change_that_breaks_it(branch):
    branch.commit({SKILL: b"\x00"})
    assert [problem.blocking for problem in scan(branch, base="main").problems] == [True]
    branch.commit({"README.md": "Hello"})
    assert [problem.blocking for problem in scan(branch, base="HEAD~1").problems] == [False]


def test_uncommitted_edits_have_the_ids_that_committing_gives_them(branch):
    branch.write({SKILL: skill(FADED)})
    assert len(scan(branch).versions) == 1
    pending = latest(branch, worktree=True)
    assert (pending.label, Library.open(branch.path).text(pending.blob)) == ("worktree", skill(FADED))
    assert latest(branch, worktree=True, base="main").alerts[0].id == pending.alerts[0].id
    branch.commit()
    assert latest(branch).alerts[0].id == pending.alerts[0].id


def test_line_ends_that_git_converts_are_no_edit(branch):
    branch.write({SKILL: skill().replace("\n", "\r\n")})
    assert len(scan(branch, worktree=True).versions) == 1


def test_bare_and_sha256_repositories(tmp_path):
    repo = Repo.create(tmp_path / "modern", "--object-format=sha256")
    start_failing(repo)
    bar_the_failure(repo)
    bare = repo.clone(tmp_path / "bare.git", "--bare")
    assert levels(latest(bare)) == levels(latest(repo, worktree=True)) == ["DEGENERATING_PROGRAMME"]
    with pytest.raises(WorkbenchError, match="bare"):
        scan(bare, worktree=True)


def test_a_scan_writes_nothing_and_runs_nothing(repo, tmp_path):
    repo.commit({SKILL: skill(), ".gitattributes": "* diff=spy filter=spy\n"})
    repo.write({SKILL: skill(FADED)})
    for key in ("core.fsmonitor", "diff.spy.textconv", "diff.external", "filter.spy.clean", "core.pager"):
        repo.git("config", key, f"touch {tmp_path}/ran; cat")

    def listing():
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}

    before = listing()
    assert latest(repo, worktree=True, base="HEAD").signals.scr == 1
    assert listing() == before


def test_progress_streams_every_version(branch):
    bar_the_failure(branch)
    updates = []
    report = scan(branch, progress=updates.append)
    assert tuple(version for update in updates for version in update.versions) == report.versions


def test_known_drift_is_an_alert_on_the_latest_version(repo):
    events = '[{"type": "version_bump", "old": "tillroll==1.0", "new": "tillroll==2.0"}]'
    repo.commit(
        {SKILL: skill(), "events.json": events, ".review/config.yaml": "drift: {events: events.json}"}
    )
    repo.commit({SKILL: skill(tail="2. Run `pip install tillroll==1.0`.")})
    assert [levels(version) for version in scan(repo).versions] == [[], ["CONTRACT_DRIFT"]]
    repo.commit({"events.json": "[{"})
    assert [problem.path for problem in scan(repo).problems] == ["events.json"]


def test_a_pull_request_is_judged_under_the_settings_of_its_base(branch):
    bar_the_failure(branch)
    branch.commit({".review/config.yaml": "thresholds: {scr: 9}"})
    done = branch.workbench("scan", "--base", "main")
    assert ("DEGENERATING" in done.stdout, "settings of main apply" in done.stderr) == (True, True)
    assert levels(latest(branch)) == []


def test_a_branch_is_seen_without_checking_it_out(branch):
    bar_the_failure(branch)
    checked_out = scan(branch, base="main"), scan(branch)
    branch.git("switch", "-q", "main")
    assert (scan(branch, base="main", head="change"), scan(branch, head="change")) == checked_out
    with pytest.raises(WorkbenchError, match="no working tree"):
        scan(branch, head="change", worktree=True)
