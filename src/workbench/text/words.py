"""English text as comparable terms."""

import re
from functools import lru_cache

import Stemmer

_WORD = re.compile(r"[^\W_]+[#+]{0,2}")  # keeps C# and C++ apart from C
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
    return _WORD.findall(text.lower())


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(_stemmer.stemWord(word))


def terms(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem(word) for word in words(text) if word not in STOP_WORDS]
