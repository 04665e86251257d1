"""The library's files at the commit that is being folded, by folder."""

from collections.abc import Container, Iterable, Iterator

from workbench.library.paths import folder_of
from workbench.model.history import FileChange


class Tree:
    def __init__(self, blobs: dict[str, str]) -> None:
        self.blobs = blobs  # by path; changed in place
        # Dicts serve as sets that are small when empty.
        self._files: dict[str, dict[str, None]] = {}
        self._folders: dict[str, dict[str, None]] = {}
        for path in blobs:
            self._enter(path)

    def apply(self, changes: Iterable[FileChange]) -> None:
        for change in changes:
            if change.new:
                if change.path not in self.blobs:
                    self._enter(change.path)
                self.blobs[change.path] = change.new
            elif self.blobs.pop(change.path, None):
                del self._files[folder_of(change.path)][change.path]

    def has_folder(self, folder: str) -> bool:
        return folder in self._files or folder in self._folders

    def files_in(self, folder: str) -> list[str]:
        return sorted(self._files.get(folder, ()))

    def folders_in(self, folder: str) -> list[str]:
        """As `has_folder` does, it counts those that are empty by now."""
        return sorted(self._folders.get(folder, ()))

    def files_under(self, folder: str, without: Container[str] = ()) -> Iterator[str]:
        """At any depth, but not inside the folders `without`."""
        waiting = [folder]
        while waiting:
            folder = waiting.pop()
            yield from self.files_in(folder)
            waiting += (inner for inner in self.folders_in(folder) if inner not in without)

    def _enter(self, path: str) -> None:
        folder = folder_of(path)
        self._files.setdefault(folder, {})[path] = None
        while folder and folder not in (siblings := self._folders.setdefault(folder_of(folder), {})):
            siblings[folder] = None
            folder = folder_of(folder)
