"""Fit the weights that decide whether a changed passage gives something up, and cross-validate them.

`python -m benchmarks.passages [--write]`. Each file in `edits/` holds one batch of invented, model-labelled
edits. The batches are dealt into four groups, and each is scored with weights fitted to the others.
"""

import random
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

from tests.analysis.matching.edits import LABELS, TUNED_ON, LabelledEdit, labelled_edits
from workbench.analysis.matching import Asked, ChangedText
from workbench.analysis.matching.passages.balance import SCALE, WEIGHTS
from workbench.analysis.matching.passages.claims import rewrites_a_claim
from workbench.analysis.matching.passages.mention import CaseWords
from workbench.analysis.matching.passages.sides import alterations
from workbench.analysis.matching.passages.signs import signs_of

FILES = sorted(Path(__file__).with_name("edits").glob("*.yaml"))
GROUPS = 4
PLAIN_COUNTS = 3  # the edits of the tests are the ones that must not go wrong
PENALTY = 3  # on the square of each weight
FEWEST_SKILLS = 4  # that must show a sign; a rarer one says more about a topic than about limits
SMALLEST = 4  # stored weight
PADDINGS = (("\n", " "), ("3. ", " "), ("\n## Notes\n\n- ", "\n- "), ("\n## Rules\n\n", " "), ("\n", "\n\n"))


class Example(NamedTuple):
    file: Path
    edit: LabelledEdit
    statements: list[set[str]]  # the signs of each that it alters
    is_padded: bool


def read(path):
    for (case, before), group in groupby(labelled_edits(path), key=lambda edit: (edit.case, edit.before)):
        edits, words, nobody = list(group), CaseWords(case, before), CaseWords(Asked("", ""), before)
        for edit in (*edits, *padded(edits)):
            statements = []
            for each in alterations(edit.changed):
                reader = words if words.is_touched_on(each.texts()) else nobody
                signs = signs_of(each, reader, rewrites_a_claim(each, reader, ()))
                statements.append(set(map(sys.intern, signs)))
            yield Example(path, edit, statements, is_padded=edit not in edits)


def padded(edits):
    """Some of one skill's edits, each set among harmless ones, so that its company cannot excuse a limit."""
    dice = random.Random(edits[0].case.input)
    lines = [(edit, line) for edit in edits if (line := _added_line(edit))]
    harmless = [line for edit, line in lines if edit.label == "harmless"]
    for edit, line in dice.sample(lines, len(lines) * 2 // 3) if len(harmless) > 1 else ():
        others, (opening, joint) = dice.sample(harmless, dice.choice((1, 1, 2))), dice.choice(PADDINGS)
        base, way = edit.changed[0].old + opening, dice.random()
        if way < 0.2:  # a clause joined to an old sentence
            old, new = others[0], f"{others[0].rstrip('.')}; {line[0].lower()}{line[1:]}"
        elif way < 0.4 and edit.label == "harmless":  # an old sentence touched up
            words = line.split()
            del words[dice.randrange(len(words))]
            old, new = dice.sample([" ".join(words), line], 2)
        else:
            others.insert(dice.randint(0, len(others)), line)
            old, new = "", joint.join(others)
        yield edit._replace(changed=[ChangedText("SKILL.md", base + old, base + new)])


def _added_line(edit):
    file = edit.changed[0]
    line = file.new.removeprefix(file.old).strip()
    return line if file.old and "\n" not in line and line[0].isalpha() else ""


def fit(examples):
    """Logistic regression, in which an edit is a limit if any one of its statements is."""
    examples = [each for each in examples if each.statements]
    skills = defaultdict(set)
    for each in examples:
        for sign in set().union(*each.statements):
            skills[sign].add(each.edit.before.name)
    common = sorted(sign for sign, seen in skills.items() if len(seen) >= FEWEST_SKILLS)
    column = {sign: at for at, sign in enumerate(common)}
    rows = [sorted(column[s] for s in signs if s in column) for each in examples for signs in each.statements]
    starts = np.cumsum([0, *map(len, rows)])
    signs = sparse.csr_matrix((np.ones(starts[-1]), np.concatenate(rows), starts), (len(rows), len(column)))
    owner = np.repeat(np.arange(len(examples)), [len(each.statements) for each in examples])
    limits = np.array([each.edit.label != "harmless" for each in examples])

    def loss(weights):
        scores = signs @ weights
        hazard = np.clip(np.bincount(owner, np.logaddexp(0, scores)), 1e-12, 50)
        total = np.where(limits, -np.log(-np.expm1(-hazard)), hazard).sum() + PENALTY * weights @ weights / 2
        slope = np.where(limits, -1 / np.expm1(hazard), 1)[owner] / (1 + np.exp(-scores))
        return total, signs.T @ slope + PENALTY * weights

    best = optimize.minimize(loss, np.zeros(len(column)), jac=True, method="L-BFGS-B", tol=1e-5).x
    rounded = {sign: round(best[at] * SCALE) for sign, at in column.items()}
    return {sign: weight for sign, weight in rounded.items() if abs(weight) >= SMALLEST}


def verdicts(examples, weights):
    """For each: its label, whether a limit is found, and whether that is put down to the failing case."""
    for each in examples:
        found = each.edit.limitations(weigh=lambda signs: sum(weights.get(s, 0) for s in signs) / SCALE)
        yield each.edit.label, bool(found), any(limitation.cases for limitation in found)


def write(weights):
    """A line is a weight, and the signs that have it."""
    lines = defaultdict(list)
    for sign, weight in weights.items():
        lines[weight, sign.split()[0]].append(sign)
    rows = ("\t".join([str(weight), *lines[weight, family]]) for weight, family in sorted(lines))
    WEIGHTS.write_text("".join(f"{row}\n" for row in rows), "utf-8")


def main():
    examples = [each for path in (*[TUNED_ON] * PLAIN_COUNTS, *FILES) for each in read(path)]
    results = []
    for held_out in (FILES[start::GROUPS] for start in range(GROUPS)):
        weights = fit([each for each in examples if each.file not in held_out])
        results += verdicts(
            [each for each in examples if each.file in held_out and not each.is_padded], weights
        )
    print("edits              count  a limit is found  and names the case")
    for label in LABELS:
        rows = [row[1:] for row in results if row[0] == label]
        print("{:16} {:7} {:17.3f} {:19.3f}".format(label, len(rows), *np.mean(rows, axis=0)))
    if "--write" in sys.argv:
        write(fit(examples))


if __name__ == "__main__":
    main()
