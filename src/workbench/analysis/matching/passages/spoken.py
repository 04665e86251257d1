"""Text as a row of words that know whether the input is said to lack them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from workbench.analysis.matching.passages.verbs import FRAMING_STEMS
from workbench.analysis.matching.tokens import term_of
from workbench.text.words import STOP_WORDS

_PIECE = re.compile(r"[a-zA-Z]+-to-[a-zA-Z]+|[^\W_]+(?:#|\+\+|['’]\w+)?|[,;:!?()—|→]|\.(?!\w)")
_MEASURE = re.compile(r"\d+-[^\W\d]")  # in "64-bit" the figure names a class, and its term ends in a hyphen
_LACKING = frozenset(
    {"no", "non", "without", "lack", "lacks", "lacking", "missing", "except", "excluding", "unless"}
)
_NEGATED = frozenset({"not", "never", "isn't", "aren't", "don't", "doesn't", "hasn't", "haven't", "wasn't"})
_AUXILIARIES = frozenset({"do", "does", "did", "will", "can", "should", "would", "don't", "doesn't"})
_HAVING = frozenset({"have", "has", "contain", "contains", "include", "carry"})
_OPENS_A_DENIAL = _HAVING | {"a", "an", "any", "the", "it", "it's", "they", "be", "than", "in", "of"}
_WITHIN_A_DENIAL = frozenset({"is", "are", "or", "has", "have"})
_AFTER_EXCEPT = frozenset({"for", "on", "those", "with", "when", "if", "in", "that"})
_DENIAL_REACH = 3


class Spoken(NamedTuple):
    written: str
    term: str  # "" for a word of grammar, or a pause
    denied: bool
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.written)


@lru_cache(maxsize=8192)
def spoken(text: str) -> tuple[Spoken, ...]:
    """Only a denial of what the input has or is counts. "Does not read scans" speaks of scans."""
    return tuple(_words(text))


def _words(text: str) -> Iterator[Spoken]:
    pieces = list(_PIECE.finditer(text))
    lowered = ["", *(piece[0].lower().replace("’", "'") for piece in pieces), ""]
    left, denial = 0, ""
    for piece, before, word, after in zip(pieces, lowered, lowered[1:], lowered[2:], strict=False):
        term = ""
        if _denies(before, word, after):
            left, denial = 1 if word == "non" else 0 if left else _DENIAL_REACH, word
        elif not word[0].isalnum() or word in STOP_WORDS or word in _NEGATED | _HAVING or "'t" in word:
            opens = left == _DENIAL_REACH and word in _OPENS_A_DENIAL
            left *= opens or word in _WITHIN_A_DENIAL or (denial.startswith("exc") and word in _AFTER_EXCEPT)
        else:
            term = term_of(word.removesuffix("'s").removesuffix("'d"))
            term += "-" * bool(_MEASURE.match(text, piece.start()))
            left *= not (term in FRAMING_STEMS and word.endswith("ed"))  # "not supported"
        yield Spoken(
            piece[0], term, bool(term) and bool(left) != text.startswith("-free", piece.end()), piece.start()
        )
        left -= bool(term and left)


def _denies(before: str, word: str, after: str) -> bool:
    if word in _NEGATED:
        of_an_action = word in _AUXILIARIES or before in _AUXILIARIES or word == "never"
        return after in _HAVING or not (of_an_action or before == "" or after in ("only", "just"))
    return (word in _LACKING and after != "longer") or (word, after) in (("other", "than"), ("free", "of"))
