"""Many patterns tried in one pass over a text.

Python's own engine tries each alternative at each character. RE2 takes one step a byte however many patterns
there are, and compiles them natively. It has no look-arounds, and here it reads bytes: `.` or a class is one
byte, and `\\w` and `\\b` know only ASCII.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import cast

import re2


class PatternSet:
    """With `whole`, a pattern must match all of a text. They are compiled when first used."""

    def __init__(self, patterns: Iterable[str], whole: bool = False) -> None:
        self._patterns, self._whole = list(patterns), whole

    def matching(self, utf8: bytes) -> Sequence[int]:
        """The numbers of the patterns that match, in no order."""
        return self._match(utf8) or ()

    def matching_some(self, texts: Iterable[bytes]) -> Iterator[Sequence[int]]:
        """Likewise for each of the texts that any pattern matches."""
        return filter(None, map(self._match, texts))

    @cached_property
    def _match(self) -> Callable[[bytes], list[int] | None]:
        options = re2.Options()
        # Byte by byte, it compiles several times faster.
        options.encoding = re2.Options.Encoding.LATIN1  # type: ignore[attr-defined]
        compiled = (re2.Set.FullMatchSet if self._whole else re2.Set.SearchSet)(options)
        for pattern in self._patterns:
            compiled.Add(pattern)
        compiled.Compile()
        return cast("Callable[[bytes], list[int] | None]", compiled.Match)
