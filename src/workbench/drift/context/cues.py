"""The English that marks a section, a code block or a table column as something other than instructions."""

import re
from enum import Enum, auto

from workbench.drift.mention import Reason, any_of


class Section(Enum):
    READING = auto()
    HISTORY = auto()
    WARNING = auto()
    OUTPUT = auto()
    TRIGGERS = auto()
    SETUP = auto()


_CROSSES = "❌✗✘🚫⛔👎"
_TICKS = "✅✓✔👍"
_DISOWNED = any_of(
    """bad wrong incorrect avoid don['’]?ts? do~not never deprecated legacy old outdated obsolete broken
    anti-?pattern vulnerable insecure unsafe previously instead~of not~this smell removed"""
)
# "Before" opens ordinary instructions too, so it counts only as a label: "Before:", "Before (v1)".
_BEFORE = r"before(?=\W*$|\W{0,3}[:(]|~[-–—])".replace("~", " ")
_OWNED = any_of(
    "good right correct do after new better best fix fixed preferred recommended instead use now modern"
)

_HEADINGS = {
    Section.HISTORY: r"(?:change ?log|(?:version |revision |change )?history|release notes|what'?s new.*)$",
    Section.WARNING: rf"(?:{_BEFORE}|(?:bad|wrong|incorrect|deprecated|removed)\b|what not to do"
    r"|(?:don['’]?ts?|do not|never|avoid|old (?:way|api|patterns?))$)",
    Section.OUTPUT: r"(?:(?:example|sample|expected|typical) (?:outputs?|responses?|results?|reports?|logs?)"
    r"|(?:output|response) (?:examples?|samples?))\b",
    Section.READING: r"(?:\w+ ){0,2}(?:(?<!quick )(?<!api )(?<!cli )(?<!command )references?|(?:further|recommended) reading"
    r"|sources|links|citations?|bibliography|documentation|docs|credits|licen[cs]e|attribution|papers)$"
    r"|(?:(?:additional|external|useful|other|related|learning|official|more|further) )?resources(?: (?:and|&) \w+)?$"
    r"|see also|learn more|more info|acknowledg|getting help|community$|support$",
    Section.TRIGGERS: r"(?:when (?:not )?to (?:use|apply|activate)|(?:do not )?use (?:this skill )?(?:when|for)"
    r"|trigger(?:s| phrases)?$|keywords|related skills|example (?:prompts|requests|queries))",
    Section.SETUP: r".{0,30}?\b(?:prerequisite|requirement|install|set ?up|dependenc|compatib|authenticat"
    r"|environment|configuration|endpoint)",
}
_SECTION = re.compile("|".join(f"(?P<{section.name}>{pattern})" for section, pattern in _HEADINGS.items()))
_DECORATION = re.compile(r"[\W\d_]*")

_BAD_LABEL = re.compile(rf"[^\w{_TICKS}]{{0,12}}?(?:[{_CROSSES}]|(?:{_DISOWNED}\b|{_BEFORE}))")
_GOOD_LABEL = re.compile(rf"\W{{0,12}}?(?:[{_TICKS}]|{_OWNED}\b)")
_LEADS_TO_ADVICE = re.compile(r"\b(?:instead(?! of)|use|prefer|with|by|to|run)\b")
_LEADS_TO_OUTPUT = re.compile(
    r"(?:^\W*(?:(?:example|sample|expected|typical|the|success(?:ful)?|error) )*"
    r"(?:outputs?|responses?|results?|errors?|logs?|symptoms?)(?: \w+| ?\([^)]*\))?"
    r"|\b(?:prints|outputs|returns|produces|fails with|(?:should|will|'ll) see|output looks like)(?: \w+){0,3})"
    r"\W*$"
)
_WARNING_COLUMN = re.compile(
    rf"{_DISOWNED}\b|[{_CROSSES}]|\b(?:before|previous|former|mistake|was)\b|^\W*from\W*$"
)
_OUTPUT_COLUMN = re.compile(r"^\W*(?:error|symptom|message|output|log)\b")
_PAST_COLUMN = re.compile(r"^\W*(?:changes?|changelog|date|released?)\W*$")
_ASIDE_OF_SECTION = {
    Section.HISTORY: Reason.HISTORY,
    Section.WARNING: Reason.WARNING,
    Section.OUTPUT: Reason.OUTPUT,
}


def section_of(title: str) -> Section | None:
    title = title[:120].lower()
    if title.startswith(tuple(_CROSSES)):
        return Section.WARNING
    found = _SECTION.match(_DECORATION.sub("", title, count=1).rstrip(" *:#`"))
    return Section[found.lastgroup] if found and found.lastgroup else None


def section_aside(section: Section | None) -> Reason | None:
    return _ASIDE_OF_SECTION.get(section) if section else None


def block_aside(lead_in: str, section: Section | None) -> Reason | None:
    """What the line above a code block, or failing that its section, says about the block."""
    line = lead_in.rstrip().rpartition("\n")[2].lower()
    if disowns(line) and not _LEADS_TO_ADVICE.search(line, 14):
        return Reason.WARNING
    if _LEADS_TO_OUTPUT.search(line[-80:]):
        return Reason.OUTPUT
    return None if endorses(line) else section_aside(section)


def disowns(label: str) -> bool:
    """Whether a lower-case label or comment introduces what not to do."""
    return bool(_BAD_LABEL.match(label))


def endorses(label: str) -> bool:
    return bool(_GOOD_LABEL.match(label)) and not disowns(label)


def column_aside(header: str) -> Reason | None:
    if _WARNING_COLUMN.search(header):
        return Reason.WARNING
    if _PAST_COLUMN.match(header):
        return Reason.HISTORY
    return Reason.OUTPUT if _OUTPUT_COLUMN.match(header) else None
