"""Which trials come next. Each round tries every arm that needs it once, so the arms are interleaved."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from workbench.model.runs import ARMS, MOST_TRIALS, Cell, Counts, Design, RunArm
from workbench.running.backend import Trial
from workbench.running.plan import PlannedCase, PlannedSkill, Stage

SPARE_ERRORS = 2


@dataclass(frozen=True)
class Errand:
    """One call of the back end."""

    skill: PlannedSkill
    arm: RunArm
    cases: tuple[PlannedCase, ...]

    @property
    def cells(self) -> list[Cell]:
        return [case.cells[self.arm] for case in self.cases]

    def trial(self, stages: Mapping[RunArm, Stage]) -> Trial:
        stage, defined = stages[self.arm], [case.defined(self.arm) for case in self.cases]
        name, folder = stage.skills[self.cases[0].key]
        cases, paths = tuple(each.case for each in defined), {each.case.id: each.path for each in defined}
        return Trial(stage.export, name, folder, cases, dict(stage.skills.values()), stage.suite_paths, paths)


def may_try(so_far: Counts, design: Design) -> bool:
    """Errors give no evidence, so a cell in which they prevail is given up."""
    return so_far.judged < design.most and so_far.errors < min(SPARE_ERRORS + so_far.judged, MOST_TRIALS)


def errands(
    skill: PlannedSkill, wanted: Callable[[PlannedCase], Collection[RunArm]], batched: bool, number: int
) -> list[Errand]:
    """Every other round takes the arms backwards, so that none always goes first."""
    order = ARMS[::-1] if number % 2 else ARMS
    needs = [(case, {case.arm_of(case.cells[arm]) for arm in wanted(case)}) for case in skill.cases]
    if not batched:
        return [Errand(skill, arm, (case,)) for case, arms in needs for arm in order if arm in arms]
    return [
        Errand(skill, arm, batch)
        for arm in order
        for batch in _batches([case for case, arms in needs if arm in arms], arm)
    ]


def _batches(cases: Sequence[PlannedCase], arm: RunArm) -> Iterator[tuple[PlannedCase, ...]]:
    """The cases of one batch belong to one skill, and their ids differ."""
    batches: dict[tuple[str, int], list[PlannedCase]] = {}
    repeats: dict[tuple[str, str], int] = {}
    for case in cases:
        name = case.key, case.defined(arm).case.id
        repeats[name] = repeats.get(name, 0) + 1
        batches.setdefault((case.key, repeats[name]), []).append(case)
    return map(tuple, batches.values())
