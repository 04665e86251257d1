"""Sorting the rows of results files into each skill's runs."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from workbench.model.evals import Case, Total
from workbench.model.results import Origin, PackedResults, Packer
from workbench.model.timeline import History, Run, Timeline, Totals, Unjoined
from workbench.timeline.jobs import JobResult
from workbench.timeline.roster import Roster

Arrival = tuple[Run, JobResult]  # a file's results, and an empty run that says where they came from
_Inputs = dict[str, str | None]  # by case


class RunSorter:
    """Make another when skills or cases change."""

    def __init__(self, history: History, roster: Roster) -> None:
        self._history, self._roster = history, roster

    def add(self, arrivals: Sequence[Arrival], edited: Container[str] = ()) -> list[Timeline]:
        """Files that came together. Returns the skills that gained results; `edited` has keys of skills."""
        owners = [self._owners(source.path, found) for source, found in arrivals]
        strays: dict[str, _Inputs] = {}  # by run, which may be spread over several files
        for (source, found), owner in zip(arrivals, owners, strict=True):
            for row in found.results if owner.get(None, "") is None else ():
                if not row.skill:
                    inputs = strays.setdefault(row.run or source.path, {})
                    inputs[row.case] = row.input or inputs.get(row.case)
        placed = {run: self._place(run, inputs, edited) for run, inputs in strays.items()}
        self._history.joined_by_cases |= bool(strays)
        gained: set[str] = set()
        for (source, found), owner in zip(arrivals, owners, strict=True):
            gained |= self._add_file(replace(source, format=found.format), found, owner, placed)
        return [self._history.timelines[key] for key in sorted(gained)]

    def _owners(self, path: str, found: JobResult) -> dict[str | None, str | None]:
        """A skill's key for each name that the rows give."""
        names = {it.skill or None for it in found.results.origins} | {it.skill or None for it in found.totals}
        return {name: it.key if (it := self._roster.owner(path, name)) else None for name in names}

    def _add_file(
        self,
        source: Run,
        found: JobResult,
        owners: Mapping[str | None, str | None],
        placed: Mapping[str, Mapping[str, str]],
    ) -> set[str]:
        runs = _sorted_into_runs(found.results, source.path, owners, placed)
        totals: dict[str | None, list[Total]] = {}
        for total in found.totals:
            totals.setdefault(owners[total.skill or None], []).append(total)
        if left := totals.pop(None, []):
            self._note_unjoined(source, len(left), left)
        for (key, *_), rows in runs.items():
            if key:
                self._history.timelines[key].runs.append(replace(source, results=rows))
            else:
                self._note_unjoined(source, len(rows), rows.origins)
        for key, rates in totals.items():
            report = Totals(source.path, source.arrived, source.commit, source.position, tuple(rates))
            self._history.timelines[key or ""].totals.append(report)
        return {key for key in (*(group[0] for group in runs), *totals) if key}

    def _note_unjoined(self, source: Run, rows: int, naming: Iterable[Origin | Total]) -> None:
        earlier = self._history.unjoined.get(source.path, Unjoined(0, (), None))
        names = tuple(sorted({*earlier.skills, *(each.skill for each in naming if each.skill)}))
        self._history.unjoined[source.path] = Unjoined(earlier.rows + rows, names, source.commit)

    def _place(self, run: str, inputs: _Inputs, edited: Container[str]) -> dict[str, str]:
        """The skill of each case of a run that names none. A skill gets all of its part, or nothing."""
        options = {id: keys for id, input in inputs.items() if (keys := self._definers_of(id, input))}
        if not options:
            return {}
        fitting = set.intersection(*options.values())
        if len(fitting) > 1:
            fitting = self._ran_there(run, fitting) or {key for key in fitting if key in edited}
        if len(fitting) == 1 and 2 * len(options) >= len(inputs):
            return dict.fromkeys(inputs, *fitting)
        # One run of a whole library. Every suite has a case 1, so numbers cannot tell its parts apart.
        if all(len(keys) == 1 and not id.isdigit() for id, keys in options.items()):
            return {id: min(keys) for id, keys in options.items()}
        return {}

    def _definers_of(self, id: str, input: str | None) -> set[str]:
        definers = self._definers.get(id, ())
        same_input = {key for key, case in definers if input and case.input.split() == input.split()}
        return same_input or {key for key, _ in definers}

    def _ran_there(self, run: str, keys: Iterable[str]) -> set[str]:
        """Those that have an earlier part of this very run."""
        timelines = self._history.timelines
        return {key for key in keys if any(run == it.name for it in timelines[key].runs)}

    @cached_property
    def _definers(self) -> dict[str, list[tuple[str, Case]]]:
        """Each case with its skill's key, by id and by name."""
        definers: dict[str, list[tuple[str, Case]]] = {}
        for file in self._history.definitions.values():
            for case in file.cases:
                for label in {case.id, case.name} - {""} if (case.skill or "") in file.owners else ():
                    definers.setdefault(label, []).append((file.owners[case.skill or ""], case))
        return definers


def _sorted_into_runs(
    results: PackedResults,
    path: str,
    owners: Mapping[str | None, str | None],
    placed: Mapping[str, Mapping[str, str]],
) -> dict[tuple[str | None, ...], PackedResults]:
    """By the key of their skill, if they have one, and by run, commit and version."""
    groups = {(owners[it.skill or None], it.run, it.commit, it.version) for it in results.origins}
    if len(groups) == 1 and all(owners[it.skill or None] or it.skill for it in results.origins):
        return {groups.pop(): results}
    packers: dict[tuple[str | None, ...], Packer] = defaultdict(Packer)
    for row in results:
        key = owners[row.skill or None]
        if key is None and not row.skill:
            key = placed[row.run or path].get(row.case)
        packers[key, row.run, row.commit, row.version].add(row)
    return {group: packers.pop(group).packed() for group in list(packers)}
