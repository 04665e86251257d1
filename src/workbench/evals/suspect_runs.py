"""Runs whose rows say more about the runner than about the skill."""

from collections.abc import Hashable

from msgspec import Struct
from msgspec.structs import replace

from workbench.model.evals import NOT_ACTIVATED, NOT_TRIGGERED, Result
from workbench.model.results import PackedResults

_FEWEST_CASES = 3
_NEARLY_ALL = 0.8
_SILENT = (NOT_ACTIVATED, NOT_TRIGGERED)


class _Tally(Struct):
    erred: set[str] = set()
    decided: set[str] = set()
    silent: set[str] = set()
    has_activated: bool = False

    def add(self, row: Result) -> None:
        if row.status == "error":
            self.erred.add(row.case)
        elif row.status != "skip":
            self.decided.add(row.case)
            if row.should_trigger is False:
                self.has_activated |= row.status == "fail"
            elif _stayed_silent(row):
                self.silent.add(row.case)
            else:
                self.has_activated = True

    def doubt(self) -> str | None:
        cases = len(self.erred | self.decided)
        if self.decided and cases >= _FEWEST_CASES and 1 - len(self.decided) / cases >= _NEARLY_ALL - 1e-9:
            return "nearly every case of the run ended in an error"
        if len(self.silent) >= _FEWEST_CASES and not self.has_activated:
            return "no prompt of the run activated the skill"
        return None


class SuspectRuns:
    """Show it every row of a file. Only a run with an error or a silent skill is looked at again."""

    def __init__(self) -> None:
        self._tallies: dict[Hashable, _Tally] = {}

    def note(self, row: Result) -> None:
        if (row.status == "error" or _stayed_silent(row)) and (run := _run_of(row)) not in self._tallies:
            self._tallies[run] = _Tally()

    def voided(self, results: PackedResults) -> tuple[PackedResults, list[str]]:
        """The rows with the verdicts of each suspect run turned into errors, and the reasons."""
        for row in results if self._tallies else ():
            if row.arm == "with_skill" and (tally := self._tallies.get(_run_of(row))):
                tally.add(row)
        doubts = {run: doubt for run, tally in self._tallies.items() if (doubt := tally.doubt())}
        if doubts:
            results = PackedResults.of(_voided(row, doubts.get(_run_of(row))) for row in results)
        return results, sorted(set(doubts.values()))


def _voided(row: Result, doubt: str | None) -> Result:
    if doubt and row.arm == "with_skill" and row.status in ("pass", "fail"):
        return replace(row, status="error", reason=doubt, score=None, checks_passed=None, checks_total=None)
    return row


def _stayed_silent(row: Result) -> bool:
    """A trigger rate above zero shows that the runner works, even where it is too low to pass."""
    return row.reason in _SILENT and (row.reason == NOT_ACTIVATED or not row.score)


def _run_of(row: Result) -> Hashable:
    return row.run, row.commit, row.version, row.model
