"""Small edits that make an exclusion cover more, though nearly all its words stay."""

import re
from itertools import groupby, pairwise

from workbench.model.scope import Exclusion
from workbench.scope.likeness import Terms, content, gist

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|[^\W_]+[#+]*|[,/&]")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_CEILING = re.compile(
    r"(?i)\b(?:under|below|less|fewer|smaller|shorter|lighter|lower|earlier|before|up to|at most|max)|[<≤]"
    r"|\bolder(?! than [\d.,]+ (?:minute|hour|day|week|month|year))"  # than a version; an age grows instead
)
_FLOOR = re.compile(
    r"(?i)\b(?:over|above|more|larger|longer|bigger|newer|later|after|at least|exceed|min|\w+er than)|[>≥+]"
)
_JOINERS = frozenset({",", "/", "&", "or", "and"})
_CHOICE = frozenset({"or", "/", "only"})
_APPENDED = re.compile(
    r"(?i)(?:\(|[;—–] ?| - )(?:or|and|also|plus|as well as) (?!use|see|load|route|try|hand|it\b|th)([^()]+)"
)
_QUALIFIERS = frozenset(
    {"without", "with", "unless", "except", "that", "over", "under", "larger", "older", "in", "from"}
)


def widens(old: Exclusion, new: Exclusion, known: Terms, is_lone_edit: bool) -> bool:
    """`known` has the terms of all old exclusions. Among many edits, a dropped word is only condensing."""
    before, after = _tokens(old), _tokens(new)
    if new.kind == "precondition" and (_CHOICE & set(before + after)):  # it lists what is still served
        return moves_a_bound(old, new) or (set(after) < set(before) and _drops_an_alternative(before, after))
    return (
        moves_a_bound(old, new)
        or _appends_a_class(old, new, known)
        or _adds_an_alternative(before, after, known)
        or (is_lone_edit and new.kind != "precondition" and _drops_a_qualifier(before, after))
    )


def _tokens(clause: Exclusion) -> list[str]:
    return _TOKEN.findall(gist(clause.text).head.lower())


def _drops_an_alternative(before: list[str], after: list[str]) -> bool:
    return sum(map(_JOINERS.__contains__, after)) < sum(map(_JOINERS.__contains__, before))


def _appends_a_class(old: Exclusion, new: Exclusion, known: Terms) -> bool:
    """From "Long takes" to "Long takes (or any live stream)"."""
    appended = _APPENDED.search(new.text)
    if not appended or new.kind == "precondition" or not gist(old.text).core <= gist(new.text).all:
        return False
    return bool(content(appended[1]) - known - content(" ".join(new.handoffs)))


def moves_a_bound(old: Exclusion, new: Exclusion) -> bool:
    """From "over 50 pages" to "over 20 pages"; from demanding "under 50 MB" to "under 5 MB"."""
    before, after = _tokens(old), _tokens(new)
    changed = [pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]]
    if len(before) != len(after) or len(changed) != 1 or not all(map(_NUMBER.fullmatch, changed[0])):
        return False
    was, now = ([int(digits) for digits in number.replace(",", "").split(".")] for number in changed[0])
    is_ceiling = bool(_CEILING.search(old.text))
    if new.kind == "precondition":
        return now < was if is_ceiling else now > was
    return now > was if is_ceiling else now < was or not _FLOOR.search(old.text)


def _adds_an_alternative(before: list[str], after: list[str], known: Terms) -> bool:
    """From "Word files" to "Word or Excel files"."""
    remaining = iter(after)
    if not all(token in remaining for token in before if token not in _JOINERS):
        return False
    alternatives = [list(run) for is_joiner, run in groupby(after, _JOINERS.__contains__) if not is_joiner]
    joins_more = len(alternatives) > sum(
        not is_joiner for is_joiner, _ in groupby(before, _JOINERS.__contains__)
    )
    meaningful = [[token for token in run if content(token)] or run for run in alternatives]
    return joins_more and any(
        old in before and content(added) - known
        for left, right in pairwise(meaningful)
        for old, added in ((left[-1], right[0]), (right[0], left[-1]))
    )


def _drops_a_qualifier(before: list[str], after: list[str]) -> bool:
    """From "encrypted archives" or "archives without an index" to "archives"."""
    lost = len(before) - len(after)
    start = (
        next((place for place, token in enumerate(after) if token != before[place]), len(after))
        if lost > 0
        else 0
    )
    dropped = before[start : start + lost]
    if lost <= 0 or before[start + lost :] != after[start:] or _JOINERS.intersection(dropped):
        return False
    restricts = dropped[0] in _QUALIFIERS or (lost <= 2 and start < len(after))
    return restricts and bool(content(" ".join(dropped)))
