# ruff: noqa: E501
"""Whether an edit to a claim leaves a case out of it."""

import re

from rapidfuzz.distance import Indel

from workbench.analysis.matching.passages.mention import CaseWords, Mention, Spoken, spoken
from workbench.analysis.matching.passages.statement import Statement

_CLAIMING = re.compile(
    r"""\b (?: (?:is|are) [ ] (?:\w+[ ])? (?:supported|handled|covered|accepted) | (?:skill|it|also|we) [ ] (?:can|\w+s)
             | use [ ] (?:this|it|for|when) ) \b
      | ^(?:supports|handles|covers|accepts|works) \b | :[ ](?:yes|supported|✅|✓)""",
    re.IGNORECASE | re.VERBOSE,
)
_NARROWING = frozenset(
    """that which whose with when where if provided only except excluding unless under below up in from as having
    without but so of no already""".split()  # noqa: SIM905
)
_WIDENING = re.compile(
    r"\b(?:any|all|every|even|including|also|too|regardless|whether|or|and|such as|e\.g|like|via|using|through|ocr)\b|`",
    re.IGNORECASE,
)
_LEAST_CLAIM = 0.7


def claim_on(statement: Statement, case: CaseWords) -> Mention | None:
    """The statement's mention of the case, if it claims the case."""
    if statement.kind in ("guard", "work") or statement.frame in ("exclusion", "caveat", "prohibition"):
        return None
    if statement.frame != "claim" and not _CLAIMING.search(statement.prose):
        return None
    mention = case.mention(statement.prose)
    return mention if mention.weight >= _LEAST_CLAIM else None


def is_qualified(old: str, new: str, case: CaseWords) -> bool:
    """Words were put beside the case's that make the claimed class smaller, and the case does not have them."""
    before, after = spoken(old), spoken(new)
    claimed = case.mention(old).terms
    had = {word.term for word in before}
    for edit in Indel.opcodes(_keys(before), _keys(after)):
        added = after[edit.dest_start : edit.dest_end]
        if edit.tag != "insert" or not any(word.term and word.term not in had for word in added):
            continue
        text = new[added[0].start : added[-1].start + len(added[-1].written)]
        mention = case.mention(text)
        if _WIDENING.search(text) and not mention.contrary:
            continue
        left, right = (
            after[max(0, edit.dest_start - 2) : edit.dest_start],
            after[edit.dest_end : edit.dest_end + 1],
        )
        opener = next(word.written.lower() for word in added if word.written[0].isalnum())
        follows = any(word.term in claimed for word in left) and (
            opener in _NARROWING or "only" in text.split()
        )
        replaces = edit.src_start and _keys(before)[edit.src_start - 1] not in _keys(after)
        precedes = (
            any(word.term in claimed for word in right)
            and all(word.term for word in added[-1:])
            and not replaces
        )
        if (follows or (precedes and edit.dest_start > 0)) and (mention.contrary or not mention.weight):
            return True
    return False


def _keys(row: tuple[Spoken, ...]) -> list[str]:
    return [word.term or word.written.lower() for word in row]
