"""The title rules at work: what one heading, lead-in or column title passes down to the text under it."""

import re
from functools import lru_cache

from workbench.scope.handoffs import handoffs_in
from workbench.scope.roles import DEMANDING, INSTRUCTIONS, REFUSING, Framing, Role
from workbench.scope.rules.cues import Cues
from workbench.scope.rules.titles import OTHER_TITLES, THE_SKILL, TITLES
from workbench.text import lexicon
from workbench.text.lexicon import any_of
from workbench.text.pattern_set import PatternSet

# The first pattern that matches a title decides. What a command supports is no claim.
_FRAMINGS: dict[str, Framing | None] = {
    r"supported (\w+ )?(flag|option|command|parameter|argument|value|key|field)s": None,
    **{pattern: Framing(rule.makes, rule.name) for rule in TITLES for pattern in rule.patterns},
    **{pattern: Framing(role) for role, patterns in OTHER_TITLES.items() for pattern in patterns},
}
_NUMBERED = list(_FRAMINGS.values())
# A wording has only letters and spaces, so there `\S` is a letter of any alphabet.
_TITLE = PatternSet((pattern.replace(r"\w", r"\S") for pattern in _FRAMINGS), whole=True)
_NAMES_THE_SKILL = Cues([THE_SKILL])
_BY_NAME = {rule.name: rule for rule in TITLES}

_CONTRACTIONS = {
    "’": "'",
    "cannot": "can not",
    "can't": "can not",
    "won't": "will not",
    "n't": " not",
    "'s": " is",
    "&": " and ",
}
_WORD = re.compile(r"[^\W\d_]+")
_LETTERS = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256))  # as `_WORD`, and quicker
_THE_SKILL = re.compile(r"\b(?:this|the) (?:skill|agent|workflow|tool|bundle|guide)\b|\bthis\b")
_SUBTITLE = re.compile(r" [—–-] |:|\(|→")
_NAMES_A_SUBJECT = re.compile(rf"when .* {any_of(lexicon.CALLING_VERBS, ('used',))} (?!it$)\w")
_BARE_REFUSALS = ("do not use", "skip", "does not", "out")
_LONGEST_TITLE = 160


def framing_of(title: str) -> Framing | None:
    """What a title such as "When NOT to Use — see pdf-ocr" announces, if anything."""
    return _framing_of(title) if len(title) <= _LONGEST_TITLE else None


def bare_refusal(title: str) -> Framing | None:
    """A title that is about the skill only where it stands high up, or under a heading on scope."""
    return (
        Framing(Role.NOT_FOR, "do-not-use-for")
        if _wording(title[:_LONGEST_TITLE]) in _BARE_REFUSALS
        else None
    )


def names_a_subject(title: str) -> bool:
    """As "When not to use reverb" does."""
    return _NAMES_A_SUBJECT.match(_wording(title)) is not None


def lead_in_framing(lead_in: str, under: Role) -> Framing | None:
    """Like `framing_of`, but mindful that "When to use:" among instructions is about some technique."""
    if under in (Role.CLAIM, Role.BOUNDARY) and (refusal := bare_refusal(lead_in)):
        return refusal
    framing = framing_of(lead_in)
    if framing is None or framing.role is Role.INTRO:
        return None
    if under not in INSTRUCTIONS or _NAMES_THE_SKILL.are_in(lead_in):
        return framing
    rule = _BY_NAME.get(framing.rule)
    return framing if rule and under in rule.where and rule.plain_wordings.are_in(lead_in) else None


@lru_cache(maxsize=4096)
def _framing_of(title: str) -> Framing | None:
    main, *subtitle = _SUBTITLE.split(title, maxsplit=1)
    numbers = _TITLE.matching(_wording(main).encode())
    if subtitle and not numbers:
        numbers = _TITLE.matching(_wording(title).encode())
    if not numbers or (framing := _NUMBERED[min(numbers)]) is None:
        return None
    if framing.role in DEMANDING and _wording(title.partition(":")[2]):
        return None  # "Precondition: project context" names one step, and a procedure follows
    return Framing(framing.role, framing.rule, handoffs_in(title)) if framing.role in REFUSING else framing


def _wording(title: str) -> str:
    title = title.lower()
    if "'" in title or "’" in title or "&" in title or "cannot" in title:
        for short, full in _CONTRACTIONS.items():
            title = title.replace(short, full)
    words = title.encode().translate(_LETTERS).decode().split() if title.isascii() else _WORD.findall(title)
    wording = " ".join(words)
    return _THE_SKILL.sub("it", wording) if "th" in wording else wording
