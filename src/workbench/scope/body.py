"""The clauses of one section, found by walking its blocks and passing roles down from lead-ins."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from workbench.scope.blocks import MarkdownBlock, read_blocks
from workbench.scope.clauses import BlockReader, PartClause, as_item, as_prose, read_clauses
from workbench.scope.framings import lead_in_framing
from workbench.scope.handoffs import handoffs_in
from workbench.scope.passage import Passage, plain_text
from workbench.scope.roles import DEMANDING, EXCLUDING, Framing, Role
from workbench.scope.rules import catalogue
from workbench.scope.sentences import Span, mask, sentences
from workbench.scope.tables import table_cells

_LONGEST_LEAD_IN = 600
_NO_REQUIREMENTS = re.compile(
    r"(?i)\b(?:optional|recommended|if|otherwise|steps?|how to|install(?:ation)?|set ?up)\b"
)
_NO_CLASS = re.compile(r"(?i)\W{0,4}(?:none|n/a|nothing|this|these|see|use|always|todo|tbd)\b")
_LEADS_ON = re.compile(r"[*_]{0,2}:[*_ ]{0,4}\n")  # what ends so is a lead-in; the list names the classes
_SCOPE_LABEL = re.compile(r"(?i)\W{0,4}scope\W{0,2}:")


def read_section(markdown: str, framing: Framing) -> tuple[PartClause, ...]:
    if not catalogue.may_bear_on_scope(markdown, framing.role):
        return ()
    blocks = read_blocks(markdown)
    clauses = tuple(_walk(markdown, blocks, framing))
    is_one_line = len(blocks) == 1 and not markdown.rstrip().endswith((":", "```"))
    if (
        not clauses
        and is_one_line
        and framing.role in EXCLUDING
        and not _NO_CLASS.match(markdown, blocks[0].start)
    ):
        return tuple(_read(markdown, (blocks[0].start, blocks[0].end), framing, as_item))
    return clauses


def _read(markdown: str, span: Span, framing: Framing, reader: BlockReader) -> list[PartClause]:
    start, end = span
    return [clause.moved(start) for clause in _read_block(markdown[start:end], framing, reader)]


@lru_cache(maxsize=2048)
def _read_block(raw: str, framing: Framing, reader: BlockReader) -> tuple[PartClause, ...]:
    is_worth_reading = catalogue.may_bear_on_scope(raw, framing.role)
    return tuple(read_clauses(Passage(raw), framing, reader)) if is_worth_reading else ()


def _walk(markdown: str, blocks: list[MarkdownBlock], section: Framing) -> Iterator[PartClause]:
    lists = {0: section}  # by depth, the framing of the list or table that is being read
    detail = section if section.role in (Role.REFERENCE, Role.SAMPLE) else Framing(Role.DETAIL)
    for number, (block, following) in enumerate(zip(blocks, [*blocks[1:], None], strict=False)):
        span = block.start, block.end
        raw = markdown[block.start : block.end]
        framing = lists.get(block.depth, detail)
        if block.kind == "header":
            rows = list(takewhile(lambda row: row.kind == "row", islice(blocks, number + 1, None)))
            for cell, meant in table_cells(markdown, block, rows, framing):
                yield from _read(markdown, cell, meant, as_item)
        elif block.kind == "paragraph":
            framing = framing if block.depth else section
            if framing.role is Role.INTRO and _SCOPE_LABEL.match(raw):
                framing = Framing(Role.BOUNDARY)
            leads_in = following is not None and following.kind in ("item", "header")
            announced = _announced(raw, framing) if leads_in else None
            lists[block.depth] = announced or framing
            clauses = _read(markdown, span, framing, as_prose)
            yield from (it for it in clauses if not (announced and _LEADS_ON.match(markdown, it.end)))
        elif block.kind == "item":
            is_parent = following is not None and following.kind == "item" and following.depth > block.depth
            announced = _announced(raw, framing) if is_parent else None
            lists[block.depth + 1] = announced or detail
            if not announced:
                yield from _read(markdown, span, framing, as_item)


@lru_cache(maxsize=1024)
def _announced(raw: str, framing: Framing) -> Framing | None:
    """The framing that a paragraph or item sets for the list under it, if it is a lead-in."""
    if len(raw) > _LONGEST_LEAD_IN or not catalogue.may_bear_on_scope(f"{raw}\n- ", framing.role):
        return None  # the cue of a lead-in looks for the list after it
    text = plain_text(raw)
    start, end = (sentences(mask(text)) or [(0, 0)])[-1]
    last_line = raw.strip().rpartition("\n")[2]
    if announced := lead_in_framing(text[start:end], framing.role) or lead_in_framing(
        last_line, framing.role
    ):
        return Framing(announced.role, announced.rule, announced.handoffs or framing.handoffs)
    if framing.role in DEMANDING and _NO_REQUIREMENTS.search(text, start):
        return Framing(Role.DETAIL)
    if framing.role in EXCLUDING and text.endswith(":"):
        return Framing(framing.role, framing.rule, handoffs_in(text[start:end]) or framing.handoffs)
    return None
