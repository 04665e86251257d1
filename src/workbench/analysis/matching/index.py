"""Cases by their words, so that an exclusion is held only against those that could match it."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from workbench.analysis.matching.clauses import ExcludedClass
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.request import input_keys, search_keys


class CaseIndex:
    """It holds only the words that these classes can ask for."""

    def __init__(self, cases: Sequence[Asked], classes: Sequence[ExcludedClass]) -> None:
        self._cases = cases
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        wanted = {key for clause in classes for term in _terms(clause) for key in _keys(clause, term)}
        for number, case in enumerate(cases if wanted else ()):
            for key in wanted & input_keys(case.input):
                self._holders[key].append(number)

    def sharing_words(self, clause: ExcludedClass, enough: Callable[[set[str]], bool] = bool) -> list[Asked]:
        """The cases that may state `enough` of the class's terms, in the order given."""
        shared: defaultdict[int, set[str]] = defaultdict(set)
        for term in _terms(clause):
            for key in _keys(clause, term):
                for number in self._holders.get(key, ()):
                    shared[number].add(term)
        numbers = {number for number, terms in shared.items() if enough(terms)}
        if clause.bound:
            numbers.update(
                number for number, case in enumerate(self._cases) if clause.bound.met_in(case.input)
            )
        return [self._cases[number] for number in sorted(numbers)]


def _terms(clause: ExcludedClass) -> frozenset[str]:
    return clause.terms | clause.absent


def _keys(clause: ExcludedClass, term: str) -> list[str]:
    return [*search_keys(term), *(joined for joined, parts in clause.compounds.items() if term in parts)]
