"""A passage made ready for the rules that read it, and what those rules find."""

import re

from msgspec import Struct

from workbench.scope.handoffs import handoffs_in
from workbench.scope.roles import ABOUT_SCOPE, Role
from workbench.scope.sentences import Span, mask, sentences
from workbench.text.words import lowered_in_place


class ProseClause(Struct, frozen=True):
    """A clause of one passage. `role` is CLAIM or one of the excluding roles."""

    role: Role
    span: Span
    rule: str = ""
    handoffs: tuple[str, ...] = ()


class Prose(Struct, frozen=True):
    """Plain text under a role. Rules match against `masked`, which is also in lower case."""

    text: str
    masked: str
    sentences: list[Span]
    role: Role

    @classmethod
    def of(cls, text: str, role: Role) -> "Prose":
        masked = mask(text)
        return cls(text, lowered_in_place(masked).replace("’", "'"), sentences(masked), role)

    @property
    def about_scope(self) -> bool:
        """Can a sentence here be taken to speak of the skill without saying so?"""
        return self.role in ABOUT_SCOPE

    def handoffs(self, start: int, end: int) -> tuple[str, ...]:
        return handoffs_in(self.text[start:end])


def form(pattern: str) -> re.Pattern[str]:
    """A pattern in which `~` stands for a space, so that real spaces can lay it out."""
    return re.compile(pattern.replace("~", r"\ "), re.VERBOSE)
