"""Bytes to text, for files as editors and spreadsheets save them."""

import codecs
import unicodedata

from workbench.model.errors import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ASCII = bytes(range(128))


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32 with a BOM, or Windows-1252.

    Every line ends in a bare line feed, and letters are composed (NFC), so an accent is never a character of
    its own. All offsets into a file count characters of this text.
    """
    text = _characters(data)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def beyond_ascii(utf8: bytes) -> str:
    """Its characters that are not ASCII. Most texts have few, and this is far quicker than a search."""
    return utf8.translate(None, _ASCII).decode()


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            try:
                return unicodedata.normalize("NFC", data.decode(encoding))
            except UnicodeDecodeError as error:
                raise Unreadable(f"broken {encoding.upper()} at byte {error.start}") from None
    if b"\0" in data:
        raise Unreadable("it holds NUL bytes, so it is binary or UTF-16 without a BOM", "Save it as UTF-8.")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # which has only composed letters
    return text if text.isascii() or _is_composed(beyond_ascii(data)) else unicodedata.normalize("NFC", text)


def _is_composed(signs: str) -> bool:
    """Whether any text with these signs among ASCII is. Only a combining mark can join an ASCII letter."""
    return unicodedata.is_normalized("NFC", signs) and not any(map(unicodedata.combining, set(signs)))
