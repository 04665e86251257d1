"""English text as comparable terms."""

import re
from functools import lru_cache

import Stemmer

from workbench.text.decoding import beyond_ascii

_WORD = re.compile(r"[^\W_]+[#+]{0,2}")  # keeps C# and C++ apart from C
_SIGN_AFTER_A_WORD = re.compile(r"[#+](?<=[^\W_].)")
_BARE_WORD = re.compile(r"[^\W_]+")
_FOLDED = bytes(byte if byte > 127 or chr(byte).isalnum() else ord(" ") for byte in range(256)).lower()
_MOST_SIGNS = 30  # each takes a pass over the text
_stemmer = Stemmer.Stemmer("english", 0)  # without a cache of its own, since `stem` has one

STOP_WORDS = frozenset(
    """
    a about after all also am an and any are as at be because been before being both but by can could d did do
    does doing e each eg etc for from g had has have having he her here his how i ie if in into is it its just
    ll m may me might more most must my of on or other our own please re s shall she should so some such t
    than that the their them then there these they this those through to too us ve very via was we were what
    when where whether which while who why will with would you your
    """.split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    """Lower-case words, split at hyphens, underscores and other punctuation."""
    has_a_signed_word = ("#" in text or "+" in text) and _SIGN_AFTER_A_WORD.search(text)
    return _WORD.findall(text.lower()) if has_a_signed_word else bare_words(text)


def bare_words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    # Work on bytes is several times faster than the pattern, or than `lower` on text that is not all ASCII.
    utf8 = text.encode(errors="replace").translate(_FOLDED)
    if not utf8.isascii():
        signs = set(beyond_ascii(utf8))
        if len(signs) > _MOST_SIGNS or any(sign != sign.lower() for sign in signs):
            return _BARE_WORD.findall(text.lower())
        for sign in signs:
            if not sign.isalnum():
                utf8 = utf8.replace(sign.encode(), b" ")
    return utf8.decode().split()


def lowered_in_place(text: str) -> str:
    """In lower case, with each character where it was. The dotted capital I would grow longer."""
    return text.replace("İ", "i").lower()


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]


def term_set(text: str) -> set[str]:
    return set(map(stem, set(words(text)) - STOP_WORDS))
