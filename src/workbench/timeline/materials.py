"""Giving each case the files outside its definition that help to decide its verdict."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from workbench.evals.paths import material_role
from workbench.library.paths import file_name, folder_of, is_skill_file, parents
from workbench.model import limits
from workbench.model.evals import Case, Material, MaterialRole
from workbench.model.timeline import Definitions, History, Timeline
from workbench.timeline.digests import digest_of
from workbench.timeline.jobs import MaterialJob
from workbench.timeline.layout import is_code, is_markdown, relative_to
from workbench.timeline.named_files import Candidate, candidates, resolve
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.selection import SelectorIndex, is_runner_file, selectors_in
from workbench.timeline.suite_folders import (
    DATA_FOLDERS,
    Reach,
    SuiteFolders,
    keepers_of,
    reach_of,
)
from workbench.timeline.tree import Tree


class Materials:
    """Knows which files of cases watch which paths, so that a commit costs only what it touches."""

    def __init__(self, history: History, tree: Tree) -> None:
        self._history = history
        self._folders = SuiteFolders(tree)
        self._selectors = SelectorIndex(history.selectors)
        self._naming: dict[str, set[str]] = {}  # files of cases, by a path that they may name
        self._reaching: dict[str, set[str]] = {}  # files of cases, by a folder whose graders they use
        self._watched: dict[str, tuple[set[str], set[str]]] = {}  # the keys of a file in those two
        for path, file in history.definitions.items():
            self.watch(path, file)

    def affected(self, commit: OpenCommit) -> set[str]:
        """The files of cases whose materials the commit may have changed. Call it for every commit."""
        folders = self._folders.changed(commit.changes)
        found = {file for folder in folders for file in self._reaching.get(folder, ())}
        for path in commit.changes if self._naming else ():
            for named in (path, *parents(path)):
                found.update(self._naming.get(named, ()))
        return found | self._reselected(commit)

    def watch(self, path: str, file: Definitions) -> set[str]:
        """Returns the files of cases that may gain or lose a grader, since this one now names other files."""
        old_names, old_folders = self._watched.pop(path, (set(), set()))
        names = {it.path for case in file.cases for each in self._named(path, file, case) for it in each}
        folders = {it.folder for skill in self._skills(file) for it in _reach(path, skill)}
        if file.cases:
            self._watched[path] = names, folders
        for index, old, new in ((self._naming, old_names, names), (self._reaching, old_folders, folders)):
            for key in old - new:
                index[key].remove(path)
            for key in new - old:
                index.setdefault(key, set()).add(path)
        graders = [name for name in names ^ old_names if name in self._history.files]
        return {
            it for name in graders for folder in keepers_of(name) for it in self._reaching.get(folder, ())
        }

    def attach(self, commit: OpenCommit, path: str, file: Definitions) -> Definitions:
        """The file with its cases' materials as they are now. `watch` it first."""
        kept = {skill.key: self._kept(commit, path, skill) for skill in self._skills(file)}
        selections = self._selections(commit, path, file)
        unread = (Material(path, "unread", file.blob, "it cannot be read"),) if file.unread else ()
        cases = []
        for index, case in enumerate(file.cases):
            named = self._fixtures(commit, path, file, case) if case.files else {}
            shared = kept.get(file.owners.get(case.skill or "", ""))
            chosen = _for_case(case, named, shared) if shared else named
            apart = (it for it in chosen.values() if it.path not in file.companions)
            materials = (*apart, *selections.get(index, {}).values(), *unread)
            cases.append(case if materials == case.materials else replace(case, materials=materials))
        return replace(file, cases=tuple(cases))

    def _skills(self, file: Definitions) -> list[Timeline]:
        return [self._history.timelines[key] for key in set(file.owners.values())]

    def _named(self, path: str, file: Definitions, case: Case) -> Iterator[list[Candidate]]:
        if case.files and (key := file.owners.get(case.skill or "")):
            skill = self._history.timelines[key]
            starts = [folder_of(skill.path), "", *(it.folder for it in _reach(path, skill))]
            yield from (candidates(name, folder_of(path), starts) for name in case.files)

    def _fixtures(self, commit: OpenCommit, path: str, file: Definitions, case: Case) -> dict[str, Material]:
        found = {}
        for options in self._named(path, file, case):
            named, paths = resolve(options, commit.tree)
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
        for reach in _reach(path, skill):
            for other, role in self._folders.kept_in(reach.folder).items():
                if role not in reach.roles or other in self._history.eval_files or other == path:
                    continue
                if role in ("grader", "fixture") and self._naming.get(other):
                    continue
                beside = role == "grader" and folder_of(other) == folder_of(path)
                if role == "settings" or beside or not _is_own(commit, other):
                    kept[other] = self._material(commit, other, role)
        return [it for it in kept.values() if it.role != "helper" or not self._naming.get(it.path)]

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
        for index, runner, it in self._selectors.setting_aside(path, file.cases) if self._selectors else ():
            meant = commit.roster.mentioned(runner, it.line)
            if not meant or file.owners.get(file.cases[index].skill or "") in meant:
                found.setdefault(index, {}).setdefault(runner, Material(runner, "selection", "", it.line))
        return found


def _reach(path: str, skill: Timeline) -> tuple[Reach, ...]:
    return reach_of(folder_of(path), is_code(path), folder_of(skill.path), tuple(skill.names))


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
