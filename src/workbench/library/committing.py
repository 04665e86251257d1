"""Adding a few files to a branch in one commit, whether or not it is checked out.

The commit is built in an index of its own, so whatever the user has staged stays staged and out of it.
"""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from workbench.library.repository import Repository
from workbench.model.errors import WorkbenchError

_FILES_AT_ONCE = 500  # keeps a command line short


def store_blobs(repository: Repository, root: Path, paths: Sequence[str]) -> dict[str, str]:
    """The blob of each file, with its bytes as they are."""
    blobs: list[str] = []
    for start in range(0, len(paths), _FILES_AT_ONCE):
        files = (str(root / path) for path in paths[start : start + _FILES_AT_ONCE])
        blobs += _git(repository, "hash-object", "-w", "--no-filters", "--", *files).split()
    return dict(zip(paths, blobs, strict=True))


def commit_blobs(repository: Repository, parent: str, blobs: Mapping[str, str], message: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        index = {"GIT_INDEX_FILE": str(Path(folder, "index"))}
        _git(repository, "read-tree", parent, **index)
        stage(repository, blobs, **index)
        tree = _git(repository, "write-tree", **index)
    return _git(repository, "commit-tree", tree, "-p", parent, "-m", message)


def stage(repository: Repository, blobs: Mapping[str, str], **environment: str) -> None:
    entries = [f"100644,{blob},{path}" for path, blob in blobs.items()]
    for start in range(0, len(entries), _FILES_AT_ONCE):
        words = (word for entry in entries[start : start + _FILES_AT_ONCE] for word in ("--cacheinfo", entry))
        _git(repository, "update-index", "--add", *words, **environment)


def move_branch(repository: Repository, branch: str, commit: str, expected: str | None) -> None:
    """Fails if the branch is no longer at `expected`, or exists when that is None."""
    _git(repository, "update-ref", "-m", "commit: review", f"refs/heads/{branch}", commit, expected or "")


def _git(repository: Repository, *arguments: str, **environment: str) -> str:
    try:
        return repository.write(*arguments, **environment)
    except WorkbenchError as error:
        raise WorkbenchError(error.cause, "The records are still in .review/.") from None
