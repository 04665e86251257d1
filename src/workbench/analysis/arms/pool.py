"""The trials of all runs, pooled by the content that they measured."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from workbench.analysis.arms import verdicts
from workbench.analysis.arms.cells import CasePair, Cells, cell_of, cells_of, sibling_cells
from workbench.model.evals import Case, Source
from workbench.model.runs import Cell, CellTrials, Counts, Design, Measurement, Pooled, RunArm, StoredRun


class Series(NamedTuple):
    """Trials that may be compared."""

    runner: str
    model: str
    trusted_only: bool  # anyone can write an unsigned record, so one must not outweigh a signed one


class _RunCell(NamedTuple):
    run: StoredRun
    trials: CellTrials

    def is_in(self, series: Series) -> bool:
        same_model = self.trials.model == series.model or not self.trials.counts.judged  # a crash names none
        is_trusted = self.run.signature == "good" or not series.trusted_only
        return self.run.record.runner == series.runner and same_model and is_trusted


class Pool:
    def __init__(self, runs: Iterable[StoredRun] = ()) -> None:
        self.runs = sorted({run.id: run for run in runs}.values(), key=lambda run: (run.record.time, run.id))
        self._rows: dict[str, dict[Cell, list[_RunCell]]] = {}
        for run in self.runs:
            for trials in run.record.trials:
                self._rows.setdefault(trials.cell.own, {}).setdefault(trials.cell, []).append(
                    _RunCell(run, trials)
                )

    def has(self, own: str) -> bool:
        return own in self._rows

    def pooled(self, own: str, case: Case) -> tuple[Pooled, ...]:
        """One for each runner and model, latest first. Where a trusted key signed trials, only those."""
        rows = self._of([cell_of(own, case)]) if self.has(own) else []
        found: dict[tuple[str, str], Pooled] = {}
        for series in _series(rows):
            ours = [row for row in rows if row.is_in(series)]
            latest = ours[-1].run
            reasons = sorted(
                (row.trials for row in ours), key=lambda each: (bool(each.counts.fails), bool(each.reason))
            )
            counts, source = _total(ours), Source(latest.path)
            pooled = Pooled(
                counts,
                series.runner,
                series.model,
                latest.record.time,
                source,
                reasons[-1].reason,
                series.trusted_only,
            )
            found.setdefault(series[:2], pooled)
        return tuple(sorted(found.values(), key=lambda pooled: -pooled.time))

    def uncovered(self, own: str, cases: Iterable[Case]) -> tuple[str, ...]:
        """The cases that no run signed by a trusted key has measured on this content."""

        def is_covered(case: Case) -> bool:
            rows = [row for row in self._of([cell_of(own, case)]) if row.run.signature == "good"]
            return bool(rows) and _total(rows).judged >= _design(rows).least

        return tuple(case.id for case in cases if not case.skipped and not is_covered(case))

    def measure(self, own_before: str, own_after: str, pairs: Iterable[CasePair]) -> tuple[Measurement, ...]:
        """Each case that was run on the new skill, and each sibling's case that was run beside it."""
        if not self.has(own_after):
            return ()
        cases = [cells_of(own_before, own_after, pair) for pair in pairs]
        if own_before != own_after:
            beside = (sibling_cells(own_before, cell) for cell in self._rows[own_after] if cell.sibling)
            cases += [cells for cells in beside if self._of([cells["before"]])]
        return tuple(filter(None, map(self.measurement, cases)))

    def measurement(self, cells: Cells) -> Measurement | None:
        found = [self._measured(cells, series) for series in _series(self._of(_new_side(cells)))]
        return min(found, key=_precedence, default=None)

    def wanted(self, cells: Cells, design: Design, runner: str, model: str) -> set[RunArm]:
        """The arms in which this runner, asked for this model, should try the case again."""
        series = self._continued(cells, runner, model)
        if earlier := self._of(_new_side(cells), series):
            design = replace(design, comparisons=_design(earlier).comparisons)
        return verdicts.wanted(self._arms(cells, series), design)

    def held(self, cells: Cells, runner: str, model: str) -> dict[RunArm, Counts]:
        """The trials that such a run would build on."""
        return self._arms(cells, self._continued(cells, runner, model))

    def _continued(self, cells: Cells, runner: str, model: str) -> Series:
        """A runner is expected to answer with the model that it last answered with."""
        answers = (
            row.trials.model
            for row in reversed(self._of(cells.values()))
            if row.trials.counts.judged and (row.run.record.runner, row.run.record.model) == (runner, model)
        )
        return Series(runner, next(answers, model), False)

    def _measured(self, cells: Cells, series: Series) -> Measurement:
        arms, rows = self._arms(cells, series), self._of(cells.values(), series)
        design = _design(self._of(_new_side(cells), series))
        verdict, note = verdicts.verdict(arms, design, cells.get("before") != cells.get("after"))
        crashes = [row.trials.reason for row in rows if not row.trials.counts.judged]
        if verdict == "inconclusive" and crashes:
            note += f" The last error: {crashes[-1]}"
        runs = tuple(dict.fromkeys(row.run.id for row in rows))
        case = _new_side(cells)[-1].case
        return Measurement(case, verdict, arms, note, runs, series.model, series.trusted_only, cells)

    def _arms(self, cells: Cells, series: Series) -> dict[RunArm, Counts]:
        return {arm: _total(self._of([cell], series)) for arm, cell in cells.items()}

    def _of(self, cells: Iterable[Cell], series: Series | None = None) -> list[_RunCell]:
        """Oldest first."""
        rows = (row for cell in dict.fromkeys(cells) for row in self._rows.get(cell.own, {}).get(cell, ()))
        chosen = (row for row in rows if series is None or row.is_in(series))
        return sorted(chosen, key=lambda row: (row.run.record.time, row.run.id))


def _precedence(found: Measurement) -> tuple[bool, ...]:
    """Harm that any series found stands, so that a run with another model cannot hide it."""
    lacks_an_arm = not all(counts.judged for counts in found.arms.values())
    return (
        found.verdict not in ("broken", "eased"),
        lacks_an_arm,
        not found.trusted,
        found.verdict == "inconclusive",
    )


def _new_side(cells: Cells) -> list[Cell]:
    return [cell for arm, cell in cells.items() if arm in ("after", "proposed")]


def _series(rows: Sequence[_RunCell]) -> Iterator[Series]:
    """The trusted ones first, and of those the latest."""
    judged = [row for row in rows if row.trials.counts.judged] or rows
    for trusted_only in (True, False):
        chosen = (row for row in reversed(judged) if row.run.signature == "good" or not trusted_only)
        yield from dict.fromkeys(
            Series(row.run.record.runner, row.trials.model, trusted_only) for row in chosen
        )


def _total(rows: Iterable[_RunCell]) -> Counts:
    return sum((row.trials.counts for row in rows), Counts())


def _design(rows: Sequence[_RunCell]) -> Design:
    """The first run of a content sets the bar for all, or running one case again by itself would lower it."""
    designs = [row.run.record.plan.design for row in rows]
    return replace(designs[-1], comparisons=designs[0].comparisons, least=min(each.least for each in designs))
