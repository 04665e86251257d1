"""Giving each case the files outside its definition that help to decide its verdict."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from workbench.evals.paths import material_role
from workbench.library.paths import file_name, folder_of, is_skill_file, parents
from workbench.model import limits
from workbench.model.evals import Case, Material, MaterialRole
from workbench.model.timeline import Definitions, History, Timeline
from workbench.timeline.digests import digest_of
from workbench.timeline.jobs import MaterialJob
from workbench.timeline.layout import is_code, is_markdown, relative_to
from workbench.timeline.named_files import FileName, candidates, parse_name, resolve
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.selection import SelectorIndex, is_runner_file, selectors_in
from workbench.timeline.suite_folders import (
    DATA_FOLDERS,
    SuiteFolders,
    SuitePlace,
    keepers_of,
    reach_of,
)
from workbench.timeline.tree import Tree
from workbench.timeline.watchlist import Watchlist


class Materials:
    def __init__(self, history: History, tree: Tree) -> None:
        self._history = history
        self._folders = SuiteFolders(tree)
        self._selectors = SelectorIndex(history.selectors)
        # Most path-like words in a case name what the agent should make. They are not looked for until
        # some file or folder is called so.
        self._parts = {part for path in history.files for part in path.split("/")} | {""}
        self._awaiting = Watchlist()  # by the last part of such a word
        self._naming = Watchlist()  # by the paths that they may name
        self._reaching = Watchlist()  # by the folders whose graders they use
        for path, file in history.definitions.items():
            self.watch(path, file)

    def affected(self, commit: OpenCommit) -> set[str]:
        """The files of cases whose materials the commit may have changed. Call it for every commit."""
        added = (path for path, change in commit.changes.items() if not change.old)
        new_parts = {part for path in added for part in path.split("/")} - self._parts
        self._parts |= new_parts
        for path in self._awaiting.watching(new_parts):
            self.watch(path, self._history.definitions[path])
        others = [path for path in commit.changes if path not in self._history.eval_files]
        return (
            self._reaching.watching(self._folders.changed(commit.changes.values()))
            | self._naming.watching_above(others)
            | self._reselected(commit)
        )

    def watch(self, path: str, file: Definitions) -> set[str]:
        """Returns the files of cases that may gain or lose a grader, since this one now names other files."""
        naming = [case for case in file.cases if case.files]
        awaited = {parse_name(name).last_part for case in naming for name in case.files} - self._parts
        named = {it for case in naming for _, each in self._named(path, file, case) for it in each}
        self._awaiting.replace(path, awaited)
        self._reaching.replace(
            path, {it.folder for skill in self._skills(file) for it in reach_of(*_place(path, skill))}
        )
        graders = [name for name in self._naming.replace(path, named) if name in self._history.files]
        return self._reaching.watching(folder for name in graders for folder in keepers_of(name))

    def attach(self, commit: OpenCommit, path: str, file: Definitions) -> Definitions:
        """The file with its cases' materials as they are now. `watch` it first."""
        kept = {
            skill.key: found for skill in self._skills(file) if (found := self._kept(commit, path, skill))
        }
        names_some = self._naming.has_watcher(path)
        selections = self._selections(commit, path, file) if self._selectors else {}
        unread = (Material(path, "unread", file.blob, "it cannot be read"),) if file.unread else ()
        if not (kept or names_some or selections or unread or any(case.materials for case in file.cases)):
            return file
        cases = []
        for index, case in enumerate(file.cases):
            named = self._fixtures(commit, path, file, case) if names_some else {}
            shared = kept.get(file.owners.get(case.skill or "", ""))
            chosen = _for_case(case, named, shared) if shared else named
            apart = (it for it in chosen.values() if it.path not in file.companions)
            materials = (*apart, *selections.get(index, {}).values(), *unread)
            cases.append(case if materials == case.materials else replace(case, materials=materials))
        return replace(file, cases=tuple(cases))

    def _skills(self, file: Definitions) -> list[Timeline]:
        return [self._history.timelines[key] for key in set(file.owners.values())]

    def _named(self, path: str, file: Definitions, case: Case) -> list[tuple[FileName, tuple[str, ...]]]:
        """Each name that may exist, with its candidates."""
        names = [name for name in map(parse_name, case.files) if name.last_part in self._parts]
        if not (names and (key := file.owners.get(case.skill or ""))):
            return []
        skill = self._history.timelines[key]
        starts = (folder_of(skill.path), "", *parents(path))
        return [(name, candidates(name, folder_of(path), starts)) for name in names]

    def _fixtures(self, commit: OpenCommit, path: str, file: Definitions, case: Case) -> dict[str, Material]:
        found = {}
        for name, options in self._named(path, file, case):
            named, paths = resolve(options, name.pattern, commit.tree)
            paths = [it for it in paths if it != path and _may_be_named(commit, it, it == named)]
            if len(paths) > limits.MATERIALS_LISTED:
                blobs = digest_of(f"{commit.tree.blobs[it]} {it[len(named) :]}\0" for it in paths)
                found[named] = Material(named, "fixture", blobs, f"{len(paths)} files, {blobs[:7]}")
            else:
                found |= {it: self._material(commit, it, _named_role(it, it == named)) for it in paths}
        return found

    def _kept(self, commit: OpenCommit, path: str, skill: Timeline) -> list[Material]:
        """What is kept with the suite, less what some case names for itself."""
        kept = {}
        for other, role in self._folders.within_reach(_place(path, skill)):
            if other in self._history.eval_files or other == path:
                continue
            if role in ("grader", "fixture") and other in self._naming:
                continue
            beside = role == "grader" and folder_of(other) == folder_of(path)
            if role == "settings" or beside or not _is_own(commit, other):
                kept[other] = self._material(commit, other, role)
        return [it for it in kept.values() if it.role != "helper" or it.path not in self._naming]

    def _material(self, commit: OpenCommit, path: str, role: MaterialRole) -> Material:
        blob, equals = commit.tree.blobs[path], self._history.same_as
        if role == "fixture":  # even a comment in it is shown to the agent
            return Material(path, role, blob)
        change = commit.changes.get(path)
        if change and change.old and blob not in equals:
            same = commit.read(MaterialJob(path, blob, change.old)).same_material
            equals[blob] = equals.get(change.old, change.old) if same else blob
        return Material(path, role, equals.get(blob, blob))

    def _reselected(self, commit: OpenCommit) -> set[str]:
        selectors, changed = self._history.selectors, {}
        for path in filter(is_runner_file, commit.changes):
            change, old = commit.changes[path], selectors.pop(path, ())
            if change.new and path not in self._history.eval_files:
                texts = commit.text(change.new), commit.text(change.old) if change.old else ""
                if found := selectors_in(path, *texts, old):
                    selectors[path] = found
            if difference := set(old).symmetric_difference(selectors.get(path, ())):
                changed[path] = difference
        if not changed:
            return set()
        self._selectors, index = SelectorIndex(selectors), SelectorIndex(changed)
        files = self._history.definitions
        return {path for path, file in files.items() if any(index.setting_aside(path, file.cases))}

    def _selections(self, commit: OpenCommit, path: str, file: Definitions) -> dict[int, dict[str, Material]]:
        """By the index of a case, one for each runner file. Its blob is no blob: only the line matters."""
        found: dict[int, dict[str, Material]] = {}
        for index, runner, it in self._selectors.setting_aside(path, file.cases):
            meant = commit.roster.mentioned(runner, it.line)
            if not meant or file.owners.get(file.cases[index].skill or "") in meant:
                found.setdefault(index, {}).setdefault(runner, Material(runner, "selection", "", it.line))
        return found


def _place(path: str, skill: Timeline) -> SuitePlace:
    return folder_of(path), is_code(path), folder_of(skill.path), tuple(skill.names)


def _for_case(case: Case, named: Mapping[str, Material], kept: Iterable[Material]) -> dict[str, Material]:
    # Where cases name their graders, one that nobody names is at most called by another.
    has_grader = any(material.role == "grader" for material in named.values())
    chosen = dict(named)
    for material in kept:
        if material.role != "fixture" or _is_data_of(case, material.path):
            demoted = has_grader and material.role == "grader"
            chosen.setdefault(material.path, replace(material, role="helper") if demoted else material)
    return chosen


def _is_data_of(case: Case, path: str) -> bool:
    """Runners find a case's data by its id, and a prompt may name its input in passing."""
    folder, name = file_name(folder_of(path)), file_name(path)
    labels = {case.id, case.name, f"eval-{case.id}", f"case-{case.id}"} - {""}
    return folder in labels or name.partition(".")[0] in labels or ("." in name[1:] and name in case.input)


def _is_own(commit: OpenCommit, path: str) -> bool:
    folder = commit.roster.folder_holding(path)
    return folder is not None and relative_to(folder, path) in commit.roster.folders[folder].files


def _may_be_named(commit: OpenCommit, path: str, by_itself: bool) -> bool:
    """A skill's scripts and instructions are what a case tests. Only its data can be a fixture too."""
    if path in commit.history.eval_files or path in commit.roster.live:
        return False
    if not _is_own(commit, path):
        return not (is_skill_file(path) and path in commit.roster.mirrored)
    return by_itself and (material_role(path) is not None or not (is_code(path) or is_markdown(path)))


def _named_role(path: str, by_itself: bool) -> MaterialRole:
    if not by_itself or not DATA_FOLDERS.isdisjoint(path.lower().split("/")):
        return "fixture"
    return material_role(path) or ("grader" if is_code(path) else "fixture")
