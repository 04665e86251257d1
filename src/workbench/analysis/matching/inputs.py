"""What matching is given: the texts that a change touched, and the cases to hold against them."""

from msgspec import Struct


class ChangedText(Struct, frozen=True):
    """One of a skill's own files. A side is "" where the file is absent."""

    path: str  # findings repeat it; "" is the skill's SKILL.md
    old: str
    new: str


class Asked(Struct, frozen=True):
    """A case, as words."""

    id: str
    input: str
    expected: tuple[str, ...] = ()  # its expected answer and checks
    reason: str | None = None  # why it failed
