"""The names that a clause sends its requests to."""

import re

_NAME = r"[`/$@]{0,2}(?:[a-z][\w-]{0,40}:)?[A-Za-z][A-Za-z0-9]{0,40}+(?:[-_][A-Za-z0-9]{1,40}+){0,9}+(?![\w/(]|\.\w)`?"
SEND = r"""(?:use|using|see|load|invoke|prefer|try|consult|activate|reach\ for
    |(?:switch|defer|delegate|route|redirect|refer|go|hand\ ?off|hand-off|hand\ over)s?(?:\ (?:it|them|those|that|this|users?|the\ user))?\ to
    |(?:owned|handled|covered)\ (?:by|in)|belongs?\ (?:to|in)|that['’]s|that\ is)"""
ARROW = r"(?:→|⇒|-->|->|=>)"

_POINTER = re.compile(rf"(?:{ARROW}\ ?(?:{SEND}\ )?|\b{SEND}:?\ )(?:the\ )?", re.VERBOSE | re.IGNORECASE)
_TARGET = re.compile(rf"(?P<name>{_NAME})(?P<skill> (?:sub-)?skills?\b)?")
_ANOTHER = re.compile(r"(?: \([^()]{0,60}\))?(?:,? (?:or|and) |, | ?/ ?)(?:the )?")
_ENDS_THERE = re.compile(r" ?(?:$|[).,;|]|instead\b)| (?:for|or) ")
_NAMED_SKILL = re.compile(rf"(?<![\w`/-])(?P<name>{_NAME}) skill\b")
_LONE_NAME = re.compile(rf"\(({_NAME})\)")
_ORDINARY = frozenset(
    """a an another any appropriate both dedicated different each general here instead it its matching one only other
    relevant same separate something specialized standard that the their them these this those when your for if
    above below also not no to as in on with""".split()  # noqa: SIM905
)


def names_at(text: str, position: int) -> list[str]:
    """The skill-like names that stand at `position`: one, or "a, b or c"."""
    names: list[str] = []
    while len(names) < 8 and (target := _TARGET.match(text, position)):
        name = _bare(target["name"])
        marked = target["skill"] or "`" in target["name"] or is_compound(name)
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
    """Every name after "use", "→" and their like, or before "skill", in order."""
    names = [name for pointer in _POINTER.finditer(text) for name in names_at(text, pointer.end())]
    if " skill" in text:
        names += [
            _bare(name) for (name,) in map(re.Match.groups, _NAMED_SKILL.finditer(text)) if _is_marked(name)
        ]
    if not names:
        names = [name for name in map(_bare, _LONE_NAME.findall(text)) if is_compound(name)]
    return tuple(dict.fromkeys(names))


def is_compound(name: str) -> bool:
    """Skill names are mostly lower-case words joined by hyphens."""
    return "-" in name and name.islower()


def _is_marked(name: str) -> bool:
    return "`" in name or (is_compound(name) and not name.endswith(("-specific", "ed", "-level")))


def _bare(name: str) -> str:
    """Without backticks, a command's slash or a plugin's prefix."""
    return name.strip("`/$@").rpartition(":")[2]
