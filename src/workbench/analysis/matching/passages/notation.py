"""A small notation for phrases, so that a rule reads as the wordings it stands for.

Phrases are parted by line ends or " ; ", and their words by spaces.

    a|b_c   "a", or "b c"             a?    "a", or nothing      re*   a word that starts so
    ...     up to four words          ,     any pause            $     a pause, or the end
    !a      "a" does not come next    !!a   nor anywhere later   ^     the start
    <name>  any phrase of a named part
"""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from workbench.text import lexicon
from workbench.text.lexicon import any_of

# In the text that the rules read, these stand for a word of the case, a word of the skill's topic, and code.
CASE, TOPIC, CODE = "§", "¤", "©"

_REWRITES = (
    (re.compile(r"`[^`]*`"), CODE),
    (re.compile(r"\bcan(?:not|'t)"), "can not"),
    (re.compile(r"\bwon't"), "will not"),
    (re.compile(r"n't\b"), " not"),
    (re.compile(r"'(?:re|m)\b"), " are"),
    (re.compile(r"'ll\b"), " will"),
    (re.compile(r"'ve\b"), " have"),
    (re.compile(any_of(lexicon.CROSSES)), ", ✗ ,"),
    (re.compile(any_of(lexicon.TICKS)), ", ✓ ,"),
    (re.compile(rf"{any_of(lexicon.ARROWS)}|[;:?!()—–]| -+ |\.(?!\w)"), ","),
)
_WORD = re.compile(r"[\w']+|[§¤©✗✓]|,")
_SIGNS = {"...": r"(?:[^ ,]+ ){0,4}?", "^": "^", "$": "(?=,|$)"}


@lru_cache(maxsize=8192)
def spelled_out(prose: str) -> str:
    """Lower-case words and commas, each followed by a space. "Don't; OK?" is "do not , ok "."""
    text = prose.lower().replace("_", " ")
    for written, plain in _REWRITES:
        text = written.sub(plain, text)
    spaced = "".join(f"{word} " for word in _WORD.findall(text))
    return re.sub(r"(?:, )+", ", ", spaced).removeprefix(", ").removesuffix(", ")


def one_of(*lists: Iterable[str]) -> str:
    """Phrases of the shared lexicon, as one word of the notation."""
    return "|".join(spelled_out(phrase).strip().replace(" ", "_") for each in lists for phrase in each)


class Phrases:
    """Searches text that is `spelled_out`."""

    def __init__(self, phrases: str, parts: Mapping[str, str] | None = None) -> None:
        self._phrases, self._parts = phrases, parts or {}

    def search(self, text: str) -> re.Match[str] | None:
        return self._pattern.search(text)

    def cut_from(self, text: str) -> str:
        return self._pattern.sub(", ", text)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?<![^ ]){self._any(self._phrases)}")

    def _any(self, phrases: str) -> str:
        each = filter(None, map(str.split, re.split(r"\n| ; ", phrases)))
        return f"(?:{'|'.join(''.join(map(self._word, phrase)) for phrase in each)})"

    def _word(self, word: str) -> str:
        if word in _SIGNS:
            return _SIGNS[word]
        if word.startswith("!!"):
            return f"(?!(?:[^ ]+ )*?{self._word(word[2:])})"
        if word.startswith("!"):
            return f"(?!{self._word(word[1:])})"
        if word.endswith("?"):
            return f"{self._word(word[:-1])}?"
        return f"(?:{'|'.join(map(self._option, word.split('|')))})"

    def _option(self, option: str) -> str:
        if option.startswith("<"):
            return self._any(self._parts[option[1:-1]])
        return _SIGNS.get(option) or re.escape(option).replace("_", " ").replace(r"\*", "[^ ,]*") + " "
