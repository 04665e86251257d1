"""The quick test that spares most text a close reading. It is made of the rules' own cues."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

# What may stand between neighbouring words in Markdown: blanks, a hyphen, a link's edge, a tag.
_GAP = r"(?:[\s_>\[-]|\]\([^()\s]*\)|</?\w+ ?/?>)++"
_PLAIN_START = re.compile(r"[a-z'~]*")


class Cues:
    """Looking for a plain word is many times faster than a pattern, so each cue waits on its longest word."""

    def __init__(self, cues: Iterable[str]) -> None:
        by_word = defaultdict(set)
        for cue in cues:
            start = _PLAIN_START.match(cue)
            by_word[max(start[0].split("~"), key=len) if start else ""].add(cue)
        self._patterns = {
            word: "" if word in each else "|".join(sorted(each)) for word, each in by_word.items()
        }

    def are_in(self, markdown: str) -> bool:
        return self.are_in_plain(markdown.lower().replace("*", "").replace("’", "'"))

    def are_in_plain(self, text: str) -> bool:
        """For text in lower case, without emphasis or curly apostrophes."""
        for word in filter(text.__contains__, self._patterns):
            if not (pattern := self._patterns[word]) or _compiled(pattern).search(text):
                return True
        return False


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("~", _GAP))
