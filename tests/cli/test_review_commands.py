import json
import shlex
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from tests.support import stories
from tests.support.reviews import Reviewed
from workbench.cli.main import workbench
from workbench.review.dates import day_of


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
