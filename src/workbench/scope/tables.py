"""Which cells of a table name a class of requests, and what their rows say of it."""

import re
from collections.abc import Iterator

from workbench.scope.blocks import MarkdownBlock
from workbench.scope.framings import framing_of
from workbench.scope.handoffs import handoffs_in, is_compound, names_at
from workbench.scope.passage import plain_text
from workbench.scope.roles import DEMANDING, EXCLUDING, INSTRUCTIONS, REFUSING, Framing, Role
from workbench.scope.rules.cues import Cues
from workbench.scope.rules.layout import ROUTING_TABLE, SUPPORT_TABLE, TWO_COLUMNS
from workbench.scope.sentences import Span
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_LONGEST_TITLE = 200
_OWNER_COLUMN = re.compile(
    r"(?i)\b(?:skill|instead|owner|route|hand.?off|defer|delegate|reach for)|^\W*+use\W*+$"
)
_SUPPORT_COLUMN = re.compile(r"(?i)\W*+(?:supported|in scope|handled|covered)\W*+")
_PROPER_NAME = re.compile(r"[A-Z][A-Za-z0-9]{2,40}")
_NOT_REQUIRED = re.compile(r"(?i)no\b|optional|recommended")
_REFUSED = re.compile(rf"(?i)\W{{0,4}}{any_of(lexicon.OUT_OF_SCOPE, lexicon.UNSUPPORTED, lexicon.UNCOVERED)}")
_NO = re.compile(rf"(?i)(?:no|not yet|never)\b|{any_of(lexicon.CROSSES)}")
_KEPT = re.compile(rf"(?i)\W{{0,4}}(?:this skill|here\b|yes\b)|{any_of(lexicon.TICKS)}")
_OWN_CELL = re.compile(r"(?i)\|[ *]{0,4}this skill[ *]{0,4}\|")
_PLAINLY_NOT_FOR = Cues(TWO_COLUMNS.cues)


def table_cells(
    markdown: str, header: MarkdownBlock, rows: list[MarkdownBlock], above: Framing
) -> Iterator[tuple[Span, Framing]]:
    """The cells to read as list items, each with its own framing."""
    titles = [markdown[start:end][:_LONGEST_TITLE] for start, end in header.cells]
    support = [index for index, title in enumerate(titles) if index and _SUPPORT_COLUMN.fullmatch(title)]
    if above.role is Role.PLAIN and rows and _OWN_CELL.search(markdown, header.end, rows[-1].end):
        above = Framing(Role.BOUNDARY)
    if columns := _for_and_not_for(titles, above.role):
        yield from (pair for row in rows for pair in zip(row.cells, columns, strict=False))
    elif len(support) == 1 and above.role not in (Role.DETAIL, Role.REFERENCE, Role.SAMPLE, *DEMANDING):
        for row in rows:
            verdict = _text(markdown, row.cells[support[0]]) if len(row.cells) > support[0] else ""
            if _NO.match(verdict) or _REFUSED.match(verdict):
                yield row.cells[0], Framing(Role.UNSUPPORTED, SUPPORT_TABLE.name)
            elif _KEPT.match(verdict):
                yield row.cells[0], Framing(Role.CLAIM)
    elif above.role in (*EXCLUDING, Role.CLAIM, Role.BOUNDARY):
        owners = [index for index, title in enumerate(titles) if _OWNER_COLUMN.search(title)]
        for row in rows:
            yield from _subject(markdown, row, [index for index in owners if index < len(row.cells)], above)


def _text(markdown: str, cell: Span) -> str:
    return plain_text(markdown[cell[0] : cell[1]])


def _for_and_not_for(titles: list[str], role: Role) -> list[Framing]:
    """The framings of the columns of `Use for | Not for`; none for any other table."""
    if role in (Role.REFERENCE, Role.SAMPLE):
        return []
    if role in INSTRUCTIONS and not any(map(_PLAINLY_NOT_FOR.are_in, titles[:2])):
        return []
    roles = [(framing_of(title) or Framing()).role for title in titles[:2]]
    is_pair = Role.CLAIM in roles and not REFUSING.isdisjoint(roles)
    return [Framing(each, TWO_COLUMNS.name) for each in roles] if is_pair else []


def _subject(
    markdown: str, row: MarkdownBlock, owners: list[int], table: Framing
) -> Iterator[tuple[Span, Framing]]:
    """The cell that names the row's class: the first, unless that names the owner."""
    if not row.cells:
        return
    subject = row.cells[1 if owners[:1] == [0] and len(row.cells) > 1 else 0]
    telling = [row.cells[index] for index in owners if row.cells[index] != subject]
    if table.role is not Role.BOUNDARY or not telling:
        telling = [cell for cell in row.cells if cell != subject]
    if framing := _row_framing([_text(markdown, cell) for cell in telling], table, bool(owners)):
        yield subject, framing


def _row_framing(cells: list[str], table: Framing, has_owner_column: bool) -> Framing | None:
    """What a row's other cells make of its subject."""
    if table.role in DEMANDING:
        return None if any(map(_NOT_REQUIRED.match, cells)) else table
    if any(map(_KEPT.match, cells)):
        return Framing(Role.CLAIM) if has_owner_column or table.role is Role.CLAIM else None
    names = tuple(
        name for cell in cells for name in [*filter(is_compound, names_at(cell, 0))] or handoffs_in(cell)
    )
    if table.role in REFUSING:
        names = names or tuple(filter(_PROPER_NAME.fullmatch, cells[:1] if has_owner_column else ()))
        return Framing(table.role, table.rule, names or table.handoffs)
    if (has_owner_column and any(map(is_compound, names))) or any(map(_REFUSED.match, cells)):
        return Framing(Role.NOT_FOR, ROUTING_TABLE.name, names)
    return table if table.role is Role.CLAIM else None
