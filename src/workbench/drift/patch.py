"""A unified diff in bytes, for files whose lines change but are neither added nor removed."""

import os
import re

_CONTEXT = 3
_LINE = re.compile(rb"[^\n]*\n|[^\n]+")  # git knows no other line end
_NEEDS_QUOTING = re.compile(rb'[\x00-\x1f"\\\x7f-\xff]')


def unified_diff(path: str, old: bytes, new: bytes) -> bytes:
    old_lines, new_lines = _LINE.findall(old), _LINE.findall(new)
    changed = [
        number for number, pair in enumerate(zip(old_lines, new_lines, strict=True)) if pair[0] != pair[1]
    ]
    if not changed:
        return b""
    before, after = _name("a/" + path), _name("b/" + path)
    tab = b"\t" if " " in path else b""  # marks the end of a name with spaces
    parts = [b"diff --git %s %s\n--- %s%s\n+++ %s%s\n" % (before, after, before, tab, after, tab)]
    for start, end in _hunks(changed, len(old_lines)):
        parts.append(b"@@ -%d,%d +%d,%d @@\n" % (start + 1, end - start, start + 1, end - start))
        for old_line, new_line in zip(old_lines[start:end], new_lines[start:end], strict=True):
            same = old_line == new_line
            parts += [_row(b" ", old_line)] if same else [_row(b"-", old_line), _row(b"+", new_line)]
    return b"".join(parts)


def _hunks(changed: list[int], length: int) -> list[tuple[int, int]]:
    hunks: list[tuple[int, int]] = []
    for number in changed:
        start, end = max(0, number - _CONTEXT), min(length, number + _CONTEXT + 1)
        if hunks and start <= hunks[-1][1]:
            start = hunks.pop()[0]
        hunks.append((start, end))
    return hunks


def _row(sign: bytes, line: bytes) -> bytes:
    return sign + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n")


def _name(path: str) -> bytes:
    raw = os.fsencode(path)
    escaped = _NEEDS_QUOTING.sub(lambda found: b"\\%03o" % found[0][0], raw)
    return raw if escaped == raw else b'"%s"' % escaped
