"""What a trial leaves to be graded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


class NotConfirmed(Exception):
    """A case cannot be set up or graded as it is written. The message says why."""


@dataclass(frozen=True)
class Work:
    answer: str
    skills: Sequence[str] = ()  # that were loaded
    commands: Sequence[str] = ()
    files: Mapping[str, str | None] = field(default_factory=dict)  # by path; None when too large to read
    written: Sequence[str] = ()  # those of the files that the agent made or changed
