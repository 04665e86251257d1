"""A file's bytes as the UTF-8 that the parsers take, with as few copies as can be."""

import codecs
import re

from workbench.model import limits
from workbench.text.decoding import decode

_CHUNK = limits.MIB
# An agent that is asked for a file sometimes saves its answer with the code fence still around it.
_OPENING_FENCE = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(```\w*+)[ \r]*+\n")


def as_utf8(data: bytes) -> bytes:
    """UTF-8 with line feeds and without a code fence. Usually that is `data` itself.

    A byte order mark stays, for the parsers to step over: dropping it would copy the whole file.
    """
    is_plain = b"\0" not in data and (b"\n" in data or b"\r" not in data) and _is_utf8(data)
    if not is_plain:
        data = decode(data).encode()
    if fence := _OPENING_FENCE.match(data):
        return data[: fence.start(1)] + data[fence.end(1) :].rstrip().removesuffix(b"```")
    return data


def _is_utf8(data: bytes) -> bool:
    if data.isascii():
        return True
    start = 0
    try:
        while start < len(data):
            end = start + _CHUNK
            start += codecs.utf_8_decode(data[start:end], "strict", end >= len(data))[1]
    except UnicodeDecodeError:
        return False
    return True
