"""The passages of a change that give something up while a case is failing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from workbench.analysis.matching.inputs import Asked, ChangedText
from workbench.analysis.matching.passages.balance import Weigh, odds_of_limit
from workbench.analysis.matching.passages.mention import CaseMention, CaseWords, search_keys
from workbench.analysis.matching.passages.sides import Alteration, alterations
from workbench.analysis.matching.passages.verdicts import Clause, WeighedEdit
from workbench.model.scope import Outline

# How many cases one statement is held against, so that the work grows with the change and not its square.
_MOST_CASES = 50
_MOST_CASES_OF_AN_EXCLUSION = 5  # the matcher holds these against every case


class Limitation(NamedTuple):
    """An `Exclusion` points into the new text. A `Capability` is a lost claim, and points into the old."""

    clause: Clause
    cases: dict[str, tuple[str, ...]]  # the words of each that the passage speaks of; there may be none
    squarely: frozenset[str] = frozenset()  # the cases that it names with no word of another class


def limiting_passages(
    changed: Sequence[ChangedText],
    cases: Sequence[Asked],
    before: Outline,
    siblings: Collection[str] = (),
    weigh: Weigh = odds_of_limit,
) -> list[Limitation]:
    """`cases` are the failing ones, and `siblings` the names of the library's other skills."""
    if not (cases and changed):
        return []
    edit = WeighedEdit(alterations(changed), before, frozenset(siblings), weigh)
    words = [CaseWords(case, before) for case in cases]
    found: defaultdict[Clause, dict[str, CaseMention]] = defaultdict(dict)
    spoken_for: set[Alteration] = set()
    for number, its in sorted(_by_case(edit.alterations, words).items()):
        spoken_for.update(its)
        for clause, mention in edit.losses(its, words[number]):
            found[clause] |= {cases[number].id: mention} if mention.words else {}
    for clause in edit.other_limits([each for each in edit.alterations if each not in spoken_for]):
        found[clause] = {}
    return [
        Limitation(
            clause,
            {id: mention.words for id, mention in found[clause].items()},
            frozenset(id for id, mention in found[clause].items() if mention.is_square),
        )
        for clause in sorted(found, key=lambda clause: (clause.path, clause.start))
    ]


def _by_case(altered: Sequence[Alteration], cases: Sequence[CaseWords]) -> dict[int, list[Alteration]]:
    """Those that have a word of each case, by its number."""
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for number, case in enumerate(cases):
        for key in case.keys:
            holders[key].append(number)
    found: defaultdict[int, list[Alteration]] = defaultdict(list)
    for each in altered:
        texts = each.texts()
        shared = Counter(number for key in search_keys(texts) for number in holders.get(key, ()))
        is_listed = each.new and each.new.statement.frame == "exclusion"
        closest = sorted(shared, key=lambda number: (-shared[number], number))
        for number in closest[: _MOST_CASES_OF_AN_EXCLUSION if is_listed else _MOST_CASES]:
            if cases[number].is_touched_on(texts):
                found[number].append(each)
    return found
