import json
import shlex
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from tests.support import stories
from tests.support.reviews import Reviewed, override
from workbench.cli.main import workbench
from workbench.review.dates import day_of
from workbench.service.review.forge import WORKFLOW_PATH, forge_files


@pytest.fixture
def change(repo, tmp_path):
    change = Reviewed.with_open_change(repo, tmp_path)
    repo.git("config", "user.signingkey", str(change.key()))
    return change


def run(change, *arguments, status=0):
    done = CliRunner().invoke(workbench, [*arguments, "-C", str(change.repo.path)])
    assert done.exit_code == status, done.output
    return done.output


def test_the_commands_that_the_gate_prints_settle_it(change):
    values = {"TEXT": "Looked into it", "URL": "#4", "DATE": str(day_of(time.time() + 9 * 86400))}
    for blocker in json.loads(run(change, "gate", "--base", "main", "--format", "json", status=1))[
        "blockers"
    ]:
        for words in map(shlex.split, blocker["commands"]):
            if words[1] not in ("roadmap", "override"):
                run(change, *(values.get(word, word) for word in words[1:]))
    assert "[uncommitted]" in run(change, "log")
    change.repo.commit()
    assert "Gate: passes" in run(change, "gate", "--base", "main")
    assert "0 problems" in run(change, "verify")
    assert "receipt-reader (stagnant)" in run(change, "status")
    assert "## Falling due" in run(change, "status", "--format", "markdown")
    assert json.loads(run(change, "status", "--format", "json"))["falling_due"][0]["due"] == values["DATE"]
    assert run(change, "log", "exempt", "--format", "csv").count(",exempt,") == 1
    assert "you sign as ana" in run(change, "doctor")


def test_an_incomplete_record_is_refused_by_name_and_leaves_nothing(change):
    output = run(change, "override", change.alert().id, "--reason", "Urgent", "--base", "main", status=2)
    assert all(f"{name} is missing" in output for name in ("evidence", "until", "scope", "exit-condition"))
    assert change.repo.git("status", "--porcelain") == ""


def test_questions_a_dry_run_and_signing_again(change):
    gap = change.alert().gaps[0].id[:8]
    assert "?" in run(change, "ack", gap, "--voice", "devils-advocate", "--questions")
    assert json.loads(run(change, "ack", gap, "--note", "Seen", "--dry-run"))["signer"] == "ana"
    assert change.repo.git("status", "--porcelain") == ""
    run(change, "ack", gap, "--note", "Seen", "--base", "main")
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")})
    again = run(change, "ack", change.alert().gaps[0].id, "--again", "--base", "main", "--dry-run")
    assert json.loads(again)["fields"] == {"note": "Seen"}


def test_a_roadmap_takes_several_cases_after_one_flag(change):
    change.repo.commit({stories.CASES: stories.cases("total", "split", "faded", "warranty", "mileage")})
    for gap in change.alert().gaps:
        run(change, "ack", gap.id, "--note", "Seen", "--base", "main")
    flags = ("--plan", "More", "--case", "warranty", "mileage", "--issue", "#5", "--base", "main")
    assert "mileage is not yet measured" in run(change, "roadmap", change.alert().id, *flags)


def test_reviewers_are_added_listed_and_removed(change):
    run(change, "trust", "add", "Ben Roy", f"{change.key('ben')}.pub")
    assert "Ben Roy" in run(change, "trust", "list")
    run(change, "trust", "remove", "Ben Roy")
    assert "Ben Roy" not in run(change, "trust", "list")
    assert "not a plain name" in run(change, "trust", "add", "*", f"{change.key('ben')}.pub", status=2)
    assert "already lists" in run(change, "init", "--reviewer", "eve", status=2)


def test_the_gate_loads_no_ui_code(change):
    command = [sys.executable, "-X", "importtime", "-m", "workbench", "gate", "--base", "main"]
    done = subprocess.run(command, cwd=change.repo.path, capture_output=True, text=True)
    assert done.returncode == 1
    assert not any(name in done.stderr for name in ("textual", "workbench.tui"))


def test_one_answer_and_one_decision_settle_an_event_in_one_signing(change):
    change.repo.git("reset", "-q", "--hard", "main")
    names = ("till", "float", "safe", "bank")
    skills = {
        f"skills/{name}/SKILL.md": stories.skill(name=name, uses=[f"Counting the {name}"]) for name in names
    }
    change.repo.commit(skills)
    change.merge()
    change.repo.commit(dict.fromkeys(skills), "Sync")
    alert = change.alert()
    told = run(change, "gate", "--base", "main", status=1)
    assert (told.count("workbench accept"), f"decide on {alert.event}" in told) == (1, True)
    assert "gap is neither" in run(
        change, "accept", alert.event, "--note", "Agreed", "--base", "main", status=2
    )
    both = ("--note", "Agreed", "--ack", alert.gaps[0].id, "They moved upstream", "--same", "--base", "main")
    records = json.loads(run(change, "accept", alert.event, *both, "--format", "json"))["records"]
    assert [each["record"]["kind"] for each in records] == ["ack"] * 4 + ["accept"] * 4
    assert "Gate: passes. 4 of 4" in run(change, "gate", "--base", "main", "--worktree")


def test_a_branch_is_reviewed_from_start_to_finish_without_a_checkout(change):
    alert, view = change.alert(), ("--base", "main", "--head", "change")
    change.repo.git("switch", "-q", "main")
    assert "1 needs a person" in run(change, "branches")
    assert "--head change" in run(change, "gate", *view, status=1)
    assert "name different things" in run(change, "gate", *view, "--worktree", status=2)
    first = run(change, "ack", alert.gaps[0].id, "--note", "Read the run", *view).split()[0]
    run(change, "ack", alert.gaps[1].id, "--like", first, *view)
    text = [f"--{name.replace('_', '-')}={value}" for name, value in override().items() if name != "until"]
    assert "runs for 400 days" in run(
        change, "override", alert.id, *text, f"--until={day_of(time.time() + 400 * 86400)}", *view
    )
    assert "once the records are committed" in run(change, "branches")
    assert "Would commit 3 files to change" in run(change, "commit", *view, "--dry-run")
    run(change, "commit", *view)
    assert json.loads(run(change, "branches", "--format", "json"))["branches"][0]["gate"]["exit_status"] == 0
    assert "no edit has made" in run(change, "since", alert.id, *view, status=2)
    change.repo.git("switch", "-q", "change")
    change.repo.commit({stories.SKILL: stories.skill(stories.FADED, tail="2. Add up.")})
    assert "+2. Add up." in run(change, "since", change.alert().id, *view)
    run(change, "since", change.alert().id, "--sign", *view)
    assert "Gate: passes" in run(change, "gate", "--base", "main", "--worktree")


def test_a_backlog_is_signed_at_any_time(change):
    run(change, "backlog", "--note", "Before we began")
    assert [review.state for review in change.desk(base=None).state.alerts.values()] == ["settled"]
    run(change, "gate", "--base", "main", "--worktree", status=1)


def test_init_offers_the_workflow_and_code_owners_and_keeps_what_is_there(repo, tmp_path):
    new = Reviewed(repo, tmp_path)
    stories.start_failing(repo)
    init = ("init", "--reviewer", "ana@example.org", "--key", str(new.key()))
    assert "cannot stand in CODEOWNERS" in run(new, *init, "--code-owner", "ana\n* @eve", status=2)
    told = run(new, *init)
    assert ("workbench workflow" in told, "/.review/* ana@example.org" in told) == (True, True)
    assert repo.git("status", "--porcelain") == "?? .review/"
    repo.git("clean", "-qfd")
    repo.commit({"CODEOWNERS": "* @shop/all"})
    run(new, *init, "--workflow", "--code-owner", "@ana")
    assert (
        repo.path / "CODEOWNERS"
    ).read_text() == "* @shop/all\n/.github/ @ana\n/.review/* @ana\n/CODEOWNERS @ana\n"
    assert (repo.path / WORKFLOW_PATH).read_text() == run(new, "workflow")
    assert "you sign as ana@example.org" in run(new, "doctor")
    assert forge_files(repo.path, True, None) == {}
