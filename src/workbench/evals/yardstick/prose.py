"""Prose without its letter case, punctuation and layout."""

import re
import unicodedata
from functools import lru_cache

_CODE = re.compile(r"```(.*?)```|`([^`]+)`", re.DOTALL)
# Both begin with the mark itself and then look behind it, which lets a search leap from mark to mark.
_APOSTROPHE = re.compile(r"['’](?<=\w.)(?=[^\W\d])")
_JOINER = re.compile(r"[-,;–—，。、！？；：](?:(?<=[^\W\d][-,;])(?=[^\W\d])|(?<=[–—])(?!\d)|(?<![-,;–—]))")
_OPENING, _CLOSING = "\"'“‘«([*_¿¡", "\"'”’»)]*_.,;:!?…"
_NOT_ALPHANUMERIC = bytes(code for code in range(128) if not chr(code).isalnum())
_MARKUP = frozenset(_OPENING + _CLOSING + "-•#")


def same_prose(one: str, other: str) -> bool:
    # Most edits change a letter or a digit, which is far quicker to see.
    return one == other or (_letters(one) == _letters(other) and plain(one) == plain(other))


def _letters(text: str) -> bytes:
    folded = unicodedata.normalize("NFC", text).casefold()
    return folded.encode("ascii", "ignore").translate(None, _NOT_ALPHANUMERIC)


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Code in backticks stays as it is, and so do signs and the marks inside a number or a path."""
    words: list[str] = []
    for index, piece in enumerate(_CODE.split(unicodedata.normalize("NFC", text))):
        if piece:
            words += piece.split() if index % 3 else _words(piece)
    return " ".join(words)


def _words(prose: str) -> list[str]:
    spaced = _JOINER.sub(" ", _APOSTROPHE.sub("", prose.casefold()))
    return [
        word if word.isalpha() else word.lstrip(_OPENING).rstrip(_CLOSING)
        for word in spaced.split()
        if word[0] not in _MARKUP or not _MARKUP.issuperset(word)
    ]
