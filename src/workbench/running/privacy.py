"""What a trial may know of the user's variables and keys, and what may be kept of its words."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from workbench.model.errors import WorkbenchError
from workbench.model.places import config_folder, state_folder

_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_SHORTEST_SECRET = 8


def passed_variables(names: Iterable[str]) -> dict[str, str]:
    variables = {}
    for name in names:
        if name not in os.environ:
            raise WorkbenchError(
                f"--pass-env names {name.partition('=')[0]}, which is not set", "Export it first."
            )
        if name == "SSH_AUTH_SOCK" or "OPENSSH PRIVATE KEY" in os.environ[name]:
            raise WorkbenchError(f"{name} would let a trial sign in your name", "Leave it out of --pass-env.")
        variables[name] = os.environ[name]
    return variables


def secret_paths(keys: Iterable[str | None]) -> list[Path]:
    """These stay hidden even where --allow-read names a folder that holds them."""
    named = [Path(path).expanduser() for path in (*keys, os.environ.get("SSH_AUTH_SOCK")) if path]
    return [*named, Path.home() / ".ssh", Path.home() / ".gnupg", state_folder(), config_folder()]


class Redactor:
    """Reasons are committed, and runners echo their keys in errors."""

    def __init__(self, passed: Mapping[str, str]) -> None:
        # An agent is given its vendor's variables without their being passed by name.
        suspects = {name: value for name, value in os.environ.items() if _SECRET_NAME.search(name)} | dict(
            passed
        )
        long_enough = [(name, value) for name, value in suspects.items() if len(value) >= _SHORTEST_SECRET]
        self._secrets = sorted(long_enough, key=lambda secret: -len(secret[1]))

    def __call__(self, text: str) -> str:
        for name, value in self._secrets:
            text = text.replace(value, f"${name}")
        return text.encode(errors="replace").decode()
