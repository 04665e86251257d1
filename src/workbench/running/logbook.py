"""The trials of one skill as they come in, counted for its record."""

from collections.abc import Sequence

from workbench.model.runs import Cell, CellTrials, Counts, RunArm
from workbench.running.backend import Observation
from workbench.text.safe import excerpt

REASON_CHARACTERS = 300
MODEL_CHARACTERS = 100
_ONE = {"pass": Counts(passes=1), "fail": Counts(fails=1), "error": Counts(errors=1)}


class Logbook:
    def __init__(self, model: str) -> None:
        self._asked = model
        self._trials: dict[tuple[Cell, str], CellTrials] = {}
        self._totals: dict[Cell, Counts] = {}
        self.cost: float | None = None

    @property
    def trials(self) -> tuple[CellTrials, ...]:
        return tuple(self._trials.values())

    def total(self, cell: Cell) -> Counts:
        return self._totals.get(cell, Counts())

    def add(self, arm: RunArm, seen: Sequence[tuple[Cell, Observation]]) -> None:
        for cell, each in seen:
            model = excerpt(each.model or self._asked, MODEL_CHARACTERS)
            earlier = self._trials.get((cell, model)) or CellTrials(cell, arm, Counts())
            is_telling = each.status == "fail" or (each.status == "error" and not earlier.counts.fails)
            reason = excerpt(each.reason, REASON_CHARACTERS) if is_telling else earlier.reason
            self._trials[cell, model] = CellTrials(
                cell, arm, earlier.counts + _ONE[each.status], model, reason
            )
            self._totals[cell] = self.total(cell) + _ONE[each.status]
            if each.cost is not None:
                self.cost = (self.cost or 0) + each.cost
