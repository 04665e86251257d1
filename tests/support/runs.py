"""Invented run records."""

from itertools import count

from workbench.analysis.arms.cells import cell_of
from workbench.model.runs import CellTrials, Counts, Design, RunPlan, RunRecord, StoredRun

_clock = count(1_800_000_000)


def run_record(trials, runner="command test", model="", comparisons=1, **fields):
    """`trials` holds (own, case, passes, fails) for each cell, and maybe its errors."""
    rows = tuple(
        CellTrials(cell_of(own, case), "after", Counts(*counts), model, "wrong" if counts[1] else "")
        for own, case, *counts in trials
    )
    plan = RunPlan(Design(comparisons), {})
    return RunRecord(
        skill="maps",
        own=rows[-1].cell.own,
        yardsticks=(),
        time=next(_clock),
        runner=runner,
        model=model,
        plan=plan,
        trials=rows,
        **fields,
    )


def stored_run(*trials, signature="unsigned", **fields):
    record = run_record(trials, **fields)
    return StoredRun(f"run-{record.time}", record, signature)
