"""The folder that an agent works in: every skill of the library and one case's fixtures, and nothing else."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.running.agents.configuration import is_agent_setting
from workbench.running.agents.work import NotConfirmed
from workbench.running.backend import Trial
from workbench.running.sandbox import Room

# Withheld even where no reader understands what is in them.
_EVAL_FOLDERS = ("evals", "eval", "evaluations", ".review")
_FILE_BYTES = 4 * limits.MIB
_ALL_BYTES = 64 * limits.MIB


def installed_name(skill: str) -> str:
    """A skill's name comes from the repository, and must not become a path."""
    return re.sub(r"[^\w-]", "-", skill)[:60] or "-"


def install_skills(trial: Trial, destination: Path) -> None:
    places = {installed_name(name): folder for name, folder in trial.skills.items()}
    if trial.skill in trial.skills:  # of two skills with one name, the one under test is installed
        places[installed_name(trial.skill)] = trial.folder
    owners = {*trial.skills.values(), *places.values()}
    own: dict[str, set[str]] = {}
    for path in trial.export:
        parts = path.split("/")
        # A file belongs to the innermost skill around it.
        depth = next((n for n in reversed(range(len(parts))) if "/".join(parts[:n]) in owners), None)
        if depth is None or path in trial.suite_paths:
            continue
        if parts[depth].lower() not in _EVAL_FOLDERS and not is_agent_setting("/".join(parts[depth:])):
            own.setdefault("/".join(parts[:depth]), set()).add(path)
    for name, folder in places.items():
        trial.export.copy(destination / name, folder, without=_AllBut(own.get(folder, set())))


class _AllBut:
    def __init__(self, paths: set[str]) -> None:
        self._paths = paths

    def __contains__(self, path: object) -> bool:
        return path not in self._paths


def write_inputs(files: Mapping[str, bytes], work: Path) -> None:
    for path, content in files.items():
        try:
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(content)
            if content.startswith(b"#!"):
                (work / path).chmod(0o755)
        except OSError as error:
            raise NotConfirmed(f"its fixture {path} cannot be written: {error.strerror}") from None


def files_left(room: Room, skills_folder: str) -> dict[str, bytes | None]:
    """What the folder holds afterwards, skills aside. None stands for a file that is too large to read."""
    found: dict[str, bytes | None] = {}
    allowance = _ALL_BYTES
    # Shallow files first, so that installed packages do not use up the allowance.
    for place in sorted(room.files(room.work), key=lambda place: (len(place.parts), place)):
        path = place.relative_to(room.work).as_posix()
        if path.startswith((f"{skills_folder}/", ".git/")):
            continue
        found[path] = None
        with suppress(Unreadable):
            content = found[path] = room.read(place, min(_FILE_BYTES, allowance)) or b""
            allowance -= len(content)
    return found
