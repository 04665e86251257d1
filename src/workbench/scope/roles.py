"""What a stretch of text is for, which decides how readily a sentence in it is read as scope."""

from enum import StrEnum, auto

from msgspec import Struct


class Role(StrEnum):
    PLAIN = auto()  # instructions under a main heading
    DETAIL = auto()  # instructions on one sub-topic, where "not for" is about that topic
    REFERENCE = auto()  # the text of a file other than SKILL.md, mostly facts about other tools
    SAMPLE = auto()  # examples and anti-patterns
    INTRO = auto()  # the text under the title, or an overview
    DESCRIPTION = auto()
    BOUNDARY = auto()  # about scope, for and against
    LIMITS = auto()  # caveats, some of which exclude
    CLAIM = auto()
    NOT_FOR = auto()
    UNSUPPORTED = auto()
    PRECONDITION = auto()  # what the skill needs, which is mostly tools
    ASSUMPTION = auto()  # what it takes for granted, which is mostly about the input


REFUSING = frozenset({Role.NOT_FOR, Role.UNSUPPORTED})
DEMANDING = frozenset({Role.PRECONDITION, Role.ASSUMPTION})
EXCLUDING = REFUSING | DEMANDING
INSTRUCTIONS = frozenset({Role.PLAIN, Role.DETAIL, Role.REFERENCE, Role.SAMPLE})
# Here a sentence can be taken to speak of the skill without saying so.
ABOUT_SCOPE = REFUSING | {Role.DESCRIPTION, Role.BOUNDARY, Role.LIMITS, Role.CLAIM}
ANYWHERE = frozenset(Role)


class Framing(Struct, frozen=True):
    """What a heading, lead-in or frontmatter key passes down to the text under it."""

    role: Role = Role.PLAIN
    rule: str = ""  # that recognised it
    handoffs: tuple[str, ...] = ()


_KEYS = {
    Role.NOT_FOR: "exclude excludes exclusions not_for do_not_use_for when_not_to_use out_of_scope",
    Role.UNSUPPORTED: "not_supported unsupported",
    Role.PRECONDITION: "prerequisites compatibility",
    Role.ASSUMPTION: "preconditions precondition assumptions",
    Role.DESCRIPTION: "description when_to_use",
    Role.CLAIM: "use_for use_when capabilities",
}
KEY_ROLES = {key: role for role, keys in _KEYS.items() for key in keys.split()}
