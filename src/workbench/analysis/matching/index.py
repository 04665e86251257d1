"""Cases by their words, so that an exclusion is held only against those that could match it."""

from collections import defaultdict
from collections.abc import Sequence

from workbench.analysis.matching.clauses import ExcludedClass
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.request import read_request, search_keys


class CaseIndex:
    def __init__(self, cases: Sequence[Asked]) -> None:
        self._cases = cases
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for number, case in enumerate(cases):
            for key in set().union(*(stretch.keys() for stretch in read_request(case.input).stretches)):
                self._holders[key].append(number)

    def sharing_words(self, clause: ExcludedClass) -> list[Asked]:
        """In the order given."""
        keys = {
            *clause.compounds,
            *clause.absent,
            *(key for term in clause.terms for key in search_keys(term)),
        }
        numbers = {number for key in keys for number in self._holders.get(key, ())}
        if bound := clause.bound:
            numbers.update(
                number for number, case in enumerate(self._cases) if bound.name in case.input.lower()
            )
        return [self._cases[number] for number in sorted(numbers)]
