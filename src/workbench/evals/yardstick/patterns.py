"""Whether one regular expression finds a match wherever another does.

The answer comes from the patterns' structure; neither is ever run. A yes is a proof for text on one line,
and a no only means that none was found.
"""

import math
import re
import string
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

_TOKEN = re.compile(
    r"""[a-zA-Z0-9]
      | \(\?[a-zA-Z]+\)                              # flags
      | \((?:\?(?:<?[=!]|P?<\w+>|[a-z]*:|>))?        # the opening of a group
      | (?:[*+?]|\{\d{1,6}(?:,\d{0,6})?\})\??        # a repeat
      | \[\^?\]?(?:\\.|[^]\\])*+\] | \\(?:x\w\w|u\w{4}|[pP]\{\w+\}|.) | .""",
    re.VERBOSE | re.DOTALL,
)
_REPEATS = {"*": (0, math.inf), "+": (1, math.inf), "?": (0, 1)}
_CONDITIONS = frozenset({"^", "$", r"\b", r"\B", r"\A", r"\Z", "(?=", "(?!", "(?<=", "(?<!"})
_ENTERED = ("(", "(?=")  # the groups that a proof looks into
_ANYTHING = frozenset({".", r"[\s\S]", r"[\S\s]"})
_CLASSES = {r"\d": {r"\w", r"\S"}, r"\w": {r"\S"}}  # each with those that hold it
_LONGEST = 2000
_MOST_STEPS = 2000
_CONTEXT = 3


class _Item(Struct, frozen=True, cache_hash=True, gc=False):
    """A character, a class or a group, and how often it occurs."""

    text: str  # of a group, its opening
    branches: "tuple[_Run, ...]" = ()
    least: float = 1
    most: float = 1

    @property
    def is_group(self) -> bool:
        return self.text == "("

    @property
    def is_condition(self) -> bool:
        return self.text in _CONDITIONS


_Run = tuple[_Item, ...]
_REST = _Item(".", (), 0, math.inf)
_LETTERS = {letter: _Item(letter) for letter in string.ascii_letters + string.digits}


class _Unprovable(Exception):
    pass


@lru_cache(maxsize=4096)
def accepts_all_of(wide: str, narrow: str) -> bool:
    try:
        (wide_flags, outer), (narrow_flags, inner) = _parse(wide), _parse(narrow)
        if narrow_flags - wide_flags or wide_flags - narrow_flags - {"i", "s"}:
            return False
        proof = _Proof()
        return all(proof.finds(outer, branch) for branch in inner if branch not in outer)
    except (_Unprovable, RecursionError):
        return False


def demanded_words(pattern: str) -> list[str]:
    """The words that a pattern spells out, without its spacing, quoting and grouping."""
    return "".join([token if token.isalnum() else " " for token in _TOKEN.findall(pattern)]).split()


def _example(run: _Run) -> str:
    """The words of one text that the run matches, and then those of its conditions."""
    conditions: list[str] = []

    def spelled(run: _Run) -> str:
        text = ""
        for item in run:
            if item.is_condition:
                conditions.extend(map(_example, item.branches))
            elif item.least:
                text += spelled(item.branches[0]) if item.branches else item.text
        return text

    return " ".join([spelled(run), *conditions])


def _finds_its_words(run: _Run, text: str) -> bool:
    """A quick no, which spares most proofs: the text must have each word that the run insists on."""
    spelled = "".join([it.text if it.text in _LETTERS and it.least == it.most == 1 else " " for it in run])
    groups = (it for it in run if it.text in _ENTERED and it.least)
    return all(map(text.__contains__, spelled.split())) and all(
        any(_finds_its_words(branch, text) for branch in group.branches) for group in groups
    )


def _trimmed(wide: _Run, narrow: _Run) -> tuple[_Run, _Run]:
    """Without the start and the end that they share, but for the few items next to where they differ."""
    for _ in ("start", "end"):
        shared = next((at for at, (a, b) in enumerate(zip(wide, narrow, strict=False)) if a != b), 0)
        start = max(shared - _CONTEXT, 0)
        wide, narrow = wide[start:][::-1], narrow[start:][::-1]
    return wide, narrow


@lru_cache(maxsize=64)
def _parse(pattern: str) -> tuple[set[str], tuple[_Run, ...]]:
    """Its flags and its branches."""
    if len(pattern) > _LONGEST or re.search(r"\\[1-9k]|\(\?P=|\(\?[a-z]*x", pattern):
        raise _Unprovable
    flags: set[str] = set()
    return flags, _branches(iter(_TOKEN.findall(pattern)), flags, closed=False)


def _branches(tokens: Iterator[str], flags: set[str], *, closed: bool) -> tuple[_Run, ...]:
    """Up to the end of the group in hand. Adds to `flags` those that it meets."""
    run: list[_Item] = []
    branches = [run]
    for token in tokens:
        if token in _LETTERS:
            run.append(_LETTERS[token])
        elif token == ")":
            if not closed:
                raise _Unprovable
            return tuple(map(tuple, branches))
        elif token == "|":
            branches.append(run := [])
        elif token[0] == "(" and token[-1] == ")":
            flags.update(token[2:-1])
        elif token[0] == "(":
            is_plain = token in ("(", "(?:") or (token.endswith(">") and token != "(?>")
            run.append(_Item("(" if is_plain else token, _branches(tokens, flags, closed=True)))
        elif token[0] in "*+?{" and token != "{":
            if not run or (run[-1].least, run[-1].most) != (1, 1):
                raise _Unprovable
            run[-1] = _Item(run[-1].text, run[-1].branches, *_bounds(token))
        else:
            run.append(_Item(token))
    if closed:
        raise _Unprovable
    return tuple(map(tuple, branches))


def _bounds(repeat: str) -> tuple[float, float]:
    if repeat[0] in _REPEATS:
        return _REPEATS[repeat[0]]
    least, comma, most = repeat.strip("{}?").partition(",")
    return int(least), int(most) if most else math.inf if comma else int(least)


class _Proof:
    def __init__(self) -> None:
        self._known: dict[tuple[_Run, _Run], bool] = {}

    def finds(self, branches: tuple[_Run, ...], narrow: _Run) -> bool:
        """Whether a search for any of the branches succeeds wherever one for `narrow` does."""
        example = _example(narrow)
        if not any(_finds_its_words(branch, example) for branch in branches):
            return False
        wide = branches[0] if len(branches) == 1 else (_Item("(", branches),)
        return self.covers(*_trimmed((_REST, *wide, _REST), (_REST, *narrow, _REST)))

    def covers(self, wide: _Run, narrow: _Run) -> bool:
        """Whether `wide` matches the whole of every text that `narrow` does."""
        shared = 0
        for one, other in zip(wide, narrow, strict=False):
            if one is not other or one is not _LETTERS.get(one.text):
                break
            shared += 1  # a letter can only be matched by itself, so there is nothing to try
        wide, narrow = wide[shared:], narrow[shared:]
        if wide == narrow:
            return True
        if (known := self._known.get((wide, narrow))) is None:
            if len(self._known) > _MOST_STEPS:
                raise _Unprovable
            known = self._known[wide, narrow] = any(self._attempts(wide, narrow))
        return known

    def _attempts(self, wide: _Run, narrow: _Run) -> Iterator[bool]:
        if wide and narrow and self._holds(wide[0], narrow[0]):
            yield self.covers(wide[1:], narrow[1:])
        if wide and wide[0].least == 0:
            yield self.covers(wide[1:], narrow)
        if narrow and narrow[0].is_condition:
            yield self.covers(wide, narrow[1:])
        if wide and wide[0].is_group and wide[0].least <= 1 <= wide[0].most:
            yield from (self.covers(branch + wide[1:], narrow) for branch in wide[0].branches)
        if wide and narrow and wide[0].most == math.inf and _is_within(narrow[0], wide[0]):
            left = replace(wide[0], least=max(wide[0].least - _fewest_characters(narrow[0]), 0))
            yield self.covers((left, *wide[1:]), narrow[1:])
        if narrow and narrow[0].is_group and narrow[0].most == 1:
            choices = narrow[0].branches + ((),) * (narrow[0].least == 0)
            yield all(self.covers(wide, branch + narrow[1:]) for branch in choices)

    def _holds(self, wide: _Item, narrow: _Item) -> bool:
        if wide.least > narrow.least or wide.most < narrow.most:
            return False
        if wide.text == narrow.text and wide.text in _ENTERED:
            return all(self.covers((_Item("(", wide.branches),), branch) for branch in narrow.branches)
        if wide.branches or narrow.branches or wide.is_condition or narrow.is_condition:
            return (wide.text, wide.branches) == (narrow.text, narrow.branches)
        return _is_within(narrow, wide)


def _fewest_characters(item: _Item) -> float:
    return 0 if item.branches or item.is_condition else item.least


def _is_within(item: _Item, wide: _Item) -> bool:
    """Whether every character that `item` can match is one of the class `wide`."""
    if wide.text in _ANYTHING:
        return True
    if item.branches or wide.branches or item.is_condition or wide.is_condition:
        return False
    if item.text == wide.text or wide.text in _CLASSES.get(item.text, ()):
        return True
    return _is_character_in(item.text, wide.text)


@lru_cache(maxsize=4096)
def _is_character_in(token: str, characters: str) -> bool:
    is_literal = token != "." and (len(token) == 1 or re.fullmatch(r"\\\W", token))
    if not is_literal or "[" in characters[1:] or re.search(r"--|&&|\|\||~~", characters):
        return False
    try:
        return re.fullmatch(characters, token[-1]) is not None
    except re.error:
        return False
