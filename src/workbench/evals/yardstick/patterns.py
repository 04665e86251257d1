"""Whether one regular expression finds a match wherever another does.

The answer comes from the patterns' structure; neither is ever run. A yes is a proof for text on one line,
and a no only means that none was found.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<flags>\(\?[a-zA-Z]+\))
      | (?P<open>\((?:\?(?:<?[=!]|P?<\w+>|[a-z]*:|>))?)
      | (?P<repeat>[*+?]|\{\d{1,6}(?:,\d{0,6})?\})\??
      | \[\^?\]?(?:\\.|[^]\\])*+\] | \\(?:x\w\w|u\w{4}|[pP]\{\w+\}|.) | .""",
    re.VERBOSE | re.DOTALL,
)
_REPEATS = {"*": (0, math.inf), "+": (1, math.inf), "?": (0, 1)}
_ANCHORS = frozenset({"^", "$", r"\b", r"\B", r"\A", r"\Z"})
_ANYTHING = frozenset({".", r"[\s\S]", r"[\S\s]"})
_CLASSES = {r"\d": {r"\w", r"\S"}, r"\w": {r"\S"}}  # each with those that hold it
_LONGEST = 2000
_MOST_STEPS = 2000
_CONTEXT = 3


class _Item(NamedTuple):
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
        return self.text in _ANCHORS or self.text in ("(?=", "(?!", "(?<=", "(?<!")


_Run = tuple[_Item, ...]
_REST = _Item(".", (), 0, math.inf)


class _Unprovable(Exception):
    pass


@lru_cache(maxsize=4096)
def accepts_all_of(wide: str, narrow: str) -> bool:
    try:
        (wide_flags, outer), (narrow_flags, inner) = _parse(wide), _parse(narrow)
        if narrow_flags - wide_flags or wide_flags - narrow_flags - {"i", "s"}:
            return False
        if not any(_could_cover(branch, narrow) for branch in outer.branches):
            return False
        # A search may start and end anywhere.
        return _Proof().covers(*_trimmed((_REST, *_opened(outer), _REST), (_REST, *_opened(inner), _REST)))
    except (_Unprovable, RecursionError):
        return False


def demanded_words(pattern: str) -> list[str]:
    """The words that a pattern spells out, without its spacing, quoting and grouping."""
    tokens = (token[0] for token in _TOKEN.finditer(pattern))
    return "".join(token if token.isalnum() else " " for token in tokens).split()


def _could_cover(wide: _Run, narrow: str) -> bool:
    """A quick no: the letters that `wide` insists on must all be in `narrow`, in their order."""
    letters = iter(narrow)
    return all(item.text in letters for item in wide if item.least and item.text.isalnum())


def _opened(group: _Item) -> _Run:
    return group.branches[0] if len(group.branches) == 1 else (group,)


def _trimmed(wide: _Run, narrow: _Run) -> tuple[_Run, _Run]:
    """Without the start and the end that they share, but for the few items next to where they differ."""
    for _ in ("start", "end"):
        shared = next((at for at, (a, b) in enumerate(zip(wide, narrow, strict=False)) if a != b), 0)
        start = max(shared - _CONTEXT, 0)
        wide, narrow = wide[start:][::-1], narrow[start:][::-1]
    return wide, narrow


@lru_cache(maxsize=64)
def _parse(pattern: str) -> tuple[set[str], _Item]:
    if len(pattern) > _LONGEST or re.search(r"\\[1-9k]|\(\?P=|\(\?[a-z]*x", pattern):
        raise _Unprovable
    tokens = list(_TOKEN.finditer(pattern))
    flags = {flag for token in tokens if token["flags"] for flag in token[0][2:-1]}
    return flags, _Item("(", _branches((token for token in tokens if not token["flags"]), closed=False))


def _branches(tokens: Iterator[re.Match[str]], *, closed: bool) -> tuple[_Run, ...]:
    branches: list[list[_Item]] = [[]]
    for token in tokens:
        run, text = branches[-1], token[0]
        if text == ")":
            if not closed:
                raise _Unprovable
            return tuple(map(tuple, branches))
        if text == "|":
            branches.append([])
        elif token["open"]:
            is_plain = text in ("(", "(?:") or (text.endswith(">") and text != "(?>")
            run.append(_Item("(" if is_plain else text, _branches(tokens, closed=True)))
        elif token["repeat"]:
            if not run or (run[-1].least, run[-1].most) != (1, 1):
                raise _Unprovable
            run[-1] = _Item(run[-1].text, run[-1].branches, *_bounds(token["repeat"]))
        else:
            run.append(_Item(text))
    if closed:
        raise _Unprovable
    return tuple(map(tuple, branches))


def _bounds(repeat: str) -> tuple[float, float]:
    if repeat in _REPEATS:
        return _REPEATS[repeat]
    least, comma, most = repeat[1:-1].partition(",")
    return int(least), int(most) if most else math.inf if comma else int(least)


class _Proof:
    def __init__(self) -> None:
        self._known: dict[tuple[_Run, _Run], bool] = {}

    def covers(self, wide: _Run, narrow: _Run) -> bool:
        """Whether `wide` matches the whole of every text that `narrow` does."""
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
            left = wide[0]._replace(least=max(wide[0].least - _fewest_characters(narrow[0]), 0))
            yield self.covers((left, *wide[1:]), narrow[1:])
        if narrow and narrow[0].is_group and narrow[0].most == 1:
            choices = narrow[0].branches + ((),) * (narrow[0].least == 0)
            yield all(self.covers(wide, branch + narrow[1:]) for branch in choices)

    def _holds(self, wide: _Item, narrow: _Item) -> bool:
        if wide.least > narrow.least or wide.most < narrow.most:
            return False
        if wide.text == narrow.text and wide.text in ("(", "(?="):
            return all(self.covers((_Item("(", wide.branches),), branch) for branch in narrow.branches)
        if wide.branches or narrow.branches or wide.is_condition or narrow.is_condition:
            return wide[:2] == narrow[:2]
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
    is_literal = item.text != "." and (len(item.text) == 1 or re.fullmatch(r"\\\W", item.text))
    if not is_literal or "[" in wide.text[1:] or re.search(r"--|&&|\|\||~~", wide.text):
        return False
    try:
        return re.fullmatch(wide.text, item.text[-1]) is not None
    except re.error:
        return False
