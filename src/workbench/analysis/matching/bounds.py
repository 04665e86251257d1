"""Limits on a number, such as "React 16 or earlier" and "larger than 50 MB"."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

Number = tuple[float, ...]  # the parts of a dotted version, or one amount in its smallest unit
_Comparison = Callable[[Number, Number], bool]

LIMIT = "qqq"  # stands for a limit among the words of a clause; no real word, and its own stem

_NUMBER = r"(?P<number>\d{1,9}(?:,\d{3}){0,3}(?:\.\d{1,9}){0,3})"
_NAME = r"(?<![a-z])(?P<name>[a-z]{1,30}(?:\#|\+\+)?)[ ]?v?"
_UNIT = r"[ -]?(?P<name>[a-z]{1,30})"

_GREATER = "(?:more|larger|longer|bigger|greater|heavier|higher|wider)"

_VERSION = re.compile(_NAME + _NUMBER, re.IGNORECASE)
_AMOUNT = re.compile(r"(?<![\d.,])" + _NUMBER + _UNIT, re.IGNORECASE)

# Units that can be compared: each with the smallest of its kind, and how many of those it holds.
_UNITS = {
    **{name: ("byte", 1000**power) for power, name in enumerate(("byte", "kb", "mb", "gb", "tb"))},
    **{name: ("second", 60**power) for power, name in enumerate(("second", "minute", "hour"))},
}

_FORMS: tuple[tuple[re.Pattern[str], _Comparison, bool], ...] = tuple(
    (re.compile(pattern, re.IGNORECASE), comparison, _UNIT in pattern)
    for pattern, comparison in (
        (rf"{_NAME}{_NUMBER} (?:or|and) (?:earlier|older|below|lower)", operator.le),
        (rf"{_NAME}{_NUMBER}(?:\+| (?:or|and) (?:later|newer|above|higher))", operator.ge),
        (rf"{_NAME}(?:<|before|below|older than|earlier than) ?v?{_NUMBER}", operator.lt),
        (rf"{_NAME}>= ?v?{_NUMBER}", operator.ge),
        (
            rf"(?:>|\b(?:over|above|beyond|past|exceed(?:s|ing)?|{_GREATER} than)) ?{_NUMBER}{_UNIT}",
            operator.gt,
        ),
        (rf"(?:<|\b(?:under|(?:less|fewer|smaller|shorter) than)) ?{_NUMBER}{_UNIT}", operator.lt),
        (
            rf"\b(?:up to|at most|(?:limited|restricted) to|capped at|maximum(?: of| is)?) {_NUMBER}{_UNIT}",
            operator.le,
        ),
    )
)


class Bound(NamedTuple):
    name: str  # the product before the number, or the unit after it
    limit: Number
    holds: _Comparison
    is_amount: bool
    reversed: bool = False

    def met_in(self, text: str) -> tuple[str, ...]:
        """The numbers that `text` gives for the same product or unit and that lie within, as written."""
        pattern = _AMOUNT if self.is_amount else _VERSION
        stated = (found for found in pattern.finditer(text) if _name(found) == self.name)
        return tuple(found[0] for found in stated if self._admits(_number(found)))

    def _admits(self, number: Number) -> bool:
        # Version 16.8 is still "16 or earlier".
        compared = number if self.is_amount else number[: len(self.limit)]
        return self.holds(compared, self.limit) != self.reversed


def take_bound(text: str) -> tuple[Bound | None, str]:
    """The first limit that `text` sets, and the text with `LIMIT` in its place."""
    for pattern, comparison, is_amount in _FORMS:
        if found := pattern.search(text):
            rest = f"{text[: found.start()]} {LIMIT} {text[found.end() :]}"
            return Bound(_name(found), _number(found), comparison, is_amount), rest
    return None, text


def _name(found: re.Match[str]) -> str:
    name = found["name"].lower().removesuffix("s")
    return _UNITS[name][0] if name in _UNITS else name


def _number(found: re.Match[str]) -> Number:
    parts = found["number"].replace(",", "").split(".")
    if found.start("name") < found.start("number"):
        return tuple(map(int, parts))
    _, size = _UNITS.get(found["name"].lower().removesuffix("s"), ("", 1))
    return (float(".".join(parts[:2])) * size,)
