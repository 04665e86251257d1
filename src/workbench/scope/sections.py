"""A body cut at its headings, so that versions can share the work on sections they have in common."""

import re
from collections.abc import Iterator

from msgspec import Struct

_LANDMARK = re.compile(
    r"""\n(?=[\#=<]|--|[-*\d. \t]*+[`~])  # lets the engine pass over ordinary lines quickly
          (?: (?P<hashes>\#{1,6})[ \t](?P<title>.*)
            | (?P<underline>===++|---++)[ \t]*$
            | <(?P<closing>/?)(?P<tag>[A-Za-z][\w-]{2,40})>[ \t]*$
            | [ \t]*+(?:[-*]\ |\d{1,3}\.\ )?+(?P<fence>```++(?=[^`\n]*+$)|~~~++)(?P<info>.*) )""",
    re.VERBOSE | re.MULTILINE,
)
_HIGH_HEADING = re.compile(r"\n(?:(##?)[ \t](.*)|(===|---))")
_LONGEST_UNDERLINED = 160
TAG_LEVEL = 7  # prompts use tags such as <when_not_to_use> as headings; any real heading ends one


class BodySection(Struct, frozen=True, gc=False):
    """`text` is what follows the heading, up to the next heading of any level; it begins at `start`."""

    title: str
    level: int
    start: int
    text: str


def with_comments_opened(text: str) -> str:
    """The same length of text, in which each HTML comment is ordinary Markdown, as it is to an agent."""
    if "!" not in text:  # one character is found many times faster
        return text
    pieces, done = [], 0
    while (start := text.find("<!--", done)) >= 0 and (end := text.find("-->", start + 4)) >= 0:
        if text[start - 1 : start] == "`":  # shown as code
            pieces.append(text[done : end + 3])
        else:
            pieces += [text[done:start], "\n" * 4, text[start + 4 : end], "\n" * 3]
        done = end + 3
    return "".join(pieces) + text[done:]


def split_sections(text: str, start: int) -> Iterator[BodySection]:
    """The sections from `start` on. The first has no title and level 0."""
    title, level, fence = "", 0, ""
    padded = "\n" + text  # a line's break here is at the offset where the line starts in `text`
    for mark in _LANDMARK.finditer(padded, start):
        hashes, heading, underline, closing, tag, opening, info = mark.groups()
        end = mark.start()
        if fence or opening:
            closes = fence and opening and opening.startswith(fence) and not info.strip()
            fence = "" if closes else fence or opening
            continue
        if underline:
            if not (heading := _underlined(text, end)) or end - len(heading) <= start:
                continue
            end -= len(heading) + 1
        yield BodySection(title, level, start, text[start:end])
        start = mark.end() - 1
        if tag:
            title, level = "" if closing else tag, TAG_LEVEL
        else:
            title, level = heading.strip(" \t#"), len(hashes) if hashes else 1 + underline.startswith("-")
    yield BodySection(title, level, start, text[start:])


def possible_headings(text: str) -> Iterator[tuple[str, int]]:
    """The title and level of all that could be a heading of level 1 or 2. Code is not told apart."""
    for mark in _HIGH_HEADING.finditer("\n" + text):
        if mark[1]:
            yield mark[2].strip(" \t#"), len(mark[1])
        elif title := _underlined(text, mark.start()):
            yield title.strip(" \t#"), 1 + mark[3].startswith("-")


def _underlined(text: str, position: int) -> str:
    """The line before the one that starts at `position`, if it is a paragraph of one short line."""
    before = (
        "\n\n" + text[:position]
        if position < _LONGEST_UNDERLINED
        else text[position - _LONGEST_UNDERLINED : position]
    )
    above, _, line = before[:-1].rpartition("\n")
    return line if above.endswith("\n") and line[:1].isalpha() else ""
