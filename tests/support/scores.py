"""Invented eval scores, as the discrimination index reads them."""

from workbench.analysis.discrimination import assess
from workbench.model.discrimination import Window
from workbench.model.evals import Result
from workbench.model.settings import DiscriminationSettings

LADDER = (25, 38, 52, 64, 77, 90)  # the points of six agents, weakest first
INPUTS = {
    "ledger": "Reconcile the March ledger against the bank statement",
    "greeting": "Say hello to a new colleague",
    "tax": "Work out the sales tax on a mixed basket",
}


def run(case, points, model="solo", **fields):
    verdict = {"status": "pass" if points >= 70 else "fail", "score": points / 100, "input": INPUTS.get(case)}
    return Result(case=case, model=model, **{"time": 0.0, "run": "nightly", **verdict, **fields})


def panel(case, *trials, rated=True, **fields):
    """Each trial lists every agent's points, weakest agent first."""
    return [
        run(case, points, f"agent-{rank}", trial=trial, rating=rank if rated else None, **fields)
        for trial, scores in enumerate(trials, 1)
        for rank, points in enumerate(scores)
    ]


def arms(case, helped, alone, model="solo"):
    return [
        *(run(case, points, model) for points in helped),
        *(run(case, points, model, arm="without_skill") for points in alone),
    ]


def windows(*rows):
    return [Window(f"v{number}", float(number), tuple(each)) for number, each in enumerate(rows, 1)]


def graded(*rows, **settings):
    """{case: quality}, from one list of rows for each window."""
    return {quality.case: quality for quality in assess(windows(*rows), DiscriminationSettings(**settings))}


def component(rows, name, case="ledger", **settings):
    return next(part for part in graded(rows, **settings)[case].components if part.name == name)
