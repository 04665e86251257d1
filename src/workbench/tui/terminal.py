"""What the terminal can show, as far as the environment tells."""

import codecs
import os
import unicodedata
from functools import cache, partial

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    "-": "─━–—‑−▔▄",
    "_": "▁",
    "=": "▅▆",
    "|": "│┃▏▕▊▎",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯",
    "#": "▇█■",
    ".": "·…░▂▃",
    "*": "•",
    ">": "→▸›≥",
    "<": "←‹≤",
    "^": "↑",
    "v": "↓▾",
    "x": "×",
    "'": "‘’",
    '"': "“”",
}
_ASCII = {character: plain for plain, characters in _LOOKALIKES.items() for character in characters}


def wants_no_color() -> bool:
    return "NO_COLOR" in os.environ


def has_few_colors() -> bool:
    term = os.environ.get("TERM", "")
    return not os.environ.get("COLORTERM") and not any(
        word in term for word in ("256", "direct", "kitty", "ghostty", "alacritty", "foot", "wezterm")
    )


def speaks_utf8() -> bool:
    """With no locale set at all, as in most containers, the terminal nearly always does."""
    named = _locale()
    return not named or "utf" in named.lower()


def read_keys_in_the_locale() -> None:
    """Textual reads strict UTF-8, so one accented key on a Latin-1 terminal would end the app."""
    from textual.drivers import linux_driver

    try:
        decoder = codecs.getincrementaldecoder(_locale().partition(".")[2].partition("@")[0] or "utf-8")
    except LookupError:
        decoder = codecs.getincrementaldecoder("utf-8")
    vars(linux_driver)["getincrementaldecoder"] = lambda _: partial(decoder, "replace")


def _locale() -> str:
    ctype = os.environ.get("LC_CTYPE")
    coerced = ctype == "C.UTF-8"  # what Python itself sets when it finds the C locale
    return os.environ.get("LC_ALL") or (None if coerced else ctype) or os.environ.get("LANG") or ""


class AsciiOnly(LineFilter):
    """Draw the whole screen in ASCII, keeping every cell in its place."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else Segment(to_ascii(segment.text), segment.style)
            for segment in segments
        ]


def to_ascii(text: str) -> str:
    width = cell_len(text)
    return "".join(map(_stand_in, text)).ljust(width)[:width]


@cache
def _stand_in(character: str) -> str:
    bare = _ASCII.get(character) or unicodedata.normalize("NFKD", character)[0]
    return (bare if bare.isascii() else "?") * cell_len(character)
