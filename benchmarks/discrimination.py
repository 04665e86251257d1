"""Time grading 100,000 result rows against parsing them as JSON. Exits 1 if it takes ten times as long.

Run it with `python -m benchmarks.discrimination`.
"""

import json
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from workbench.analysis.discrimination import assess
from workbench.model.discrimination import Window
from workbench.model.evals import Result
from workbench.model.settings import DiscriminationSettings

MOST = 10


class Shape(NamedTuple):
    windows: int
    cases: int
    agents: int
    trials: int


SHAPES = (
    Shape(1, 50, 20, 100),
    Shape(1, 2500, 8, 5),
    Shape(25, 100, 8, 5),
    Shape(50, 200, 2, 5),
    Shape(200, 500, 1, 1),
)


def invent(shape: Shape) -> list[list[dict[str, Any]]]:
    """The rows of each window, as they would stand in a results file."""
    chance = random.Random(str(shape))  # other words for each shape, so that none is served from a cache
    vocabulary = ["".join(chance.choices("bdfgklmnprstaeiou", k=7)) for _ in range(2000)]
    inputs = [" ".join(chance.choices(vocabulary, k=12)) for _ in range(shape.cases)]

    def row(window: int, case: int, agent: int, trial: int) -> dict[str, Any]:
        score = round(min(1, max(0, 0.3 + 0.6 * agent / shape.agents + chance.gauss(0, 0.1))), 3)
        verdict = (
            {"status": "pass"}
            if score >= 0.7
            else {"status": "fail", "reason": f"check {trial} found no total"}
        )
        named = {
            "case": f"case-{case}",
            "input": inputs[case],
            "model": f"model-{agent}",
            "run": f"run-{window}",
        }
        return {**named, **verdict, "trial": trial, "score": score, "time": window * 86_400.0}

    cells = [(c, a, t) for c in range(shape.cases) for a in range(shape.agents) for t in range(shape.trials)]
    return [[row(window, *cell) for cell in cells] for window in range(shape.windows)]


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def parse(lines: list[str]) -> list[object]:
    return [json.loads(line) for line in lines]


def main() -> int:
    settings, worst = DiscriminationSettings(), 0.0
    print("windows  cases  agents  trials   parse grading")
    for shape in SHAPES:
        runs = invent(shape)
        windows = [
            Window(f"v{number}", number, tuple(Result(**row) for row in rows))
            for number, rows in enumerate(runs)
        ]
        parsing = cpu_seconds(partial(parse, [json.dumps(row) for rows in runs for row in rows]))
        ratio = cpu_seconds(partial(assess, windows, settings)) / parsing
        worst = max(worst, ratio)
        print("{:7} {:6} {:7} {:7} {:6.2f}s {:6.1f}x".format(*shape, parsing, ratio))
    return int(worst >= MOST)


if __name__ == "__main__":
    sys.exit(main())
