"""Text as a row of words that know how they were written and whether they are denied."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count, pairwise
from typing import NamedTuple

from workbench.analysis.matching.vocabulary import weight
from workbench.text import lexicon
from workbench.text.words import STOP_WORDS, stem

PIECE = re.compile(
    r"""
      \d+ (?:\.\d+)+ | [^\W_]+ (?:\#|\+\+|['’]t\b)?  # a word: 7.3, C#, C++ and "don't" stay whole
    | [,;:!?()\n—] | \.(?!\w)                        # a pause
    """,
    re.VERBOSE,
)
_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_BRITISH_S = re.compile(r"(?<=\w{3}[iy])s(?=(?:e|es|ed|ing|ation|ations)$)")

_DENIALS = frozenset({*lexicon.NEGATIONS, "except", "excluding", "unless", "outside", "unrelated"})
_DENYING_PAIRS = frozenset({("rather", "than"), ("other", "than"), ("instead", "of")})
_ENDS_DENIAL = frozenset(
    {"and", "at", "because", "but", "for", "from", "in", "on", "so", "that", "when", "which"}
)
# "It does not deploy" is about deploying; "I do not use Docker" is not about Docker.
_AUXILIARIES = frozenset({"can", "could", "did", "do", "does", "will", "would"})
_HAVING = frozenset({"contain", "have", "include", "need", "use", "using", "want"})

# The stemmer would give these the stem of a word with another meaning.
_OWN_STEMS = {word: word for word in ("accounting", "marketing", "medication", "requirement")}
_OWN_STEMS["requirements"] = "requirement"

_MEANINGLESS = (STOP_WORDS | _DENIALS) - {"why"}  # "why" asks for a diagnosis


class Word(NamedTuple):
    written: str
    term: str = ""  # the stem; empty for a stop word, a denial or a pause
    parts: tuple[str, ...] = ()  # the stems within a camel-case word
    denied: bool = False


def tokens(text: str, reach: int) -> list[Word]:
    """A denial ("no", "without") covers at most `reach` words, up to the next pause. "Non" covers one."""
    pieces = PIECE.findall(text)
    row = list(map(read_word, pieces))
    lowered = ["", *map(str.lower, pieces), ""]
    for at in compress(count(), map(_may_deny, pieces)):
        if _denies(*lowered[at : at + 3]):
            _deny(row, lowered, at + 1, 1 if lowered[at + 1] == "non" else reach)
    return row


def _deny(row: list[Word], lowered: Sequence[str], start: int, left: int) -> None:
    """Mark the words from `start` on. `lowered` is one ahead of `row`."""
    for at in range(start, len(row)):
        word = lowered[at + 1]
        if not (left and word[0].isalnum()) or word in _ENDS_DENIAL or _denies(*lowered[at : at + 3]):
            return
        if row[at].term and word not in _HAVING:
            row[at], left = row[at]._replace(denied=True), left - 1


def meaningful(row: Sequence[Word]) -> list[Word]:
    return [token for token in row if token.term and weight(token.term)]


def adjacent_pairs(row: Sequence[Word]) -> set[frozenset[str]]:
    """In either order, as "rotating secrets" is "secret rotation"."""
    return {frozenset((left.term, right.term)) for left, right in pairwise(row)}


def compounds(row: Sequence[Word]) -> dict[str, tuple[Word, Word]]:
    """Each two neighbours, by the term that they make when written as one word: "data set", "dataset"."""
    return {term_of((left.written + right.written).lower()): (left, right) for left, right in pairwise(row)}


@lru_cache(maxsize=32768)
def read_word(written: str) -> Word:
    word = written.lower()
    if not written[0].isalnum() or word in _MEANINGLESS or _is_negated_verb(word):
        return Word(written)
    humps = _HUMP.findall(written) if written.isascii() else []
    parts = tuple(term_of(hump.lower()) for hump in humps if 2 < len(hump) < len(written))
    return Word(written, term_of(word), parts)


def term_of(word: str) -> str:
    return _OWN_STEMS.get(word) or stem(_BRITISH_S.sub("z", word))


@lru_cache(maxsize=32768)
def _may_deny(written: str) -> bool:
    word = written.lower()
    return word in _DENIALS or _is_negated_verb(word) or any(word == last for _, last in _DENYING_PAIRS)


def _denies(before: str, word: str, after: str) -> bool:
    if _is_negated_verb(word) or (word == "not" and before in _AUXILIARIES):
        return after in _HAVING
    return word in _DENIALS or (before, word) in _DENYING_PAIRS


def _is_negated_verb(word: str) -> bool:
    return word.endswith(("'t", "’t")) or word == "cannot"
