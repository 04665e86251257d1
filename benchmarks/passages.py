"""Fit the weights that decide whether a changed passage gives up a failing case, and cross-validate them.

`python -m benchmarks.passages [--write]`. Each file in `edits/` holds one batch of invented, model-labelled
edits, and is scored with weights fitted to the other files.
"""

import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from tests.analysis.matching.edits import TUNED_ON, labelled_edits
from workbench.analysis.matching.passages.balance import SCALE, WEIGHTS, by_the_rules

FILES = sorted(Path(__file__).with_name("edits").glob("*.yaml"))
PENALTY = 0.5  # on the square of each weight
SMALLEST = 3  # stored weight


class Edit(NamedTuple):
    file: Path
    skill: str
    limits: bool
    statements: list[frozenset[str]]  # the signs of each that speaks of the case


def read(path):
    statements = []

    def note(signs):
        statements.append(frozenset(signs))
        return -1

    for skill, limits, _ in labelled_edits(path, weigh=note):
        yield Edit(path, skill, limits, statements.copy())
        statements.clear()


def fit(edits):
    """Logistic regression, in which an edit limits its case if any one of its statements does."""
    edits = [edit for edit in edits if edit.statements]
    skills = defaultdict(set)
    for edit in edits:
        for sign in frozenset().union(*edit.statements):
            skills[sign].add(edit.skill)
    column = {sign: at for at, sign in enumerate(sorted(s for s, seen in skills.items() if len(seen) > 1))}
    rows = [[column[sign] for sign in signs if sign in column] for edit in edits for signs in edit.statements]
    starts = np.cumsum([0, *map(len, rows)])
    signs = sparse.csr_matrix((np.ones(starts[-1]), np.concatenate(rows), starts), (len(rows), len(column)))
    owner = np.repeat(np.arange(len(edits)), [len(edit.statements) for edit in edits])
    limits = np.array([edit.limits for edit in edits])

    def loss(weights):
        scores = signs @ weights
        hazard = np.clip(np.bincount(owner, np.logaddexp(0, scores)), 1e-12, 50)
        total = np.where(limits, -np.log(-np.expm1(-hazard)), hazard).sum() + PENALTY * weights @ weights / 2
        slope = np.where(limits, -1 / np.expm1(hazard), 1)[owner] / (1 + np.exp(-scores))
        return total, signs.T @ slope + PENALTY * weights

    best = optimize.minimize(loss, np.zeros(len(column)), jac=True, method="L-BFGS-B").x
    rounded = {sign: round(best[at] * SCALE) for sign, at in column.items()}
    return {sign: weight for sign, weight in rounded.items() if abs(weight) >= SMALLEST}


def shares(path, weigh):
    """Of the limits, those found; of the harmless edits, those passed."""
    verdicts = [(limits, bool(found)) for _, limits, found in labelled_edits(path, weigh=weigh)]
    return [np.mean([said == label for truth, said in verdicts if truth == label]) for label in (True, False)]


def main():
    edits = [edit for path in (TUNED_ON, *FILES) for edit in read(path)]
    print(f"{'limits found, harmless passed':32} rules alone   weighed")
    table = {}
    for path in FILES:
        weights = fit([edit for edit in edits if edit.file != path])
        weighed = shares(path, lambda signs, known=weights: sum(known.get(s, 0) for s in set(signs)) / SCALE)
        table[path.stem] = [*shares(path, by_the_rules), *weighed]
    table["mean"] = np.mean(list(table.values()), axis=0)
    for name, figures in table.items():
        print(f"{name:32} {'{:.2f} {:.2f}     {:.2f} {:.2f}'.format(*figures)}")
    if "--write" in sys.argv:
        WEIGHTS.write_text("".join(f"{weight}\t{sign}\n" for sign, weight in fit(edits).items()), "utf-8")


if __name__ == "__main__":
    main()
