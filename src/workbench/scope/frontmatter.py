"""The fields of a SKILL.md's frontmatter, each with its place in the file.

A YAML library would refuse the many real descriptions that hold a bare `NOT for:`, would turn version
1.10 into 1.1, and cannot say where in a quoted or folded value a word stands. So this reads, leniently,
the part of YAML that frontmatter uses.
"""

import re
from collections.abc import Iterator

from msgspec import Struct, structs

from workbench.scope.passage import Passage, excerpt
from workbench.scope.sentences import mask

_OPENING = re.compile(
    r"^---[ \t]*\n(?=(?:[ \t]*+(?:#.*)?\n){0,20} {0,8}[\"']?[\w-]{1,64}[\"']?[ \t]?:)", re.M
)
_CLOSING = re.compile(r"\n(?:---+|\.\.\.)[ \t]*$", re.M)
_IDENTITY = re.compile(r"^(?:name|description):", re.M)
_LATEST_OPENING = 1000  # characters of title or comment that may stand above the frontmatter
_KEY = re.compile(r"^( *+)[\"']?([\w-][\w -]{0,63}?)[\"']?[ \t]?:(?=\s|$)", re.M)
_LEADING = re.compile(r"(?:\s++|#(?=\s).*+)*+")
_BLOCK_HEADER = re.compile(r"[|>][+\-\d]{0,2}[ \t]*+(?:#.*)?(?:\n\s*+|$)")
_ENTRY = re.compile(r"^( *+)-[ \t]++", re.M)
_QUOTED = {'"': re.compile(r'"(?:[^"\\]++|\\.)*+"', re.S), "'": re.compile(r"'(?:[^']++|'')*+'")}
_ESCAPE = {
    '"': re.compile(r"\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U000[0-9a-fA-F]{5}|\n[ \t]*+|.)"),
    "'": re.compile("''"),
}
_INDENT = re.compile(r"\n[ \t]++")
_COMMENT = re.compile(r"[ \t]#(?=\s)")


class FrontField(Struct, frozen=True):
    """`key` is in lower case with underscores, and nested keys read `metadata.version`."""

    key: str
    values: tuple[Passage, ...]
    is_list: bool = False
    line: int = 1  # where it stands in the file, key and all
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        return ", ".join(" ".join(value.text.split()) for value in self.values)


def find_frontmatter(text: str) -> tuple[int, int, int]:
    """Where the fields start and end, and where the body starts. All are 0 without frontmatter."""
    opening = _OPENING.search(text, 0, _LATEST_OPENING + 200)
    closing = opening and _CLOSING.search(text, opening.end() - 1)
    if not opening or not closing:
        return 0, 0, 0
    above = text[: opening.start()]
    if above.strip() and ("```" in above or not _IDENTITY.search(text, opening.end(), closing.start())):
        return 0, 0, 0
    return opening.end(), closing.start(), closing.end()


def read_fields(raw: str, offset: int, line: int) -> Iterator[FrontField]:
    """`raw` starts at that `offset` and `line` of the file. The spans of values count from its start."""
    counted = 0
    for key, start, end in _entries(raw, 0, len(raw)):
        inner = _entries(raw, start, end) if key == "metadata" else ()
        nested = [(f"{key}.{name}", first, last) for name, first, last in inner]
        for name, first, last in nested or [(key, start, end)]:
            opening = raw.rfind("\n", 0, first) + 1
            line, counted = line + raw.count("\n", counted, opening), opening
            stop = opening + len(raw[opening:last].rstrip())
            field = _field(name, raw, first, last)
            yield structs.replace(field, line=line, start=offset + opening, end=offset + stop)


def _entries(raw: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    keys = _outermost(_KEY, raw, start, end)
    for key, stop in keys:
        yield re.sub("[ -]", "_", key[2].lower()), key.end(), stop


def _outermost(pattern: re.Pattern[str], raw: str, start: int, end: int) -> list[tuple[re.Match[str], int]]:
    """The matches that are indented no further than the first, each with the end of what follows it."""
    found = list(pattern.finditer(raw, start, end))
    outer = [match for match in found if len(match[1]) <= len(found[0][1])]
    return list(zip(outer, [*(match.start() for match in outer[1:]), end], strict=False))


def _field(key: str, raw: str, start: int, end: int) -> FrontField:
    first = _skip_blank(raw, start, end)
    if raw.startswith("- ", first, end) and "\n" in raw[start:first]:
        spans = [(entry.end(), stop) for entry, stop in _outermost(_ENTRY, raw, start, end)]
    elif (
        raw.startswith("[", first, end)
        and (flow := raw[first:end].rstrip()).endswith("]")
        and key != "description"
    ):
        commas = [first + 1 + comma.start() for comma in re.finditer(",", mask(flow[1:-1]))]
        spans = [(a + 1, b) for a, b in zip([first, *commas], [*commas, first + len(flow) - 1], strict=True)]
    else:
        return FrontField(key, (_scalar(raw, start, end),))
    return FrontField(key, tuple(_scalar(raw, *span) for span in spans), is_list=True)


def _skip_blank(raw: str, start: int, end: int) -> int:
    leading = _LEADING.match(raw, start, end)
    return leading.end() if leading else start


def _scalar(raw: str, start: int, end: int) -> Passage:
    """The value without quotes, escapes and indentation. Line breaks stay, as they may part list items."""
    start = _skip_blank(raw, start, end)
    quote = raw[start : min(start + 1, end)]
    quoted = _QUOTED[quote].match(raw, start, end) if quote in _QUOTED else None
    if quoted and _skip_blank(raw, quoted.end(), end) == end:
        value = excerpt(raw, start + 1, quoted.end() - 1).rewrite(_ESCAPE[quote], _unescape)
    elif header := _BLOCK_HEADER.match(raw, start, end):
        value = excerpt(raw, header.end(), end)
    else:
        comment = _COMMENT.search(raw, start, end)
        value = excerpt(raw, start, comment.start() if comment else end)
    return value.rewrite(_INDENT, lambda _: "\n")


def _unescape(escape: re.Match[str]) -> str:
    letter, digits = escape[0][1], escape[0][2:]
    if letter in "xuU" and digits:
        code = int(digits, 16)
        return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
    return {"n": "\n", "t": " ", "r": " ", "\n": ""}.get(letter, letter)


def declared_name(text: str) -> str | None:
    """A SKILL.md's `name`, for a caller that needs nothing else of it."""
    start, end, _ = find_frontmatter(text)
    raw = text[start:end]
    names = [_field(key, raw, *span).text for key, *span in _entries(raw, 0, len(raw)) if key == "name"]
    return names[-1] or None if names else None
