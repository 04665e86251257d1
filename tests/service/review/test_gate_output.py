"""What the gate tells an author."""

import pytest
from msgspec.structs import replace

from tests.support import stories
from tests.support.keys import public_line
from tests.support.reviews import NOTE, NOW, Folded, alerted, finding, with_reviewer, with_settings
from workbench.model.evals import Source
from workbench.model.oversight import Blocker, GateResult
from workbench.model.records import ALLOWED_SIGNERS, RECORDS_FOLDER, REVOKED_KEYS, Draft
from workbench.service.exports.annotations import gate_annotations
from workbench.service.exports.gate_text import gate_text
from workbench.service.library import Library
from workbench.service.review.gate import gate_verdict, run_gate


def test_the_author_learns_the_line_the_way_out_and_who_can_sign(change):
    result = change.gate()
    (blocker,) = result.blockers
    place = f"{stories.SKILL}:{stories.skill(stories.FADED).splitlines().index(f'- {stories.FADED}') + 1}"
    assert (blocker.place, blocker.signers, result.notes) == (place, ("ana",), ())
    assert result.reviews[0].why.rstrip(".") in blocker.message
    assert "stale" not in blocker.message
    told = gate_text(result)
    for words in (
        f"Take back the exclusion at {place}",
        "Make faded pass",
        "workbench run receipt-reader --base main",
        "Who can sign: ana",
    ):
        assert words in told
    verdict = gate_verdict(change.library, "main", now=NOW)
    assert (verdict.headline, verdict.only_uncommitted, len(verdict.reasons)) == (
        "1 needs a person",
        False,
        1,
    )
    change.sign(Draft("ack", change.alert().gaps[0].id, NOTE))
    assert not gate_verdict(change.library, "main", now=NOW).only_uncommitted
    change.settle()
    assert gate_verdict(change.library, "main", now=NOW).headline == "passes"
    change.repo.git("reset", "-q", "HEAD~")
    assert gate_verdict(change.library, "main", now=NOW).headline == "passes once the records are committed"
    assert gate_verdict(change.library, "main").headline == "1 needs a person"  # it has run out by today


@pytest.mark.parametrize("strict", [False, True])
def test_an_advisory_alert_is_listed_apart_and_blocks_only_if_asked_to_or_rejected(change, strict):
    change.repo.git("reset", "-q", "--hard", "main")
    change.repo.commit({"skills/till/SKILL.md": stories.skill(name="till")})
    change.merge()
    change.repo.commit({"skills/till/SKILL.md": stories.skill(stories.FOREIGN, name="till")})
    with_settings(change, f"gate:\n  block_on_advisory: {strict}\n")
    result = change.gate()
    assert (result.exit_status, len(result.advisory)) == ((1, 0) if strict else (0, 1))
    assert result.reviews[0].why.rstrip(".") in gate_text(result)
    assert ("Advisory, which" in gate_text(result), "::notice" in gate_annotations(result)) == (
        not strict,
    ) * 2
    change.sign(Draft("reject", change.alert().id, NOTE))
    assert change.blockers(worktree=True) == ["alert"]


def test_repository_text_cannot_become_a_workflow_command():
    path = "::warning::a,b\n%0A/SKILL.md"
    gap = replace(finding("g", "x"), text="100%\r\n::error::mine ##[error]", source=Source(path, 3))
    review = Folded(alerted("b", "a", gap)).review()
    result = GateResult(
        "main",
        (review,),
        (Blocker("alert", path, "Open", alert="b"), Blocker("ledger", path, "Edited", ("git x",))),
    )
    first, second, stop, *report, resume = gate_annotations(result).split("\n")
    file = "file=%3A%3Awarning%3A%3Aa%2Cb%0A%250A/SKILL.md"
    assert (
        first == f"::error {file},line=3,title=SCOPE_NARROWED::100%25\\x0d%0A::error::mine ##[error]%0AOpen."
    )
    assert second == f"::error {file},title=Skill review::Edited.%0Agit x"
    token = stop.removeprefix("::stop-commands::")
    assert (resume, "\n".join(report)) == (f"::{token}::", gate_text(result))
    assert token not in gate_text(result)


def test_a_rejection_comes_first_and_so_do_the_owners(change):
    with_reviewer(change, "ben")
    change.repo.git("switch", "-q", "main")
    change.repo.commit({"CODEOWNERS": "* @ben\n"})
    change.repo.git("switch", "-q", "change")
    change.repo.commit({stories.CASES: stories.cases("total", "faded")})
    milder = change.gate().reviews[1]
    change.sign(Draft("reject", milder.alert.id, NOTE))
    first, second = change.gate(worktree=True).blockers
    assert (first.alert, first.line, second.signers) == (milder.alert.id, None, ("ben", "ana"))
    assert "rejected it" not in first.message


def test_each_fault_of_the_ledger_comes_with_its_remedy(change):
    altered, removed, _ = change.settle()
    change.repo.commit({f"{RECORDS_FOLDER}/old.txt": "A stray file"})
    change.merge()
    base = change.repo.git("rev-parse", "--short=12", "main")
    unsigned = f"{RECORDS_FOLDER}/{'0' * 64}.json"
    strays = {f"{RECORDS_FOLDER}/old.txt": None, f"{RECORDS_FOLDER}/new.txt": "Another", unsigned: "{}"}
    change.repo.commit({altered: "{}", removed: None} | strays)
    told = {
        (each.path.rpartition("/")[2], each.message[:19], *each.commands) for each in change.gate().blockers
    }
    assert told == {
        (altered.name, "this change alters ", f"git checkout {base} -- {RECORDS_FOLDER}/{altered.name}"),
        (removed.name, "this change removes", f"git checkout {base} -- {RECORDS_FOLDER}/{removed.name}"),
        ("new.txt", "it is not named by ", f"git rm -- {RECORDS_FOLDER}/new.txt"),
        (unsigned[-69:], "it is not laid out ", f"workbench revoke {'0' * 64} --note TEXT"),
    }


def test_records_that_do_not_count_are_noted(change):
    change.settle()
    change.merge()
    change.repo.commit({ALLOWED_SIGNERS: f"ben {public_line(change.key('ben'))}\nnonsense\n"})
    change.change_trust("as_edited", who="ben")
    change.change_trust("add", "eve", f"{change.key('eve')}.pub", who="ben")
    result = change.gate()
    assert [note[:22] for note in result.notes] == ["Not counted: 2 records", ALLOWED_SIGNERS[:22]]
    assert [(each.path, REVOKED_KEYS in each.message, each.signers) for each in result.blockers] == [
        (ALLOWED_SIGNERS, False, ("ana",))
    ]
    change.merge()
    result = change.gate()
    assert (result.exit_status, result.notes[0][:31]) == (0, "Not counted: 3 records on main ")
    change.repo.commit({REVOKED_KEYS: "nonsense\n"})
    assert change.blockers() == ["ledger", "trust"]


def test_trust_that_changed_only_on_the_base_asks_nothing_of_an_older_branch(change):
    change.settle()
    change.repo.git("switch", "-q", "main")
    change.change_trust("add", "ben", f"{change.key('ben')}.pub")
    assert change.blockers(head="change") == []


def test_an_exemption_that_has_run_out_by_today_is_named(change):
    change.settle()
    result = run_gate(change.library, "main")
    lapsed = result.reviews[0].lapsed
    assert lapsed and f". {lapsed[0].upper()}{lapsed[1:].rstrip('.')}. " in result.blockers[0].message


def test_an_edit_after_one_answer_is_named_and_a_line_is_one_of_the_skill_file(change):
    change.sign(Draft("ack", change.alert().gaps[0].id, NOTE))
    skipped = stories.cases("total", "split", "faded", faded={"skip": True})
    change.repo.commit({stories.CASES: skipped})
    scope, suite = change.gate().blockers
    assert ("An edit made its sign-off stale" in scope.message, suite.line) == (True, None)


def test_trust_that_is_not_committed_counts_only_with_worktree(change):
    change.merge()
    change.repo.write({REVOKED_KEYS: public_line(change.key("ben"))})
    assert (change.blockers(), change.blockers(worktree=True)) == ([], ["trust"])


def test_the_base_is_not_scanned_when_it_has_left_the_skill_alone(change, monkeypatch):
    change.settle()
    change.repo.git("switch", "-q", "main")
    heads, scan = [], Library.scan
    monkeypatch.setattr(Library, "scan", lambda *a, **k: heads.append(k.get("head")) or scan(*a, **k))
    for tip in (change.repo.git("rev-parse", "main"), change.repo.commit({"README.md": "For receipts."})):
        change.repo.git("reset", "-q", "--hard", tip)
        assert (change.blockers(head="change"), tip in heads) == ([], False)
