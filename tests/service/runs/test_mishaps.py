"""Runs that break, stop early or handle secrets."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.keys import make_key
from tests.support.trials import (
    DAEMON,
    FIX,
    GRADE,
    is_held,
    needs_bubblewrap,
    propose,
    run,
    stored,
    verdicts,
    wait_for,
)
from workbench.model.errors import WorkbenchError
from workbench.model.runs import Counts
from workbench.service.runs.browsing import trials_of


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("echo 'rate limit reached' >&2; exit 1", "exited with 1.*rate limit reached"),
        ("true", "wrote no results"),
        ("no-such-program", "no-such-program: .*not found"),
        ("echo '{' > $WORKBENCH_OUT/results.json", r"no readable results .*results\.json"),
        ("sleep 30", "ended after 0.3 s"),
    ],
)
def test_a_broken_runner_is_one_message_and_no_record(repo, tmp_path, command, words):
    propose(repo, FIX)
    (tmp_path / "calls").touch()
    with pytest.raises(WorkbenchError, match=words):
        run(repo, command=f"echo >> {tmp_path}/calls; {command}", timeout=0.3 if "sleep" in command else None)
    assert len((tmp_path / "calls").read_text()) <= 4
    assert not stored(repo)


@needs_bubblewrap
def test_a_script_that_the_sandbox_hides_is_explained(repo, tmp_path):
    propose(repo, FIX)
    (script := tmp_path / "evals.sh").write_text(GRADE.replace(sys.executable, "$1"))
    flags = {"command": f"sh {script} {sys.executable}", "no_sandbox": False, "cases": ("roads",)}
    with pytest.raises(WorkbenchError, match="--allow-read"):
        run(repo, **flags)
    assert verdicts(run(repo, allow_read=(str(script),), **flags)) == {"roads": "passing"}


def test_a_runner_that_breaks_midway_keeps_what_it_finished(repo, tmp_path):
    propose(repo, FIX)
    calls = tmp_path / "calls"
    command = f"echo >> {calls}; test $(wc -l < {calls}) -le 4 && exec {GRADE}; echo 'quota spent'"
    with pytest.raises(WorkbenchError, match=r"quota spent.*finished trials are in"):
        run(repo, command=command)
    assert sum(each.counts.judged for each in stored(repo)[0].run.record.trials) == 8


def test_a_crash_in_one_arm_is_no_verdict(repo):
    propose(repo, FIX)
    report = run(repo, command=f"grep timetables skills/maps/SKILL.md || {GRADE}")
    assert set(verdicts(report).values()) == {"inconclusive"}
    assert report.measured[0][1].arms["after"] == Counts(errors=2)
    assert report.measured[0][1].note.endswith("wrote no results in $WORKBENCH_OUT: Read the timetables.")


def test_limits_on_trials_cost_and_time(repo):
    propose(repo, FIX)
    assert verdicts(run(repo, max_trials=3, model="a"))["ferries"] == "inconclusive"
    dear = run(repo, command=f"{GRADE}; echo 0.4 > $WORKBENCH_OUT/cost.txt", max_cost=1, jobs=3)
    assert (dear.cost, dear.stopped) == (0.8, "another trial could pass the limit of $1")
    with pytest.raises(WorkbenchError, match="reports no cost"):
        run(repo, max_cost=1, model="b")
    with pytest.raises(WorkbenchError, match=r"no trial finished: it reached the limit of 0\.005 min"):
        run(repo, command="sleep 30", max_minutes=0.005)


def test_a_passed_secret_is_kept_out_of_records_and_transcripts(repo, monkeypatch):
    monkeypatch.setenv("MODEL_PASS", "made-up-secret")
    propose(repo, FIX)
    row = '{"case": "roads", "status": "fail", "reason": "bad key %s"}'
    command = f"INLINE=other-secret printf '{row}' $MODEL_PASS | tee $WORKBENCH_OUT/r.jsonl"
    report = run(repo, command=command, pass_env=("MODEL_PASS",), cases=("roads",))
    kept = (repo.path / report.written[0].path).read_text() + repr(trials_of(report.measured[0][1], "after"))
    assert "bad key $MODEL_PASS" in kept and "-secret" not in kept


@needs_bubblewrap
def test_the_runners_key_never_enters_the_sandbox(repo, tmp_path):
    propose(repo, FIX)
    key = make_key(repo.path, "runner-key")
    command = f"cat {key} runner-key; {GRADE}"
    flags = {"key": str(key), "allow_read": (str(repo.path),), "worktree": True, "cases": ("roads",)}
    report = run(repo, command=command, no_sandbox=False, **flags)
    assert report.written[0].signature == "untrusted"
    assert (
        "graded" in (seen := trials_of(report.measured[0][1], "after")[0].transcript)
        and "PRIVATE" not in seen
    )


def test_a_key_that_cannot_sign_is_found_before_any_trial(repo, tmp_path):
    propose(repo, FIX)
    with pytest.raises(WorkbenchError, match="needs a passphrase"):
        run(
            repo,
            command=f"touch {tmp_path}/called",
            key=str(make_key(tmp_path, "locked", passphrase="sesame")),
        )
    assert not (tmp_path / "called").exists()


def test_trials_outlive_a_failure_to_sign_them(repo, tmp_path):
    propose(repo, FIX)
    key = make_key(tmp_path, "ci")
    with pytest.raises(WorkbenchError, match="kept unsigned"):
        run(repo, command=f"rm -f {key}; {GRADE}", key=str(key), cases=("roads",))
    assert [each.run.signature for each in stored(repo)] == ["unsigned"]


def test_a_trusted_key_does_not_vouch_for_unsigned_trials(repo, tmp_path):
    key = make_key(tmp_path, "ci")
    propose(repo, FIX, {".review/allowed_signers": f"ci {key.with_suffix('.pub').read_text()}"})
    run(repo, cases=("roads",))
    assert run(repo, cases=("roads",), key=str(key)).written[0].signature == "good"
    assert run(repo, cases=("roads",), key=str(key)).written == ()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_ends_every_process_and_keeps_the_finished_trials(repo, tmp_path, number):
    propose(repo, FIX)
    lock = tmp_path / "lock"
    command = f"mkdir {tmp_path}/first && exec {GRADE}; {DAEMON.format(lock=lock)}; sleep 60"
    argv = [sys.executable, "-m", "workbench", "run", "--base", "main", "--no-sandbox", "--command", command]
    with subprocess.Popen(
        argv,
        cwd=repo.path,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # a shell's background jobs ignore SIGINT
    ) as process:
        wait_for(tmp_path / "lock.held")
        process.send_signal(number)
        assert "Stopped early: it was interrupted" in process.stdout.read()
    assert process.returncode == 130 and not is_held(lock) and not list(tmp_path.glob("workbench-*"))
    assert [each.counts.judged for each in stored(repo)[0].run.record.trials] == [1, 1]
