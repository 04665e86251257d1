"""The files of one arm, and how they are laid out in a trial's folder."""

import os
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, Self

from workbench.model.errors import Unreadable, WorkbenchError


class ExportedFile(NamedTuple):
    read: Callable[[], bytes]  # a link's content is its target
    kind: Literal["plain", "executable", "link"] = "plain"


class Export(Mapping[str, bytes]):
    """Contents by POSIX path, read on demand."""

    def __init__(self, files: Mapping[str, ExportedFile]) -> None:
        self._files = {path: file for path, file in files.items() if _is_ordinary(path)}

    @classmethod
    def of(cls, contents: Mapping[str, bytes]) -> Self:
        return cls({path: ExportedFile(data.__bytes__) for path, data in contents.items()})

    def __getitem__(self, path: str) -> bytes:
        try:
            return self._files[path].read()
        except Unreadable as error:
            raise WorkbenchError(f"cannot export {path}: {error.cause}", error.remedy) from None

    def __contains__(self, path: object) -> bool:
        return path in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def overlaid(self, gone: Container[str], other: "Export", laid: Mapping[str, str]) -> "Export":
        """Without what is `gone`, and with each path of `laid` holding the file of `other` that it names."""
        new = {path: other._files[source] for path, source in laid.items() if source in other}
        return Export({path: file for path, file in self._files.items() if path not in gone} | new)

    def with_content(self, path: str, data: bytes) -> "Export":
        return Export(self._files | {path: self._files[path]._replace(read=data.__bytes__)})

    def frozen(self) -> "Export":
        """With every file read now."""
        return Export({path: file._replace(read=self[path].__bytes__) for path, file in self._files.items()})

    def copy(self, destination: Path, folder: str = "", without: Container[str] = ()) -> None:
        """Write what is under `folder` into `destination`. A link that leads out of it is left out."""
        prefix = f"{folder}/" if folder else ""
        destination.mkdir(parents=True, exist_ok=True)
        root = destination.resolve()
        links = {}
        for path, file in self._files.items():
            if not path.startswith(prefix) or path in without:
                continue
            place = root / path.removeprefix(prefix)
            place.parent.mkdir(parents=True, exist_ok=True)
            if file.kind == "link":
                links[place] = os.fsdecode(self[path])
            else:
                place.write_bytes(self[path])
                place.chmod(0o755 if file.kind == "executable" else 0o644)
        # Links come after every file and folder, so that nothing is written through one.
        for place, target in links.items():
            with suppress(OSError, ValueError):
                place.symlink_to(target)
        for place in [place for place in links if not Path(os.path.realpath(place)).is_relative_to(root)]:
            place.unlink()


def _is_ordinary(path: str) -> bool:
    """Git stores trees that it would refuse to check out."""
    return not {"", ".", "..", ".git"} & set(path.lower().split("/"))
