"""The reading that a commit calls for, planned ahead so that it can be cached and done in parallel."""

from collections.abc import Iterable

from msgspec import Struct

from workbench.evals.paths import companions, may_hold_evals
from workbench.library.paths import file_name, folder_of, is_skill_file, matches, parents, shared_parts
from workbench.model.evals import Case, Result, Total
from workbench.model.history import Commit, FileChange
from workbench.model.records import REVIEW_FOLDER
from workbench.model.scope import Outline, ScopeChange
from workbench.model.timeline import History
from workbench.timeline.layout import is_markdown, is_own, relative_to

STRETCH = 600  # eval jobs

PathAndBlob = tuple[str, str]


class PageJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """A SKILL.md, or another Markdown file of a skill."""

    blob: str
    previous: str | None
    is_reference: bool = False


class EvalJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    path: str
    blob: str
    previous: PathAndBlob | None  # the file that this one replaces or was moved from
    companions: tuple[PathAndBlob, ...] = ()


class MaterialJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """Whether an edit to a grader or to runner settings could change a verdict."""

    path: str
    blob: str
    previous: str


Job = PageJob | EvalJob | MaterialJob


class JobResult(Struct, frozen=True, omit_defaults=True, gc=False):
    """`results`, `totals` and `remarks` hold only what the previous file lacked."""

    outline: Outline | None = None
    change: ScopeChange | None = None
    format: str = ""
    cases: tuple[Case, ...] = ()
    results: tuple[Result, ...] = ()
    totals: tuple[Total, ...] = ()
    remarks: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    same_material: bool = False
    error: str | None = None


class Plan(Struct, frozen=True):
    commit: Commit
    pages: dict[str, PageJob]  # by path
    evals: dict[str, EvalJob]


def is_wanted(path: str, ignore: Iterable[str]) -> bool:
    return not path.startswith(f"{REVIEW_FOLDER}/") and not any(matches(path, glob) for glob in ignore)


class Planner:
    """Plans the commits that follow `history`, in their order. It keeps `history.eval_blobs` up to date."""

    def __init__(self, history: History) -> None:
        self._last_blobs = history.eval_blobs
        self._skill_folders = {folder_of(path) for path in history.files if is_skill_file(path)}
        self._holds_evals: dict[str, bool] = {}

    def plan(self, commit: Commit) -> Plan:
        return Plan(commit, self._page_jobs(commit.changes), self._eval_jobs(commit.changes))

    def _page_jobs(self, changes: Iterable[FileChange]) -> dict[str, PageJob]:
        written = [(change, change.new) for change in changes if change.new and is_markdown(change.path)]
        self._skill_folders.update(folder_of(it.path) for it, _ in written if is_skill_file(it.path))
        return {
            change.path: PageJob(blob, change.old, is_reference=not is_skill_file(change.path))
            for change, blob in written
            if self._is_in_skill(change.path)
        }

    def _is_in_skill(self, path: str) -> bool:
        """A guess, since only the fold knows the skills. What is missed here is read when it is needed."""
        folder = next((folder for folder in parents(path) if folder in self._skill_folders), None)
        return folder is not None and is_own(relative_to(folder, path), not folder)

    def _eval_jobs(self, changes: Iterable[FileChange]) -> dict[str, EvalJob]:
        evals = [change for change in changes if self._may_hold_evals(change.path)]
        if not evals:
            return {}
        origins = _Origins(evals, self._last_blobs)
        previous = {change.path: origins.of(change) for change in evals if change.new}
        blobs = self._last_blobs
        blobs.update((change.path, change.new) for change in evals if change.new)
        return {
            path: EvalJob(
                path, blobs[path], origin, tuple((it, blobs[it]) for it in companions(path) if it in blobs)
            )
            for path, origin in previous.items()
        }

    def _may_hold_evals(self, path: str) -> bool:
        if path not in self._holds_evals:
            self._holds_evals[path] = may_hold_evals(path) and not is_skill_file(path)
        return self._holds_evals[path]


def reading_order(plans: list[Plan]) -> list[Job]:
    """Versions of one file go together, so that each is parsed once.

    Pages, the slowest, come first. Evals keep roughly to the order of history, so that the fold can start
    before they are all read.
    """
    pages: list[tuple[str, Job]] = [item for plan in plans for item in plan.pages.items()]
    evals: list[tuple[str, Job]] = [item for plan in plans for item in plan.evals.items()]
    stretches = [pages, *(evals[start : start + STRETCH] for start in range(0, len(evals), STRETCH))]
    return [job for stretch in stretches for _, job in sorted(stretch, key=lambda item: item[0])]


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
