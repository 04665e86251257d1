"""What a skill says it is and is not for.

A `path` starts at the skill's folder in an `Outline` or a `ScopeChange`, where "" is its SKILL.md, and at the
repository's root in a `Version`.
Lines are 1-based. `start` and `end` are character offsets into the text as `text.decoding.decode` returns it.
"""

from typing import Literal

from msgspec import Struct

ExclusionKind = Literal["not_for", "unsupported", "precondition", "hidden"]  # hidden: the whole skill is


class Capability(Struct, frozen=True):
    """One class of requests that the skill claims."""

    text: str
    line: int
    start: int
    end: int
    path: str = ""


class Exclusion(Struct, frozen=True):
    """One class of requests that the skill takes out of its claim; `text` has no lead-in."""

    text: str
    kind: ExclusionKind
    line: int
    start: int
    end: int
    handoffs: tuple[str, ...] = ()  # the names it sends the class to, which need not be skills
    path: str = ""
    rule: str = ""  # the name of the rule that read it
    claimed: bool = False  # among `exclusions_added`: the old version claimed this class


class Fault(Struct, frozen=True):
    """Something for which a host drops a skill, or a link to one of its own files that leads nowhere."""

    subject: str  # the rule that it breaks or the link's target: the same fault has the same subject
    text: str  # one sentence, which names the hosts or the link
    line: int
    path: str = ""


class Link(Struct, frozen=True, array_like=True, gc=False):
    """A Markdown link to a relative path."""

    target: str
    line: int


class Quotation(Struct, frozen=True):
    """Words in quotation marks, outside code."""

    text: str
    line: int
    path: str = ""


class Outline(Struct, frozen=True):
    """The scope of a skill, or of one of its files. A class that is stated twice is listed once."""

    name: str | None = None
    description: str = ""
    version: str | None = None
    exclusions: tuple[Exclusion, ...] = ()
    capabilities: tuple[Capability, ...] = ()
    faults: tuple[Fault, ...] = ()
    links: tuple[Link, ...] = ()  # only in the outline of one file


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
    faults_added: tuple[Fault, ...] = ()
    tools_added: tuple[str, ...] = ()  # what `allowed-tools` newly grants
    tools_line: int | None = None
    had_shell: bool = False  # with `tools_added`: the old version could already run any command
    quotations: tuple[Quotation, ...] = ()  # new to their files
