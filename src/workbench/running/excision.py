"""A skill's text without one of its exclusions."""

import re
from collections.abc import Iterable

Span = tuple[int, int]

_SENTENCE_START = re.compile(
    r"""(?: [.!?]["')*_]*\s+ | \n[ \t]*\n\s* | ^[ \t]*(?:[-*+]|\d+[.)])[ \t]+ | ^\#.*\n | ^---\n
          | ^[a-z][\w-]*:[ \t]+(?:[>|][-+]?\n[ \t]+|["'])? )""",
    re.MULTILINE | re.VERBOSE,
)
_SENTENCE_END = re.compile(
    r"""[.!?](?=\s|["']\s*$|\Z)
        | (?= ["']?\n(?:[ \t]*\n|[ \t]*(?:[-*+]|\d+[.)])[ \t]|\#|---|[a-z][\w-]*:|\Z) | \Z )""",
    re.MULTILINE | re.VERBOSE,
)
_JOINT = r"(?:\s*[,;]\s*(?:(?:and|or|nor)\s+)?|\s+(?:and|or|nor)\s+)"
_BARE_MARKER = re.compile(r"[ \t]*(?:[-*+]|\d+[.)])?[ \t]*")


def without_clause(text: str, clause: Span, others: Iterable[Span]) -> str:
    """Its whole sentence goes, unless `others`, the file's other clauses, have a share in that."""
    start, end = clause
    starts_a_line = text[:start][-1:] in ("", "\n") and text[end : end + 1] in ("", "\n")
    if not starts_a_line:
        opening = max((found.end() for found in _SENTENCE_START.finditer(text, 0, start)), default=0)
        closing = _SENTENCE_END.search(text, max(start, end - 1))
        sentence = opening, max(end, closing.end() if closing else end)
        if any(each != clause and each[0] < sentence[1] and sentence[0] < each[1] for each in others):
            return _without_item(text, start, end)
        start, end = sentence
    head, tail = text[:start], text[end:].lstrip(" ")
    line_start = head.rfind("\n") + 1
    if _BARE_MARKER.fullmatch(head[line_start:]) and tail[:1] in ("", "\n"):
        return head[:line_start] + tail[1:]
    return (head.rstrip(" ") if tail[:1] in ("", "\n", '"', "'") else head) + tail


def _without_item(text: str, start: int, end: int) -> str:
    if joint := re.compile(_JOINT).match(text, end):
        return text[:start] + text[joint.end() :]
    return re.sub(rf"{_JOINT}\Z", "", text[:start]) + text[end:]
