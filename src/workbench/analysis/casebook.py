"""One skill's cases, each followed through renames, moves and rewording."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from workbench.evals.suite import RETURNING_CASE, SAME_CASE, Identity, align, align_near_copies, edits
from workbench.model.evals import Case, Result, SuiteChange


@dataclass(eq=False, slots=True)
class Tracked:
    """A case across its life. It is compared by identity, so it can key a dict while its id changes."""

    identity: Identity
    definition: Case | None = None  # the latest, even after deletion; None if only results have it
    defined: bool = False  # in the suite now


CaseEvent = tuple[Tracked, SuiteChange]


class CaseBook:
    def __init__(self) -> None:
        self._files: dict[str, list[Tracked]] = {}
        self._absent: list[Tracked] = []  # deleted, or known from results alone
        self.size = 0

    def defined(self) -> Iterator[Tracked]:
        return (case for cases in self._files.values() for case in cases)

    def redefine(self, files: Mapping[str, Sequence[Case]], departures: Mapping[str, str]) -> list[CaseEvent]:
        """Replace the cases of these files, and say what that does to the suite."""
        olds = [case for path in files for case in self._files.pop(path, ())]
        news = [(Identity.of(case.id, case.input, path), case) for path in files for case in files[path]]
        before, after = [case.identity for case in olds], [identity for identity, _ in news]
        pairs = align(before, after)
        align_near_copies(before, after, pairs)
        kept = {index: olds[old] for index, old in pairs.items()}
        returned = self._recall({index: after[index] for index in range(len(news)) if index not in kept})
        events = []
        for index, (identity, case) in enumerate(news):
            tracked = kept.get(index) or returned.get(index) or Tracked(identity)
            events += [(tracked, change) for change in _changes(tracked, case, identity.path)]
            tracked.identity, tracked.definition, tracked.defined = identity, case, True
            self._files.setdefault(identity.path, []).append(tracked)
        self.size += len(news) - len(olds)
        survivors = set(kept.values())
        return events + self._remove([case for case in olds if case not in survivors], departures)

    def identify(self, rows: Sequence[Result]) -> list[Tracked]:
        """The case of each row of one run, given the definitions as they stand."""
        inputs = {row.case: row.input for row in rows if row.input}
        distinct = list(dict.fromkeys((row.case, row.input or inputs.get(row.case)) for row in rows))
        seen = [Identity.of(*key) for key in distinct]
        known = [*self.defined(), *reversed(self._absent)]
        pairs = align([case.identity for case in known], seen, (*SAME_CASE[1:3], SAME_CASE[-1]))
        cases = {}
        for index, (key, identity) in enumerate(zip(distinct, seen, strict=True)):
            if index not in pairs:
                self._absent.append(Tracked(identity))
            cases[key] = case = known[pairs[index]] if index in pairs else self._absent[-1]
            if case.definition is None:
                case.identity = Identity(identity.id, identity.input or case.identity.input)
        return [cases[row.case, row.input or inputs.get(row.case)] for row in rows]

    def _recall(self, strangers: Mapping[int, Identity]) -> dict[int, Tracked]:
        """Take back from among the absent cases those that these are."""
        indexes = list(strangers)
        pairs = align([case.identity for case in self._absent], list(strangers.values()), RETURNING_CASE)
        returned = {indexes[new]: self._absent[old] for new, old in pairs.items()}
        for old in sorted(pairs.values(), reverse=True):
            del self._absent[old]
        return returned

    def _remove(self, cases: Sequence[Tracked], departures: Mapping[str, str]) -> list[CaseEvent]:
        twins = {_twin_key(case) for case in self.defined()} if cases else set()
        events = []
        for case in cases:
            case.defined = False
            self._absent.append(case)
            id, path = case.identity.id, case.identity.path
            if id in departures:
                events.append(
                    (case, SuiteChange(id, "moved", path, case.definition, None, f"to {departures[id]}"))
                )
            elif _twin_key(case) not in twins:
                events.append((case, SuiteChange(id, "deleted", path, case.definition)))
        return events


def _changes(tracked: Tracked, new: Case, path: str) -> Iterator[SuiteChange]:
    old = tracked.definition
    if old is None:
        yield SuiteChange(new.id, "added", path, None, new)
    elif not tracked.defined:
        yield SuiteChange(new.id, "restored", path, old, new, "it had been deleted")
    if old is not None and old != new:
        for kind, detail in edits(old, new):
            if tracked.defined or kind != "restored":
                yield SuiteChange(new.id, kind, path, old, new, detail)


def _twin_key(case: Tracked) -> tuple[object, ...]:
    """A case that is defined twice, say in two formats, is still there when one copy goes."""
    definition = case.definition
    return (
        case.identity.id,
        case.identity.input,
        definition and (definition.should_trigger, definition.skipped),
    )
