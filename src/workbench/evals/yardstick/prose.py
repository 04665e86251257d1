"""Prose without its letter case, punctuation and layout."""

import re
import unicodedata

_CODE = re.compile(r"```(.*?)```|`([^`]+)`", re.DOTALL)
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=[^\W\d])")
_JOINER = re.compile(r"(?<=[^\W\d])[-,;](?=[^\W\d])|[–—](?!\d)|[，。、！？；：]")
_OPENING, _CLOSING = "\"'“‘«([*_¿¡", "\"'”’»)]*_.,;:!?…"
_MARKUP = frozenset(_OPENING + _CLOSING + "-•#")


def plain(text: str) -> str:
    """Code in backticks stays as it is, and so do signs and the marks inside a number or a path."""
    words: list[str] = []
    for index, piece in enumerate(_CODE.split(unicodedata.normalize("NFC", text))):
        if piece:
            words += piece.split() if index % 3 else _words(piece)
    return " ".join(words)


def _words(prose: str) -> list[str]:
    spaced = _JOINER.sub(" ", _APOSTROPHE.sub("", prose.casefold()))
    return [word.lstrip(_OPENING).rstrip(_CLOSING) for word in spaced.split() if not _MARKUP.issuperset(word)]
