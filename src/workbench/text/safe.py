"""Repository text stays text: on a terminal, in Markdown and in a spreadsheet."""

import json
import re

# Controls, bidi and other invisible formatting, line separators, lone surrogates and tag characters.
_HIDDEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff"
    "\ud800-\udfff\U000e0000-\U000e007f]"
)
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|~&#!$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^([0-9]{1,9})([.)](?: |$))")
_AUTOLINK = re.compile(r"@(?=\w)|:(?=//)|(?<=www)\.", re.IGNORECASE)
_PLAIN_BYTES = bytes(range(128))


def visible(text: str) -> str:
    """Spell out every character that a terminal would obey or hide. Tabs and line feeds stay."""
    return _HIDDEN.sub(_spell, text)


def one_line(text: str) -> str:
    return " ".join(visible(text).split())


def excerpt(text: str, width: int) -> str:
    """One line of at most `width` characters."""
    line = one_line(text[: width * 8])
    return line if len(line) <= width else line[: width - 3].rstrip() + "..."


def markdown_text(text: str) -> str:
    """One line that renders as itself, also in a table cell, and neither links nor mentions anyone."""
    escaped = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", one_line(text))
    return _AUTOLINK.sub(r"\g<0><!-- -->", _LIST_NUMBER.sub(r"\1\\\2", escaped))


def visible_json(encoded: bytes) -> bytes:
    """The same JSON, with an escape for each character that a terminal would obey or hide."""
    unusual = encoded.translate(None, _PLAIN_BYTES).decode()  # far quicker than searching the whole text
    for character in set(_HIDDEN.findall(unusual)):
        encoded = encoded.replace(character.encode(), json.dumps(character).strip('"').encode())
    return encoded.replace(b"\x7f", rb"\u007f")


def csv_cell(text: str) -> str:
    """A cell that a spreadsheet will not take for a formula."""
    cell = visible(text)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith("\t") else cell


def _spell(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\x{code:02x}" if code < 0x100 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"
