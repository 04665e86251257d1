"""Ways in which a change could pass on a record that was not meant for it, or unseen."""

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.keys import public_line
from tests.support.reviews import (
    NOTE,
    NOW,
    Folded,
    Reviewed,
    barring,
    exemption,
    in_days,
    of_skill,
    version,
    with_reviewer,
)
from workbench.model.findings import Report
from workbench.model.records import ALLOWED_SIGNERS, Draft
from workbench.review.compose import Refused, identified
from workbench.review.dates import stamp
from workbench.service.review import signers
from workbench.service.review.blind_spots import hidden_history
from workbench.service.review.gate import run_gate
from workbench.service.review.past_decisions import outlived_rejections
from workbench.service.review.reviewers import sign_off_backlog

RETITLED = {stories.SKILL: stories.skill(stories.FADED).replace("## Method", "## Steps")}


def sign_by_hand(change, batch, **edits):
    """What a trusted reviewer could write without the commands."""
    records = tuple(identified(replace(signed.record, seen=(), **edits)) for signed in batch.records)
    signers.sign(change.library, replace(batch, records=records))
    change.repo.commit(message="Review")


def answer(change):
    change.sign(*(Draft("ack", gap.id, NOTE) for gap in change.alert().gaps))


def test_the_same_edit_after_a_revert_needs_a_new_sign_off(change):
    change.settle()
    change.repo.commit({stories.SKILL: stories.skill()}, "Take it back")
    change.merge()
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED)})
    assert "sign-off is spent" in change.gate().blockers[0].message
    assert [review.state for review in change.desk(base=None).state.alerts.values()] == ["settled", "open"]
    change.settle(fields=exemption(evidence="Their second notice"))
    assert change.blockers() == []
    assert {review.state for review in change.desk(base=None).state.alerts.values()} == {"settled"}


def test_an_old_branch_cannot_bring_back_what_was_merged_and_reverted(change):
    change.settle()
    change.repo.git("switch", "-q", "main")
    change.repo.commit({f"{stories.FOLDER}/notes.md": "Add up."})
    assert change.blockers(head="change") == []
    change.repo.commit({f"{stories.FOLDER}/notes.md": None})
    change.repo.git("merge", "-q", "--squash", "change")
    change.repo.commit(message="Squashed")
    assert change.blockers(head="change") == []
    change.repo.commit({stories.SKILL: stories.skill()}, "Take it back")
    (blocker,) = change.gate(head="change").blockers
    assert ("spent" in blocker.message, blocker.commands) == (True, ("git merge main",))


def test_records_that_reach_the_base_first_settle_the_change(change):
    change.settle()
    change.repo.git("switch", "-q", "main")
    change.repo.git("cherry-pick", "change")
    change.repo.git("switch", "-q", "-C", "change", "change~")
    assert change.blockers() == []
    assert [review.state for review in change.desk().state.alerts.values()] == ["settled"]


def test_a_sign_off_covers_a_change_that_was_merged_commit_by_commit(change):
    change.repo.commit(RETITLED)
    change.settle()
    state = change.desk(base=None).state
    assert ([review.state for review in state.alerts.values()], len(state.stagnant)) == (["settled"], 1)


def test_a_rejection_follows_its_facts_until_a_decision_names_it(change):
    with_reviewer(change, "ben")
    answer(change)
    (rejection,) = change.sign(Draft("reject", change.alert().id, {"note": "Faded paper is our trade"}))
    with pytest.raises(Refused, match="--overrules"):
        change.sign(Draft("exempt", change.alert().id, exemption()), who="ben")
    change.repo.commit(RETITLED)
    result = change.gate()
    assert "Faded paper is our trade" in result.blockers[0].message
    assert f"--overrules {rejection.stem[:12]}" in result.blockers[0].commands[-1]
    assert (result.reviews[0].state, [gap.stale for gap in result.reviews[0].gaps]) == (
        "rejected",
        [None, None],
    )
    with pytest.raises(Refused, match="--overrules"):
        change.settle()
    change.settle(fields=exemption(overrules=rejection.stem[:8]))
    assert change.blockers() == []


def test_a_rejection_outlasts_a_push_with_results_that_end_the_alert(change):
    change.repo.git("reset", "-q", "--hard", "main")
    change.repo.commit({stories.SKILL: stories.skill(stories.FOREIGN)})
    change.sign(Draft("reject", change.alert().id, NOTE))
    passing = stories.results("second", total="pass", split="pass", faded="pass")
    change.repo.commit(
        {stories.SKILL: stories.skill(stories.FOREIGN, tail="2. Raise the contrast.")} | passing
    )
    assert change.blockers() == ["alert"]
    change.repo.commit({stories.SKILL: stories.skill(tail="2. Raise the contrast.")})
    assert change.blockers() == []


def test_an_exemption_for_content_that_was_edited_is_not_live(change):
    change.settle()
    change.repo.commit(RETITLED)
    state = change.desk().state
    assert ([(each.status, each.holds) for each in state.commitments], state.stagnant) == (
        [("stale", False)],
        set(),
    )


def test_the_gate_fails_an_exemption_from_the_day_after_its_last(change):
    change.settle(fields=exemption(10))
    assert [change.gate(day=day).exit_status for day in (10, 11)] == [0, 1]


def test_the_gate_does_not_believe_the_clock_of_a_new_record(change):
    change.repo.git("switch", "-q", "main")
    last_day = in_days(5).replace("-", "")
    change.repo.commit({ALLOWED_SIGNERS: f'ana valid-before="{last_day}" {public_line(change.key())}\n'})
    change.repo.git("switch", "-q", "change")
    change.settle()
    assert [change.gate(day=day).exit_status for day in (0, 8)] == [0, 1]
    assert change.gate(day=8).reviews[0].open_gaps


def test_a_backlog_record_never_excuses_an_open_change(change):
    identity = signers.identify(change.library, change.key())
    with pytest.raises(Refused, match="never an open change"):
        sign_off_backlog(change.library.scan("main"), identity)
    with pytest.raises(Refused, match="note is missing"):
        sign_off_backlog(change.library.scan(), identity, " ")
    batch = sign_off_backlog(change.library.scan(), identity, "All of it", NOW)
    assert change.alert().id in batch.records[0].record.covers
    sign_by_hand(change, batch)
    assert change.blockers() == ["alert"]
    assert [review.state for review in change.desk().state.alerts.values()] == ["open"]


def test_a_decision_does_not_settle_while_a_gap_is_open(change):
    first, *_ = change.settle()
    change.sign(Draft("revoke", first.stem, NOTE))
    change.repo.commit()
    for review in (change.gate().reviews[0], *change.desk(base=None).state.alerts.values()):
        assert (review.state, review.needs, review.advisory) == ("open", "an answer to 1 gap", False)
    assert change.blockers() == ["alert"]


def test_an_accept_that_the_commands_would_refuse_does_not_count(change):
    answer(change)
    batch = change.prepare(Draft("exempt", change.alert().id, exemption()))
    sign_by_hand(change, batch, kind="accept", fields=NOTE, time=stamp(NOW))
    assert "is not enough" in change.gate().blockers[0].message


def test_a_shallow_clone_cannot_verify_a_change_of_scope_or_cases(change, tmp_path):
    change.repo.git("switch", "-q", "-c", "harmless", "main")
    change.repo.commit({stories.SKILL: stories.skill(tail="2. Add up.")})
    change.repo.git("switch", "-q", "-c", "cases", "main")
    change.repo.commit({stories.CASES: stories.cases("total", "split", "faded", faded={"prompt": "Say hi"})})
    change.repo.git("switch", "-q", "main")
    clone = Reviewed(
        change.repo.clone(tmp_path / "shallow", "--bare", "--depth=1", "--no-single-branch"), None
    )
    for branch in ("harmless", "cases", "change"):
        tree = clone.repo.git("commit-tree", f"{branch}^{{tree}}", "-p", "main", "-m", "Fetched")
        result = run_gate(clone.library, "main", head=tree)
        assert result.exit_status == (0 if branch == "harmless" else 2)
        assert "shallow clone" in result.notes[-1]


def test_any_change_of_scope_needs_the_history_unless_the_skill_is_new():
    clause = barring().exclusions_added[0].clause
    edits = [
        version("b", "a", **{name: (clause,)}) for name in ("exclusions_removed", "capabilities_removed")
    ]
    edits += [barring(), replace(barring(), kind="created"), version("b", "a")]
    assert [len(list(hidden_history(Report((edit,))))) for edit in edits] == [1, 1, 1, 0, 0]


def test_a_clone_that_is_shallow_only_elsewhere_is_whole_enough(change):
    change.settle()
    stray = change.repo.git("commit-tree", "main^{tree}", "-p", "main", "-m", "Elsewhere")
    (change.repo.path / ".git/shallow").write_text(f"{stray}\n")
    assert (change.gate().exit_status, change.gate().notes) == (0, ())


def test_a_changed_submodule_is_named_as_unread(change):
    change.repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},vendor/shared skills")
    assert "vendor/shared skills is a submodule" in change.gate(worktree=True).notes[0]
    assert change.gate().notes == ()
    change.repo.git("commit", "-q", "-m", "Add the shared skills")
    assert "vendor/shared skills is a submodule" in change.gate().notes[0]


def test_each_rejection_outlives_its_alert_until_it_is_overruled():
    folded = Folded(barring(), *of_skill("till", barring("d", "c"))).as_open_change()
    folded.sign("reject", "b")
    folded.settle("b", "exempt", exemption())
    rejection = folded.sign("reject", "d")
    assert list(outlived_rejections(folded.basis(), [folded.review("d")])) == []
    folded.versions = [replace(each, alerts=()) for each in folded.versions]
    for version_of_till in (
        replace(folded.versions[1], exclusions_added=()),
        replace(folded.versions[1], content="e"),
    ):
        folded.versions[1] = version_of_till
        (blocker,) = outlived_rejections(folded.basis(), [])
        assert rejection.short_id in blocker.commands[0]
