"""Sorting the rows of a results file into each skill's runs."""

from collections.abc import Mapping

from workbench.model.evals import Result
from workbench.model.timeline import Definitions, History, Run, Timeline
from workbench.text.phrases import counted, listed
from workbench.timeline.jobs import Reading
from workbench.timeline.roster import Roster


def add_runs(
    history: History, roster: Roster, reading: Reading, source: Run
) -> tuple[list[Timeline], str | None]:
    """Give each skill its rows, as copies of the empty run `source`.

    Returns the skills that gained some, and a problem if any rows belong to no skill.
    """
    owners = {name: roster.owner(source.path, name) for name in {row.skill for row in reading.results}}
    definers = _sole_definers(history.definitions) if None in owners.values() else {}
    groups: dict[tuple[str | None, ...], list[Result]] = {}
    for row in reading.results:
        owner = owners[row.skill]
        key = owner.key if owner else None if row.skill else definers.get(row.case)
        groups.setdefault((key, row.run, row.commit, row.version), []).append(row)
    gained, orphans = {}, []
    for (key, *_), rows in groups.items():
        if key is None:
            orphans += rows
            continue
        gained[key] = history.timelines[key]
        gained[key].runs.append(
            Run(source.path, reading.format, source.arrived, source.commit, source.position, tuple(rows))
        )
    return list(gained.values()), _orphan_problem(orphans) if orphans else None


def _sole_definers(definitions: Mapping[str, Definitions]) -> dict[str, str | None]:
    """For each case id, the one skill that defines it; None where several do."""
    definers: dict[str, str | None] = {}
    for file in definitions.values():
        for case in file.cases:
            owner = file.owners.get(case.skill or "")
            definers[case.id] = owner if definers.get(case.id, owner) == owner else None
    return definers


def _orphan_problem(rows: list[Result]) -> str:
    names = sorted({row.skill for row in rows if row.skill})
    if names:
        return f"{counted(len(rows), 'result')} left out: no skill here was ever named {listed(names)}"
    return f"{counted(len(rows), 'result')} left out for want of a skill. Name one under `owners`."
