"""Finds a value on token boundaries: `gpt-4` is not in `gpt-4o`, `gpt-4.1` or `gpt-4-turbo`."""

import re
from collections.abc import Iterator

BARE_VERSION = re.compile(r"v?\d+(?:\.\d+)*")

# A version may carry a variant, as in `node:18-alpine`. A pre-release is another version.
_VARIANT = r"-(?!rc|alpha|beta|pre|dev|next|canary)[a-z]"


class Token:
    """Any run of white space in the value matches any other, so rewrapped text is still found."""

    def __init__(self, value: str, *, is_version: bool = False, is_address: bool = False) -> None:
        words = value.split()
        self.anchor = max(words, key=len)  # text without this cannot hold the value
        self._first = value[0]
        self._is_bare = bool(BARE_VERSION.fullmatch(value))
        body = r"\s++".join(map(re.escape, words))
        self._pattern = re.compile(body + _right_edge(value[-1], is_version, is_address))

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for found in self._pattern.finditer(text):
            if self._starts_token(text[max(0, found.start() - 8) : found.start()]):
                yield found.span()

    def _starts_token(self, before: str) -> bool:
        last = before[-1:]
        if self._is_bare:
            return not re.search(r"\d\.?$", before) and (
                not _is_word(last) or bool(_GLUED_NAME.search(before))
            )
        if self._first == "-":
            return not _is_word(last) and last != "-"
        if _is_word(self._first):
            if before.endswith("__") and before[-3:-2].isalnum():
                return True  # the last part of a tool's name, as in `server__tool`
            return not _is_word(last) and not (last == "-" and _is_word(before[-2:-1]))
        return True


_GLUED_NAME = re.compile(r"(?:\bv|python|node(?:js)?|net|go|java|jdk|php|ruby|cuda)$")


def _is_word(character: str) -> bool:
    return character.isascii() and (character.isalnum() or character == "_")


def _right_edge(last: str, is_version: bool, is_address: bool) -> str:
    if not _is_word(last):
        return ""
    word = "[A-Za-z0-9_]"  # scripts without spaces, such as Chinese, set no other boundary
    hyphen = f"(?!-{word})"
    if last.isdigit():
        return rf"(?!{word}|\.\d)" + (f"(?:{hyphen}|(?={_VARIANT}))" if is_version else hyphen)
    return f"(?!{word}){hyphen}" + (rf"(?!\.{word})" if is_address else "")
