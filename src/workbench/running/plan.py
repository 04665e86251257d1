"""What a run will try: each skill's cases, and the files of each arm."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.analysis.arms.cells import Cells
from workbench.model.evals import Case
from workbench.model.runs import Cell, RunArm
from workbench.running.export import Export


@dataclass(frozen=True)
class Stage:
    """The library as one arm has it."""

    export: Export
    skills: dict[str, tuple[str, str]]  # the name and folder of each, by key
    suite_paths: frozenset[str]


@dataclass(frozen=True)
class DefinedCase:
    path: str
    case: Case


@dataclass(frozen=True, eq=False)
class PlannedCase:
    key: str  # of the skill that the case belongs to, which may be a sibling of the one that is measured
    cells: Cells
    old: DefinedCase | None
    new: DefinedCase | None

    @property
    def label(self) -> str:
        return list(self.cells.values())[-1].case

    def defined(self, arm: RunArm) -> DefinedCase:
        found = self.old if arm in ("before", "after") else self.new
        assert found is not None  # or the case would not have this arm
        return found

    def arm_of(self, cell: Cell) -> RunArm:
        """Where the skill was not edited, two arms share a cell. It is tried in the later one."""
        return [arm for arm, each in self.cells.items() if each == cell][-1]


@dataclass(frozen=True, eq=False)
class PlannedSkill:
    name: str
    own: str
    cases: tuple[PlannedCase, ...]

    @property
    def yardsticks(self) -> Iterator[str]:
        """Those of the new suite."""
        for case in self.cases:
            cell = list(case.cells.values())[-1]
            if case.new and not cell.sibling:
                yield cell.yardstick
