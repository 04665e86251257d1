"""The run records that count in a view. A library without any pays for one listing and no import."""

from pathlib import Path

from workbench.library.contents import Contents
from workbench.library.files import read_file
from workbench.library.paths import printable
from workbench.model import limits
from workbench.model.errors import Problem, Unreadable
from workbench.model.runs import RUNS_FOLDER, StoredRun

_DELETED = "the change deletes this run, which counts until the change is merged"


def load_runs(
    contents: Contents, head: str | None, base_tip: str | None, uncommitted: bool
) -> tuple[tuple[StoredRun, ...], tuple[Problem, ...]]:
    """Those of the base count whatever the change does to them, and the base says which keys are trusted."""
    on_base, on_head = (_listing(contents, commit) for commit in (base_tip, head))
    on_disk = _files(contents.root) if uncommitted and contents.root else {}
    if not (on_base or on_head or on_disk):
        return (), ()
    from workbench.service.run_records.records import read_run, trust_in

    trust = trust_in(contents, base_tip or (None if uncommitted else head))
    copies: list[tuple[str, str | Path]] = [
        *dict.fromkeys([*on_base.items(), *on_head.items()]),
        *on_disk.items(),
    ]
    runs: dict[str, StoredRun] = {}
    problems = {
        path: Problem(printable(path), _DELETED)
        for path in _deleted(contents, on_base.keys() - on_head.keys(), base_tip, head)
    }
    seen: set[tuple[str, bytes]] = set()
    for path, source in copies:
        try:
            if (copy := (path, _read(contents, source))) not in seen:
                seen.add(copy)
                run = read_run(
                    path.removeprefix(f"{RUNS_FOLDER}/"), copy[1], trust, committed=isinstance(source, str)
                )
                runs.setdefault(path, run)
        except Unreadable as error:
            is_in_change = bool(base_tip) and on_base.get(path) != source
            problems.setdefault(path, Problem(printable(path), str(error), blocking=is_in_change))
    return tuple(sorted(runs.values(), key=lambda run: (run.record.time, run.id))), tuple(problems.values())


def _deleted(contents: Contents, absent: set[str], base_tip: str | None, head: str | None) -> list[str]:
    """The others reached the base after the change had left it."""
    if not (absent and base_tip and head):
        return []
    return sorted(
        absent & _listing(contents, contents.require_repository().merge_base(base_tip, head)).keys()
    )


def _listing(contents: Contents, commit: str | None) -> dict[str, str]:
    tree = contents.require_repository().tree(commit, f"{RUNS_FOLDER}/") if commit else {}
    return {path: blob for path, blob in tree.items() if not path.startswith(f"{RUNS_FOLDER}/.")}


def _files(root: Path) -> dict[str, Path]:
    folder = root / RUNS_FOLDER
    if not folder.is_dir() or folder.resolve() != folder:
        return {}
    return {
        f"{RUNS_FOLDER}/{file.name}": file
        for file in sorted(folder.iterdir())
        if not file.name.startswith(".")
    }


def _read(contents: Contents, source: str | Path) -> bytes:
    if isinstance(source, str):
        return contents.blob(source, limits.RECORD_BYTES)
    if source.is_symlink() or not source.is_file():
        raise Unreadable("it is a symlink or a folder, not a file")
    return read_file(source, limits.RECORD_BYTES)
