"""Failures that a user can act on."""

from msgspec import Struct


class WorkbenchError(Exception):
    """Stops a command. Shown as one line: the cause, then the remedy."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause.rstrip('.')}. {remedy}" if remedy else cause)
        self.cause = cause
        self.remedy = remedy


class Unreadable(WorkbenchError):
    """One file cannot be read. Whoever knows its path turns this into a `Problem` and carries on."""


class OutOfMemory(WorkbenchError):
    """It stops the command, since a verdict must not depend on the machine."""

    def __init__(self, task: str = "go on") -> None:
        remedy = "Allow more, or list large files of results under `ignore` in the settings."
        super().__init__(f"there is too little memory to {task}", remedy)


class Problem(Struct, frozen=True):
    """A file that was skipped or only partly read."""

    path: str
    message: str
    commit: str | None = None
    blocking: bool = False  # it belongs to a skill that the change under review touches
