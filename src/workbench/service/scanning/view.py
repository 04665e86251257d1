"""What a scan looks at, pinned down so that equal views have equal answers."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from workbench.cache.snapshots import digest
from workbench.library.contents import Contents
from workbench.library.files import folder_files
from workbench.library.paths import matches, printable
from workbench.model.errors import Problem, WorkbenchError
from workbench.model.records import CONFIG
from workbench.model.runs import StoredRun
from workbench.model.settings import Settings
from workbench.service.run_records.loading import load_runs


class ResultBranch(Struct, frozen=True):
    ref: str
    commit: str
    glob: str


class ResultFile(Struct, frozen=True):
    path: bytes  # from the folder's own name down, since parent folders can name the skill
    size: int
    modified: float


class ResultFolder(Struct, frozen=True):
    parent: bytes
    files: tuple[ResultFile, ...]


class View(Struct, frozen=True):
    settings: Settings
    head: str | None = None  # None without history
    base: str | None = None  # the merge base
    base_tip: str | None = None
    worktree: bool = False
    cut_off_at: str = ""  # identifies the boundary of a shallow clone
    tags: dict[str, str] = {}
    result_branches: tuple[ResultBranch, ...] = ()
    result_folders: tuple[ResultFolder, ...] = ()
    runs: tuple[StoredRun, ...] = ()
    problems: tuple[Problem, ...] = ()  # sources of results that are not there, and bad run records


def pin_view(
    library: Contents,
    settings: Settings,
    base: str | None,
    head_ref: str | None,
    worktree: bool,
    results: Sequence[Path],
    uncommitted_runs: bool,
) -> View:
    if head_ref and worktree:
        raise WorkbenchError("--head names a commit, which has no working tree", "Leave out one of the two.")
    problems: list[Problem] = []
    folders = tuple(_result_folders(library, results, settings, problems))
    repository = library.require_repository() if base or head_ref else library.repository
    if repository is None:
        runs, bad_runs = load_runs(library, None, None, True)
        return View(
            settings, worktree=True, result_folders=folders, runs=runs, problems=(*problems, *bad_runs)
        )
    if worktree and library.root is None:
        raise WorkbenchError(
            f"{repository.git_dir} is bare, so it has no working tree", "Leave out --worktree."
        )
    branches = []
    for source in settings.results:
        if source.ref and (commit := repository.find(source.ref)):
            branches.append(ResultBranch(source.ref, commit, source.glob))
        elif source.ref:
            problems.append(
                Problem(CONFIG, f"no branch is named {source.ref}, so its results are missing. Fetch it.")
            )
    head = repository.find("HEAD") if worktree else repository.resolve(head_ref or "HEAD")
    base_tip = repository.resolve(base) if base else None
    runs, bad_runs = load_runs(library, head, base_tip, worktree or uncommitted_runs)
    return View(
        settings=settings,
        head=head,
        base=repository.merge_base(base, head_ref or "HEAD") if base else None,
        base_tip=base_tip,
        worktree=worktree,
        cut_off_at=digest(repository.git("rev-list", "--max-parents=0", head))
        if head and repository.shallow
        else "",
        tags={printable(tag): commit for tag, commit in repository.tags().items()},
        result_branches=tuple(branches),
        result_folders=folders,
        runs=runs,
        problems=(*problems, *bad_runs),
    )


def _result_folders(
    library: Contents, results: Sequence[Path], settings: Settings, problems: list[Problem]
) -> list[ResultFolder]:
    folders = []
    for asked in results:
        if not asked.exists():
            raise WorkbenchError(f"there are no results at {asked}", "Check the path after --results.")
        folders.append(_listing(asked.resolve(), "**"))
    for source in settings.results:
        if source.path is None:
            continue
        folder = (library.location / source.path).resolve()
        if refusal := _refusal(folder, library.location):
            problems.append(Problem(CONFIG, f"results in {source.path} were not read: {refusal}"))
        elif folder not in map(Path.resolve, results):
            folders.append(_listing(folder, source.glob))
    return folders


def _refusal(folder: Path, library: Path) -> str | None:
    """Settings come with the repository, so they may reach its own folders and its siblings only."""
    hidden = any(part.startswith(".") for part in folder.parts[len(library.parent.parts) :][:1])
    beside = library.parent in folder.parents and not hidden and library.parent != Path(library.anchor)
    if not (beside or folder.is_relative_to(library)):
        return "the folder is neither in the library nor beside it. Pass it with --results."
    return None if folder.is_dir() else "there is no such folder"


def _listing(place: Path, glob: str) -> ResultFolder:
    inner = [f"{place.name}/{path}" for path in folder_files(place) if matches(path, glob)]
    files = []
    for path in inner if place.is_dir() else [place.name]:
        status = (place.parent / path).stat()
        files.append(ResultFile(os.fsencode(path), status.st_size, status.st_mtime))
    return ResultFolder(os.fsencode(place.parent), tuple(files))
