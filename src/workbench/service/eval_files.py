"""Reads one eval file from disk, inside a repository or not."""

import os
from pathlib import Path

from workbench.evals.paths import companions
from workbench.evals.reader import read_eval_file
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.evals import EvalFile

_KNOWN_FORMATS = "Results need rows with a `case` and a `status`; docs/formats.md lists the other formats."


def read_evals(file: Path) -> EvalFile:
    """The definitions or results in a file. Raises `WorkbenchError`, naming it, if there are none."""
    # The folders above a file can name its case, arm and skill, so the whole path is passed on.
    path = Path(os.path.abspath(file)).as_posix()
    try:
        data = _read_bytes(file)
        neighbours = {name: _read_bytes(Path(name)) for name in companions(path) if _is_plain_file(name)}
        found = read_eval_file(os.fsencode(path).decode(errors="replace"), data, neighbours)
    except OSError as error:
        raise WorkbenchError(f"cannot read {error.filename or file}: {error.strerror}") from None
    except Unreadable as error:
        raise WorkbenchError(f"cannot read {file}: {error.cause}", error.remedy) from None
    if found is None and not data.strip():
        raise WorkbenchError(f"{file} is empty")
    if found is None:
        raise WorkbenchError(f"{file} holds no eval definitions or results", _KNOWN_FORMATS)
    return found


def _is_plain_file(path: str) -> bool:
    """Nobody asked for a companion, so a link to somewhere else is not followed."""
    return os.path.isfile(path) and not os.path.islink(path)


def _read_bytes(file: Path) -> bytes:
    with file.open("rb") as stream:
        too_large = os.fstat(stream.fileno()).st_size > limits.RESULTS_BYTES
        data = b"" if too_large else stream.read(limits.RESULTS_BYTES + 1)
    if too_large or len(data) > limits.RESULTS_BYTES:
        raise Unreadable(f"it is larger than {limits.RESULTS_BYTES // limits.MIB} MiB", "Split it by run.")
    return data
