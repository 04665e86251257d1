"""The regular files of a folder or a commit. Symlinks are never followed."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from workbench.library.cat_file import TooLarge
from workbench.library.repository import Repository
from workbench.model import limits
from workbench.model.errors import Unreadable

_NEVER_ENTERED = {".git", "node_modules", ".venv", "__pycache__"}


class Files(Mapping[str, bytes]):
    """Contents by POSIX path, read on demand. Reading may raise `Unreadable`."""

    def __init__(
        self, sources: Mapping[str, str], read: Callable[[str, int], bytes], symlinks: "Files | None" = None
    ) -> None:
        self.symlinks = symlinks  # of a folder on disk; what a link holds is its target's path
        self._sources = sources
        self._read = read

    def read(self, path: str, limit: int = limits.RESULTS_BYTES) -> bytes:
        return self._read(self._sources[path], limit)

    def source(self, path: str) -> str:
        """A blob's id, or a place on disk."""
        return self._sources[path]

    def __getitem__(self, path: str) -> bytes:
        return self.read(path)

    def __contains__(self, path: object) -> bool:
        return path in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def committed_files(repository: Repository, commit: str) -> Files:
    return Files(repository.tree(commit), repository.blob)


def working_files(repository: Repository, root: Path) -> Files:
    """Tracked and untracked files that git does not ignore."""
    listing = repository.git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    paths = sorted(set(listing.split("\0")) - {""})
    folders = {os.path.dirname(path) for path in paths}
    linked = {folder for folder in folders if (root / folder).resolve() != root / folder}
    return _on_disk(root, [path for path in paths if os.path.dirname(path) not in linked])


def folder_files(root: Path) -> Files:
    paths = []
    for folder, children, names in os.walk(root):
        children[:] = [child for child in children if child not in _NEVER_ENTERED]
        paths += [Path(folder, name).relative_to(root).as_posix() for name in (*names, *children)]
    return _on_disk(root, sorted(paths))


def read_file(path: str | Path, limit: int) -> bytes:
    try:
        size = os.stat(path).st_size
        if size > limit:
            raise TooLarge(size, limit)
        return Path(path).read_bytes()
    except OSError as error:
        raise Unreadable(error.strerror or str(error), "Check its permissions.") from None


def _on_disk(root: Path, paths: list[str]) -> Files:
    places = {path: os.path.join(root, path) for path in paths}
    links = {path: place for path, place in places.items() if os.path.islink(place)}
    regular = {path: place for path, place in places.items() if path not in links and os.path.isfile(place)}
    return Files(regular, read_file, Files(links, _read_link))


def _read_link(place: str, _: int) -> bytes:
    try:
        return os.fsencode(os.readlink(place))
    except OSError as error:
        raise Unreadable(error.strerror or str(error), "Scan again.") from None


class LooseBlobs:
    """Gives files outside git's object store the ids that git would, and finds them again by id."""

    def __init__(self, repository: Repository | None) -> None:
        self._repository = repository
        self._places: dict[str, tuple[Files, str]] = {}

    def add(self, files: Files, path: str, committed: str | None = None) -> str:
        try:
            data = files[path]
        except Unreadable as error:
            data = str(error).encode()  # any id will do: reading it raises the same error
        blob = self._id(data)
        if blob != committed and b"\r\n" in data:
            checked_in = self._id(data.replace(b"\r\n", b"\n"))
            blob = checked_in if checked_in == committed or self._converts_line_ends else blob
        if blob != committed:
            self._places[blob] = files, path
        return blob

    def read(self, blob: str, limit: int) -> bytes:
        files, path = self._places[blob]
        return files.read(path, limit)

    def place(self, blob: str) -> str:
        files, path = self._places[blob]
        return files.source(path)

    def __contains__(self, blob: str) -> bool:
        return blob in self._places

    def _id(self, data: bytes) -> str:
        digest = hashlib.new(self._algorithm, b"blob %d\0" % len(data))
        digest.update(data)
        return digest.hexdigest()

    @cached_property
    def _algorithm(self) -> str:
        return self._setting("extensions.objectFormat") or "sha1"

    @cached_property
    def _converts_line_ends(self) -> bool:
        return self._setting("core.autocrlf") in ("true", "input")

    def _setting(self, key: str) -> str | None:
        return self._repository.config(key) if self._repository else None
