"""What a path says about a file."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import PurePosixPath

# Each version of a file asks the same questions about its path.
remembered = lru_cache(maxsize=16384)


@remembered
def is_skill_file(path: str) -> bool:
    return file_name(path).lower() == "skill.md"


@remembered
def is_changelog(path: str) -> bool:
    return file_name(path).lower() in ("changelog.md", "changelog", "changes.md")


def file_name(path: str) -> str:
    return path.rpartition("/")[2]


def printable(path: str) -> str:
    """A file name that is not UTF-8, with its odd bytes spelt out."""
    return path.encode(errors="surrogateescape").decode(errors="backslashreplace")


@remembered
def folder_of(path: str) -> str:
    """The root folder is the empty string."""
    return path.rpartition("/")[0]


def parents(path: str) -> tuple[str, ...]:
    """The folders that hold `path`, nearest first, ending with the root."""
    return _folders_from(folder_of(path)) if path else ()


@remembered
def _folders_from(folder: str) -> tuple[str, ...]:
    folders = [folder]
    while folder:
        folder = folder.rpartition("/")[0]
        folders.append(folder)
    return tuple(folders)


def shared_parts(one: str, other: str) -> int:
    """How many folder names two paths have in common: a measure of how near they are."""
    return len(_folder_names(one) & _folder_names(other))


@lru_cache(maxsize=256)
def _folder_names(path: str) -> frozenset[str]:
    return frozenset(path.split("/")[:-1])


def matches(path: str, glob: str) -> bool:
    """`*` also crosses folders, and `**/` may stand for none."""
    pattern = PurePosixPath(glob).as_posix()
    return fnmatchcase(path, pattern) or fnmatchcase(path, pattern.replace("**/", ""))


def natural_order(path: str) -> list[tuple[int, str]]:
    """Sorts run-2 before run-10."""
    parts = (part.lstrip("0") for part in re.split(r"([0-9]+)", path))
    return [(len(part) if part.isdigit() else 0, part) for part in parts]
