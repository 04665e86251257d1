"""English text as comparable terms."""

import re
from functools import lru_cache

import Stemmer

_WORD = re.compile(r"[^\W_]+[#+]{0,2}")  # keeps C# and C++ apart from C
_BLANKED = bytes(byte if byte > 127 or chr(byte).isalnum() else ord(" ") for byte in range(256))
_stemmer = Stemmer.Stemmer("english")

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
    return _WORD.findall(text.lower()) if "#" in text or "+" in text else bare_words(text)


def bare_words(text: str) -> list[str]:
    """The runs of letters and digits, in lower case."""
    # Blanking ASCII punctuation is several times faster than the pattern, which only other signs then need.
    pieces = text.lower().encode(errors="replace").translate(_BLANKED).decode().split()
    if text.isascii():
        return pieces
    return [word for piece in pieces for word in ((piece,) if piece.isalnum() else _WORD.findall(piece))]


def lowered_in_place(text: str) -> str:
    """In lower case, with each character where it was. The dotted capital I would grow longer."""
    return text.replace("İ", "i").lower()


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]
