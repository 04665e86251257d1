"""The library as each arm has it: one side's tree, with the other side's skills laid in where they differ."""

import os
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from posixpath import dirname
from typing import Literal

from workbench.library.contents import Contents
from workbench.model import limits
from workbench.model.records import REVIEW_FOLDER
from workbench.model.runs import RunArm
from workbench.model.timeline import SkillState
from workbench.running.export import Export, ExportedFile
from workbench.running.plan import Stage

_KINDS: dict[str, Literal["plain", "executable", "link"]] = {
    "100644": "plain",
    "100755": "executable",
    "120000": "link",
}
_ONE_READER = threading.Lock()  # trials run in threads, and git answers through one pipe


@dataclass(frozen=True)
class LibrarySide:
    """The library before a change, or after it."""

    export: Export
    skills: dict[str, SkillState]


def stages(old: LibrarySide, new: LibrarySide) -> dict[RunArm, Stage]:
    """A suite comes with its whole tree, so an edit to a shared grader cannot reach the old suite."""
    return {
        "before": _stage(old, old),
        "after": _stage(old, new),
        "control": _stage(new, old),
        "proposed": _stage(new, new),
    }


def exported(contents: Contents, commit: str | None, worktree: bool, secrets: list[Path]) -> Export:
    """The working tree is read at once, so that an edit during the run cannot slip into its trials."""
    files = _committed(contents, commit) if commit else {}
    if worktree and (root := contents.root):
        working = contents.files()
        files = {
            path: file for path, file in files.items() if file.kind == "link" and (root / path).is_symlink()
        }
        for path in working:
            kind: Literal["plain", "executable"] = (
                "executable" if os.access(root / path, os.X_OK) else "plain"
            )
            files[path] = ExportedFile(partial(working.read, path), kind)
    inside = [path for path in map(Path.resolve, secrets) if path.is_relative_to(contents.location)]
    hidden = (f"{REVIEW_FOLDER}/", *(f"{path.relative_to(contents.location)}/" for path in inside))
    export = Export({path: file for path, file in files.items() if not f"{path}/".startswith(hidden)})
    return export.frozen() if worktree else export


def _committed(contents: Contents, commit: str) -> dict[str, ExportedFile]:
    def read(blob: str) -> bytes:
        with _ONE_READER:
            return contents.blob(blob, limits.RESULTS_BYTES)

    listing = contents.require_repository().git("ls-tree", "-r", "-z", "--full-tree", commit)
    entries = (
        (*about.split(), path)
        for about, _, path in (row.partition("\t") for row in listing.split("\0") if row)
    )
    return {
        path: ExportedFile(partial(read, blob), _KINDS[mode])
        for mode, _, blob, path in entries
        if mode in _KINDS
    }


def _stage(suites: LibrarySide, skills: LibrarySide) -> Stage:
    """A skill that has moved is laid where the suite expects it."""
    gone: set[str] = set()
    laid: dict[str, str] = {}
    places: dict[str, tuple[str, str]] = {}
    own: set[str] = set()
    for key, host in suites.skills.items():
        if key not in skills.skills or skills.skills[key].own != host.own:
            gone |= host.files.keys()
    for key, skill in skills.skills.items():
        host = suites.skills.get(key, skill)
        folder = dirname(host.path)
        moved = {
            os.path.normpath(os.path.join(folder, os.path.relpath(path, dirname(skill.path) or "."))): path
            for path in skill.files
        }
        places[key] = skill.name, folder
        own |= moved.keys()
        if key not in suites.skills or skill.own != host.own:
            laid |= moved
    graders = {path for host in suites.skills.values() for path in host.suite_files}
    export = suites.export.overlaid(
        gone - graders - own, skills.export, {path: laid[path] for path in laid.keys() - graders}
    )
    folders = tuple(f"{folder}/".lstrip("/") for _, folder in places.values())
    withheld = {path for path in export if path.startswith(folders) and path not in own}
    return Stage(export, places, frozenset(withheld | graders))
