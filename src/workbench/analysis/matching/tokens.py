"""Text as a row of words that know how they were written and whether they are denied."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workbench.text.words import STOP_WORDS, stem

_PIECE = re.compile(
    r"""
      (?P<word> \d+(?:\.\d+)+ | [^\W_]+ (?:\#|\+\+|['’]t\b)? )  # 7.3, C#, C++ and "don't" stay whole
    | [,;:!?()\n—] | \.(?!\w)                                   # a pause, which ends a denial
    """,
    re.VERBOSE,
)
_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_BRITISH = re.compile(r"(?<=\w{3}[iy])s(?=(?:e|es|ed|ing|ation|ations)$)")

_DENIALS = frozenset(
    {
        "no",
        "not",
        "non",
        "without",
        "never",
        "neither",
        "nor",
        "unrelated",
        "outside",
        "except",
        "unless",
        "excluding",
        "lacks",
        "lacking",
    }
)
_DENIAL_PHRASES = frozenset({("rather", "than"), ("other", "than"), ("instead", "of")})
_AUXILIARIES = frozenset({"do", "does", "did", "can", "could", "will", "would"})
# "It does not deploy" is about deploying; "I do not use Docker" is not about Docker.
_HAVING = frozenset({"have", "need", "want", "use", "using", "contain", "include"})
_ENDS_DENIAL = frozenset(
    {"but", "and", "so", "because", "when", "in", "on", "at", "for", "from", "that", "which"}
)


class Token(NamedTuple):
    written: str
    term: str  # the stem; empty for a stop word, a denial or a pause
    parts: tuple[str, ...] = ()  # the stems in a camel-case word
    denied: bool = False


def tokens(text: str, reach: int) -> list[Token]:
    """A denial ("no", "without") covers at most `reach` words that carry meaning; "non" covers one."""
    found = [(piece[0], piece[0].lower(), bool(piece["word"])) for piece in _PIECE.finditer(text)]
    lowered = ["", *(lower for _, lower, _ in found), ""]
    row, left = [], 0
    for place, (written, lower, is_word) in enumerate(found):
        before, after = lowered[place], lowered[place + 2]
        if not is_word or lower in _ENDS_DENIAL:
            left = 0
        elif _denies(before, lower, after):
            left = 1 if lower == "non" else reach
        elif lower not in STOP_WORDS and lower not in _DENIALS and not _is_contraction(lower):
            row.append(Token(written, term_of(lower), tuple(_parts(written)), left > 0))
            left -= lower not in _HAVING
            continue
        row.append(Token(written, ""))
    return row


def term_of(lower: str) -> str:
    return stem(_BRITISH.sub("z", lower))


def _denies(before: str, word: str, after: str) -> bool:
    if _is_contraction(word) or (word == "not" and before in _AUXILIARIES):
        return after in _HAVING
    return word in _DENIALS or (before, word) in _DENIAL_PHRASES


def _is_contraction(word: str) -> bool:
    return word.endswith(("'t", "’t")) or word == "cannot"


def _parts(written: str) -> Iterator[str]:
    humps = _HUMP.findall(written) if written.isascii() else []
    if len(humps) > 1:
        yield from (term_of(hump.lower()) for hump in humps if len(hump) > 2)
