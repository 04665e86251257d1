"""Limits that no wording states: those that a heading implies, and a case named for no harmless reason."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workbench.analysis.matching.passages import limits
from workbench.analysis.matching.passages.harmless import ABOUT_THE_SKILL, CLAIM, HARMLESS, MAY_LIMIT
from workbench.analysis.matching.passages.mention import CLEAR, CaseMention
from workbench.analysis.matching.passages.notation import spelled_out
from workbench.analysis.matching.passages.parts import phrases
from workbench.analysis.matching.passages.statement import TextStatement

ASSUMED_AWAY = "assumed away"
LISTED = "listed as a limit"
UNEXPLAINED = "named, and not handled"

FAINT = 0.25  # a mention that is enough for a firm limit which names nothing else
_RICH = 4  # words of its own with which a sentence is taken to inform
_HAS_A_VERB = phrases("<be>|<self>|will|can")


class Limit(NamedTuple):
    rule: str
    mention: CaseMention
    firm: bool = False
    handoff: str = ""


def framed(statement: TextStatement, mention: CaseMention) -> Iterator[Limit]:
    """The limits that come from the heading or lead-in."""
    if mention.contrary >= CLEAR and mention.contrary >= mention.weight:
        if statement.frame == "requirement":
            yield Limit(ASSUMED_AWAY, mention)
    elif statement.frame in ("exclusion", "caveat") and not CLAIM.search(spelled_out(statement.prose)):
        speaks = mention.weight >= CLEAR or (mention.weight >= FAINT and not mention.strangers)
        if speaks:
            yield Limit(LISTED, mention, statement.frame == "exclusion")


def unexplained(statement: TextStatement, mention: CaseMention) -> Iterator[Limit]:
    """The statement names the case, in none of the ways that are known to be harmless."""
    text = mention.marked
    if mention.weight < 1 or statement.kind == "heading" or limits.LIFTED.search(text):
        return
    if statement.frame in ("advice", "prohibition", "claim", "requirement") or statement.prose.endswith("?"):
        return
    if statement.kind == "item" and statement.frame == "plain" and not _HAS_A_VERB.search(text):
        return
    if ABOUT_THE_SKILL.search(text):
        harmless = bool(CLAIM.search(text))
    else:
        unmarked = spelled_out(statement.prose)
        informs = mention.strangers >= _RICH or not MAY_LIMIT.search(text) or re.search(r"\d", text)
        harmless = bool(informs) or any(rule.search(unmarked) for rule in HARMLESS)
    if not harmless:
        yield Limit(UNEXPLAINED, mention)
