"""What a SKILL.md says it is and is not for.

Lines are 1-based. `start` and `end` are character offsets into the text as `text.decoding.decode` returns it.
"""

from typing import Literal

from msgspec import Struct

ExclusionKind = Literal["not_for", "unsupported", "precondition"]


class Capability(Struct, frozen=True):
    """One class of requests that the skill claims."""

    text: str
    line: int
    start: int
    end: int


class Exclusion(Struct, frozen=True):
    """One class of requests that the skill takes out of its claim; `text` has no lead-in."""

    text: str
    kind: ExclusionKind
    line: int
    start: int
    end: int
    handoffs: tuple[str, ...] = ()  # the names it sends the class to, which need not be skills


class Outline(Struct, frozen=True):
    """The scope of one SKILL.md. A class that is stated twice is listed once."""

    name: str | None = None
    description: str = ""
    version: str | None = None
    exclusions: tuple[Exclusion, ...] = ()
    capabilities: tuple[Capability, ...] = ()


class Edit(Struct, frozen=True):
    """A part of a skill that changed: its hard core (scope) or its protective belt (how it works)."""

    part: str
    hard_core: bool


class ScopeChange(Struct, frozen=True):
    """Added clauses point into the new text, removed ones into the old."""

    exclusions_added: tuple[Exclusion, ...] = ()
    exclusions_removed: tuple[Exclusion, ...] = ()
    capabilities_removed: tuple[Capability, ...] = ()
    edits: tuple[Edit, ...] = ()
