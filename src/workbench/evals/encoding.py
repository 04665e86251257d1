"""A file's bytes as the UTF-8 that the parsers take, with as few copies as can be."""

import codecs
import re
from collections.abc import Iterable
from functools import partial
from io import BytesIO

from workbench.model import limits
from workbench.text.decoding import decode

_CHUNK = limits.MIB
# An agent that is asked for a file sometimes saves its answer with the code fence still around it.
_OPENING_FENCE = re.compile(rb"(?:\xef\xbb\xbf)?\s*+(```\w*+)[ \r]*+\n")


def as_utf8(data: bytes) -> bytes:
    """UTF-8 with line feeds and without a code fence. Usually that is `data` itself.

    A byte order mark stays, for the parsers to step over: dropping it would copy the whole file.
    """
    if not is_plain_utf8([data] if len(data) <= _CHUNK else iter(partial(BytesIO(data).read, _CHUNK), b"")):
        data = decode(data).encode()
    if fence := _OPENING_FENCE.match(data):
        return data[: fence.start(1)] + data[fence.end(1) :].rstrip().removesuffix(b"```")
    return data


def is_plain_utf8(chunks: Iterable[bytes]) -> bool:
    """Whether the parsers can take the file as it is: UTF-8, no NUL, and lines that end in a line feed."""
    unfinished, has_feed, has_return = b"", False, False
    for chunk in chunks:
        if b"\0" in chunk:
            return False
        has_feed = has_feed or b"\n" in chunk
        has_return = has_return or (not has_feed and b"\r" in chunk)
        if unfinished or not chunk.isascii():
            unfinished += chunk
            try:
                unfinished = unfinished[codecs.utf_8_decode(unfinished, "strict", False)[1] :]
            except UnicodeDecodeError:
                return False
    return not unfinished and (has_feed or not has_return)
