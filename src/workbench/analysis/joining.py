"""Which case a row of results speaks of."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from workbench.text.words import words

_NUMBERED = re.compile(r"(?:eval|case|test)[-_ ]?0*(\d+)(?:[-_ ].*)?", re.IGNORECASE)


class Handles(NamedTuple):
    """What a case, or a row, can be known by."""

    id: str
    input: str  # with its white space folded
    name: str = ""
    suite: str = ""  # a row's task or suite; the path of a definition
    defined: bool = False


Keys = Callable[[Handles], Iterable[Hashable]]


def join_rows(known: Sequence[Handles], rows: Sequence[Handles]) -> dict[int, int]:
    """The index in `known` of each distinct row's case. The surest sign pairs first, and no case twice."""
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for keys in (_id_and_input, _input, _id, _aliases):
        if len(pairs) in (len(rows), len(known)):
            break
        by_key: dict[Hashable, list[int]] = {}
        for index, case in enumerate(known):
            for key in () if index in taken else keys(case):
                by_key.setdefault(key, []).append(index)
        for at, row in enumerate(rows):
            found = (index for key in keys(row) for index in by_key.get(key, ()) if index not in taken)
            candidates = [] if at in pairs else [index for index in found if _may_be(row, known[index])]
            if candidates:
                pairs[at] = next(
                    (each for each in candidates if _same_suite(row, known[each])), candidates[0]
                )
                taken.add(pairs[at])
    return pairs


def _id_and_input(case: Handles) -> list[Hashable]:
    return [(case.id, case.input)] if case.input else []


def _input(case: Handles) -> list[Hashable]:
    return [case.input] if case.input else []


def _id(case: Handles) -> list[Hashable]:
    return [case.id]


def _aliases(case: Handles) -> list[Hashable]:
    """Runners turn "Scanned page" into the folder "scanned-page", and case 3 into "eval-3"."""
    names = [name for name in (case.id, case.name) if name]
    numbers = [(found[1],) for name in names if (found := _NUMBERED.fullmatch(name))]
    return [key for key in (*(tuple(words(name.replace("_", " "))) for name in names), *numbers) if key]


def _may_be(row: Handles, case: Handles) -> bool:
    """Every task has a case 1, so across suites an id needs the input to back it."""
    if not (row.suite and case.suite) or _same_suite(row, case) or (row.input and row.input == case.input):
        return True
    return case.defined and not (row.id.isdigit() and row.input and case.input)


def _same_suite(row: Handles, case: Handles) -> bool:
    if not (row.suite and case.defined):
        return row.suite == case.suite
    return set(words(row.suite)) <= set(words(case.suite))
