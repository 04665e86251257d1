"""Whole runs, with a real command in real git repositories."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support.keys import make_key
from tests.support.repos import Repo
from tests.support.trials import (
    DAEMON,
    FIX,
    GRADE,
    GRADER,
    NEEDS,
    is_held,
    needs_bubblewrap,
    propose,
    skill,
    suite,
    wait_for,
)
from workbench.model.errors import WorkbenchError
from workbench.model.runs import Counts
from workbench.service.library import Library
from workbench.service.runs.browsing import list_runs, trials_of
from workbench.service.runs.describing import describe, size_of
from workbench.service.runs.executing import execute
from workbench.service.runs.planning import plan_run
from workbench.service.runs.request import RunRequest


def plan(repo, **flags):
    return plan_run(
        Library.open(repo.path), RunRequest(**{"base": "main", "command": GRADE, "no_sandbox": True} | flags)
    )


def run(repo, **flags):
    return execute(plan(repo, **flags))


def verdicts(report):
    return {found.case: found.verdict for _, found in report.measured}


def stored(repo):
    return list_runs(Library.open(repo.path))[0]


@needs_bubblewrap
def test_a_fix_is_measured_in_the_sandbox_and_its_trials_can_be_opened(repo):
    propose(repo, FIX)
    report = run(repo, no_sandbox=False, jobs=2)
    assert verdicts(report) == {"roads": "passing", "ferries": "fixed"}
    roads, ferries = (found for _, found in report.measured)
    assert roads.arms == {"before": Counts(2), "after": Counts(2)}
    trials = trials_of(ferries, "before")
    assert len(trials) == ferries.arms["before"].fails
    assert (trials[0].reason, trials[0].transcript) == ("it lacks ['timetables']", "graded roads ferries\n")
    assert repo.git("status", "--porcelain") == "?? .review/"


def test_an_eased_test_and_new_cases(repo):
    needs = NEEDS | {"ferries": "junctions", "trams": "stops", "paths": "junctions"}
    propose(repo, skill("List the stops.\n") | suite(needs))
    assert verdicts(run(repo)) == {
        "roads": "passing",
        "ferries": "eased",
        "trams": "covered",
        "paths": "not_severe",
    }


def test_the_old_suite_keeps_the_old_runner(repo):
    propose(
        repo, skill("Nothing for roads.\n") | {"tools/grade.py": GRADER.replace('"fail" if lacks else ', "")}
    )
    assert verdicts(run(repo))["roads"] == "broken"


def test_a_skill_that_moved_meets_its_old_suite(repo):
    gone = dict.fromkeys(skill() | suite())
    propose(repo, gone | skill("Read the timetables.\n", folder="travel/maps") | suite(folder="travel/maps"))
    assert verdicts(run(repo))["ferries"] == "fixed"


def test_a_run_is_reused_while_its_content_stands(repo):
    propose(repo, FIX)
    run(repo)
    repo.git("reset", "-q", "--soft", "main")
    repo.commit(message="Squash")
    again = run(repo)
    assert (again.written, verdicts(again)["ferries"], stored(repo)[0].current) == ((), "fixed", True)
    repo.commit(suite(NEEDS | {"roads": "signs"}))
    assert not stored(repo)[0].current
    repo.commit(suite() | skill("Be brief.\n"))
    assert not stored(repo)[0].current
    assert {each.arm for each in run(repo).written[0].record.trials} == {"after"}


def test_shards_merge_into_the_whole_run(repo):
    propose(repo, FIX)
    assert [list(verdicts(run(repo, shard=f"{index}/3"))) for index in (1, 2, 3)] == [
        ["roads"],
        ["ferries"],
        [],
    ]
    assert size_of(plan(repo)).settled
    assert {each.run.record.plan.design.comparisons for each in stored(repo)} == {2}


def test_one_case_of_another_branch_or_of_the_working_tree(repo):
    propose(repo, FIX)
    repo.git("switch", "-q", "main")
    assert verdicts(run(repo, head="change", cases=("ferries",))) == {"ferries": "fixed"}
    repo.write(skill("Be brief.\n"))
    assert "Uncommitted edits" in describe(plan(repo, base=None))[-1]
    assert verdicts(run(repo, base=None, worktree=True)) == {"roads": "passing", "ferries": "failing"}


def test_neither_an_unchanged_skill_nor_one_without_cases_is_run(repo):
    propose(repo, skill(name="taxes", description="Files returns."))
    assert run(repo, command="false").measured == ()
    assert describe(plan(repo))[-1].endswith("No case was found for taxes.")


def test_without_an_exclusion(repo):
    propose(repo, skill(description="Plans journeys. Do not use for roads."))
    [version] = Library.open(repo.path).scan("main").versions
    gap = next(gap for alert in version.alerts for gap in alert.gaps if gap.place)
    assert verdicts(run(repo, without=gap.id)) == {"roads": "broken", "ferries": "failing"}
    with pytest.raises(WorkbenchError, match="no gap begins"):
        plan(repo, without="ffffffff")


def test_a_new_description_brings_in_its_nearest_siblings_triggers(repo):
    def sibling(name, description, query):
        triggers = json.dumps(
            [{"query": query, "should_trigger": True}, {"query": "Sing", "should_trigger": False}]
        )
        return skill(name=name, description=description) | {
            f"skills/{name}/evals/eval_queries.json": triggers
        }

    base = sibling("hotels", "Books hotel rooms.", "Find a hotel") | sibling(
        "taxes", "Files returns.", "Pay my tax"
    )
    propose(repo, FIX, base)
    assert len(plan(repo).skills[0].cases) == 2
    repo.commit(skill(description="Plans journeys and hotel stays."))
    [planned] = plan(repo).skills
    [borrowed] = planned.cases[2:]
    assert (borrowed.label.split("/")[0], borrowed.old.case.input) == ("hotels", "Find a hotel")
    row = json.dumps({"case": borrowed.old.case.id, "status": "%s"})
    status = "$(grep -q hotel skills/maps/SKILL.md && echo fail || echo pass)"
    command = f"printf '{row}' {status} > $WORKBENCH_OUT/r.jsonl"
    assert verdicts(run(repo, command=command, cases=(borrowed.label,))) == {borrowed.label: "broken"}
    [version] = Library.open(repo.path).scan("main").versions
    assert [alert.advisory for alert in version.alerts if alert.level == "REGRESSION"] == [False]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("echo 'rate limit reached' >&2; exit 1", "exited with 1.*rate limit reached"),
        ("true", "wrote no results"),
        ("no-such-program", "no-such-program: .*not found"),
        ("echo '{' > $WORKBENCH_OUT/results.json", r"results\.json"),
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
    ) as process:
        wait_for(tmp_path / "lock.held")
        process.send_signal(number)
        assert "Stopped early: it was interrupted" in process.stdout.read()
    assert process.returncode == 130 and not is_held(lock) and not list(tmp_path.glob("workbench-*"))
    assert [each.counts.judged for each in stored(repo)[0].run.record.trials] == [1, 1]


def test_only_the_gate_leaves_out_an_uncommitted_run(repo):
    propose(repo, skill("Nichts for roads.\n"))
    assert verdicts(run(repo))["roads"] == "broken"
    assert [repo.workbench("gate", "--base", "main", *more).returncode for more in ([], ["--worktree"])] == [
        0,
        1,
    ]


def test_a_plain_folder_can_be_run(tmp_path):
    folder = Repo(tmp_path / "plain")
    folder.write(FIX | suite() | {"tools/grade.py": GRADER})
    assert set(verdicts(run(folder, base=None)).values()) == {"passing"}
    assert [each.current for each in stored(folder)] == [True]
