"""One skill's cases, each followed through renames, moves and rewording."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from workbench.analysis.joining import Handles, distinct_cases, join_rows
from workbench.evals.suite import RETURNING_CASE, CaseKey, align, align_near_copies
from workbench.evals.yardstick import edits
from workbench.model.evals import Case, Result, SuiteChange


@dataclass(eq=False, slots=True)
class Tracked:
    """A case across its life. It is compared by identity, so it can key a dict while its id changes."""

    identity: CaseKey  # for a case that only results have, the path is its suite
    definition: Case | None = None  # the latest, even after deletion; None if only results have it
    defined: bool = False  # in the suite now
    measured: bool = False  # some row has spoken of it
    yardstick: int = 0  # goes up with each change to it, so that only like runs are compared


CaseEvent = tuple[Tracked, SuiteChange]


class CaseBook:
    def __init__(self) -> None:
        self._files: dict[str, list[Tracked]] = {}
        self._absent: list[Tracked] = []  # deleted, or known from results alone
        self.cases: Mapping[Tracked, Case] = {}  # the suite now; replaced, never changed, so it can be kept

    def defined(self) -> Iterator[Tracked]:
        return (case for cases in self._files.values() for case in cases)

    def suite_of(self, case: Tracked) -> list[Tracked]:
        """The cases that are run with this one: those of its file, or all that have a file each."""
        if not case.defined:
            return [each for each in self._absent if not each.definition and _same_path(each, case)]
        own = self._files[case.identity.path]
        return own if len(own) > 1 else [cases[0] for cases in self._files.values() if len(cases) == 1]

    def redefine(self, files: Mapping[str, Sequence[Case]], departures: Mapping[str, str]) -> list[CaseEvent]:
        """Replace the cases of these files, and say what that does to the suite."""
        if not files:
            return []
        olds = [case for path in files for case in self._files.pop(path, ())]
        news = [(CaseKey.of(case.id, case.input, path), case) for path in files for case in files[path]]
        before, after = [case.identity for case in olds], [identity for identity, _ in news]
        pairs = align(before, after)
        align_near_copies(before, after, pairs)
        kept = {index: olds[old] for index, old in pairs.items()}
        returned = self._recall({index: after[index] for index in range(len(news)) if index not in kept})
        self.cases = cases = dict(self.cases)
        events = []
        for index, (identity, case) in enumerate(news):
            tracked = kept.get(index) or returned.get(index) or Tracked(identity)
            events += _define(tracked, identity, case)
            self._files.setdefault(identity.path, []).append(tracked)
            cases[tracked] = case
        survivors = set(kept.values())
        return events + self._remove([case for case in olds if case not in survivors], departures, cases)

    def identify(self, rows: Iterable[Result]) -> list[Tracked]:
        """The case of each row of one run, given the definitions as they stand."""
        seen, places = distinct_cases(rows)
        known = [*self.defined(), *reversed(self._absent)]
        handles = [Handles(row.id, row.input, suite=row.path) for row in seen] if known else []
        pairs = join_rows(list(map(_handles, known)), handles)
        cases = []
        for index, identity in enumerate(seen):
            if index not in pairs:
                self._absent.append(Tracked(identity))
            cases.append(case := known[pairs[index]] if index in pairs else self._absent[-1])
            case.measured = True
            if case.definition is None:
                case.identity = identity if identity.input else replace(identity, input=case.identity.input)
        return list(map(cases.__getitem__, places))

    def as_defined_in(self, suite: Sequence[Case]) -> dict[Tracked, Case]:
        """The definition that each case had in another state of the suite."""
        known = [*self.defined(), *reversed(self._absent)]
        then, now = [CaseKey.of(case.id, case.input) for case in suite], [case.identity for case in known]
        pairs = align(then, now)
        align_near_copies(then, now, pairs)
        return {known[at]: suite[index] for at, index in pairs.items()}

    def _recall(self, strangers: Mapping[int, CaseKey]) -> dict[int, Tracked]:
        """Take back from among the absent cases those that these are."""
        if not strangers:
            return {}
        indexes = list(strangers)
        pairs = align([case.identity for case in self._absent], list(strangers.values()), RETURNING_CASE)
        returned = {indexes[new]: self._absent[old] for new, old in pairs.items()}
        for old in sorted(pairs.values(), reverse=True):
            del self._absent[old]
        return returned

    def _remove(
        self, gone: Sequence[Tracked], departures: Mapping[str, str], cases: dict[Tracked, Case]
    ) -> list[CaseEvent]:
        """A case is not deleted while a twin with its input stands, though the twin may ask less."""
        twins: dict[object, list[Tracked]] = {}
        for case in self.defined() if gone else ():
            twins.setdefault(_twin_key(case), []).append(case)
        events = []
        for case in gone:
            old, id, path = cases.pop(case), case.identity.id, case.identity.path
            alike = twins.get(_twin_key(case), [])
            if alike:
                twin = min(alike, key=lambda each: len(list(edits(old, cases[each]))))
                events += self._merge(case, twin, cases, alike)
                continue
            case.defined = False
            self._absent.append(case)
            if id in departures:
                events.append((case, SuiteChange(id, "moved", path, old, None, f"to {departures[id]}")))
            else:
                events.append((case, SuiteChange(id, "deleted", path, old)))
        return events

    def _merge(
        self, gone: Tracked, twin: Tracked, cases: dict[Tracked, Case], alike: list[Tracked]
    ) -> list[CaseEvent]:
        """Whichever of the two has results lives on, so that a failure cannot leave with a duplicate."""
        events = _define(gone, twin.identity, cases[twin])
        if gone.measured and not twin.measured:
            for holder in (self._files[twin.identity.path], alike):
                holder[holder.index(twin)] = gone
            cases[gone] = cases.pop(twin)
        return events


def _define(tracked: Tracked, identity: CaseKey, case: Case) -> list[CaseEvent]:
    changes = list(_changes(tracked, case, identity.path))
    tracked.yardstick += any(change.change not in ("added", "restored", "skipped") for change in changes)
    tracked.identity, tracked.definition, tracked.defined = identity, case, True
    return [(tracked, change) for change in changes]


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


def _handles(case: Tracked) -> Handles:
    identity, definition = case.identity, case.definition
    name = definition.name if definition else ""
    return Handles(identity.id, identity.input, name, identity.path, defined=definition is not None)


def _same_path(one: Tracked, other: Tracked) -> bool:
    return one.identity.path == other.identity.path


def _twin_key(case: Tracked) -> object:
    return case.identity.input.lower().rstrip(".?!") or (case.identity.id,)
