"""Working out each commit's jobs from paths alone, ahead of the fold."""

from collections.abc import Iterable, Iterator, Sequence

from workbench.evals.paths import companions, is_test_code, may_hold_evals, readers_of
from workbench.library.paths import file_name, folder_of, is_skill_file, matches, parents, shared_parts
from workbench.model.history import Commit, FileChange
from workbench.model.settings import Owner
from workbench.model.timeline import History
from workbench.timeline.jobs import EvalJob, PageJob, PathAndBlob, Plan
from workbench.timeline.layout import EVAL_FOLDERS, is_markdown, is_own, names_in, relative_to
from workbench.timeline.tree import Tree


def plan_commits(history: History, commits: Iterable[Commit], owners: Sequence[Owner] = ()) -> list[Plan]:
    """For commits that follow `history`. Brings `history.eval_blobs` up to date."""
    return list(map(_Planner(history, owners).plan, commits))


class _Planner:
    def __init__(self, history: History, owners: Sequence[Owner]) -> None:
        self._owners = owners
        self._last_blobs = history.eval_blobs
        self._tree = Tree(dict(history.files))
        self._skill_folders = {folder_of(path) for path in history.files if is_skill_file(path)}
        self._skill_names = {file_name(folder).lower() for folder in self._skill_folders}
        self._holds_evals: dict[str, bool] = {}
        self._waiting: dict[str, set[str]] = {}  # tests that are no skill's, by the names that could own them
        for path in history.files.keys() - history.eval_blobs.keys():
            if is_test_code(path):
                self._is_worth_reading(path)

    def plan(self, commit: Commit) -> Plan:
        self._tree.apply(commit.changes)
        claimed = list(self._note_skills(commit.changes))
        return Plan(commit, self._page_jobs(commit.changes), self._eval_jobs([*claimed, *commit.changes]))

    def _note_skills(self, changes: Iterable[FileChange]) -> Iterator[FileChange]:
        """Yields, as if they were new, the tests that have been waiting for one of these skills."""
        for folder in [folder_of(it.path) for it in changes if it.new and is_skill_file(it.path)]:
            name = file_name(folder).lower()
            self._skill_folders.add(folder)
            self._skill_names.add(name)
            for path in sorted(self._waiting.pop(name, ())):
                self._holds_evals.pop(path, None)
                if path in self._tree.blobs and path not in self._last_blobs:
                    yield FileChange(path, None, self._tree.blobs[path])

    def _page_jobs(self, changes: Iterable[FileChange]) -> dict[str, PageJob]:
        pages = [change for change in changes if is_markdown(change.path) and self._is_in_skill(change.path)]
        # A page that moves with its skill is compared with its former self, or not read at all.
        departed = {self._place_in_skill(it.path): it.old for it in pages if not it.new}
        jobs = {}
        for change in pages:
            previous = change.old or (departed.get(self._place_in_skill(change.path)) if departed else None)
            is_reference = not is_skill_file(change.path)
            if change.new and change.new != previous:
                jobs[change.path] = PageJob(change.new, previous, is_reference)
            elif change.new and not is_reference:
                jobs[change.path] = PageJob(change.new, None)
        return jobs

    def _place_in_skill(self, path: str) -> str:
        """The path from the name of its skill's folder down."""
        folder = next(folder for folder in parents(path) if folder in self._skill_folders)
        return relative_to(folder_of(folder), path)

    def _is_in_skill(self, path: str) -> bool:
        """A guess, since only the fold knows the skills. What is missed here is read when it is needed."""
        folder = next((folder for folder in parents(path) if folder in self._skill_folders), None)
        return folder is not None and is_own(relative_to(folder, path), not folder)

    def _eval_jobs(self, changes: Sequence[FileChange]) -> dict[str, EvalJob]:
        blobs, files_in = self._tree.blobs, self._tree.files_in
        evals = [change for change in changes if self._is_worth_reading(change.path)]
        origins = _Origins(evals, self._last_blobs)
        previous = {change.path: origins.of(change) for change in evals if change.new}
        for change in changes:
            for path in readers_of(change.path, files_in):
                if path in blobs and self._is_worth_reading(path):
                    previous.setdefault(path, (path, blobs[path]))
        jobs = {}
        for path, origin in previous.items():
            beside = tuple((other, blobs[other]) for other in companions(path, files_in) if other in blobs)
            jobs[path] = EvalJob(path, blobs[path], origin, beside)
            self._last_blobs[path] = blobs[path]
        return jobs

    def _is_worth_reading(self, path: str) -> bool:
        if (known := self._holds_evals.get(path)) is None:
            known = may_hold_evals(path) and (not is_test_code(path) or self._may_test_a_skill(path))
            self._holds_evals[path] = known
        return known

    def _may_test_a_skill(self, path: str) -> bool:
        """A repository can have thousands of tests for other things, and code is slow to parse."""
        names = {*map(str.lower, names_in(path)), ""}  # a skill at the root has every file
        if (
            names & self._skill_names
            or names & EVAL_FOLDERS
            or any(matches(path, it.glob) for it in self._owners)
        ):
            return True
        for name in names:
            self._waiting.setdefault(name, set()).add(path)
        return False


class _Origins:
    """Finds the earlier file whose rows a changed file may repeat."""

    def __init__(self, changes: list[FileChange], last_blobs: dict[str, str]) -> None:
        self._last_blobs = last_blobs
        self._deleted: dict[str, list[PathAndBlob]] = {}  # by blob, and by file name
        for change in changes:
            if change.old and not change.new:
                for key in (change.old, file_name(change.path)):
                    self._deleted.setdefault(key, []).append((change.path, change.old))

    def of(self, change: FileChange) -> PathAndBlob | None:
        if change.old:
            return change.path, change.old
        if self._last_blobs.get(change.path) == change.new and change.new:
            return change.path, change.new  # a deletion undone
        moved = self._deleted.get(change.new or "") or self._deleted.get(file_name(change.path))
        if not moved:
            return None
        origin = max(moved[:50], key=lambda file: shared_parts(file[0], change.path))
        if len(moved) > 1:
            moved.remove(origin)  # keeps a move of thousands of same-named files linear
        return origin
