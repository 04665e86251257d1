import pytest

from tests.support import stories
from tests.support.keys import public_line
from tests.support.reviews import NOTE, Reviewed, override
from workbench.model.errors import WorkbenchError
from workbench.model.records import ALLOWED_SIGNERS, CONFIG, REVOKED_KEYS, Draft
from workbench.review.compose import Refused
from workbench.service.review import signers
from workbench.service.review.audit import verify
from workbench.service.review.reviewers import initialise

LAX = {CONFIG: "thresholds:\n  scr: 50\n"}


def problems(change):
    return [problem.message for problem in verify(change.library)[1]]


def test_a_sign_off_survives_a_squash_but_not_expiry_or_an_edit(change):
    assert change.gate().exit_status == 1
    change.settle()
    change.repo.git("reset", "-q", "--soft", "main")
    change.repo.commit(message="Squashed")
    assert (change.gate().exit_status, change.gate(day=11).reviews[0].state) == (0, "reopened")
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")})
    assert "An edit made its sign-off stale" in change.gate().blockers[0].message
    assert change.desk().draft("exempt", change.alert().id).fields["issue"] == "#4"


def test_uncommitted_records_count_only_with_worktree(change):
    change.settle()
    change.repo.git("reset", "-q", "HEAD~")
    assert (change.blockers(), change.blockers(worktree=True)) == (["alert"], [])
    assert "uncommitted" in change.gate().notes[0]


def test_two_clones_sign_independently_and_merge(change, tmp_path):
    other = Reviewed(change.repo.clone(tmp_path / "other"), change.keys)
    other.repo.git("branch", "main", "origin/main")
    change.settle("override", override(10))
    other.settle("override", override(20))
    change.repo.git("pull", "-q", "--no-rebase", "--no-edit", str(other.repo.path), "change")
    assert [each.status for each in change.desk().state.commitments] == ["stacked", "stacked"]
    assert (change.blockers(), problems(change)) == ([], [])


@pytest.mark.parametrize("merged", [False, True])
@pytest.mark.parametrize("harm", ["edit", "crlf", "delete", "symlink"])
def test_a_harmed_record_cannot_be_verified_until_it_is_restored(change, harm, merged):
    record = change.settle()[-1]
    original = record.read_bytes()
    if merged:
        change.merge()
    record.unlink()
    if harm == "symlink":
        (change.keys / "outside").write_bytes(original)
        record.symlink_to(change.keys / "outside")
    elif harm != "delete":
        record.write_bytes(
            original.replace(*{"edit": (b"vendor", b"author"), "crlf": (b"\n", b"\r\n")}[harm])
        )
    change.repo.commit()
    assert (change.gate().exit_status, len(problems(change))) == (2, 1)
    record.unlink(missing_ok=True)
    change.repo.commit({record: original})
    assert (change.gate().exit_status, problems(change)) == (0, [])


def test_a_record_dropped_inside_a_merge_is_missed_until_it_is_revoked(change):
    change.settle()
    change.repo.git("switch", "-q", "-c", "objection")
    (rejection,) = change.sign(Draft("reject", change.alert().id, NOTE))
    change.repo.commit()
    change.repo.git("switch", "-q", "change")
    change.repo.git("merge", "-q", "--no-ff", "--no-edit", "-s", "ours", "objection")
    assert (change.blockers(), len(problems(change))) == (["ledger"], 1)
    change.sign(Draft("revoke", rejection.stem, NOTE))
    change.repo.commit()
    assert (change.blockers(), problems(change)) == ([], [])


def test_a_record_that_a_signer_saw_must_be_committed_too(change):
    first, *_ = change.settle()
    first.unlink()
    change.repo.git("commit", "-q", "--all", "--amend", "--no-edit")
    assert "names it" in change.gate().blockers[0].message


def test_a_change_cannot_move_its_own_thresholds(change):
    change.repo.commit(LAX)
    assert change.blockers() == ["alert", "trust"]
    change.change_trust("as_edited")
    assert change.blockers() == ["alert"]


def test_an_old_approval_cannot_bring_old_settings_back(change):
    change.merge()
    for files in (LAX, {CONFIG: "{}"}):
        change.repo.write(files)
        change.change_trust("as_edited")
        assert change.blockers() == []
        change.merge()
    change.repo.commit(LAX)
    assert change.blockers() == ["trust"]


def test_a_change_cannot_trust_its_own_key(change):
    listed = (change.repo.path / ALLOWED_SIGNERS).read_text()
    change.repo.commit({ALLOWED_SIGNERS: f"{listed}eve {public_line(change.key('eve'))}\n"})
    change.change_trust("as_edited", who="eve")
    change.settle(who="eve")
    assert change.blockers() == ["alert", "trust"]
    change.repo.commit({ALLOWED_SIGNERS: listed})
    assert change.gate().exit_status == 2


def test_a_key_revoked_on_the_base_after_branching_fails(change):
    change.settle()
    change.repo.git("switch", "-q", "main")
    change.repo.commit({REVOKED_KEYS: public_line(change.key())})
    change.repo.git("switch", "-q", "change")
    assert change.gate().exit_status == 2


@pytest.mark.parametrize("revoke", [False, True])
def test_what_a_former_reviewer_signed_stands_unless_the_key_was_revoked(change, revoke):
    change.change_trust("add", "ben", f"{change.key('ben')}.pub")
    change.settle()
    change.merge()
    with pytest.raises(Refused, match="own removal"):
        change.change_trust("remove", "ana")
    change.change_trust("remove", "ana", revoke=revoke, who="ben")
    assert change.blockers() == []
    change.merge()
    state = change.desk(base=None).state
    assert {entry.signature for entry in state.entries} == {"good", "revoked_key" if revoke else "vouched"}
    assert (bool(state.stagnant), bool(problems(change)), change.blockers()) == (not revoke, revoke, [])


def test_the_first_init_needs_a_person_and_a_backlog_settles_only_history(repo, tmp_path):
    change = Reviewed(repo, tmp_path)
    stories.start_failing(repo)
    repo.git("switch", "-q", "-c", "change")
    stories.bar_the_failure(repo)
    signers.sign(change.library, initialise(change.library, "ana", change.key(), change.library.scan()))
    repo.commit()
    assert {review.state for review in change.desk(base=None).state.alerts.values()} == {"settled"}
    assert change.blockers() == ["alert", "trust"]
    assert change.gate().blockers[0].path == ALLOWED_SIGNERS


def test_a_roadmap_blocks_the_next_version_until_its_case_has_passed(change):
    change.repo.commit({stories.CASES: stories.cases("total", "split", "faded", "warranty")})
    change.settle("roadmap", {"plan": "Read warranties", "issue": "#5"}, ("warranty",))
    assert change.blockers() == []
    change.merge()
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")})
    assert change.blockers() == ["roadmap"]
    change.repo.git("switch", "-q", "-c", "others", "main")
    change.repo.commit(stories.results("again", total="pass", split="pass", faded="fail", warranty="fail"))
    assert "roadmap" not in change.blockers()
    change.repo.commit({stories.SKILL: None})
    assert "roadmap" not in change.blockers()
    change.repo.git("switch", "-q", "change")
    change.repo.commit(stories.results("third", total="pass", split="pass", faded="fail", warranty="pass"))
    assert change.blockers() == []
    change.merge()
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add it all up.")})
    assert change.blockers() == []


def test_a_changed_skill_that_cannot_be_read_cannot_be_verified(change):
    change.repo.commit({stories.SKILL: b"\0\1binary"})
    result = change.gate()
    assert (result.exit_status, result.notes) == (2, ())


def test_a_bare_repository_is_gated_and_a_shallow_one_is_refused(change, tmp_path):
    change.settle()
    bare = Reviewed(change.repo.clone(tmp_path / "bare", "--bare"), change.keys)
    assert (bare.gate().exit_status, len(bare.desk().state.stagnant)) == (0, 1)
    shallow = Reviewed(
        change.repo.clone(tmp_path / "shallow", "--bare", "--depth=1", "--no-single-branch"), None
    )
    with pytest.raises(WorkbenchError, match="unshallow"):
        shallow.gate()


def test_results_that_make_an_alert_vanish_do_not_lift_its_rejection(change):
    change.repo.git("reset", "-q", "--hard", "main")
    change.repo.commit({stories.SKILL: stories.skill(stories.FOREIGN)})
    (rejection,) = change.sign(Draft("reject", change.alert().id, NOTE))
    change.repo.commit(stories.results("second", total="pass", split="pass", faded="pass"))
    assert (change.gate().reviews, change.blockers()) == ((), ["alert"])
    change.sign(Draft("revoke", rejection.stem, NOTE))
    assert change.blockers(worktree=True) == []


@pytest.mark.parametrize("blocks", [False, True])
def test_drift_blocks_only_if_the_settings_of_the_base_say_so(change, blocks):
    config = f"drift:\n  events: events.json\ngate:\n  block_on_drift: {blocks}\n"
    events = '[{"type": "version_bump", "old": "tillroll==1.2.0", "new": "tillroll==2.0.0"}]'
    change.repo.commit({CONFIG: config, "events.json": events})
    change.merge()
    step = "\n```sh\npip install tillroll==1.2.0\n```\n"
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail=step)})
    result = change.gate()
    assert ([review.alert.level for review in result.reviews], result.exit_status) == (
        ["CONTRACT_DRIFT"],
        blocks,
    )


def test_an_approval_is_for_the_files_that_it_names(change):
    change.merge()
    change.repo.write({CONFIG: "{}"})
    change.change_trust("as_edited")
    change.repo.commit(LAX)
    assert change.blockers() == ["trust"]


def test_a_record_is_restored_from_a_commit_that_has_it(change):
    first, *_ = change.settle()
    change.merge()
    fork = change.repo.git("rev-parse", "--short=12", "HEAD")
    change.repo.git("switch", "-q", "main")
    tip = change.repo.commit()[:12]
    change.repo.git("switch", "-q", "change")
    change.repo.commit({first: None})
    assert tip in change.gate().blockers[0].commands[0]
    change.repo.git(
        "branch", "-f", "main", change.repo.git("commit-tree", "HEAD^{tree}", "-p", "main", "-m", "Lost")
    )
    assert fork in change.gate().blockers[0].commands[0]


def test_which_change_is_the_next_version_after_a_roadmap(change):
    change.repo.commit({stories.CASES: stories.cases("total", "split", "faded", "warranty")})
    content = change.repo.git("rev-parse", "HEAD")
    change.settle("roadmap", {"plan": "Read warranties", "issue": "#5"}, ("warranty",))
    review = change.repo.git("rev-parse", "HEAD")
    change.repo.git("switch", "-q", "-C", "main", "main")
    change.repo.git("cherry-pick", review)
    assert change.blockers(head=content) == []  # the change that it was signed for, after its records
    change.repo.git("reset", "-q", "--hard", content)
    change.repo.git("switch", "-q", "change")
    change.repo.commit({f"{stories.FOLDER}/notes.md": "Add up."})
    assert change.blockers() == ["roadmap"]  # although the roadmap comes with it
    change.merge()
    change.repo.commit({f"{stories.FOLDER}/notes.md": "Add it all up."})
    assert change.blockers() == ["roadmap"]
    (change.repo.path / ".git/shallow").write_text(f"{review}\n")
    assert change.blockers() == ["history"]
