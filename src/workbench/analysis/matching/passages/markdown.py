"""Markdown as statements: its frontmatter, prose, tables, comments and code."""

import re
from collections.abc import Iterator
from functools import lru_cache

from workbench.analysis.matching.passages.frames import Frame, frame_of, innermost
from workbench.analysis.matching.passages.scripts import script_statements
from workbench.analysis.matching.passages.statement import StatementKind, TextStatement
from workbench.scope.blocks import MarkdownBlock, read_blocks
from workbench.scope.frontmatter import find_frontmatter, read_fields
from workbench.scope.sentences import mask, sentences
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_FILLER = "\N{ZERO WIDTH SPACE}"
_HTML = re.compile(
    r"`[^`\n]*`|(<!--|-->|</?(?:details|summary|p|div|b|i|em|strong|br|ul|li|sub|small)\b[^<>\n]*>)"
)
_TAG_LINE = re.compile(r"^<(/?)([\w-]{1,40})>$", re.MULTILINE)
_MARKUP = re.compile(r"(`[^`]*`)|\]\([^()]*\)|\[!\w+\]|[*\[\]]|(?<!\w)_+|_+(?!\w)|^[#> ]+|\n[> ]+(?=\S)")
_CODE_BLOCK = re.compile(r"^[ \t>]*(`{3,}|~{3,})[^\n`]*\n(.*?)(?:^[ \t>]*\1|\Z)", re.MULTILINE | re.DOTALL)
_STRUCK_OUT = re.compile(r"~~([^~]+)~~")
_REFUSING_CELL = re.compile(
    rf"(?:no|n|not yet|false|never|none|n/a|[-–—x×]|{any_of(lexicon.CROSSES)})\W*", re.IGNORECASE
)
_ASKS_FOR_SUPPORT = re.compile(
    r"support|scope|handl|cover|work|status|allow|accept|availab|\bok\b", re.IGNORECASE
)
_LONGEST_LABEL = 8  # words of a paragraph that serves as a heading


def markdown_statements(text: str) -> list[TextStatement]:
    start, end, body = find_frontmatter(text)
    # An agent reads comments and HTML, so only their marks go. Every offset stays as it was.
    visible = re.sub(r"[^\n]", " ", text[:body]) + _HTML.sub(_filler, _TAG_LINE.sub(_as_heading, text[body:]))
    found = [*_frontmatter(text, start, end), *_Outliner(visible).statements()]
    return sorted(found, key=lambda statement: statement.start)


def _filler(found: re.Match[str]) -> str:
    """Not spaces, which at the start of a line would make code of it."""
    return f"{_FILLER * (len(found[1]) - 1)} " if found[1] else found[0]


def _as_heading(tag: re.Match[str]) -> str:
    """`<limits>` alone on a line heads a section, and `</limits>` ends it."""
    return "##".ljust(len(tag[0])) if tag[1] else f"# {tag[2]}"


def _frontmatter(text: str, start: int, end: int) -> Iterator[TextStatement]:
    for field in read_fields(text[start:end], start, 1):
        if field.key in ("name", "version"):
            continue
        frame = "claim" if field.key == "description" else innermost("plain", frame_of(field.key))
        first = text.index(":", field.start) + 1
        for left, right in _sentences(text, first, field.end):
            prose = _prose(text[left:right]).strip("\"'>|- ")
            yield TextStatement(left, right, prose, "sentence", field.start, field.start, "", frame)


def _sentences(text: str, start: int, end: int) -> list[tuple[int, int]]:
    return [(start + left, start + right) for left, right in _sentences_of(text[start:end])]


@lru_cache(maxsize=4096)  # most blocks of the new text were in the old
def _sentences_of(raw: str) -> list[tuple[int, int]]:
    # Marks of emphasis would hide a full stop, and the quotes of a YAML value all of them.
    plain = re.sub(r"""[*\n]|^\s*["'>|]-?""", lambda found: " " * len(found[0]), raw.replace(_FILLER, " "))
    spans = sentences(mask(plain))
    return [(left, right + raw.startswith("?", right)) for left, right in spans]


@lru_cache(maxsize=8192)
def _prose(raw: str) -> str:
    plain = _MARKUP.sub(lambda found: found[1] or " " * found[0].startswith("\n"), raw.replace(_FILLER, ""))
    return " ".join(_STRUCK_OUT.sub("", plain).replace("’", "'").split())


class _Outliner:
    """Walks the blocks, keeping the headings, lead-in and table header that stand over each."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._headings: list[tuple[int, str]] = []  # by level
        self._leads: list[str] = [""]  # the paragraph before a list, then each item around this one
        self._columns: list[str] = []
        self._section = self._block = 0

    def statements(self) -> Iterator[TextStatement]:
        code = list(_CODE_BLOCK.finditer(self._text))[::-1]
        for block in read_blocks(self._text):
            while code and code[-1].start() < block.start:
                yield from self._code(code.pop())
            yield from self._read(block)
        while code:
            yield from self._code(code.pop())

    def _code(self, fenced: re.Match[str]) -> Iterator[TextStatement]:
        return script_statements(self._text, *fenced.span(2), within=(self._block, self._section))

    def _read(self, block: MarkdownBlock) -> Iterator[TextStatement]:
        if block.depth == 0:
            self._block = block.start
        if block.kind == "heading":
            yield self._heading(block, _prose(self._text[block.start : block.end]))
        elif block.kind == "header":
            self._columns = [_prose(self._text[start:end]) for start, end in block.cells]
        elif block.kind == "row":
            yield from self._row(block)
        else:
            listed = block.kind == "item"
            self._leads = (
                self._leads[: block.depth + 1] if listed or block.depth or self._awaits_text() else [""]
            )
            spans = _sentences(self._text, block.start, block.end)
            for start, end in spans:
                kind: StatementKind = "item" if listed and len(spans) == 1 else "sentence"
                yield self._statement(start, end, _prose(self._text[start:end]), kind)
            last = _prose(self._text[spans[-1][0] : block.end]) if spans else ""
            if listed:
                self._leads.append(last)
            elif not block.depth:
                is_label = len(spans) == 1 and len(last.split()) <= _LONGEST_LABEL and not last.endswith(".")
                self._leads = [last if is_label or last.endswith((":", "?")) else ""]

    def _awaits_text(self) -> bool:
        """A lead-in that no list has followed introduces the next paragraph."""
        return len(self._leads) == 1

    def _heading(self, block: MarkdownBlock, prose: str) -> TextStatement:
        raw = self._text[block.start : block.end]
        level = len(raw) - len(raw.lstrip("#")) or 2
        self._headings = [each for each in self._headings if each[0] < level]
        self._section, self._leads = block.start, [""]
        statement = self._statement(block.start, block.start + len(raw.rstrip()), prose, "heading")
        self._headings.append((level, prose))
        return statement

    def _row(self, row: MarkdownBlock) -> Iterator[TextStatement]:
        cells = [(_prose(self._text[start:end]), start, end) for start, end in row.cells]
        frames = [frame_of(column) for column in self._columns]
        if {"claim", "exclusion"} <= set(frames):  # side by side, so a row is not one thought
            for (prose, start, end), frame in zip(cells, frames, strict=False):
                yield self._statement(start, end, prose, "item", frame)
            return
        worded = [
            "not supported" if _REFUSING_CELL.fullmatch(prose) and _ASKS_FOR_SUPPORT.search(column) else prose
            for (prose, _, _), column in zip(cells, self._columns, strict=False)
        ]
        end = row.start + len(self._text[row.start : row.end].rstrip())
        yield self._statement(row.start, end, ": ".join(filter(None, worded)), "sentence", *frames[:1])

    def _statement(
        self, start: int, end: int, prose: str, kind: StatementKind, *inner: Frame
    ) -> TextStatement:
        labels = [label for label in (*(heading for _, heading in self._headings), *self._leads) if label]
        frames = [frame_of(label) for label in labels]
        if self._headings and self._headings[0][0] == 1 and frames[:1] == ["claim"] and len(frames) > 1:
            frames = frames[1:]  # a title such as "Support tickets" frames nothing below its sections
        frame = innermost(*frames, *inner)
        return TextStatement(start, end, prose, kind, self._block, self._section, "".join(labels[-1:]), frame)
