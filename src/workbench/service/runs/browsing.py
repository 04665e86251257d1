"""Looking at stored runs and their trials."""

from msgspec import Struct

from workbench.evals.yardstick import digest
from workbench.model.errors import Problem
from workbench.model.runs import Measurement, RunArm, StoredRun
from workbench.running.transcripts import KeptTrial, kept_trials
from workbench.service.library import Library
from workbench.service.run_records.loading import load_runs


class ListedRun(Struct, frozen=True):
    run: StoredRun
    current: bool  # the skill and the yardsticks that it measured still stand


def list_runs(
    library: Library, head: str | None = None, worktree: bool = False
) -> tuple[list[ListedRun], tuple[Problem, ...]]:
    """Latest first."""
    states = library.states(None, head, worktree)
    runs, problems = load_runs(library.contents, states.head, None, uncommitted=True)
    measured = {run.record.own for run in runs}
    standing = {
        skill.own: {digest(case) for cases in skill.cases.values() for case in cases}
        for skill in states.after.values()
        if skill.own in measured
    }
    listed = [
        ListedRun(
            run, run.record.own in standing and standing[run.record.own].issuperset(run.record.yardsticks)
        )
        for run in reversed(runs)
    ]
    return listed, problems


def trials_of(measurement: Measurement, arm: RunArm) -> list[KeptTrial]:
    """Oldest first. Those of a run that was made elsewhere are counted, but are not here."""
    cell = measurement.cells.get(arm)
    return [trial for run in measurement.runs for trial in kept_trials(run) if trial.cell == cell]
