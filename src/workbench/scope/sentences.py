"""Sentences and inline lists. Both are found in masked text, where asides, code and quotations hide."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

HIDDEN = "░"

_LITERAL = re.compile(r"""`[^`]{1,200}`|"[^"]{1,200}"|“[^”]{1,200}”|'(?<!\w')(?=\S)[^']{1,80}'(?!\w)""")
_BRACKET = re.compile(r"[()\[\]]")
_SENTENCE_END = re.compile(
    r"""
      [.!?](?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bincl\.)(?<!\bcf\.)(?<!\.\.)(?<!\ \.)
        (?!(?<=etc\.)\ [a-z(→—-])(?=\ |$)
    | 。
    | \ (?<!NOT\ )(?<!not\ )(?<!NEVER\ )(?<![A-Z]{3}\ )   # a label in capitals starts afresh, full stop or not
        (?=(?:DO\ NOT|DON'T|NOT\ FOR|USE\ (?:FOR|WHEN)|WHEN:|TRIGGERS?\b|INVOKES:))
    """,
    re.VERBOSE,
)
_EDGE = " \t\n,;:.—–"


def mask(text: str) -> str:
    """The same length of text, with whatever stands inside brackets, backticks and quotes hidden."""
    text = _LITERAL.sub(lambda match: match[0][0] + HIDDEN * (len(match[0]) - 2) + match[0][-1], text)
    opened: list[int] = []
    asides: list[Span] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            while asides and asides[-1][0] >= start:
                asides.pop()
            asides.append((start, bracket.start()))
    parts, done = [], 0
    for start, end in asides:
        parts += [text[done:start], HIDDEN * (end - start)]
        done = end
    return "".join(parts) + text[done:]


def sentences(masked: str) -> list[Span]:
    return split(_SENTENCE_END, masked, (0, len(masked)))


def split(separator: re.Pattern[str], masked: str, span: Span) -> list[Span]:
    """The non-empty stretches of `span` between separators."""
    start, end = span
    pieces = []
    for match in separator.finditer(masked, start, end):
        pieces.append(trim(masked, start, match.start()))
        start = match.end()
    pieces.append(trim(masked, start, end))
    return [(first, last) for first, last in pieces if first < last]


def trim(masked: str, start: int, end: int) -> Span:
    """Without the spaces and punctuation at its edges. A leading dot stays: .NET, .env."""
    piece = masked[start:end]
    first = end - len(piece.lstrip(_EDGE.replace(".", "")))
    return first, max(first, start + len(piece.rstrip(_EDGE)))


_SEMICOLON = re.compile(r";| \| | [-•] (?=[A-Z])|(?:^| )\(░{1,2}\) (?=\w)")
_COMMA = re.compile(r",(?= )|(?<=░\)) (?=(?:or|and) )")
_OR = re.compile(r" (?=n?or )")
_CONJUNCTION = re.compile(r"(?:and/or|n?or|and) ")
_ITEM_LEAD = re.compile(r"(?:(?:and/or|n?or|and) )?(?:not )?(?:(?:for|when|if|to|as) )?", re.I)
_CONTINUATION = re.compile(
    r"""(?:which|who|where|whose|because|since|so|but|even|including|such\ as|like|e\.g|i\.e|etc|especially
         |unless|except|rather|instead|not(?!\ for)|no|with|without|then|it|they|that|this|these|those|use|see)\b""",
    re.VERBOSE,
)
_OPENS_A_LIST = re.compile(r"\b(?:such as|including|like|e\.g\.|without any)[ ,]|: | [—–] ")
_PREPOSITION = re.compile(r"\b(?:of|in|on|for|with|without|to|from|by|that|into|across|about|is|are|has)\b")
_PARALLEL_START = re.compile(
    r"(?P<gerund>\w{2,}ing )|(?P<article>(?:an?|the) )|(?P<link>(?:for|when|if|as) )", re.I
)


def list_items(masked: str, span: Span) -> list[Span]:
    """The items of "a, b (x, y), or c". Semicolons, where there are any, outrank commas."""
    items = split(_SEMICOLON, masked, span)
    if len(items) == 1:
        items = _comma_items(masked, items[0])
    if len(items) == 1:
        items = _alternatives(masked, items[0])
    return [item for start, end in items if (item := _without_lead(masked, start, end))[0] < item[1]]


def _comma_items(masked: str, span: Span) -> list[Span]:
    items: list[Span] = []
    previous, inner_list = "", False
    for start, end in split(_COMMA, masked, span):
        piece = masked[start:end]
        last = bool(_CONJUNCTION.match(piece))
        if items and (_continues(previous, piece) or (inner_list and not _is_fresh(previous, piece))):
            items[-1] = (items[-1][0], end)
            inner_list = inner_list and not last
        else:
            items.append((start, end))
            inner_list = last  # the outer list has ended, so further commas belong to its last item
        inner_list = inner_list or bool(_OPENS_A_LIST.search(piece))
        previous = piece
    return items


def _continues(previous: str, piece: str) -> bool:
    """Is this a remark on the piece before, or the object of a bare verb ("adding, or removing tags")?"""
    bare_verb = previous.endswith("ing") and " " not in previous
    return bool(_CONTINUATION.match(piece)) or (bare_verb and "ing " in f"{piece} "[:24] and "ing" in piece)


def _is_fresh(previous: str, piece: str) -> bool:
    """After a closing aside, or with a lead of its own, a piece is an item whatever came before."""
    return previous.endswith(")") or piece.startswith(("for ", "or for ", "when ", "or when "))


def _alternatives(masked: str, span: Span) -> list[Span]:
    """ "A or B" is two items only when each half could stand alone."""
    halves = split(_OR, masked, span)
    if len(halves) != 2:
        return [span]
    left, right = (masked[start:end] for start, end in halves)
    right = right.partition(" ")[2]
    if min(left.count(" "), right.count(" ")) < 1 or _OPENS_A_LIST.search(left):
        return [span]
    first, second = (match and match.lastgroup for match in map(_PARALLEL_START.match, (left, right)))
    parallel = first == second and (first or not _PREPOSITION.search(left))
    return halves if parallel or second == "link" else [span]


def _without_lead(masked: str, start: int, end: int) -> Span:
    lead = _ITEM_LEAD.match(masked, start, end)
    return (lead.end() if lead else start), end


def asides(masked: str, span: Span) -> Iterator[Span]:
    """What stands inside each pair of round brackets."""
    for match in re.compile(r"\(░++\)").finditer(masked, *span):
        yield match.start() + 1, match.end() - 1
