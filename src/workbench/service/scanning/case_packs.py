"""The cases on both sides of a skill's suite changes, kept apart from its versions.

They are nine tenths of a report, and most commands show none of them.
"""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from workbench.cache.snapshots import compressed
from workbench.model.compression import expanded
from workbench.model.evals import NO_DEFINITION, Case, SuiteChange
from workbench.model.findings import Version

Packs = dict[str, bytes]  # by skill key
_Pack = tuple[list[Case | None], list[int]]  # distinct cases, and the place among them of each side in turn


def without_cases(versions: Sequence[Version]) -> tuple[list[Version], bytes]:
    """One skill's versions, and the pack that makes them whole again."""
    sides = [side for it in versions for change in it.suite_changes for side in (change.before, change.after)]
    distinct = {id(side): side for side in sides}
    places = {key: place for place, key in enumerate(distinct)}
    pack = compressed((list(distinct.values()), [places[id(side)] for side in sides])) if sides else b""
    return [replace(it, suite_changes=tuple(map(_bare, it.suite_changes))) for it in versions], pack


def with_cases(versions: Iterable[Version], packs: Packs) -> tuple[Version, ...]:
    """Each skill must have all its versions here, in their order."""
    sides: dict[str, Iterator[Case | None]] = {}
    whole = []
    for version in versions:
        if version.suite_changes:
            if version.skill_key not in sides:
                cases, places = msgspec.msgpack.decode(expanded(packs[version.skill_key]), type=_Pack)
                sides[version.skill_key] = map(cases.__getitem__, places)
            side = sides[version.skill_key]
            changes = tuple(replace(it, before=next(side), after=next(side)) for it in version.suite_changes)
            version = replace(version, suite_changes=changes)
        whole.append(version)
    return tuple(whole)


def _bare(change: SuiteChange) -> SuiteChange:
    """A roadmap is judged by the inputs of the cases that were added for it, so those stay."""
    added = change.after if change.change == "added" else None
    brief = replace(added, definition=NO_DEFINITION, expected=(), files=(), materials=()) if added else None
    return replace(change, before=None, after=brief)
