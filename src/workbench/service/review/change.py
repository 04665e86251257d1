"""The change that the gate judges."""

import shlex
from functools import cached_property

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report
from workbench.model.settings import Settings
from workbench.service.library import Library


class ProposedChange:
    """`base` and `head` are as the user named them; `tip`, `fork` and `head_commit` are commit ids."""

    def __init__(self, library: Library, base: str, head: str | None = None, worktree: bool = False) -> None:
        if head and worktree:
            raise WorkbenchError("--head and --worktree name different things", "Give one of them.")
        self.library, self.base, self.head, self.worktree = library, base, head, worktree
        self.repository = library.require_repository()
        self.tip = self.repository.resolve(base)
        self.head_commit = self.repository.resolve(head or "HEAD")
        self.fork = self.repository.merge_base(base, head or "HEAD")

    @property
    def flags(self) -> str:
        """Those under which another command finds the same ids."""
        head = ["--head", self.head] if self.head else ["--worktree"] * self.worktree
        return shlex.join(["--base", self.base, *head])

    @cached_property
    def settings(self) -> Settings:
        return self.library.settings(self.tip)

    @cached_property
    def report(self) -> Report:
        return self.library.scan_change(self.base, self.head, self.worktree, self.settings)

    def history(self) -> Report:
        """Every version, up to and with this change."""
        return self.library.scan(
            None, self.worktree, self.settings, head=self.head, uncommitted_runs=self.worktree
        )
