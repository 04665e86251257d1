"""The clauses of one section, found by walking its blocks and passing roles down from lead-ins."""

import re
from collections.abc import Iterator
from functools import lru_cache

from workbench.scope.blocks import Block, read_blocks
from workbench.scope.clauses import Clause, Reading, as_item, as_prose, read_clauses
from workbench.scope.cues import may_bear_on_scope
from workbench.scope.handoffs import handoffs_in, is_compound, names_at
from workbench.scope.passage import Passage, without_markup
from workbench.scope.roles import EXCLUDING, INSTRUCTIONS, Context, Role, context_of, lead_in_context
from workbench.scope.sentences import mask, sentences

_LONGEST_LEAD_IN = 600
_NO_REQUIREMENTS = re.compile(
    r"(?i)\b(?:optional|recommended|if|otherwise|steps?|how to|install(?:ation)?|set ?up)\b"
)
_NO_CLASS = re.compile(r"(?i)\W{0,4}(?:none|n/a|nothing|this|these|see|use|always)\b")
_OWNER_COLUMN = re.compile(r"(?i)\b(?:skill|instead|owner|route|hand.?off|defer|delegate)|^\W*+use\W*+$")
_NOT_REQUIRED = re.compile(r"(?i)no\b|optional|recommended")
_LEADS_ON = re.compile(r"[*_]{0,2}:[*_ ]{0,4}\n")  # what ends so is a lead-in; the list names the classes
_REFUSED = re.compile(r"(?i)\W{0,4}(?:out of scope|not (?:supported|covered)|unsupported)")
_OWN_CELL = re.compile(r"(?i)\|[ *]{0,4}this skill[ *]{0,4}\|")
_SCOPE_LABEL = re.compile(r"(?i)\W{0,4}scope\W{0,2}:")
_KEPT = re.compile(r"(?i)\W{0,4}(?:this skill|here\b|yes\b)|✅")


@lru_cache(maxsize=1024)
def read_section(markdown: str, context: Context) -> tuple[Clause, ...]:
    if not _worth_reading(markdown, context):
        return ()
    blocks = read_blocks(markdown)
    clauses = tuple(_walk(markdown, blocks, context))
    bare_answer = (
        context.role in EXCLUDING and len(blocks) == 1 and not markdown.rstrip().endswith((":", "```"))
    )
    if not clauses and bare_answer and not _NO_CLASS.match(markdown, blocks[0].start):
        return tuple(_read(markdown, (blocks[0].start, blocks[0].end), context, as_item))
    return clauses


def _worth_reading(markdown: str, context: Context) -> bool:
    return may_bear_on_scope(markdown) if context.role in INSTRUCTIONS else context.role is not Role.SAMPLE


def _read(markdown: str, span: tuple[int, int], context: Context, reading: Reading) -> list[Clause]:
    start, end = span
    return [clause.moved(start) for clause in _read_block(markdown[start:end], context, reading)]


@lru_cache(maxsize=2048)
def _read_block(raw: str, context: Context, reading: Reading) -> tuple[Clause, ...]:
    return tuple(read_clauses(Passage(raw), context, reading)) if _worth_reading(raw, context) else ()


def _walk(markdown: str, blocks: list[Block], section: Context) -> Iterator[Clause]:
    lists = {0: section}  # by depth, the context of the list or table that is being read
    header, routes_requests = None, bool(_OWN_CELL.search(markdown))
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        span = block.start, block.end
        raw = markdown[block.start : block.end]
        context = lists.get(block.depth, Context(Role.DETAIL))
        if block.kind == "heading":  # an underlined one; the others have cut the body into sections
            lists[0] = section = context_of(raw.strip("#=- \n")) or Context()
        elif block.kind == "header":
            header = block
            if section.role is Role.PLAIN and routes_requests:
                lists[block.depth] = Context(Role.BOUNDARY)
        elif block.kind == "row":
            yield from _read_row(markdown, header or block, block, context)
        elif block.kind == "paragraph":
            context = context if block.depth else section
            if context.role is Role.INTRO and _SCOPE_LABEL.match(raw):
                context = Context(Role.BOUNDARY)
            leads_in = following is not None and following.kind in ("item", "header")
            announced = _announced(raw, context) if leads_in else None
            lists[block.depth] = announced or context
            clauses = _read(markdown, span, context, as_prose)
            yield from (it for it in clauses if not (announced and _LEADS_ON.match(markdown, it.end)))
        else:
            is_parent = following is not None and following.kind == "item" and following.depth > block.depth
            announced = _announced(raw, context) if is_parent else None
            lists[block.depth + 1] = announced or Context(Role.DETAIL)
            if not announced:
                yield from _read(markdown, span, context, as_item)


def _plain(raw: str) -> str:
    return without_markup(Passage(raw)).text.strip()


@lru_cache(maxsize=1024)
def _announced(raw: str, context: Context) -> Context | None:
    """The context that a paragraph or item sets for the list under it, if it is a lead-in."""
    if len(raw) > _LONGEST_LEAD_IN or not _worth_reading(raw, context):
        return None
    text = _plain(raw)
    start, end = (sentences(mask(text)) or [(0, 0)])[-1]
    last_line = raw.strip().rpartition("\n")[2]
    if announced := lead_in_context(text[start:end], context.role) or lead_in_context(
        last_line, context.role
    ):
        return Context(announced.role, announced.handoffs or context.handoffs)
    if context.role is Role.PRECONDITION and _NO_REQUIREMENTS.search(text, start):
        return Context(Role.DETAIL)
    if context.role in EXCLUDING and text.endswith(":"):
        return Context(context.role, handoffs_in(text[start:end]) or context.handoffs)
    return None


def _read_row(markdown: str, header: Block, row: Block, context: Context) -> Iterator[Clause]:
    titles = [markdown[start:end][:_LONGEST_LEAD_IN] for start, end in header.cells[: len(row.cells)]]
    columns = [context_of(title) or Context() for title in titles]
    roles = [column.role for column in columns]
    if (
        Role.CLAIM in roles[:2]
        and Role.PLAIN not in roles[:2]
        and {Role.NOT_FOR, Role.UNSUPPORTED} & set(roles)
    ):
        for cell, column in zip(row.cells[:2], columns, strict=False):  # "Use for | Not for"
            yield from _read(markdown, cell, column, as_item)
    elif titles and context.role in (*EXCLUDING, Role.CLAIM, Role.BOUNDARY):
        owners = [index for index, title in enumerate(titles) if _OWNER_COLUMN.search(title)]
        subject = row.cells[1 if owners[:1] == [0] and len(titles) > 1 else 0]
        telling = [row.cells[index] for index in owners if row.cells[index] != subject]
        if context.role is not Role.BOUNDARY or not telling:
            telling = [cell for cell in row.cells if cell != subject]
        if meant := _row_context(
            [_plain(markdown[start:end]) for start, end in telling], context, bool(owners)
        ):
            yield from _read(markdown, subject, meant, as_item)


def _row_context(cells: list[str], table: Context, has_owner_column: bool) -> Context | None:
    """What a row's other cells make of its subject."""
    if table.role is Role.PRECONDITION:
        return None if any(map(_NOT_REQUIRED.match, cells)) else table
    if any(map(_KEPT.match, cells)):
        return Context(Role.CLAIM) if has_owner_column or table.role is Role.CLAIM else None
    names = tuple(
        name for cell in cells for name in [*filter(is_compound, names_at(cell, 0))] or handoffs_in(cell)
    )
    if table.role in EXCLUDING:
        return Context(table.role, names or table.handoffs)
    if (has_owner_column and any(map(is_compound, names))) or any(map(_REFUSED.match, cells)):
        return Context(Role.NOT_FOR, names)
    return table if table.role is Role.CLAIM else None
