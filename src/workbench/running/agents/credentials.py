"""The little of the user's own that an agent is given: its vendor's variables, or else its login."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from workbench.evals.values import Row, mapping
from workbench.running.agents.agent import CodingAgent, LoginFile

_SECRET_NAME = re.compile("key|token|secret|access|refresh|header", re.IGNORECASE)
_SHORTEST_SECRET = 12
_COMMENT = re.compile(r"^\s*//.*", re.MULTILINE)


@dataclass(frozen=True)
class Credentials:
    variables: Mapping[str, str]
    home_files: Mapping[str, str]
    source: str  # the variable or file that lets the agent in; "" when there is none
    secrets: tuple[str, ...]

    def redact(self, text: str) -> str:
        """A skill can have the agent print its key, and the reason for a failure is committed."""
        for secret in self.secrets:
            text = text.replace(secret, "[redacted]")
        return text


def credentials(agent: CodingAgent, model: str | None, passed: Mapping[str, str]) -> Credentials:
    """`passed` holds the variables that the user named. The login is read only when no key is set."""
    keys = agent.keys(model)
    variables = {
        name: value
        for name, value in os.environ.items()
        if value and (name in keys or any(fnmatchcase(name, glob) for glob in agent.settings))
    } | dict(passed)
    source = next((name for name in keys if name in variables), "")
    login: Row = {}
    files = {}
    if not source and (file := agent.login) and (login := file.needed(_stored(file), model)):
        source = str(_place(file))
        files[str(PurePosixPath(file.folder, file.name))] = json.dumps(login)
    secrets = {*_secrets(variables), *_secrets(login)}
    return Credentials(variables, files, source, tuple(sorted(secrets, key=len, reverse=True)))


def _place(file: LoginFile) -> Path:
    return Path(os.environ.get(file.moved_by) or Path.home() / file.folder, file.name)


def _stored(file: LoginFile) -> Row:
    try:
        return mapping(json.loads(_COMMENT.sub("", _place(file).read_text(encoding="utf-8"))))
    except (OSError, ValueError):
        return {}


def _secrets(fields: Row, is_secret: bool = False) -> Iterator[str]:
    for name, value in fields.items():
        is_named = is_secret or bool(_SECRET_NAME.search(name))
        if isinstance(value, dict):
            yield from _secrets(value, is_named)
        elif is_named and isinstance(value, str) and len(value) >= _SHORTEST_SECRET:
            yield value
