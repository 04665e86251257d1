"""A body cut at its headings, so that versions can share the work on sections they have in common."""

import re
from collections.abc import Iterator

from msgspec import Struct

_LANDMARK = re.compile(
    r"""\n(?: (?P<hashes>\#{1,6})[ \t](?P<title>.*)
            | [ \t]*+(?:[-*]\ |\d{1,3}\.\ )?(?P<fence>```++(?=[^`\n]*+$)|~~~++)(?P<info>.*)
            | <(?P<closing>/?)(?P<tag>[A-Za-z][\w-]{2,40})>[ \t]*$ )""",
    re.VERBOSE | re.MULTILINE,
)
TAG_LEVEL = 7  # prompts use tags such as <when_not_to_use> as headings; any real heading ends one


class Section(Struct, frozen=True):
    """`text` is what follows the heading, up to the next heading of any level; it begins at `start`."""

    title: str
    level: int
    start: int
    text: str


def with_comments_opened(text: str) -> str:
    """The same length of text, in which each HTML comment is ordinary Markdown, as it is to an agent."""
    pieces, done = [], 0
    while (start := text.find("<!--", done)) >= 0 and (end := text.find("-->", start + 4)) >= 0:
        is_code = text[start - 1 : start] == "`"
        pieces += (
            [text[done : end + 3]]
            if is_code
            else [text[done:start], "\n" * 4, text[start + 4 : end], "\n" * 3]
        )
        done = end + 3
    return "".join(pieces) + text[done:]


def split_sections(text: str, start: int) -> Iterator[Section]:
    """The sections from `start` on. The first has no title and level 0."""
    title, level, fence = "", 0, ""
    padded = "\n" + text  # a line's break here is at the offset where the line starts in `text`
    for mark in _LANDMARK.finditer(padded, start):
        if fence:
            if mark["fence"] and mark["fence"].startswith(fence) and not mark["info"].strip():
                fence = ""
        elif mark["fence"]:
            fence = mark["fence"]
        else:
            yield Section(title, level, start, text[start : mark.start()])
            start = mark.end() - 1
            if mark["hashes"]:
                title, level = mark["title"].strip(" \t#"), len(mark["hashes"])
            else:
                title, level = "" if mark["closing"] else mark["tag"], TAG_LEVEL
    yield Section(title, level, start, text[start:])
