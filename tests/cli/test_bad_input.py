import os
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from tests.support.repos import Repo
from tests.support.stories import FADED, FOLDER, SKILL, bar_the_failure, skill, start_failing
from workbench.api import Library
from workbench.cli.main import workbench

RUN = f"{FOLDER}/evals/results/run.csv"


def refusal(repo, *arguments):
    done = repo.workbench(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_no_git(repo, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "git is not installed" in refusal(repo, "scan")


def test_no_repository(tmp_path):
    assert "not a git repository and holds no SKILL.md" in refusal(Repo(tmp_path), "scan")
    assert "missing is not a folder" in refusal(Repo(tmp_path), "missing")


def test_an_empty_repository(repo):
    assert "has no commits" in refusal(repo, "scan")
    repo.write({SKILL: skill()})
    assert len(repo.json("scan", "--worktree")["versions"]) == 1


def test_no_skills(repo):
    repo.commit({"README.md": "Hello"})
    assert "has a SKILL.md" in refusal(repo, "scan")


def test_another_users_repository(repo, monkeypatch):
    start_failing(repo)
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert f"safe.directory {repo.path}" in refusal(repo, "scan")


def test_a_shallow_clone_scans_and_says_so(repo, tmp_path):
    start_failing(repo)
    repo.git("branch", "old")
    bar_the_failure(repo)
    cut = repo.clone(tmp_path / "cut", "--depth=1", "--no-single-branch")
    done = cut.workbench("scan")
    assert (done.returncode, "git fetch --unshallow" in done.stderr) == (0, True)
    assert "git fetch --unshallow" in refusal(cut, "scan", "--base", "origin/old")


def test_a_partial_clone_names_what_is_missing_and_fetches_nothing(repo, tmp_path):
    start_failing(repo)
    bar_the_failure(repo)
    repo.git("config", "uploadpack.allowFilter", "true")
    partial = repo.clone(tmp_path / "partial", "--filter=blob:none")
    assert "--filter" in partial.json("scan")["problems"][0]["message"]
    partial.git("show", "HEAD~1")
    assert partial.json("scan")["versions"] == repo.json("scan")["versions"]


def test_a_plain_folder_opens_without_history(tmp_path):
    folder = Repo(tmp_path)
    folder.write({SKILL: skill(FADED)})
    done = folder.workbench("scan")
    assert (done.returncode, "no history to compare" in done.stderr) == (0, True)
    assert done.stdout.startswith("0 alerts in 1 version of 1 skill.")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("treshold: 1", "treshold"),
        ("thresholds: {fec: 7}", "thresholds.fec"),
        ("a: [", "line"),
        ("results: [{}]", "`ref` or `path`"),
    ],
)
def test_bad_settings_name_the_file_and_the_key(repo, settings, cause):
    repo.commit({SKILL: skill(), ".review/config.yaml": settings})
    message = refusal(repo, "scan")
    assert ".review/config.yaml" in message
    assert cause in message


def test_wrong_arguments(repo):
    start_failing(repo)
    assert "'--all'" in refusal(repo, "scan", "--base=--all")
    assert "workbench scan --help" in refusal(repo, "scan", "--format", "xml")
    assert "no alert, gap or version" in refusal(repo, "show", "ffff")
    assert "needs a terminal" in refusal(repo, os.curdir)


@pytest.mark.parametrize(
    ("greedy", "task"),
    [
        ("timeline.reading.read_eval_file", f"read {RUN}"),
        ("service.scanning.judging.judge", f"judge receipt-reader, which has 2 results in {RUN}"),
        ("service.scanning.scan.save_report", "go on"),
    ],
)
def test_a_scan_that_runs_out_of_memory_says_on_what(repo, monkeypatch, greedy, task):
    repo.commit({SKILL: skill(), RUN: "case,status\nfaded,fail\ntotal,pass\n"})
    monkeypatch.setattr(f"workbench.{greedy}", Mock(side_effect=MemoryError))
    monkeypatch.setattr("gc.disable", Mock())  # the command would leave it off
    done = CliRunner().invoke(workbench, ["-C", str(repo.path), "scan"])
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith(f"workbench: there is too little memory to {task}. Allow more")


def test_a_crash_of_the_gate_never_reads_as_needing_a_person(repo, monkeypatch):
    monkeypatch.delenv("WORKBENCH_TRACEBACK")
    monkeypatch.setattr(Library, "open", lambda *_: 1 / 0)
    done = CliRunner().invoke(workbench, ["gate", "--base", "main"])
    assert (done.exit_code, "internal error: ZeroDivisionError" in done.stderr) == (2, True)
