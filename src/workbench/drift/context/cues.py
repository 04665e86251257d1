"""The English that marks a section, a code block or a table column as something other than instructions."""

import re
from enum import Enum, auto
from functools import lru_cache

from workbench.drift.context.rules import RoleRule
from workbench.drift.mention import alternatives
from workbench.text import lexicon


class Purpose(Enum):
    READING = auto()
    RESOURCES = auto()
    HISTORY = auto()
    WARNING = auto()
    OUTPUT = auto()
    TRIGGERS = auto()
    SETUP = auto()


_CROSSES = "".join((*lexicon.CROSSES, "👎"))
_TICKS = "".join((*lexicon.TICKS, "👍"))
_CONDEMNED = alternatives(
    "bad wrong incorrect deprecated obsolete broken anti-?pattern vulnerable insecure smell"
)
# These also open ordinary remarks ("Avoid rate limits", "Before you start"), so they count only as a label.
_DISOWNED = alternatives(
    "before avoid don['’]?ts? do~not never legacy old outdated unsafe previously instead~of not~this removed"
)
_WAY = alternatives("this do~this these way api syntax style approach patterns? code")
_AS_LABEL = rf"(?: {_WAY})?(?:\W*$|\W{{0,3}}[:(]| [-–—])"
_OWNED = alternatives(
    "good right correct do after new better best fix fixed preferred recommended instead use now modern"
)

_READING_TITLE = alternatives(
    """references? further~reading recommended~reading sources citations? bibliography
    credits licen[cs]e attribution papers"""
)
_MORE = alternatives("additional external useful other related learning official more further")
_SAMPLE = alternatives("example sample expected typical")
_SETUP_TOPIC = alternatives(
    "prerequisite requirement install set~?up dependenc compatib authent environment config"
)
_HEADINGS = {
    Purpose.HISTORY: r"(?:change ?log|(?:version |revision |change )?history|release notes|what'?s new.*)$",
    Purpose.WARNING: rf"(?:bad|wrong|incorrect|deprecated)\b|what not to do|{_DISOWNED}{_AS_LABEL}",
    Purpose.OUTPUT: rf"{_SAMPLE} (?:output|response|result|report|log)s?\b|(?:output|response) examples?\b",
    Purpose.READING: rf"(?!.*(?:quick|api|cli|command|tool) ref)(?:\w+ ){{0,2}}{_READING_TITLE}$"
    r"|acknowledg",
    Purpose.RESOURCES: r"(?:\w+ ){0,2}(?:links|documentation|docs)$"
    rf"|(?:{_MORE} )?resources(?: (?:and|&) \w+)?$"
    r"|see also|learn more|more info|getting help|community$|support$",
    Purpose.TRIGGERS: r"when (?:not )?to (?:use|apply|activate)|(?:do not )?use (?:this skill )?(?:when|for)"
    r"|trigger(?:s| phrases)?$|keywords|related skills|example (?:prompts|requests|queries)",
    Purpose.SETUP: rf".{{0,30}}?\b{_SETUP_TOPIC}",
}
_SECTION = re.compile("|".join(f"(?P<{section.name}>{pattern})" for section, pattern in _HEADINGS.items()))
_DECORATION = re.compile(r"[\W\d_]*")

_BAD_LABEL = re.compile(rf"[^\w{_TICKS}]{{0,12}}?(?:[{_CROSSES}]|{_CONDEMNED}\b|{_DISOWNED}{_AS_LABEL})")
_GOOD_LABEL = re.compile(rf"\W{{0,12}}?(?:[{_TICKS}]|{_OWNED}\b)")
_LEADS_TO_ADVICE = re.compile(r"\b(?:instead(?! of)|use|prefer|with|by|to|run)\b")
_LEADS_TO_OUTPUT = re.compile(
    r"(?:^\W*(?:(?:example|sample|expected|typical|the|success(?:ful)?|error) )*"
    r"(?:outputs?|responses?|results?|errors?|logs?|symptoms?)(?: \w+| ?\([^)]*\))?"
    r"|\b(?:prints|outputs|returns|produces|fails with|(?:should|will|'ll) see|output looks like)"
    r"(?: \w+){0,3})\W*$"
)
_NAMES_AN_ANSWER = re.compile(r"\b(?:output|response|returns)\b(?! (?:schema|format|template))")
_WARNING_COLUMN = re.compile(
    rf"\b(?:{_CONDEMNED}|{_DISOWNED}|previous|former|mistake|was)\b|[{_CROSSES}]|^\W*from\W*$"
)
_OUTPUT_COLUMN = re.compile(r"^\W*(?:error|symptom|message|output|log)\b")
_PAST_COLUMN = re.compile(r"^\W*(?:changes?|changelog|date|released?)\W*$")
_PROGRAMS = ("python", "javascript", "compiled", "sql", "dockerfile")  # never what a command printed
_ASIDE_OF_SECTION = {
    Purpose.HISTORY: RoleRule.UNDER_HISTORY,
    Purpose.WARNING: RoleRule.UNDER_A_WARNING,
    Purpose.OUTPUT: RoleRule.UNDER_OUTPUT,
}


@lru_cache(maxsize=4096)  # libraries repeat their headings
def section_of(title: str) -> Purpose | None:
    title = title[:120].lower()
    if title.startswith(tuple(_CROSSES)):
        return Purpose.WARNING
    found = _SECTION.match(_DECORATION.sub("", title, count=1).rstrip(" *:#`"))
    return Purpose[found.lastgroup] if found and found.lastgroup else None


def section_aside(section: Purpose | None) -> RoleRule | None:
    return _ASIDE_OF_SECTION.get(section) if section else None


def block_aside(lead_in: str, title: str, section: Purpose | None, language: str) -> RoleRule | None:
    """What the line above a code block, or failing that its section, says about the block."""
    line = lead_in.rstrip().rpartition("\n")[2].lower()
    if disowns(line) and not _LEADS_TO_ADVICE.search(line, 14):
        return RoleRule.UNDER_A_WARNING
    if language == "output" or (language not in _PROGRAMS and _LEADS_TO_OUTPUT.search(line[-80:])):
        return RoleRule.UNDER_OUTPUT
    aside = None if endorses(line) else section_aside(section)
    if aside is None and language == "json" and _NAMES_AN_ANSWER.search(line or title[:120].lower()):
        return RoleRule.IN_A_SAMPLE
    return aside


def disowns(label: str) -> bool:
    """Whether a lower-case label or comment introduces what not to do."""
    return bool(_BAD_LABEL.match(label))


def endorses(label: str) -> bool:
    return bool(_GOOD_LABEL.match(label)) and not disowns(label)


def column_aside(header: str) -> RoleRule | None:
    if _WARNING_COLUMN.search(header):
        return RoleRule.UNDER_A_WARNING
    if _PAST_COLUMN.match(header):
        return RoleRule.UNDER_HISTORY
    return RoleRule.UNDER_OUTPUT if _OUTPUT_COLUMN.match(header) else None
