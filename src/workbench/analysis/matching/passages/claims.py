"""Whether an edit to a claim leaves a case out of it."""

import re
from collections.abc import Collection
from itertools import pairwise

from rapidfuzz.distance import Indel

from workbench.analysis.matching.passages.mention import CLEAR, CaseWords
from workbench.analysis.matching.passages.notation import spelled_out
from workbench.analysis.matching.passages.parts import phrases
from workbench.analysis.matching.passages.sides import Alteration
from workbench.analysis.matching.passages.spoken import Spoken, spoken
from workbench.analysis.matching.passages.statement import TextStatement
from workbench.analysis.matching.passages.wording import NEGATING, Wording
from workbench.analysis.matching.vocabulary import total_weight

CLAIMING = phrases(
    """
    is|are|be|been <adverb>? supported|handled|covered|accepted|fine|welcome|in_scope|within_scope|included
    work|works well|fine|too|$ ; , yes|supported|✓ $ ; use this|it? skill? for|when|on
    ^|<self>|also <adverb>? can|supports|support|handles|handle|covers|cover|accepts|works_on|works_with !not
    """
)
_QUALIFYING = re.compile(r"\b(?:only|but|except|unless|(?<!even )(?:if|when))\b")
_NARROWING = phrases(
    """
    ^ that|which|whose|with|when|where|if|under|below|up_to|in|from|having|without|but|of|no|already
    <only>|<except>|as_long_as|at_most
    """
)
_WIDENING = phrases(
    "any|all|every|even|including|also|too|regardless|whether|or|and|such_as|like|via|using|©"
)
_SMALL = phrases("<only>|<except>|at_most|up_to|already")
_WELL_NAMED = 1.5  # with this much of the input's words kept, a word of the checks may go


def is_claim(statement: TextStatement, capabilities: Collection[str]) -> bool:
    """`capabilities` are `spelled_out`."""
    if statement.kind in ("guard", "work") or statement.frame in ("exclusion", "caveat", "prohibition"):
        return False
    text = spelled_out(statement.prose)
    # Under a heading that says nothing known, an item is a claim if the skill claims those words elsewhere.
    is_listed = text in capabilities or (statement.kind == "item" and any(text in it for it in capabilities))
    return statement.frame == "claim" or is_listed or bool(CLAIMING.search(text))


def claims_outright(wording: Wording) -> bool:
    text = wording.text
    return bool(CLAIMING.search(text)) and NEGATING.isdisjoint(wording.stems) and not _QUALIFYING.search(text)


def rewrites_a_claim(alteration: Alteration, case: CaseWords, capabilities: Collection[str]) -> bool:
    """Or removes one. Any statement counts as one if it had the case, and now has its opposite instead."""
    old, new = (spot and spot.statement for spot in alteration)
    if not (old and case.is_touched_on([old.prose])):
        return False
    is_turned = new and case.mention(old.prose).weight >= CLEAR > case.mention(new.prose).weight
    return is_claim(old, capabilities) or bool(
        new and is_turned and case.mention(new.prose).contrary >= CLEAR
    )


def still_claims(old: str, new: str, case: CaseWords) -> bool:
    """`new` has the words by which `old` named the case, or enough of them to be a rewording."""
    row, kept = spoken(old), case.named_in(new)
    named = case.named_in(old)
    opens_with_a_verb = len(row) > 2 and row[0].written.endswith("ing")
    if total_weight(kept & case.asked) >= _WELL_NAMED:
        named &= case.asked
    lost = named - kept - ({row[0].term} if opens_with_a_verb else set())
    if not lost or not kept:
        return bool(kept)
    only_struck = {word.term for word in spoken(new)} <= {word.term for word in row}
    lost_a_modifier = any(left.term in lost and right.term for left, right in pairwise(row))
    return not (only_struck or lost_a_modifier) and total_weight(lost) < total_weight(named & kept)


def is_qualified(old: str, new: str, case: CaseWords) -> bool:
    """Words that make the claimed class smaller were put beside the case's own."""
    before, after = spoken(old), spoken(new)
    claimed, had = case.named_in(old), {word.term for word in before}
    edits = Indel.opcodes(_keys(before), _keys(after))
    struck = {place for edit in edits if edit.tag == "delete" for place in (edit.src_start, edit.src_end)}
    for edit in edits:
        start, end = edit.dest_start, edit.dest_end
        added = after[start:end]
        if edit.tag != "insert" or all(not word.term or word.term in had for word in added):
            continue
        text = new[added[0].start : added[-1].end]
        mention, plain = case.mention(text), spelled_out(text)
        if not mention.contrary and not _SMALL.search(plain) and (mention.weight or _WIDENING.search(plain)):
            continue
        follows = any(word.term in claimed for word in after[max(0, start - 4) : start])
        precedes = any(word.term in claimed for word in after[end : end + 1]) and edit.src_start not in struck
        follows |= end >= len(after) - 1 and bool(_SMALL.search(plain))  # a rider on the whole claim
        if (follows and _NARROWING.search(plain)) or (precedes and _is_modifier(added, start)):
            return True
    return False


def _is_modifier(added: tuple[Spoken, ...], start: int) -> bool:
    opens_with_a_verb = start == 0 and added[0].written.endswith(("ing", "s"))
    return all(word.term for word in added) and not opens_with_a_verb


def _keys(row: tuple[Spoken, ...]) -> list[str]:
    return [word.term or word.written.lower() for word in row]
