"""Which case a row of results speaks of."""

import re
from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from sys import intern
from typing import NamedTuple

from msgspec.structs import replace

from workbench.evals.suite import CaseKey
from workbench.model.evals import Result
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


def distinct_cases(rows: Iterable[Result]) -> tuple[list[CaseKey], Iterable[int]]:
    """The cases of a run, and the place among them of each row's. One row may give a case's input for all."""
    written: dict[CaseKey, int] = {}
    inputs: dict[tuple[str, str], str] = {}
    places = array("I")
    for row in rows:
        suite = intern(row.suite or "")
        places.append(written.setdefault(CaseKey(row.case, row.input or "", suite), len(written)))
        if row.input:
            inputs[row.case, suite] = row.input
    distinct: dict[CaseKey, int] = {}
    completed = (it if it.input else replace(it, input=inputs.get((it.id, it.path), "")) for it in written)
    merged = [distinct.setdefault(key, len(distinct)) for key in completed]
    return [CaseKey.of(it.id, it.input, it.path) for it in distinct], map(merged.__getitem__, places)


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
