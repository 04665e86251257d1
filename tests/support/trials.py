"""A small library whose cases can really be run, and ways to watch its trials."""

import fcntl
import json
import shlex
import sys
import time
from pathlib import Path

import pytest

from workbench.running.bubblewrap import NoSandbox, find_bubblewrap
from workbench.service.library import Library
from workbench.service.runs.browsing import list_runs
from workbench.service.runs.executing import execute
from workbench.service.runs.planning import plan_run
from workbench.service.runs.request import RunRequest

# Leaves behind a process in a session of its own, which holds a lock for as long as it lives.
DAEMON = (
    "(setsid flock {lock} sh -c 'touch {lock}.held; sleep 60' &); "
    "until test -e {lock}.held; do sleep 0.02; done"
)

# A case passes if its skill says every word that the case expects.
GRADER = """\
import json, os, pathlib
skill, wanted = pathlib.Path(os.environ["WORKBENCH_SKILL"]), json.load(open(os.environ["WORKBENCH_CASES"]))
text = (skill / "SKILL.md").read_text()
print("graded", *wanted)
with open(os.environ["WORKBENCH_OUT"] + "/results.jsonl", "w") as out:
    for case in json.loads((skill / "evals/evals.json").read_text())["evals"]:
        lacks = [word for word in case["expectations"] if word not in text]
        lacks += ["leave"] * (f"for {case['id']}" in text)
        row = {"case": case["id"], "status": "fail" if lacks else "pass", "reason": f"it lacks {lacks}"}
        print(json.dumps(row), file=out)
"""
GRADE = f"{shlex.quote(sys.executable)} -IS tools/grade.py"
NEEDS = {"roads": "junctions", "ferries": "timetables"}


def _has_bubblewrap():
    try:
        return bool(find_bubblewrap())
    except NoSandbox:
        return False


needs_bubblewrap = pytest.mark.skipif(not _has_bubblewrap(), reason="bubblewrap does not work here")


def skill(body="", name="maps", description="Plans journeys.", folder=None):
    text = f"---\nname: {name}\ndescription: {description}\n---\n\nName the junctions.\n{body}"
    return {f"{folder or f'skills/{name}'}/SKILL.md": text}


def suite(needs=NEEDS, name="maps", folder=None):
    cases = [
        {"id": id, "prompt": f"Plan a journey by {id}", "expectations": [word]} for id, word in needs.items()
    ]
    return {
        f"{folder or f'skills/{name}'}/evals/evals.json": json.dumps({"skill_name": name, "evals": cases})
    }


FIX = skill("Read the timetables.\n")


def propose(repo, change, base=None):
    """The library on `main`, and one change to it on a branch."""
    repo.commit(skill() | suite() | {"tools/grade.py": GRADER} | (base or {}))
    repo.git("switch", "-q", "-c", "change")
    repo.commit(change)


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


def is_held(lock):
    with open(lock, "a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def wait_for(event):
    """A path to exist, or a function to return something."""
    has_happened = event.exists if isinstance(event, Path) else event
    for _ in range(3000):
        if has_happened():
            return
        time.sleep(0.02)
    raise AssertionError(f"{event} never came")
