"""The graders, runner settings, helper code and data that are kept with a suite."""

import re
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from workbench.evals.paths import is_test_code, material_role
from workbench.library.paths import file_name, folder_of, parents, remembered
from workbench.model.evals import MaterialRole
from workbench.model.history import FileChange
from workbench.timeline.layout import EVAL_FOLDERS, FIXTURE_FOLDERS, SUITE_FOLDERS, is_code
from workbench.timeline.tree import Tree

DATA_FOLDERS = FIXTURE_FOLDERS | {"files", "inputs", "data", "expected", "golden", "answers", "__snapshots__"}
_CODE_FOLDERS = frozenset(
    {
        "graders",
        "grading",
        "scorers",
        "judges",
        "rubrics",
        "checks",
        "checkers",
        "assertions",
        "scripts",
        "lib",
        "utils",
    }
    | {"helpers", "support", "common", "shared", "_shared", "harness", "config"}
)
_REPORTER = re.compile(r"plot|chart|report|dashboard|viewer|summar")  # code that only shows results


# Where cases lie: their folder, whether they are code, and their skill's folder and names.
SuitePlace = tuple[str, bool, str, tuple[str, ...]]


class Keeper(Struct, frozen=True, array_like=True, gc=False):
    """A folder above a file of cases, and which of the files kept there bear on those cases."""

    folder: str
    roles: tuple[MaterialRole, ...]


@lru_cache(maxsize=4096)
def reach_of(
    folder: str, coded: bool, skill_folder: str | None, names: tuple[str, ...]
) -> tuple[Keeper, ...]:
    """For cases in `folder`. Past the skill's part of the tree, other code is more likely another skill's."""
    chain = parents(f"{folder}/file" if folder else "file")
    homes = [at for at, it in enumerate(chain) if it == skill_folder or file_name(it).lower() in names]
    home = chain.index(skill_folder) if skill_folder in chain else max(homes, default=0)
    reach = []
    for at, above in enumerate(chain):
        if at <= home:
            reach.append(Keeper(above, ("settings", "grader", "helper", "fixture")))
        elif not SUITE_FOLDERS.isdisjoint(above.lower().split("/")):
            reach.append(Keeper(above, ("settings", "grader")))
        elif coded:
            reach.append(Keeper(above, ("settings",)))
    # A library may keep each skill's cases with the skill, and one harness for all of them at its root.
    shared = sorted(EVAL_FOLDERS.difference(chain, names))
    return (*reach, *(Keeper(top, ("settings", "grader")) for top in shared))


@lru_cache(maxsize=8192)
def role_of(name: str) -> MaterialRole | None:
    """`name` starts at the folder in which the file is kept."""
    if name.lower().partition("/")[0] in DATA_FOLDERS:
        return "fixture"
    is_helper = is_code(name) and not is_test_code(name) and not _REPORTER.search(file_name(name).lower())
    return material_role(name) or ("helper" if is_helper else None)


class SuiteFolders:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._kept: dict[str, dict[str, MaterialRole]] = {}
        self._reached: dict[SuitePlace, list[tuple[str, MaterialRole]]] = {}
        self._reachers: dict[str, set[SuitePlace]] = {}  # by folder

    def within_reach(self, place: SuitePlace) -> list[tuple[str, MaterialRole]]:
        """The kept files that bear on the cases in a place, nearest first."""
        if (found := self._reached.get(place)) is None:
            found = self._reached[place] = []
            for reach in reach_of(*place):
                self._reachers.setdefault(reach.folder, set()).add(place)
                found += [item for item in self.kept_in(reach.folder).items() if item[1] in reach.roles]
        return found

    def kept_in(self, folder: str) -> dict[str, MaterialRole]:
        """By path. Other subfolders hold other cases or results, and are not searched."""
        if folder not in self._kept:
            paths = self._tree.files_in(folder)
            for inner in filter(_is_for_materials, self._tree.folders_in(folder)):
                paths += self._tree.files_under(inner)
            start = len(folder) + bool(folder)
            self._kept[folder] = {path: role for path in paths if (role := role_of(path[start:]))}
        return self._kept[folder]

    def changed(self, changes: Iterable[FileChange]) -> set[str]:
        """The folders whose kept files are among these. Call it for every commit."""
        folders = set()
        for change in changes:
            for folder in keepers_of(change.path):
                folders.add(folder)
                if not (change.old and change.new):
                    self._forget(folder)
        return folders

    def _forget(self, folder: str) -> None:
        self._kept.pop(folder, None)
        for place in self._reachers.pop(folder, ()):
            self._reached.pop(place, None)


@remembered
def keepers_of(path: str) -> tuple[str, ...]:
    folders = [folder_of(path), *map(folder_of, filter(_is_for_materials, parents(path)))]
    return tuple(folder for folder in folders if role_of(path[len(folder) + bool(folder) :]))


@remembered
def _is_for_materials(folder: str) -> bool:
    name = file_name(folder).lower()
    return name in DATA_FOLDERS or name in _CODE_FOLDERS
