import os
import pty
import subprocess
import sys

import pytest

from tests.support.keys import make_key
from tests.support.trials import FIX, GRADE, propose
from workbench.model.errors import WorkbenchError
from workbench.service.library import Library
from workbench.service.runs import planning
from workbench.service.runs.executing import execute
from workbench.service.runs.planning import plan_run
from workbench.service.runs.request import NoRunner, RunRequest, settings_path, with_defaults


@pytest.fixture
def library(repo):
    propose(repo, FIX)
    return Library.open(repo.path)


def user_settings(text):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_text(text)


def test_the_repository_cannot_name_the_program(repo):
    propose(repo, {"run.yaml": "command: 'true'", ".review/run.yaml": "command: 'true'"})
    with pytest.raises(NoRunner):
        with_defaults(Library.open(repo.path), RunRequest())


def test_flags_come_before_the_librarys_settings_and_those_before_the_rest(library):
    ours = f"libraries:\n  {library.root}: {{command: make evals, timeout: 9}}"
    user_settings(f"agent: claude\npass_env: [A_KEY]\njobs: 2\n{ours}")
    chosen = with_defaults(library, RunRequest(timeout=5))
    assert (chosen.command, chosen.agent, chosen.pass_env, chosen.jobs, chosen.timeout) == (
        "make evals",
        None,
        None,
        2,
        5,
    )
    assert with_defaults(library, RunRequest(agent="claude")).pass_env == ("A_KEY",)


@pytest.mark.parametrize("text", ["no_sandbox: true", "jobs: 0", "command: [a"])
def test_bad_settings_name_their_file(library, text):
    user_settings(text)
    with pytest.raises(WorkbenchError, match=r"run\.yaml"):
        with_defaults(library, RunRequest(command="true"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"agent": "claude"}, "both a command and an agent"),
        ({"command": " "}, "names no program"),
        ({"skills": ("atlas",)}, "no skill is named 'atlas'. There are maps"),
        ({"cases": ("trains",)}, "There are roads and ferries"),
        ({"shard": "3/2"}, "no share of a run"),
        ({"jobs": 0}, "--jobs: .* >= 1"),
        ({"margin": float("nan")}, "--margin"),
        ({"min_trials": 5, "max_trials": 4}, "is below"),
        ({"pass_env": ("UNSET_NAME",)}, "not set"),
        ({"pass_env": ("SSH_AUTH_SOCK",)}, "sign in your name"),
        ({"pass_env": ("RUNNER_KEY",)}, "sign in your name"),
        ({"allow_read": ("/no/such/folder",)}, "does not exist"),
        ({"allow_read": ("~",)}, "holds your home"),
    ],
)
def test_refusals(library, tmp_path, monkeypatch, flags, words):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SSH_AUTH_SOCK", str(tmp_path / "agent"))
    monkeypatch.setenv("RUNNER_KEY", make_key(tmp_path, "decoy").read_text())
    with pytest.raises(WorkbenchError, match=words):
        execute(plan_run(library, RunRequest(**{"command": GRADE, "no_sandbox": True} | flags)))


def test_a_run_too_large_for_its_record_is_refused_before_it_starts(library, monkeypatch):
    monkeypatch.setattr(planning, "MOST_CELLS", 3)
    with pytest.raises(WorkbenchError, match="--shard"):
        plan_run(library, RunRequest(base="main", command=GRADE))
    assert plan_run(library, RunRequest(base="main", command=GRADE, shard="1/2")).skills


def test_without_a_sandbox_nothing_runs(library, tmp_path, monkeypatch):
    plan = plan_run(library, RunRequest(command=f": > {tmp_path}/called"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(WorkbenchError, match="--no-sandbox"):
        execute(plan)
    assert not (tmp_path / "called").exists()


def test_a_run_is_not_written_through_a_link(library, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (library.root / ".review").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(WorkbenchError, match="symlink"):
        execute(plan_run(library, RunRequest(base="main", command=GRADE, no_sandbox=True)))
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_dry_run_shows_the_plan_and_a_terminal_is_asked(library, repo, tmp_path):
    flags = ["run", "--base", "main", "--no-sandbox", "--command", f"touch {tmp_path}/called"]
    assert "8 in 4 calls, and up to 120 if arms differ" in repo.workbench(*flags, "--dry-run").stdout
    ours, theirs = pty.openpty()
    os.write(ours, b"n\n")
    done = subprocess.run(
        [sys.executable, "-m", "workbench", *flags], cwd=repo.path, stdin=theirs, stderr=theirs
    )
    shown = os.read(ours, 10_000)
    for end in (ours, theirs):
        os.close(end)
    assert done.returncode == 2 and b"Run it?" in shown
    assert not (tmp_path / "called").exists()


def test_the_documents_of_run_and_runs(library, repo):
    [found] = repo.json("run", "--no-sandbox", "--command", GRADE, "--case", "roads")["cases"]
    assert (found["skill"], found["verdict"], found["arms"]) == (
        "maps",
        "passing",
        {"after": {"pass": 2, "fail": 0, "error": 0}},
    )
    [listed] = repo.json("runs")["runs"]
    assert (listed["skill"], listed["current"], listed["signature"]) == ("maps", True, "unsigned")
    assert listed["id"][:8] in repo.workbench("runs").stdout
