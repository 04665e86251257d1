"""Whose skill this is: by `policy.owners`, else by the repository's CODEOWNERS."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from workbench.model import limits
from workbench.model.errors import WorkbenchError
from workbench.model.settings import Policy
from workbench.review.policy import owners_of
from workbench.review.trust import Trust
from workbench.service.library import Library
from workbench.service.review import sources

if TYPE_CHECKING:
    from codeowners import CodeOwners

CODEOWNERS_PATHS = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS")


class Ownership:
    """As `commit` has it; by default HEAD, with the policy and reviewers of the working tree."""

    def __init__(self, library: Library, commit: str | None = None, policy: Policy | None = None) -> None:
        self._library, self._commit = library, commit
        self._policy = policy or library.settings(commit).policy

    def owners(self, path: str) -> tuple[str, ...]:
        """Of the skill whose SKILL.md this is, as the file that names them writes them."""
        if named := owners_of(self._policy, path):
            return named
        return tuple(owner for _, owner in self._code_owners.of(path)) if self._code_owners else ()

    def is_mine(self, name: str, path: str) -> bool:
        """`@ana` in CODEOWNERS stands for a reviewer named `ana` or `ana@example.org`."""
        names = {each.casefold() for each in self._trust.aliases(name)}
        handles = {f"@{each.removeprefix('@').partition('@')[0]}" for each in names}
        return any(owner.casefold() in names | handles for owner in self.owners(path))

    @cached_property
    def _trust(self) -> Trust:
        return Trust(sources.guarded_files(self._library, self._commit))

    @cached_property
    def _code_owners(self) -> "CodeOwners | None":
        repository = self._library.repository
        commit = repository.find(self._commit or "HEAD") if repository else None
        if repository is None or commit is None:
            return None
        for path in CODEOWNERS_PATHS:
            if blob := repository.tree(commit, path).get(path):
                try:
                    return _parse(repository.blob(blob, limits.YAML_BYTES))
                except WorkbenchError:  # it only suggests a reviewer, so it must never stop a gate
                    return None
        return None


def _parse(data: bytes) -> "CodeOwners":
    """A line that cannot be read is skipped, as the forges skip it."""
    from codeowners import CodeOwners

    def is_sound(line: str) -> bool:
        try:
            CodeOwners(line)
        except (ValueError, re.error):
            return False
        return True

    lines = (line.partition(" #")[0] for line in data.decode("utf-8-sig", "replace").splitlines())
    return CodeOwners("\n".join(filter(is_sound, lines)))
