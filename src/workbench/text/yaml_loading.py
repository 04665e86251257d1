"""YAML to plain values, quickly and within the limits.

A native parser reads nearly every file. It recurses without a bound and copies whatever an alias
points to, so text that could hurt it, and text that it rejects, goes to `yaml_events` instead.
"""

import re
from functools import lru_cache

import yaml_rs

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.text.decoding import decode

# Block nesting needs a column for every two levels, so a short margin on every line bounds the depth.
_UNSAFE_LINE = re.compile(rf"\n(?:---|\.\.\.|[ \t?:-]{{{limits.NESTING_DEPTH}}})")
# Fewer columns and fewer brackets than this cannot add up to the nesting limit.
_FEW = limits.NESTING_DEPTH // 4 - 1
_NOTABLE_LINE = re.compile(rf"\n(?:---|\.\.\.|[ \t?:-]{{{_FEW}}})")
# An ampersand that could start an anchor: not the ones in `a&b`, `2>&1` or `a && b`.
_ANCHOR = re.compile(r"&(?<![\w&>]&)(?!&\s)\S")
_BEFORE_ENTRY = re.compile(rb"\n(?=[A-Za-z_]\w*+:[ \n])")
_COMMENTS = re.compile(rb"(?:\n(?:#[^\n\r\0]*+)?)*+")
_LARGEST_SHARED = 100_000  # bytes
_FOLLOWER = "next-entry"
_NOT_READ = object()


def load_yaml(text: str, *, scalars_as_text: bool = False) -> object:
    """Read one document by the YAML 1.2 core schema, so dates, `yes` and `no` stay text.

    With `scalars_as_text`, numbers and booleans stay as written too: `1.10` is not `1.1`.
    Raises `Unreadable` with the line and the cause.
    """
    if len(text) > limits.YAML_BYTES:
        raise Unreadable(f"it is larger than {limits.YAML_BYTES // limits.MIB} MiB, the limit for YAML")
    if not scalars_as_text and (value := _natively(text)) is not _NOT_READ:
        return value
    from workbench.text.yaml_events import build

    return build(text, scalars_as_text=scalars_as_text)


def load_yaml_revision(data: bytes) -> object:
    """As `load_yaml` of a UTF-8 file, and quicker if it shares top-level entries with one read earlier.

    Such entries are the same objects each time, so the caller must not change them.
    """
    is_simple = len(data) < _LARGEST_SHARED and b"\r" not in data
    opening, *texts = _BEFORE_ENTRY.split(b"\n" + data) if is_simple else (b"",)
    if texts and _COMMENTS.fullmatch(opening):
        entries = [*map(_entry, texts[:-1]), _entry(texts[-1], True)]
        if len(document := dict(filter(None, entries))) == len(entries):
            return document
    return load_yaml(decode(data))


@lru_cache(maxsize=512)
def _entry(data: bytes, is_last: bool = False) -> tuple[object, object] | None:
    """A key and its value. None if the text is anything else, as when it was cut from within a value."""
    # A block scalar ends differently at the end of a text, so all but the last get a key to follow.
    found = _natively(decode(data) if is_last else f"{decode(data)}\n{_FOLLOWER}:")
    if isinstance(found, dict) and list(found)[1:] == ([] if is_last else [_FOLLOWER]):
        return next(iter(found.items()))
    return None


def _natively(text: str) -> object:
    lines = "\n" + text.removeprefix("---\n")
    is_notable = _NOTABLE_LINE.search(lines) is not None
    if _is_misread(text) or (is_notable and _UNSAFE_LINE.search(lines)):
        return _NOT_READ
    try:
        value = yaml_rs.loads(text, parse_datetime=False)
    except (ValueError, TypeError):
        return _NOT_READ  # the other parser is more lenient, and says better what is wrong
    is_plain = not is_notable and text.count("[") + text.count("{") < _FEW
    return value if is_plain or _is_shallow(value) else _NOT_READ


def _is_misread(text: str) -> bool:
    """The native parser stops at a NUL, keeps a byte order mark, ignores merges and copies aliases."""
    # Looking for one character is many times faster than looking for several, so that comes first.
    if "\0" in text or "\r" in text or "\ufeff" in text or ("<" in text and "<<:" in text):
        return True
    return "*" in text and "&" in text and ("*&" in text or _ANCHOR.search(text) is not None)


def _is_shallow(value: object) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limits.NESTING_DEPTH + 1):
        if not level:
            return True
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) is dict or type(child) is list
        ]
    return False
