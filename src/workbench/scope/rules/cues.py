"""The quick test that spares most text a close reading. It is made of the rules' own cues."""

from collections.abc import Iterable
from functools import lru_cache

from workbench.text.pattern_set import PatternSet

# What may stand between neighbouring words in Markdown: blanks, a hyphen, a link's edge, a tag.
_GAP = r"(?:[\s?_>\[-]|\]\([^()\s]*\)|</?\w+ ?/?>)+"
_PROSE_GAP = r"[\s?_>\[-]+"  # where the markup is gone
_ANY_WORD = r"[\w?[:^ascii:]]+"
_NONE: frozenset[str] = frozenset()


class Cues:
    """Which of these cues are in a text? A cue `a&b` needs both patterns in one paragraph, in any order."""

    def __init__(self, cues: Iterable[str]) -> None:
        halves = {cue: cue.split("&") for cue in cues}
        patterns = list(dict.fromkeys(half for each in halves.values() for half in each))
        self._in_markdown = PatternSet(_spaced(it, _GAP) for it in patterns)
        self._in_prose = PatternSet(_spaced(it, _PROSE_GAP) for it in patterns)
        # For each pattern, the cues that start with it, and all the patterns that each of those needs.
        self._starting: list[dict[str, set[int]]] = [{} for _ in patterns]
        for cue, each in halves.items():
            self._starting[patterns.index(each[0])][cue] = set(map(patterns.index, each))
        self._met_by = lru_cache(maxsize=1024)(self._cues_met_by)

    def are_in(self, markdown: str) -> bool:
        # Cues are ASCII, and ASCII is several times faster to put in lower case. The rest becomes "?".
        letters = markdown.replace("’", "'").encode("ascii", "replace").lower().replace(b"*", b"")
        found = self._in(letters, self._in_markdown)
        if found and all("&" in cue for cue in found):
            by_paragraph = self._in_markdown.matching_some(letters.split(b"\n\n"))
            return any(self._met_by(frozenset(matching)) for matching in by_paragraph)
        return bool(found)

    def in_plain(self, sentence: str) -> frozenset[str]:
        """For text in lower case, without emphasis or curly apostrophes."""
        return self._in(sentence.encode(errors="replace"), self._in_prose)

    def _in(self, text: bytes, patterns: PatternSet) -> frozenset[str]:
        matching = patterns.matching(text)
        return self._met_by(frozenset(matching)) if matching else _NONE

    def _cues_met_by(self, matching: frozenset[int]) -> frozenset[str]:
        return frozenset(
            [cue for it in matching for cue, needs in self._starting[it].items() if needs <= matching]
        )


def _spaced(pattern: str, gap: str) -> str:
    """A space is `~` in a rule, and escaped where the rule takes a phrase from the lexicon."""
    return pattern.replace(r"\w{1,20}", _ANY_WORD).replace(r"\ ", "~").replace("~", gap)
