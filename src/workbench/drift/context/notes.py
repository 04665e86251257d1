"""Notes that a repair leaves behind: the old value, named only to say that it has changed.

These cues are too loose to decide a role alone. They count on a page that already holds the new value.
"""

import re
from bisect import bisect_right

from workbench.drift.context.clause import INSTRUCTING, clause_rule
from workbench.drift.context.layout import Kind
from workbench.drift.context.page import REACH, FileText
from workbench.drift.mention import Mention, alternatives

_RELEASE = alternatives(
    "versions? releases? names? clis? sdks? builds? docs code configs? syntax spelling forms?"
)
_CHANGE = alternatives(
    rf"""deprecat\w+ obsolete\w* legacy outdated unmaintained discontinued retired sunset\w* archived
    renamed removed dropped replaced supersed\w+ successor predecessor formerly previously aka alias\w*
    migrat(?:e|ed|ing) upgrad(?:e|ed|ing) bumped rewrite last~updated
    backwards?.compat\w+ end.of.life eol shut~down
    no~longer any~?more used~to stopped (?:was|were)~(?:called|named) (?:added|introduced|changed|fixed)~in
    (?:old|older|earlier|previous|prior)~(?:\w+~)?{_RELEASE} (?:or|and)~(?:earlier|older|below)
    (?:since|before|until|as~of|prior~to)~v?\d[\d.]*"""
)
_SAYS_CHANGED = re.compile(rf"\b{_CHANGE}\b")
_FAILS = alternatives(
    r"""fails? breaks? raises? throws? errors~out crash(?:es)? rejected ignored invalid unsupported
    returns?~(?:an?~)?(?:4\d\d|error) redirects?
    (?:not|n't)~(?:a~)?(?:work|exist|support|valid|accept|serv|recogni)\w*"""
)
_FAILS_AFTER = re.compile(rf"\S{{0,60}} (?:(?!if |when |unless |to |or )[a-z]+ ){{0,3}}?[a-z]*?{_FAILS}\b")
_REFUSES = alternatives(r"rejects? ignores? (?:not|n't)~(?:accept|support|recogni[sz]e) no than")
_REFUSED_BEFORE = re.compile(rf"{_REFUSES}(?<!\wno) (?:the |an? )?\S{{0,60}}$")
_SENTENCE_BREAK = re.compile(r"[.!?](?<!e\.g\.)(?<!i\.e\.)[*_)]*\s|\n\s{0,20}(?:[-*+|#\n]|\d+\.)")
_ABOUT_A_MOVE = re.compile(r"migrat|upgrad|breaking|deprecat|legacy|mistakes|anti-?patterns")
# A comment that dates the code under it: "# v1", "// Quill 17", "# Old client".
_DATING_COMMENT = re.compile(
    rf"(?:#|//) (?:(?:[\w.-]+ )?[v<]? ?\d[\d.x]*\W*\n|(?:old|was)\b|[^\n]{{0,80}}?\b{_CHANGE}\b)"
)


class Notes:
    def __init__(self, page: FileText) -> None:
        self._page = page
        self._headings = [block for block in page.blocks if block.kind is Kind.HEADING]

    def covers(self, mention: Mention, distance_to_new: int) -> bool:
        if self._page.block_at(mention.start).kind is Kind.CODE:
            is_contrasted = distance_to_new < 3 * REACH
            return is_contrasted and (self._is_dated(mention) or self._is_under_a_move(mention))
        before, after = self._sentence(mention)
        if _SAYS_CHANGED.search(f"{before}0{after}"):  # a digit in its place, for "since 1.2"
            return True
        if _FAILS_AFTER.match(after) or _REFUSED_BEFORE.search(before[-90:]):
            return True
        return self._is_under_a_move(mention) and clause_rule(self._page, mention) not in INSTRUCTING

    def _sentence(self, mention: Mention) -> tuple[str, str]:
        """In lower case, on each side of the mention or of the inline code that holds it."""
        page = self._page
        block = page.block_at(mention.start)
        start, end = page.inline_code.around(mention.start) or (mention.start, mention.end)
        before = _SENTENCE_BREAK.split(page.lowered[max(block.start, start - REACH) : start])[-1]
        after = _SENTENCE_BREAK.split(page.lowered[end : min(block.end, end + REACH)], maxsplit=1)[0]
        return before.replace("\n", " "), after.replace("\n", " ")

    def _is_dated(self, mention: Mention) -> bool:
        page = self._page
        start = max(page.block_at(mention.start).start, mention.start - REACH)
        paragraph = page.lowered[start : mention.start].rpartition("\n\n")[2]
        return bool(_DATING_COMMENT.search(f"{paragraph}{page.after(mention.end).lower()}\n"))

    def _is_under_a_move(self, mention: Mention) -> bool:
        index = bisect_right(self._headings, mention.start, key=lambda heading: heading.start)
        title = self._page.after(self._headings[index - 1].start, 120).lower() if index else ""
        return title.startswith("##") and bool(_ABOUT_A_MOVE.search(title))  # a top title names the topic
