"""Sentences, found in masked text, where asides, code and quotations hide."""

import re

Span = tuple[int, int]

HIDDEN = "░"

_LITERAL = re.compile(r"""`[^`]{1,200}`|"[^"]{1,200}"|“[^”]{1,200}”|'(?<!\w')(?=\S)[^']{1,80}'(?!\w)""")
_BRACKET = re.compile(r"[()\[\]]")
# Every choice opens with one plain character, so that a search can leap from one such character to the next.
_SENTENCE_END = re.compile(
    r"""
      \. (?=\s|$) (?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bincl\.)(?<!\bcf\.)(?<![.\ ]\.)
         (?!(?<=etc\.)\ [a-z(→—-])
    | !(?=\s|$) | \?(?=\s|$) | 。 | \n
    # A label starts afresh, full stop or not.
    | \ (?=DO\ NOT|DON'T|NOT\ FOR|USE\ (?:FOR|WHEN)|WHEN:|TRIGGERS?\b|INVOKES:
          |Not\ for\b|Do\ (?:not|NOT)\ use|Don't\ use)
        (?<!not\ )(?<!NOT\ )(?<!USE\ )(?<!TRIGGER\ )(?<!NEVER\ )
    """,
    re.VERBOSE,
)
_LEADING_EDGE = " \t\n,;:—–"
_EDGE = f"{_LEADING_EDGE}."


def mask(text: str) -> str:
    """The same length of text, with whatever stands inside brackets, backticks and quotes hidden."""
    text = _LITERAL.sub(_hidden_inside, text)
    if ")" not in text and "]" not in text:
        return text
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


def _hidden_inside(match: re.Match[str]) -> str:
    literal = match[0]
    return f"{literal[0]}{HIDDEN * (len(literal) - 2)}{literal[-1]}"


def sentences(masked: str) -> list[Span]:
    return split(_SENTENCE_END, masked, (0, len(masked)))


def split(separator: re.Pattern[str], masked: str, span: Span) -> list[Span]:
    """The non-empty stretches of `span` between separators."""
    start, end = span
    pieces = []
    for match in separator.finditer(masked, start, end):
        piece = trim(masked, start, match.start())
        if piece[0] < piece[1]:
            pieces.append(piece)
        start = match.end()
    piece = trim(masked, start, end)
    return [*pieces, piece] if piece[0] < piece[1] else pieces


def trim(masked: str, start: int, end: int) -> Span:
    """Without the spaces and punctuation at its edges. A leading dot stays: .NET, .env."""
    piece = masked[start:end].lstrip(_LEADING_EDGE)
    first = end - len(piece)
    return first, first + len(piece.rstrip(_EDGE))
