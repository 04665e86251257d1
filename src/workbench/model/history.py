"""Commits, reduced to the files that they change."""

from msgspec import Struct

UNCOMMITTED = "0" * 40  # stands for the working tree, as it does in git's own output


class FileChange(Struct, frozen=True, gc=False):
    """Blob ids before and after; None where the file is absent."""

    path: str
    old: str | None
    new: str | None


class Commit(Struct, frozen=True):
    id: str
    time: float
    author: str
    message: str
    changes: tuple[FileChange, ...] = ()
    parent: str | None = None
    email: str = ""  # the author's
    symlinks: tuple[FileChange, ...] = ()  # a link's blob holds its target; `changes` has only regular files
