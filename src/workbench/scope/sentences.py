"""Sentences, found in masked text, where asides, code and quotations hide."""

import re

Span = tuple[int, int]

HIDDEN = "░"

_LITERAL = re.compile(r"""`[^`]{1,200}`|"[^"]{1,200}"|“[^”]{1,200}”|'(?<!\w')(?=\S)[^']{1,80}'(?!\w)""")
_BRACKET = re.compile(r"[()\[\]]")
_SENTENCE_END = re.compile(
    r"""
    (?=[.!?。\n]|\ [DNUWTI])  # lets the engine pass over ordinary characters quickly
    (?: [.!?] (?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bincl\.)(?<!\bcf\.)(?<![.\ ]\.)
              (?!(?<=etc\.)\ [a-z(→—-]) (?=\s|$)
      | [。\n]
      # A label starts afresh, full stop or not.
      | \ (?<!not\ )(?<!NOT\ )(?<!USE\ )(?<!TRIGGER\ )(?<!NEVER\ )
        (?=DO\ NOT|DON'T|NOT\ FOR|USE\ (?:FOR|WHEN)|WHEN:|TRIGGERS?\b|INVOKES:
          |Not\ for\b|Do\ (?:not|NOT)\ use|Don't\ use)
    )""",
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
