"""A small program in an agent's place, so that trials can be tested in the real sandbox without one."""

import json

from workbench.evals.yardstick.definition import defined
from workbench.model.evals import Case
from workbench.running.agents.agent import CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript, events
from workbench.running.backend import Trial
from workbench.running.export import Export

# A script may read $prompt and call `say`. Each object that it says sets fields of the transcript.
_PROGRAM = """#!/bin/sh
[ "$1" = --version ] && {{ echo "standin 3.1.4"; exit; }}
PATH=/usr/bin:/bin
prompt=$(cat)
say() {{ printf '%s\\n' "$1"; }}
{script}
"""


def _read(done, _usage):
    return Transcript(**{name: value for event in events(done.stdout) for name, value in event.items()})


STAND_IN = CodingAgent(
    name="standin",
    install="get standin",
    invoke=lambda assignment: Invocation(["act" if assignment.may_act else "read", assignment.model or ""]),
    read=_read,
    keys=lambda _: ("STANDIN_KEY",),
    settings=("STANDIN_URL*",),
    login=LoginFile(".standin", "login.json", "STANDIN_HOME", lambda stored, _: stored),
    mention=r"\A/([\w-]+)",
)


def install(folder, script):
    (folder / "standin").write_text(_PROGRAM.format(script=script))
    (folder / "standin").chmod(0o755)


def says(**fields):
    return f"say '{json.dumps(fields)}'"


def case_with(*checks, prompt="When is high water?", should_trigger=True, threshold=None, **fields):
    case = Case("1", prompt, should_trigger=should_trigger, threshold=threshold)
    return defined(case, list(checks), fields, pooled=threshold is not None)


def trial_of(case, files=None, skills=None, suite_paths=()):
    contents = {"skills/tides/SKILL.md": "Tides", "skills/tides/evals/evals.json": "{}"} | (files or {})
    return Trial(
        export=Export.of({path: text.encode() for path, text in contents.items()}),
        skill="tides",
        folder="skills/tides",
        cases=(case,),
        skills={"tides": "skills/tides"} | (skills or {}),
        suite_paths=frozenset(suite_paths),
        case_paths={case.id: "skills/tides/evals/evals.json"},
    )
