"""Reviewing branches that are not checked out, and committing the records."""

import pytest

from tests.support import stories
from tests.support.reviews import NOTE, NOW, Reviewed, exemption
from workbench.model.errors import WorkbenchError
from workbench.model.records import ALLOWED_SIGNERS, Draft
from workbench.service.review import signers
from workbench.service.review.branches import branches, default_base, verdict_on
from workbench.service.review.desk import Desk
from workbench.service.review.gate import gate_verdict, run_gate
from workbench.service.review.publishing import commit_records, plan_commit
from workbench.service.review.reviewers import TrustChange


@pytest.fixture
def reviewer(change, tmp_path):
    """A clone on main, with the change as origin/change and as a pull request from a fork."""
    change.repo.git("switch", "-q", "main")
    clone = Reviewed(change.repo.clone(tmp_path / "clone"), change.keys)
    clone.repo.git("update-ref", "refs/remotes/origin/pr/7", "origin/change")
    return clone


def desk_for(who, head, base="main"):
    return Desk(who.library, who.library.scan(base, head=head), clock=lambda: NOW)


def settle(who, head):
    desk = desk_for(who, head)
    (review,) = desk.state.alerts.values()
    drafts = [Draft("ack", gap.id, NOTE) for gap in review.open_gaps]
    batch = desk.prepare(
        [*drafts, Draft("exempt", review.alert.id, exemption())], signers.identify(who.library, who.key())
    )
    return signers.sign(who.library, batch)


def commit(who, head, base="main", **options):
    plan = plan_commit(who.library, who.library.scan(base, head=head), base, head, **options)
    commit_records(who.library, plan)
    return plan


def status(who, head):
    return run_gate(who.library, "main", now=NOW, head=head).exit_status


def test_branches_are_listed_with_their_verdicts(reviewer):
    reviewer.repo.git("branch", "change", "origin/change")
    reviewer.repo.git("update-ref", "refs/pull/8/merge", "origin/change")
    reviewer.repo.git("branch", "pages", reviewer.repo.git("commit-tree", "main^{tree}", "-m", "Unrelated"))
    assert default_base(reviewer.library) == "origin/main"
    found = {each.ref: verdict_on(reviewer.library, each).exit_status for each in branches(reviewer.library)}
    assert found == {"change": 1, "origin/pr/7": 1, "pages": 2}


def test_records_go_to_a_branch_that_is_not_checked_out(reviewer):
    records = settle(reviewer, "origin/change")
    verdict = gate_verdict(reviewer.library, "main", now=NOW, head="origin/change")
    assert (verdict.exit_status, verdict.uncommitted, verdict.only_uncommitted) == (1, 3, True)
    plan = commit(reviewer, "origin/change")
    assert (plan.branch, plan.push, plan.to_base) == ("change", "git push origin change", False)
    assert sorted(reviewer.repo.git("diff", "--name-only", "origin/change", "change").split()) == sorted(
        str(path.relative_to(reviewer.repo.path)) for path in records
    )
    assert (status(reviewer, "change"), reviewer.repo.git("status", "--porcelain")) == (0, "")
    assert [review.state for review in desk_for(reviewer, "change").state.alerts.values()] == ["settled"]
    with pytest.raises(WorkbenchError, match="no record"):
        commit(reviewer, "change")


def test_the_records_of_a_fork_go_to_the_base(reviewer):
    settle(reviewer, "origin/pr/7")
    plan = commit(reviewer, "origin/pr/7", "origin/main")
    assert (plan.branch, plan.push, plan.to_base) == ("main", "git push origin main", True)
    assert (status(reviewer, "origin/pr/7"), reviewer.repo.git("status", "--porcelain")) == (0, "")


def test_records_that_go_to_the_base_take_along_those_that_they_name(change):
    change.sign(Draft("ack", change.alert().gaps[0].id, NOTE))
    change.repo.commit()
    change.repo.git("switch", "-q", "main")
    settle(change, "change")
    assert len(commit(change, "change", to_base=True).borrowed) == 1
    assert (change.desk(base=None).state.problems, change.repo.git("status", "--porcelain")) == ((), "")


def test_only_records_are_committed_and_no_hook_runs(change):
    hook = change.repo.path / ".git/hooks/reference-transaction"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    listed = (change.repo.path / ALLOWED_SIGNERS).read_text()
    change.repo.write(
        {"staged.txt": "Mine", "README.md": "Loose", ALLOWED_SIGNERS: f"{listed}# Not approved\n"}
    )
    change.repo.git("add", "staged.txt")
    settle(change, None)
    assert commit(change, None).push == ""
    assert change.repo.git("status", "--porcelain").split() == [
        "M",
        ALLOWED_SIGNERS,
        "A",
        "staged.txt",
        "??",
        "README.md",
    ]
    assert change.repo.git("log", "-1", "--format=%s") == "Review receipt-reader"
    assert change.blockers() == []


def test_an_approved_change_of_trust_and_a_run_are_committed_with_the_records(change):
    signers.sign(
        change.library, TrustChange(change.library, change.key()).add("ben", f"{change.key('ben')}.pub")
    )
    change.repo.write({".review/runs/one.json": "{}"})
    assert {ALLOWED_SIGNERS, ".review/runs/one.json"} < set(commit(change, None).paths)
    assert change.repo.git("status", "--porcelain") == ""


def test_each_branch_gets_its_own_records(change):
    other = "skills/till-reader/SKILL.md"
    change.repo.git("switch", "-q", "main")
    change.repo.commit(
        {other: stories.skill(name="till-reader", uses=("Counting the float", "Closing the till"))}
    )
    change.repo.git("switch", "-q", "-c", "tills")
    change.repo.commit({other: stories.skill(name="till-reader", uses=("Counting the float",))})
    change.repo.git("switch", "-q", "main")
    for_tills = settle(change, "tills")
    settle(change, "change")
    assert len(commit(change, "change").paths) == 3
    assert all(path.exists() for path in for_tills)


def test_a_branch_that_cannot_take_the_commit_is_refused_and_nothing_is_lost(reviewer, tmp_path):
    records = settle(reviewer, "origin/change")
    plan = plan_commit(
        reviewer.library, reviewer.library.scan("main", head="origin/change"), "main", "origin/change"
    )
    reviewer.repo.git(
        "branch", "change", reviewer.repo.git("commit-tree", "main^{tree}", "-p", "main", "-m", "Mine")
    )
    with pytest.raises(WorkbenchError, match="update-ref failed"):
        commit_records(reviewer.library, plan)
    with pytest.raises(WorkbenchError, match="lacks commits"):
        commit(reviewer, "origin/change")
    reviewer.repo.git("worktree", "add", "-q", str(tmp_path / "elsewhere"), "change")
    with pytest.raises(WorkbenchError, match="another working tree"):
        commit(reviewer, "origin/change")
    with pytest.raises(WorkbenchError, match="no branch"):
        commit(reviewer, "origin/pr/7", base=None)
    (reviewer.repo.path / ".git/MERGE_HEAD").write_text(reviewer.repo.git("rev-parse", "change"))
    with pytest.raises(WorkbenchError, match="through a merge"):
        commit(reviewer, "origin/pr/7")
    assert all(path.exists() for path in records)


def test_since_signing_only_what_changed_is_shown_and_the_rest_is_signed_in_one_step(change):
    assert change.desk().since_signed(change.alert().id) is None
    signed_for = change.repo.git("rev-parse", "HEAD")
    change.settle()
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up."), "README.md": "Other"})
    since = change.desk().since_signed(change.alert().id)
    assert (since.commit, [each.path for each in since.changes]) == (signed_for, [stories.SKILL])
    assert ([each.record.kind for each in since.records], since.touched) == (["ack", "ack", "exempt"], ())
    change.sign(*since.drafts)
    assert change.blockers(worktree=True) == []


def test_since_signing_a_file_that_the_skill_reads_through_a_symlink_is_shown(change):
    change.repo.write({"shared/tips.md": "Squint."})
    (change.repo.path / stories.SKILL).with_name("tips.md").symlink_to("../../shared/tips.md")
    change.repo.commit(message="Share the tips")
    change.settle()
    change.repo.commit({"shared/tips.md": "Squint harder.", "shared/other.md": "Buy ink."})
    since = change.desk().since_signed(change.alert().id)
    assert [each.path for each in since.changes] == ["shared/tips.md"]


def test_a_gap_that_changed_is_not_signed_again_and_neither_is_the_decision(change):
    change.settle()
    change.repo.commit({stories.SKILL: stories.skill(f"{stories.FADED} or any crumpled slip")})
    since = change.desk().since_signed(change.alert().id)
    assert {gap.kind for gap in since.touched} == {"exclusion"}
    assert "exempt" not in {draft.kind for draft in since.drafts}
