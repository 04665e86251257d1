"""When an override or an exemption is a second one on the same skill and gap."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from workbench.model.records import About
from workbench.model.review import Signed
from workbench.review.binding import subject_of
from workbench.review.facts import GENERAL, fact_of, plain
from workbench.review.report_index import ReportIndex


class Precedents:
    """Decisions of one kind, found again by skill and gap."""

    def __init__(self, index: ReportIndex, records: Iterable[Signed] = ()) -> None:
        self._index = index
        self._positions: dict[object, list[int]] = defaultdict(list)
        self._records: list[Signed] = []
        for signed in records:
            self.add(signed)

    def add(self, signed: Signed) -> None:
        for key in self._keys(signed.about):
            self._positions[key].append(len(self._records))
        self._records.append(signed)

    def of(self, about: About) -> list[Signed]:
        """Oldest first."""
        positions = {position for key in self._keys(about) for position in self._positions.get(key, ())}
        return [self._records[position] for position in sorted(positions)]

    def _keys(self, about: About) -> list[object]:
        """Today's alerts are among them, so that a reader's new wording does not renew an allowance."""
        skill, located = self._index.skill_of(about), self._index.alerts_of(about)
        facts = [*about.facts, *(fact_of(gap) for _, alert in located for gap in alert.gaps)]
        telling = [fact for fact in facts if fact.kind != GENERAL] or facts
        return [*((skill, plain(fact)) for fact in telling), *(alert.id for _, alert in located), about.alert]


def last_day(signed: Signed) -> date:
    return date.fromisoformat(signed.record.fields["until"].strip())


def is_same_change(one: About, other: About) -> bool:
    """The same starting point, edited further: what a branch is after each push."""
    return one.before == other.before and subject_of(one) != subject_of(other)


def restates(signed: Signed, earlier: Signed) -> bool:
    """Signing a stale decision again buys no more time, so it is not a second one."""
    return is_same_change(signed.about, earlier.about) and last_day(signed) <= last_day(earlier)


def has_new_evidence(signed: Signed, earlier: Iterable[Signed]) -> bool:
    """Only repetition is caught: a written reason is never graded."""
    return bool(_evidence(signed).difference(*map(_evidence, earlier)))


def _evidence(signed: Signed) -> set[str]:
    texts = (signed.record.fields.get(name, "") for name in ("evidence", "cause"))
    return {"".join(filter(str.isalnum, text.casefold())) for text in texts} - {""}
