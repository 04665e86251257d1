"""A body cut at its headings, so that versions can share the work on sections they have in common."""

import re
from collections.abc import Iterator

from msgspec import Struct

_LANDMARK = re.compile(
    r"""\n(?: (?P<hashes>\#{1,6})[ \t](?P<title>.*)
            | [ \t]*+(?:[-*]\ |\d{1,3}\.\ )?(?P<fence>```++(?=[^`\n]*+$)|~~~++)(?P<info>.*)
            | <(?P<closing>/?)(?P<tag>[A-Za-z][\w-]{2,40})>[ \t]*$
            | (?P<comment><!--) )""",
    re.VERBOSE | re.MULTILINE,
)
TAG_LEVEL = 7  # prompts use tags such as <when_not_to_use> as headings; any real heading ends one


class Section(Struct, frozen=True):
    """`text` is what follows the heading, up to the next heading of any level; it begins at `start`."""

    title: str
    level: int
    start: int
    text: str


def split_sections(text: str, start: int) -> Iterator[Section]:
    """The sections from `start` on. The first has no title and level 0."""
    title, level, fence, resume = "", 0, "", 0
    padded = (
        "\n" + text
    )  # so the first line starts like any other; a line's start here is its offset in `text`
    for mark in _LANDMARK.finditer(padded, start):
        if mark.start() < resume:
            continue
        if fence:
            if mark["fence"] and mark["fence"].startswith(fence) and not mark["info"].strip():
                fence = ""
        elif mark["fence"]:
            fence = mark["fence"]
        elif mark["comment"]:
            resume = padded.find("-->", mark.end()) % (len(padded) + 1)
        else:
            yield Section(title, level, start, text[start : mark.start()])
            start = mark.end() - 1
            if mark["hashes"]:
                title, level = mark["title"].strip(" \t#"), len(mark["hashes"])
            else:
                title, level = "" if mark["closing"] else mark["tag"], TAG_LEVEL
    yield Section(title, level, start, text[start:])
