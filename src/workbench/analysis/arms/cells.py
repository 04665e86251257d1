"""Which arms a case has in a change, and the content that each of them measures."""

from msgspec.structs import replace

from workbench.evals.yardstick import digest
from workbench.model.evals import Case
from workbench.model.runs import ARMS, NO_SKILL, Cell, RunArm

CasePair = tuple[Case | None, Case | None]  # in the old suite and in the new
Cells = dict[RunArm, Cell]


def cell_of(own: str, case: Case) -> Cell:
    return Cell(case.id, own, digest(case))


def cells_of(own_before: str, own_after: str, pair: CasePair) -> Cells:
    """`own_before` is "" where there is no old skill. A case that is set aside is not run."""
    old, new = (cell_of(own_after, case) if case and not case.skipped else None for case in pair)
    cells: Cells = {}
    if old:
        cells |= {"before": replace(old, own=own_before), "after": old}
    if new and new != old:
        cells |= {"control": replace(new, own=own_before), "proposed": new}
    return {arm: cells[arm] for arm in ARMS if arm in cells and cells[arm].own}


def sibling_cells(own_before: str, after: Cell) -> Cells:
    """A sibling's case can be tried before a new skill existed, too."""
    return {"before": replace(after, own=own_before or NO_SKILL), "after": after}
