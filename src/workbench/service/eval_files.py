"""Reads one eval file from disk, inside a repository or not."""

import io
import os
from pathlib import Path

from workbench.evals.paths import companions
from workbench.evals.reader import read_eval_file
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.eval_file import EvalFile

_KNOWN_FORMATS = "Results need rows with a `case` and a `status`; docs/formats.md lists the other formats."


def read_evals(file: Path) -> EvalFile:
    """The definitions or results in a file. Raises `WorkbenchError`, naming it, if there are none."""
    # The folders above a file can name its case, arm and skill, so the whole path is passed on.
    path = Path(os.path.abspath(file)).as_posix()
    try:
        beside = filter(_is_plain_file, companions(path, _files_in))
        neighbours = {name: _read_bytes(Path(name)) for name in beside}
        with file.open("rb") as stream:
            _check_size(os.fstat(stream.fileno()).st_size)
            source = stream if file.is_file() else io.BytesIO(stream.read(limits.RESULTS_BYTES + 1))
            found = read_eval_file(os.fsencode(path).decode(errors="replace"), source, neighbours)
            source.seek(0)
            is_empty = not source.read(limits.MIB).strip()
    except OSError as error:
        raise WorkbenchError(f"cannot read {error.filename or file}: {error.strerror}") from None
    except Unreadable as error:
        raise WorkbenchError(f"cannot read {file}: {error.cause}", error.remedy) from None
    if found is None and is_empty:
        raise WorkbenchError(f"{file} is empty")
    if found is None:
        raise WorkbenchError(f"{file} holds no eval definitions or results", _KNOWN_FORMATS)
    return found


def _files_in(folder: str) -> list[str]:
    return [f"{folder}/{name}" for name in os.listdir(folder)] if os.path.isdir(folder) else []


def _is_plain_file(path: str) -> bool:
    """Nobody asked for a companion, so a link to somewhere else is not followed."""
    return os.path.isfile(path) and not os.path.islink(path)


def _read_bytes(file: Path) -> bytes:
    _check_size(file.stat().st_size)
    return file.read_bytes()


def _check_size(size: int) -> None:
    if size > limits.RESULTS_BYTES:
        raise Unreadable(f"it is larger than {limits.RESULTS_BYTES // limits.MIB} MiB", "Split it by run.")
