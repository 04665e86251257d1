"""Which skills a file of cases belongs to."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from workbench.model.evals import Case
from workbench.model.timeline import Definitions, Timeline
from workbench.timeline.roster import Roster

FEW_SKILLS = 20  # past this, resolving every file is quicker than searching for the names

NO_FILE = Definitions("", (), ())


def skills_named(cases: Iterable[Case]) -> tuple[str, ...]:
    return tuple(sorted({case.skill or "" for case in cases}))


def owned(
    timelines: Mapping[str, Timeline],
    roster: Roster,
    path: str,
    file: Definitions,
    old: Definitions,
    settled: bool,
) -> Definitions:
    """A file keeps an owner that no rule gives it any more, as when the only skill gains a sibling.

    `settled` says that no skill has changed its name or place since `old` got its owners.
    """
    if settled and file.names == old.names:
        return replace(file, owners=old.owners, mentions=old.mentions)
    owners = {}
    for name in file.names:
        owner = roster.owner(path, name) or timelines.get(old.owners.get(name, ""))
        if owner and not owner.retired:
            owners[name] = owner.key
    return replace(
        file, owners=owners, mentions=" ".join([path, path.replace("_", "-"), *file.names]).lower()
    )


def may_change_hands(
    files: Mapping[str, Definitions], reshaped: Sequence[Timeline], roster: Roster
) -> list[str]:
    """The files whose owner may differ now that some skills have come, gone, moved or been renamed."""
    if not reshaped:
        return []
    if len(reshaped) > FEW_SKILLS or not roster.goes_by_name(reshaped):
        return list(files)
    keys = {timeline.key for timeline in reshaped}
    found = {path for path, file in files.items() if not keys.isdisjoint(file.owners.values())}
    for name in {name for timeline in reshaped for name in timeline.names}:
        found.update([path for path, file in files.items() if name in file.mentions])
    return list(filter(found.__contains__, files))
