"""The names that a clause sends its requests to."""

import re

from workbench.text import lexicon
from workbench.text.lexicon import any_of
from workbench.text.words import lowered_in_place

SEND = (
    rf"(?:{any_of(lexicon.POINTING_VERBS)}|{any_of(lexicon.OWNING_PARTICIPLES)}\ (?:by|in)"
    r"|belongs?\ (?:to|in)|that['’]s"
    rf"|{any_of(lexicon.ROUTING_VERBS)}s?(?:\ (?:it|them|those|that|this|users?|the\ user))?\ to)"
)
ARROW = any_of(lexicon.ARROWS)

_MOST_NAMES = 8
_BARE_NAME = r"[/$@]?(?:[a-z][\w-]{0,40}:)?[A-Za-z][A-Za-z0-9]{0,40}+(?:[-_][A-Za-z0-9]{1,40}+){0,9}+"
_NAME = rf"(?:`{_BARE_NAME}`|{_BARE_NAME}(?![\w(]|[./]\w))"

_POINTER = re.compile(rf"(?:\b{SEND}:? |{ARROW} ?(?:{SEND} )?)(?:the )?")
_FORBIDDING = ("not ", "not to ", "n't ", "n’t ", "never ")  # "When not to use y" sends nothing to y
_TARGET = re.compile(rf"(?P<name>{_NAME})(?P<skill> (?:sub-)?skills?\b)?")
_ANOTHER = re.compile(r"(?: \([^()]{0,60}\))?(?:,? (?:or|and) |, | ?/ ?)(?:the )?")
_ENDS_THERE = re.compile(r" ?(?:$|[).,;]|instead\b)| (?:for|or) ")
# After a skill's name the sentence moves on. After "built-in" comes the noun that it describes.
_NOUN_NEXT = re.compile(
    r" (?!(?:instead|for|or|and|when|if|to|with|which|that|first|then|after|before|directly|rather"
    r"|in|on|as|at|by|is|unless|not|only|once|from|via)\b)[a-z]+(?![\w-])"
)
_NAMED_SKILL = re.compile(rf"(?<![\w`/-])(?<!\ba )(?<!\ban )({_NAME}) skill\b")  # "a y skill" is a kind
_BESIDE = re.compile(rf"\(({_NAME})\)|(?::| [—–-]) ({_NAME})(?: or ({_NAME}))?\.?\s?$")
_ADJECTIVE_ENDINGS = (
    "-specific",
    "-based",
    "-level",
    "-only",
    "-purpose",
    "-focused",
    "-oriented",
    "-related",
)
_ORDINARY = frozenset(
    """a an another any appropriate both dedicated different each general here instead it its matching one
    only other relevant same separate something specialized standard that the their them these this those
    when your for if above below also not no to as in on with case cases alternatives""".split()  # noqa: SIM905
)


def names_at(text: str, position: int) -> list[str]:
    """The skill-like names that stand at `position`: one, or "a, b or c"."""
    names: list[str] = []
    while len(names) < _MOST_NAMES and (target := _TARGET.match(text, position)):
        name = _bare(target["name"])
        marked = target["skill"] or _is_marked(target["name"])
        if not target["skill"] and "`" not in target["name"] and _NOUN_NEXT.match(text, target.end()):
            break
        if name.lower() in _ORDINARY or not (marked or _ENDS_THERE.match(text, target.end())):
            break
        if names and not marked and is_compound(names[0]):
            break
        names.append(name)
        if not (another := _ANOTHER.match(text, target.end())):
            break
        position = another.end()
    return names


def handoffs_in(text: str) -> tuple[str, ...]:
    """The names after "use", "→" and their like, before "skill", or else set beside the text: "X (y)"."""
    if " " not in text and not re.search(ARROW, text):
        return ()
    pointers = _POINTER.finditer(lowered_in_place(text))
    sending = (it for it in pointers if not it.string.endswith(_FORBIDDING, 0, it.start()))
    names = [name for pointer in sending for name in names_at(text, pointer.end())]
    if " skill" in text:
        names += [_bare(name) for name in _NAMED_SKILL.findall(text) if _is_marked(name)]
    if not names:
        beside = (name for group in _BESIDE.findall(text) for name in group)
        names = [_bare(name) for name in beside if _is_marked(name) or name.istitle()]
    return tuple(dict.fromkeys(sorted(names, key=lambda name: not is_compound(name))))[:_MOST_NAMES]


def is_compound(name: str) -> bool:
    """Skill names are mostly lower-case words joined by hyphens."""
    return "-" in name and name.islower()


def _is_marked(name: str) -> bool:
    return "`" in name or (is_compound(name) and not name.endswith(_ADJECTIVE_ENDINGS))


def _bare(name: str) -> str:
    """Without backticks, a command's slash or a plugin's prefix."""
    return name.strip("`/$@").rpartition(":")[2]
