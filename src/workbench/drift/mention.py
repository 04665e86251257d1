"""A value found in a file, and the reasons that decide its role."""

import re
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from workbench.model.drift import Family


class Reason(StrEnum):
    CODE = "code"
    INSTRUCTION = "instruction"
    SETTING = "setting"

    PASSING = "passing mention"
    LINK = "link"
    EXAMPLE = "example"
    LOCAL = "the skill's own"
    STANDARD = "standard library"

    COMMENT = "comment"
    CITATION = "citation"
    BADGE = "badge"
    PLACEHOLDER = "placeholder"
    OUTPUT = "sample output"
    LABEL = "label"
    WARNING = "what not to do"
    HISTORY = "history"


OPERATIONAL = frozenset({Reason.CODE, Reason.INSTRUCTION, Reason.SETTING})
# Nothing shows that the skill relies on these, and nothing shows that it doesn't.
# They are incidental until an event names the value.
UNDECIDED = frozenset({Reason.PASSING, Reason.LINK, Reason.EXAMPLE, Reason.LOCAL, Reason.STANDARD})


class Mention(Struct, frozen=True, gc=False):
    start: int
    end: int
    family: Family
    aside: Reason | None = None  # set when the value is incidental wherever it stands
    explicit: bool = False  # its own syntax shows a use, as in `pip install x`, even in plain prose
    name: str | None = None
    version: str | None = None


def alternatives(words: str) -> str:
    """A pattern for any of the space-separated alternatives. A `~` stands for a space within one."""
    return "(?:" + "|".join(words.split()).replace("~", " ") + ")"


def matches_at(text: str, leads: Iterable[str], pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """The matches that begin a word with one of `leads`, in no order.

    Looking for each lead in turn is several times faster than a search for a long list of alternatives.
    """
    matches = []
    for lead in leads:
        start = text.find(lead)
        while start >= 0:
            found = None if text[start - 1 : start].isalnum() else pattern.match(text, start)
            if found:
                matches.append(found)
            start = text.find(lead, found.end() if found else start + 1)
    return matches


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PLACEHOLDER = re.compile(
    r"(?<![a-z])"
    + alternatives(
        r"""your[a-z]* my my(?:app|org|company|project|package|lib|tool|repo|image|service|site|cli|api)
        examples? foo baz acme contoso xxx+ placeholder changeme dummy some company
        (?:package|pkg|module|image|project|repo|model|library)[-_.]?name
        (?<![.-])(?:user|username|owner|org|organization)/[\w.-]+"""
    )
    + r"(?![a-z])|^(?:[xy]|package|pkg|app|image|module)\d?$"
)
_CAMEL_HUMP = re.compile(r"(?<=^My)(?=[A-Z])")


def placeholder(value: str) -> Reason | None:
    """PLACEHOLDER for a name that the reader is meant to replace."""
    return Reason.PLACEHOLDER if _PLACEHOLDER.search(_CAMEL_HUMP.sub("-", value).lower()) else None
