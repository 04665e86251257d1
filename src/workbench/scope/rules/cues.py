"""The quick test that spares most text a close reading. It is made of the rules' own cues."""

from collections.abc import Iterable

from workbench.text.pattern_set import PatternSet

# What may stand between neighbouring words in Markdown: blanks, a hyphen, a link's edge, a tag.
_GAP = r"(?:[\s?_>\[-]|\]\([^()\s]*\)|</?\w+ ?/?>)+"
_WITHIN_A_PARAGRAPH = r"(?:\n?[^\n])*\n?"
_ANY_WORD = r"[\w?[:^ascii:]]+"
_LOWER_CASE = bytes(range(256)).lower()


class Cues:
    """Which of these cues are in a text? A cue `a&b` needs both patterns in one paragraph, in any order."""

    def __init__(self, cues: Iterable[str]) -> None:
        self._cues = list(dict.fromkeys(cues))
        self._patterns = PatternSet(map(_pattern, self._cues))

    def are_in(self, markdown: str) -> bool:
        # Cues are ASCII, and ASCII is several times faster to put in lower case. The rest becomes "?".
        letters = markdown.replace("’", "'").encode("ascii", "replace")
        return bool(self._patterns.matching(letters.translate(_LOWER_CASE, b"*")))

    def in_plain(self, text: str) -> set[str]:
        """For text in lower case, without emphasis or curly apostrophes."""
        return {self._cues[number] for number in self._patterns.matching(text.encode(errors="replace"))}


def _pattern(cue: str) -> str:
    first, _, second = cue.replace(r"\w{1,20}", _ANY_WORD).replace("~", _GAP).partition("&")
    if not second:
        return first
    return f"(?:{first}){_WITHIN_A_PARAGRAPH}(?:{second})|(?:{second}){_WITHIN_A_PARAGRAPH}(?:{first})"
