"""`.review/` on disk. Symlinks are never followed, and a file is either whole or absent."""

import fcntl
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.records import GUARDED_FILES, RECORDS_FOLDER, REVIEW_FOLDER

_PARTIAL = ".partial-"
GIT_FILES = {
    f"{REVIEW_FOLDER}/.gitattributes": b"# Converting line ends would break the signatures.\n* -text\n",
    f"{REVIEW_FOLDER}/.gitignore": f"{_PARTIAL}*\n".encode(),
}


def record_names(root: Path) -> set[str]:
    """Hidden files, which editors and file managers leave behind, are not records."""
    folder = _real_folder(root, RECORDS_FOLDER)
    return {name for name in os.listdir(folder) if not name.startswith(".")} if folder.is_dir() else set()


def read_records(root: Path, names: Iterable[str] | None = None) -> dict[str, bytes | Unreadable]:
    wanted = sorted(record_names(root) if names is None else names)
    return {name: _read(os.path.join(root, RECORDS_FOLDER, name)) for name in wanted}


def read_guarded(root: Path) -> dict[str, bytes]:
    return read_present(root, GUARDED_FILES)


def read_present(root: Path, paths: Iterable[str]) -> dict[str, bytes]:
    """Those of these files that exist."""
    files = {}
    for path in paths:
        _real_folder(root, os.path.dirname(path))
        if os.path.lexists(root / path):
            content = _read(str(root / path))
            if isinstance(content, Unreadable):
                raise WorkbenchError(f"{path}: {content.cause}", content.remedy)
            files[path] = content
    return files


def write(root: Path, files: Mapping[str, bytes], based_on: Mapping[str, bytes] | None = None) -> None:
    """Write files, by their paths from `root`. All are complete on disk before the first takes its name.

    `based_on` holds the guarded files as the caller read them, so that one edit cannot overwrite another.
    """
    folder = _real_folder(root, RECORDS_FOLDER)
    absent = {path: content for path, content in GIT_FILES.items() if not os.path.lexists(root / path)}
    targets = {root / path: content for path, content in (absent | dict(files)).items()}
    try:
        for parent in {RECORDS_FOLDER, *map(os.path.dirname, files)}:
            _real_folder(root, parent).mkdir(parents=True, exist_ok=True)
        with _opened(folder) as descriptor:
            if based_on is not None:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                if read_guarded(root) != based_on:
                    raise WorkbenchError("trust or settings changed in the meantime", "Run this again.")
            replace_all(targets, folder.parent)
    except OSError as error:
        raise WorkbenchError(
            f"cannot write in {folder.parent}: {error.strerror or error}",
            "Free some space or check its permissions, then sign again.",
        ) from None


def with_line(content: bytes, line: str) -> bytes:
    separator = b"\n" if content and not content.endswith(b"\n") else b""
    return content + separator + f"{line}\n".encode()


def replace_all(files: Mapping[Path, bytes], scratch: Path, durable: bool = True) -> None:
    """Stage each file in `scratch`, and only then rename them all, in order.

    Unless `durable`, this does not wait for the disk: the files survive a kill, but maybe not a power cut.
    """
    staged = {target: scratch / f"{_PARTIAL}{os.urandom(8).hex()}" for target in files}
    try:
        for target, partial in staged.items():
            with partial.open("xb") as file:  # unlike mkstemp, this gives the mode that the umask asks for
                file.write(files[target])
                file.flush()
                if durable:
                    os.fsync(file.fileno())
        for target, partial in staged.items():
            partial.replace(target)
        for folder in {target.parent for target in files if durable}:
            with _opened(folder) as descriptor:
                os.fsync(descriptor)
    finally:
        for partial in staged.values():
            partial.unlink(missing_ok=True)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _real_folder(root: Path, folder: str) -> Path:
    for path in (*reversed(Path(folder).parents[:-1]), Path(folder)):
        if (root / path).is_symlink():
            raise WorkbenchError(f"{path} is a symlink, which is never followed", "Make it a real folder.")
    return root / folder


def _read(path: str) -> bytes | Unreadable:
    try:
        status = os.lstat(path)
        if not stat.S_ISREG(status.st_mode):
            return Unreadable("it is a symlink or a folder, not a file")
        if status.st_size > limits.RECORD_BYTES:
            return Unreadable(f"it is over the limit of {limits.RECORD_BYTES // limits.MIB} MiB")
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        return Unreadable(error.strerror or str(error), "Check its permissions.")
