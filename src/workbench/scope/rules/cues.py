"""The quick test that spares most text a close reading. It is made of the rules' own cues."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

# What may stand between neighbouring words in Markdown: blanks, a hyphen, a link's edge, a tag.
_GAP = r"(?:[\s?_>\[-]|\]\([^()\s]*\)|</?\w+ ?/?>)++"
_LOWER_CASE = bytes(range(256)).lower()
_PLAIN_START = re.compile(r"[a-z'~]*")


class Cues:
    """Is one of these cues in a text? A cue `a&b` needs both its patterns, in any order.

    Looking for a plain word is many times faster than a pattern, so each cue waits on a word of its own.
    """

    def __init__(self, cues: Iterable[str]) -> None:
        by_word: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for cue in cues:
            first, _, second = cue.partition("&")
            start = _PLAIN_START.match(first)
            by_word[max(start[0].split("~"), key=len) if start else ""][second].add(first)
        self._pairs = {
            word: [
                ("" if word in firsts else "|".join(sorted(firsts)), second)
                for second, firsts in each.items()
            ]
            for word, each in by_word.items()
        }

    def are_in(self, markdown: str) -> bool:
        # Cues are ASCII, and ASCII is several times faster to put in lower case and to search.
        letters = markdown.replace("’", "'").encode("ascii", "replace")
        return self.are_in_plain(letters.translate(_LOWER_CASE, b"*").decode())

    def are_in_plain(self, text: str) -> bool:
        """For text in lower case, without emphasis or curly apostrophes."""
        for word in filter(text.__contains__, self._pairs):
            for first, second in self._pairs[word]:
                if (not first or _compiled(first).search(text)) and (
                    not second or _compiled(second).search(text)
                ):
                    return True
        return False


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("~", _GAP))
