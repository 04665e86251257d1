"""The framing of each section, from its heading and the headings above it."""

from collections import Counter
from functools import lru_cache

from workbench.scope.framings import bare_refusal, framing_of, names_a_subject
from workbench.scope.roles import EXCLUDING, INSTRUCTIONS, REFUSING, Framing, Role
from workbench.scope.sections import TAG_LEVEL

Heading = tuple[str, int]  # a title and its level
_REFERENCE = Framing(Role.REFERENCE)


@lru_cache(maxsize=16)
def skill_framings(headings: tuple[Heading, ...]) -> tuple[Framing, ...]:
    """The first heading is the untitled one that every body starts with."""
    titles = Counter(title for title, _ in headings)
    above: list[tuple[int, Framing]] = []
    framings = []
    for number, (title, level) in enumerate(headings):
        while above and above[-1][0] >= level:
            above.pop()
        if number == 0 or (number == 1 and level == 1 and not _is_scope_title(title)):
            framing = Framing(Role.INTRO)
        else:
            framing = _framing(
                title, level, above[-1][1] if above else Framing(Role.INTRO), titles[title] > 1
            )
        above.append((level, framing))
        framings.append(framing)
    return tuple(framings)


def reference_framings(headings: tuple[Heading, ...]) -> tuple[Framing, ...]:
    """A heading that stands several times in a page is each technique's own."""
    titles = Counter(title for title, _ in headings)
    return tuple(
        reference_framing(title, level) if titles[title] == 1 else _REFERENCE for title, level in headings
    )


def reference_framing(title: str, level: int) -> Framing:
    """Outside SKILL.md, a heading speaks for the skill only if it stands high up and names nothing else."""
    names_the_skill = "this skill" in title.lower()
    own = framing_of(title) if 0 < level <= 2 or names_the_skill else None
    if own is None or names_a_subject(title):
        return _REFERENCE
    if own.role in (*REFUSING, Role.CLAIM):
        return own
    return (
        own
        if own.role in (Role.LIMITS, Role.BOUNDARY, *EXCLUDING) and (level == 1 or names_the_skill)
        else _REFERENCE
    )


def _is_scope_title(title: str) -> bool:
    framing = framing_of(title)
    return framing is not None and framing.role in (*EXCLUDING, Role.CLAIM)


@lru_cache(maxsize=4096)
def _framing(title: str, level: int, parent: Framing, is_repeated: bool) -> Framing:
    if parent.role is Role.SAMPLE and level > 2:
        return parent
    own = framing_of(title) or (bare_refusal(title) if level == 2 else None)
    is_nested = 2 < level < TAG_LEVEL
    in_a_technique = is_nested and parent.role in INSTRUCTIONS
    if own and in_a_technique and own.role is not Role.SAMPLE and "skill" not in title.lower():
        # Under a technique, "When to use" is about the technique, and each technique has its own.
        own = own if own.role in REFUSING and level == 3 and not is_repeated else None
    if own:
        return own
    if is_nested and parent.role in REFUSING:
        return parent
    return Framing(Role.DETAIL if in_a_technique else Role.PLAIN)
