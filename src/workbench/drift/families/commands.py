"""The arguments of a command, wherever it is quoted."""

import re
from collections.abc import Iterator

from workbench.drift.context.layout import Kind
from workbench.drift.context.page import FileText

_REACH = 1200
_ARGUMENT = re.compile(r"""(?:[ \t]|\\\n)+(?:"([^"\n]*)"|'([^'\n]*)'|((?:[^\s"'`;&|#()\\]|\\(?!\n))+))""")


def arguments(page: FileText, start: int, takes_value: frozenset[str]) -> Iterator[tuple[int, str]]:
    """The positional arguments after `start` with their offsets, up to the end of the command."""
    block = page.block_at(start)
    span = None if block.kind is Kind.CODE else page.inline_code.around(start - 1)
    end = min(span[1] if span else block.end, start + _REACH)
    position, is_value = start, False
    for _ in range(40):
        found = _ARGUMENT.match(page.text, position, end)
        if found is None or found.lastindex is None or found[found.lastindex].startswith((">", "2>")):
            return
        word, position = found[found.lastindex], found.end()
        if not is_value and not word.startswith("-"):
            yield found.start(found.lastindex), word
        is_value = word in takes_value
