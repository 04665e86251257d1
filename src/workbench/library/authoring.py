"""Making a new repository. Only the sample library is made this way; reviewed ones are never written to."""

import os
from pathlib import Path

from workbench.library.repository import Repository


class NewRepository:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._repository = Repository(root.absolute() / ".git", root.absolute(), shallow=False)
        self._git("init", "--quiet", "--template=", "--initial-branch=main")

    def configure(self, key: str, value: str) -> None:
        self._git("config", key, value)

    def commit_all(self, message: str, author: str, email: str, time: float) -> None:
        identity = {"NAME": author, "EMAIL": email, "DATE": f"{int(time)} +0000"}
        both = {
            f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in identity.items()
        }
        self._git("add", "--all", "--force")
        self._git("commit", "--quiet", "--message", message, **both)

    def _git(self, *arguments: str, **environment: str) -> None:
        # The user's hooks, signing and line-end settings have no business here.
        isolated = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        self._repository.write(*arguments, **isolated, **environment)
