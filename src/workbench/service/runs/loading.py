"""The run records that count in a view. A library without any pays for one listing and no import."""

import os
from collections.abc import Iterator
from pathlib import Path

from workbench.library.contents import Contents
from workbench.library.files import read_file
from workbench.model import limits
from workbench.model.errors import Problem, Unreadable
from workbench.model.runs import RUNS_FOLDER, StoredRun


def load_runs(
    contents: Contents, head: str | None, base_tip: str | None, uncommitted: bool
) -> tuple[tuple[StoredRun, ...], tuple[Problem, ...]]:
    """Those of the base count whatever the change does to them, and the base says which keys are trusted."""
    on_base, on_head = (_listing(contents, commit) for commit in (base_tip, head))
    on_disk = _files(contents.root) if uncommitted and contents.root else []
    if not (on_base or on_head or on_disk):
        return (), ()
    from workbench.service.runs.records import read_run, trust_in

    trust = trust_in(contents, base_tip or (None if uncommitted else head))
    runs: dict[str, StoredRun] = {}
    problems: dict[str, Problem] = {}

    def copies() -> Iterator[tuple[str, str | Path]]:
        yield from on_base.items()
        yield from ((path, blob) for path, blob in on_head.items() if on_base.get(path) != blob)
        yield from (
            (f"{RUNS_FOLDER}/{file.name}", file)
            for file in on_disk
            if f"{RUNS_FOLDER}/{file.name}" not in runs
        )

    for path, source in copies():
        try:
            run = read_run(
                path.removeprefix(f"{RUNS_FOLDER}/"), _read(contents, source), trust, isinstance(source, str)
            )
            runs.setdefault(path, run)
        except Unreadable as error:
            is_in_change = bool(base_tip) and isinstance(source, str) and on_base.get(path) != source
            shown = os.fsencode(path).decode(errors="replace")
            problems.setdefault(path, Problem(shown, str(error), blocking=is_in_change))
    return tuple(sorted(runs.values(), key=lambda run: (run.record.time, run.id))), tuple(problems.values())


def _listing(contents: Contents, commit: str | None) -> dict[str, str]:
    tree = contents.require_repository().tree(commit, f"{RUNS_FOLDER}/") if commit else {}
    return {path: blob for path, blob in tree.items() if not path.startswith(f"{RUNS_FOLDER}/.")}


def _files(root: Path) -> list[Path]:
    folder = root / RUNS_FOLDER
    if not folder.is_dir() or folder.resolve() != folder:
        return []
    return sorted(file for file in folder.iterdir() if not file.name.startswith("."))


def _read(contents: Contents, source: str | Path) -> bytes:
    if isinstance(source, str):
        return contents.blob(source, limits.RECORD_BYTES)
    if source.is_symlink() or not source.is_file():
        raise Unreadable("it is a symlink or a folder, not a file")
    return read_file(source, limits.RECORD_BYTES)
