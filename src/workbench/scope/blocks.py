"""Markdown as a flat run of headings, paragraphs, list items and table rows. Code and HTML are left out."""

import re
from typing import Any, Literal

import pyromark
from msgspec import Struct

BlockKind = Literal["heading", "paragraph", "item", "header", "row"]

_PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)
_KINDS: dict[str, BlockKind] = {
    "Heading": "heading",
    "Paragraph": "paragraph",
    "Item": "item",
    "TableHead": "header",
    "TableRow": "row",
}
_STRUCTURE = {*_KINDS, "TableCell", "List", "Table", "BlockQuote", "CodeBlock", "HtmlBlock"}
_MARKER = re.compile(r"\s*+(?:[-*+]|\d{1,9}[.)])[ \t]*+(?:\[[ xX]\] )?")


class MarkdownBlock(Struct):
    """`depth` counts the list items around it. An item's span is its own text, without what nests in it."""

    kind: BlockKind
    depth: int
    start: int
    end: int
    cells: list[tuple[int, int]] = []


def read_blocks(markdown: str) -> list[MarkdownBlock]:
    blocks: list[MarkdownBlock] = []
    item_ends: list[int] = []
    for name, start, end in _openings(markdown):
        while item_ends and item_ends[-1] <= start:
            item_ends.pop()
        if name == "TableCell":
            blocks[-1].cells.append((start, end))
            continue
        if blocks and (last := blocks[-1]).kind == "item" and start < last.end:
            if name == "Paragraph" and not markdown[last.start : start].strip():
                last.end = end
                continue
            last.end = max(start, last.start)
        if name == "Item":
            marker = _MARKER.match(markdown, start, end)
            blocks.append(MarkdownBlock("item", len(item_ends), marker.end() if marker else start, end))
            item_ends.append(end)
        elif name in _KINDS:
            blocks.append(MarkdownBlock(_KINDS[name], len(item_ends), start, end))
    return blocks


def _openings(markdown: str) -> list[tuple[str, int, int]]:
    # The parser counts bytes. Block structure is all ASCII, so a stand-in makes those count characters.
    events: Any = _PARSER.events_with_range(markdown.encode("ascii", "replace").decode())
    return [
        (name, span["start"], span["end"])
        for event, span in events
        if "Start" in event
        and (name := tag if isinstance(tag := event["Start"], str) else next(iter(tag))) in _STRUCTURE
    ]
