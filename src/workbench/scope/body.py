"""The clauses of one section, found by walking its blocks and passing roles down from lead-ins."""

import re
from collections.abc import Iterator

from msgspec import structs

from workbench.scope.blocks import Block, read_blocks
from workbench.scope.clauses import Clause, Context, context_of, read_item, read_prose
from workbench.scope.handoffs import handoffs_in, is_compound, names_at
from workbench.scope.passage import excerpt, without_markup
from workbench.scope.roles import EXCLUDING, Role
from workbench.scope.sentences import mask, sentences

# Among plain instructions, nothing bears on scope without one of these.
_CUES = (
    *("skill", "scope", "not for", "not use", "n't use", "n’t use", "when not", "when to use", "instead for"),
    *(
        "instead when",
        "not supported",
        "unsupported",
        "prereq",
        "precond",
        "requires:",
        "requires*",
        "requirements:",
    ),
    *(
        "not suit",
        "not designed",
        "not intended",
        "not ideal",
        "use when",
        "use for:",
        "skip when",
        "skip if",
    ),
    *("limitations", "non-goal", "elsewhere", "t own", "not cover", "not_for", "trigger when", "avoid when"),
)
_QUIET = (Role.PLAIN, Role.RELATED)
_OWNER_COLUMN = re.compile(r"(?i)\b(?:skill|instead|owner|route|hand.?off|defer|delegate)")
_LONGEST_LEAD_IN = 600


def read_section(markdown: str, context: Context) -> list[Clause]:
    if context.role is Role.SAMPLE or (context.role in _QUIET and not _has_cue(markdown)):
        return []
    return list(_walk(markdown, read_blocks(markdown), context))


def _has_cue(text: str) -> bool:
    lowered = text.lower().replace("**", "") if "**" in text else text.lower()
    return any(cue in lowered for cue in _CUES)


def _walk(markdown: str, blocks: list[Block], section: Context) -> Iterator[Clause]:
    lists = {0: section}  # by depth, the context of the list or table that is being read
    header = None
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        raw = markdown[block.start : block.end]
        context = lists.get(block.depth, Context())
        if block.kind == "heading":
            lists[0] = section = context_of(raw.strip("#=- \n")) or section
        elif block.kind == "header":
            header = block
        elif block.kind == "row":
            yield from (
                _read_row(markdown, header or block, block, context) if _worth_reading(raw, context) else ()
            )
        elif block.kind == "paragraph":
            context = section if block.depth == 0 else context
            announced = _announced(raw, context) if following and following.kind != "paragraph" else None
            if announced or block.depth == 0:
                lists[block.depth] = announced or section
            if _worth_reading(raw, context):
                yield from read_prose(excerpt(markdown, block.start, block.end), context)
        else:
            is_parent = following is not None and following.kind == "item" and following.depth > block.depth
            announced = _announced(raw, context) if is_parent else None
            lists[block.depth + 1] = announced or Context()
            if not announced and _worth_reading(raw, context):
                yield from read_item(excerpt(markdown, block.start, block.end), context)


def _worth_reading(raw: str, context: Context) -> bool:
    return _has_cue(raw) if context.role in _QUIET else context.role is not Role.SAMPLE


def _announced(raw: str, context: Context) -> Context | None:
    """The context that a paragraph or item sets for the list under it, if it is a lead-in."""
    if len(raw) > _LONGEST_LEAD_IN or not _worth_reading(raw, context):
        return None
    text = without_markup(excerpt(raw, 0, len(raw))).text.strip()
    start, end = (sentences(mask(text)) or [(0, 0)])[-1]
    announced = context_of(text[start:end]) or context_of(raw.strip().rpartition("\n")[2])
    if announced and announced.role is Role.PRECONDITION and "requirements" in text.lower():
        return None  # as a lead-in, these are what some output must meet
    if announced:
        return structs.replace(announced, handoffs=announced.handoffs or context.handoffs)
    if context.role is Role.PRECONDITION and re.search(r"(?i)\b(?:optional|recommended)", text):
        return Context()
    if context.role in EXCLUDING and text.endswith(":"):
        return Context(context.role, handoffs_in(text[start:end]) or context.handoffs)
    return None


def _read_row(markdown: str, header: Block, row: Block, context: Context) -> Iterator[Clause]:
    titles = [markdown[start:end] for start, end in header.cells]
    cells = [excerpt(markdown, start, end) for start, end in row.cells]
    texts = [without_markup(cell).text.strip() for cell in cells]
    columns = [context_of(title) for title in titles]
    owners = [index for index, title in enumerate(titles[: len(cells)]) if _OWNER_COLUMN.search(title)]
    if not cells:
        return
    if (
        context.role not in _QUIET
        and 0 not in owners
        and any(column and column.role in (Role.NOT_FOR, Role.UNSUPPORTED) for column in columns)
    ):
        for cell, column in zip(cells, columns, strict=False):
            if column and column.role in (Role.NOT_FOR, Role.UNSUPPORTED, Role.CLAIM):
                yield from read_item(cell, column)
        return
    subject = 1 if owners[:1] == [0] and len(cells) > 1 else 0
    others = [text for index, text in enumerate(texts) if index != subject]
    names = tuple(
        name for text in others for name in handoffs_in(text) or filter(is_compound, names_at(text, 0))
    )
    if context.role in EXCLUDING:
        optional = context.role is Role.PRECONDITION and any(
            re.match(r"(?i)no\b|optional|recommended", text) for text in others
        )
        if not optional and not any(text.lower().startswith("this skill") for text in others):
            yield from read_item(cells[subject], Context(context.role, names or context.handoffs))
    elif context.role in (Role.BOUNDARY, Role.CLAIM) and owners and names:
        yield from read_item(cells[subject], Context(Role.NOT_FOR, names))
    elif context.role is Role.CLAIM:
        yield from read_item(cells[0], context)
