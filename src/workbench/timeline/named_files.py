"""Finding the files that a case names."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct

from workbench.library.paths import file_name, matches
from workbench.timeline.layout import inside
from workbench.timeline.tree import Tree

# `file://`, or a variable that holds a folder; and the function to call in the file.
_DECORATION = re.compile(r"^file://|^\$(?:\w+|\{[^/]*\})/|^\{\{?[^/]*\}/|::?\w+$")


class FileName(Struct, frozen=True, gc=False):
    """A name as a case gives it, taken apart."""

    path: str  # of a file or a folder
    pattern: str  # for the files in that folder
    last_part: str  # "" when the path only leads up or nowhere


@lru_cache(maxsize=16384)
def parse_name(name: str) -> FileName:
    parts = _DECORATION.sub("", name.strip().replace("\\", "/")).split("/")
    fixed = next((at for at, part in enumerate(parts) if "*" in part or "?" in part), len(parts))
    path = posixpath.normpath("/".join(parts[:fixed]).lstrip("/"))
    return FileName(path, "/".join(parts[fixed:]), file_name(path) if path.strip("./") else "")


@lru_cache(maxsize=16384)
def candidates(name: FileName, folder: str, other_folders: tuple[str, ...]) -> tuple[str, ...]:
    """Where it may point, likeliest first. `folder` holds the case's file."""
    if not name.last_part or name.path.startswith("../"):  # from anywhere else, it would name too much
        path = posixpath.normpath(inside(folder, name.path))
        return () if path == "." or path.startswith("..") else (path,)
    starts = [folder, *other_folders, inside(folder, "files"), inside(folder, "fixtures")]
    return tuple(dict.fromkeys(inside(start, name.path) for start in starts))


def resolve(paths: Iterable[str], pattern: str, tree: Tree) -> tuple[str, list[str]]:
    """The first candidate that exists, and its files."""
    for path in paths:
        if path in tree.blobs:
            return path, [path]
        if tree.has_folder(path) and (found := list(_files_in(path, pattern, tree))):
            return path, found
    return "", []


def _files_in(folder: str, pattern: str, tree: Tree) -> Iterator[str]:
    return (it for it in tree.files_under(folder) if not pattern or matches(it[len(folder) + 1 :], pattern))
