"""The back end of `--command`: the library's own eval command, and whatever results it writes."""

import hashlib
import json
import math
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from workbench.evals.paths import companions, may_hold_evals
from workbench.evals.reader import read_eval_file
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.evals import Case, Result
from workbench.running.backend import Observation, Trial
from workbench.running.installation import installation
from workbench.running.joining import observations
from workbench.running.sandbox import Finished, Room, Sandbox

COST_FILE = "cost.txt"
MOST_FILES = 10_000
_AS_IF_IN = "eval-results/"  # the readers are most lenient with what lies in a folder of results
_ASSIGNMENT = re.compile(r"\w+=")
_NOT_FOUND = re.compile("not found|No such file|No module named|Cannot find module")


class CommandBackend:
    batched = True

    def __init__(self, command: str, model: str | None, pass_score: float) -> None:
        self._command = command
        self._words = _words(command)
        self._pass_score = pass_score
        self._readable: list[Path] = []
        self.model = model
        # Records are committed, and a command line may hold a secret, so they get only its digest.
        digest = hashlib.sha256(os.fsencode(command)).hexdigest()[:12]
        self.name = f"command {digest}"

    def obstacle(self, case: Case) -> str:
        return ""

    def prepare(self, sandbox: Sandbox) -> None:
        self._readable = [path for word in self._words for path in installation(word)]

    def run(self, trial: Trial, sandbox: Sandbox) -> Sequence[Observation]:
        with sandbox.room() as room:
            trial.export.copy(room.work)
            wanted = room.folder / "cases.json"
            wanted.write_text(json.dumps(list(dict.fromkeys(case.id for case in trial.cases))))
            variables = {
                "WORKBENCH_SKILL": str(room.work / trial.folder),
                "WORKBENCH_CASES": str(wanted),
                "WORKBENCH_OUT": str(room.out),
                **({"WORKBENCH_MODEL": self.model} if self.model else {}),
            }
            done = room.run(["/bin/sh", "-c", self._command], variables, self._readable)
            complaints: list[str] = []
            rows = [] if done.timed_out else list(_results(room, complaints))
            cost = _cost(room)
        silence = _why_no_result(done, bool(rows), complaints, sandbox)
        share = None if cost is None else cost / len(trial.cases)
        transcript = "\n".join(filter(None, (done.stdout, done.stderr)))
        found = observations(trial, rows, self._pass_score, silence)
        return [replace(each, transcript=transcript, cost=share) for each in found]


def _words(command: str) -> list[str]:
    try:
        lexer = shlex.shlex(command, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        words = list(lexer)
    except ValueError:  # the shell is the judge of its own syntax
        words = command.split()
    if words := [word for word in words if not _ASSIGNMENT.match(word)]:
        return words
    raise WorkbenchError("--command names no program", "Give the command that runs the library's evals.")


def _results(room: Room, complaints: list[str]) -> Iterator[Result]:
    budget = limits.RESULTS_BYTES
    for file in sorted(islice(room.files(room.out), MOST_FILES)):
        name = os.fsencode(file.relative_to(room.out)).decode(errors="replace")
        if not may_hold_evals(_AS_IF_IN + name):
            continue
        try:
            data = room.read(file, budget)
            if data is None:
                raise Unreadable("it is not a regular file")
            budget -= len(data)
            beside = {
                path: room.read(room.out / path.removeprefix(_AS_IF_IN))
                for path in companions(_AS_IF_IN + name)
            }
            found = read_eval_file(
                _AS_IF_IN + name, data, {path: each for path, each in beside.items() if each}
            )
            yield from found.results if found else ()
        except Unreadable as error:
            complaints.append(f"{name}: {error.cause}")


def _cost(room: Room) -> float | None:
    try:
        cost = float(room.read(room.out / COST_FILE, 100) or b"")
    except (Unreadable, ValueError):
        return None
    return cost if math.isfinite(cost) and cost >= 0 else None


def _why_no_result(done: Finished, wrote_some: bool, complaints: list[str], sandbox: Sandbox) -> str:
    if done.timed_out:
        cause = f"the command was ended after {sandbox.seconds:g} s (--timeout)"
    elif wrote_some:
        cause = "the command wrote no result for this case"
    else:
        results = "no readable results" if complaints else "no results"
        cause = f"the command exited with {done.status} and wrote {results} in $WORKBENCH_OUT"
    if complaints:
        cause += f" ({complaints[0]})"
    if sandbox.bubblewrap and not wrote_some and _NOT_FOUND.search(done.last_words):
        cause += " (the sandbox shows only system files and what --allow-read names)"
    return f"{cause}: {done.last_words}" if done.last_words else cause
