"""Finding the files that a case names."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from workbench.library.paths import matches
from workbench.timeline.layout import inside
from workbench.timeline.tree import Tree

# `file://`, or a variable that holds a folder; and the function to call in the file.
_DECORATION = re.compile(r"^file://|^\$(?:\w+|\{[^/]*\})/|^\{\{?[^/]*\}/|::?\w+$")
_GLOB = re.compile(r"[^/]*[*?].*", re.DOTALL)


class Candidate(Struct, frozen=True, gc=False):
    """Where a name may point: a file or a folder, and within a folder perhaps a pattern."""

    path: str
    pattern: str = ""


def candidates(name: str, folder: str, other_folders: Iterable[str]) -> list[Candidate]:
    """Likeliest first. `folder` holds the case's file."""
    plain = _DECORATION.sub("", name.strip().replace("\\", "/"))
    glob = _GLOB.search(plain)
    fixed = plain[: glob.start()] if glob else plain
    relative = not fixed.strip("./") or fixed.startswith("../")  # from anywhere else, it would name too much
    starts = (
        [folder]
        if relative
        else [folder, *other_folders, inside(folder, "files"), inside(folder, "fixtures")]
    )
    paths = (posixpath.normpath(inside(start, fixed.lstrip("/"))) for start in starts)
    inner = (path for path in dict.fromkeys(paths) if path != "." and not path.startswith(".."))
    return [Candidate(path, glob[0] if glob else "") for path in inner]


def resolve(options: Iterable[Candidate], tree: Tree) -> tuple[str, list[str]]:
    """The first candidate that exists, and its files."""
    for option in options:
        if found := list(_files_of(option, tree)):
            return option.path, found
    return "", []


def _files_of(option: Candidate, tree: Tree) -> Iterator[str]:
    if option.path in tree.blobs:
        yield option.path
    for path in tree.files_under(option.path):
        if not option.pattern or matches(path[len(option.path) + 1 :], option.pattern):
            yield path
