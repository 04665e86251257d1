"""One file's text with its structure. Every look-up is bounded, so a huge line costs no more per mention."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, count
from operator import add

from workbench.drift.context.layout import LANGUAGES, Kind, Region, markdown_blocks, script_blocks

REACH = 240  # how many characters around a mention count as its context

_INLINE_CODE = re.compile(
    r"``([^\n]{1,300}?)``|`([^`\n]++(?:\n[^`\n|*#-][^`\n]{0,80})?)`|<code>([^<\n]++)</code>"
)
_DOCUMENTS = {"md", "mdx", "markdown", "txt", "rst"}


class Ranges:
    """Sorted ranges that do not overlap."""

    def __init__(self, ranges: Iterable[tuple[int, int]]) -> None:
        self._edges = [edge for pair in ranges for edge in pair]

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._edges, offset) % 2 == 1

    def holds(self, start: int, end: int) -> bool:
        found = self.around(start)
        return found is not None and end <= found[1]

    def around(self, offset: int) -> tuple[int, int] | None:
        index = bisect_right(self._edges, offset)
        return (self._edges[index - 1], self._edges[index]) if index % 2 else None


def language_of(path: str) -> str | None:
    """How to read a file: "markdown", the language of a script, or None if it is neither."""
    name = path.rpartition("/")[2].lower()
    stem, _, extension = name.rpartition(".")
    if name.startswith(("requirements", "constraints")) and extension == "txt":
        return "requirements"
    if extension in _DOCUMENTS:
        return "markdown"
    if extension in ("example", "sample", "template", "tmpl", "j2"):
        return LANGUAGES.get(stem.rpartition(".")[2])
    language = LANGUAGES.get(extension) or ("shell" if "." not in name and "scripts/" in path else None)
    return None if language in ("output", "text") else language


class FileText:
    def __init__(self, text: str, language: str = "markdown") -> None:
        self.text = text
        self.blocks = markdown_blocks(text) if language == "markdown" else script_blocks(text, language)
        self._block_starts = [block.start for block in self.blocks]

    @cached_property
    def lowered(self) -> str:
        """The text in lower case, at the same offsets."""
        return self.text.replace("İ", "I").lower()  # the one letter that lower() makes longer

    @cached_property
    def code_spans(self) -> list[tuple[int, int]]:
        """The inside of each piece of inline code."""
        return [
            found.span(found.lastindex or 0)
            for block in self.blocks
            if block.kind is not Kind.CODE
            for found in _INLINE_CODE.finditer(self.text, block.start, block.end)
        ]

    @cached_property
    def inline_code(self) -> Ranges:
        return Ranges(self.code_spans)

    @cached_property
    def line_starts(self) -> list[int]:
        lengths = accumulate(map(len, self.text.split("\n")), initial=0)
        return list(map(add, lengths, count()))  # each earlier line also has a line feed

    def block_at(self, offset: int) -> Region:
        return self.blocks[bisect_right(self._block_starts, offset) - 1]

    def code_blocks(self, *languages: str) -> list[Region]:
        return [block for block in self.blocks if block.language in languages]

    def is_code(self, offset: int) -> bool:
        return self.block_at(offset).kind is Kind.CODE or offset in self.inline_code

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column, from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1

    def line_start(self, offset: int) -> int:
        return self.line_starts[bisect_right(self.line_starts, offset) - 1]

    def before(self, offset: int, reach: int = REACH) -> str:
        """The line up to `offset`."""
        return self.text[max(0, offset - reach) : offset].rpartition("\n")[2]

    def after(self, offset: int, reach: int = REACH) -> str:
        """The line from `offset` on."""
        return self.text[offset : offset + reach].partition("\n")[0]

    def follows(self, offset: int, endings: str | tuple[str, ...]) -> bool:
        return self.text.endswith(endings, 0, offset)
