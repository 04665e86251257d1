"""From every statement of an exclusion to each class once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct, structs

from workbench.model.scope import Exclusion
from workbench.scope.likeness import TermIndex, Terms, gist, repeats, restates


class Statement(Struct, frozen=True):
    """One wording of an exclusion, and the title of the field or section that it stands in."""

    clause: Exclusion
    part: str


def distinct(statements: Sequence[Statement], topic: Terms) -> tuple[Statement, ...]:
    """Each class in its first wording, with the hand-offs of all its wordings."""
    placeless = tuple(
        Statement(structs.replace(it.clause, line=0, start=0, end=0), it.part) for it in statements
    )  # so that versions which differ elsewhere share the work
    return tuple(
        Statement(structs.replace(statements[first].clause, handoffs=handoffs), statements[first].part)
        for first, handoffs in _classes(placeless, topic)
    )


@lru_cache(maxsize=64)
def _classes(statements: tuple[Statement, ...], topic: Terms) -> tuple[tuple[int, tuple[str, ...]], ...]:
    classes = []
    for first, later in _restatements(statements, topic).items():
        groups = _itemised(statements, first, later) or [[first, *later]]
        for group in groups:
            names = (name for number in group for name in statements[number].clause.handoffs)
            classes.append((group[0], tuple(dict.fromkeys(names))))
    return tuple(sorted(classes))


def _restatements(statements: Sequence[Statement], topic: Terms) -> dict[int, list[int]]:
    """For the first statement of each class, the later ones."""
    found: dict[int, list[int]] = {}
    index = TermIndex()
    for number, statement in enumerate(statements):
        near = index.near(statement.clause.text, statement.clause.handoffs)
        first = next((other for other in near if _same(statement, statements[other], topic)), None)
        if first is None:
            found[number] = []
            index.add(number, statement.clause.text, statement.clause.handoffs)
        else:
            found[first].append(number)
    return found


def _same(one: Statement, other: Statement, topic: Terms) -> bool:
    return (
        repeats(one.clause, other.clause)
        if one.part == other.part
        else restates(one.clause, other.clause, topic)
    )


def _itemised(statements: Sequence[Statement], first: int, later: list[int]) -> list[list[int]]:
    """When a list spells out what an earlier summary rolls into one, its items are the classes."""
    lists: defaultdict[str, dict[Terms, int]] = defaultdict(dict)
    for number in later:
        lists[statements[number].part].setdefault(gist(statements[number].clause.text).core, number)
    items = max(lists.values(), key=len, default={})
    summary = statements[first].clause
    one_owner = all(statements[number].clause.handoffs in ((), summary.handoffs) for number in items.values())
    is_summary = len(items) > 1 and one_owner and "," in gist(summary.text).head
    return [[number, first] for number in items.values()] if is_summary else []
