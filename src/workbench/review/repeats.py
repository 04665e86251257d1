"""When an override or an exemption is a second one on the same skill and gap."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from workbench.model.records import About, Fact
from workbench.model.review import Signed
from workbench.review.atlas import Atlas, about_of

_GENERAL = "no_new_pass"  # true of most narrowings, so it does not make two of them the same


class Precedents:
    """Decisions of one kind, found again by skill and gap."""

    def __init__(self, atlas: Atlas, records: Iterable[Signed] = ()) -> None:
        self._atlas = atlas
        self._positions: dict[tuple[str, Fact], list[int]] = defaultdict(list)
        self._records: list[Signed] = []
        for signed in records:
            self.add(signed)

    def add(self, signed: Signed) -> None:
        for key in self._keys(about_of(signed)):
            self._positions[key].append(len(self._records))
        self._records.append(signed)

    def of(self, about: About) -> list[Signed]:
        """Oldest first."""
        positions = {position for key in self._keys(about) for position in self._positions.get(key, ())}
        return [self._records[position] for position in sorted(positions)]

    def _keys(self, about: About) -> list[tuple[str, Fact]]:
        skill = self._atlas.skill_of(about)
        facts = [fact for fact in about.facts if fact.kind != _GENERAL] or about.facts
        return [(skill, fact) for fact in (*facts, Fact("alert", about.alert))]


def last_day(signed: Signed) -> date:
    return date.fromisoformat(signed.record.fields["until"].strip())


def is_same_change(one: About, other: About) -> bool:
    """The same starting point, edited further: what a branch is after each push."""
    return one.alert != other.alert and one.before == other.before


def restates(signed: Signed, earlier: Signed) -> bool:
    """Signing a stale decision again buys no more time, so it is not a second one."""
    return is_same_change(about_of(signed), about_of(earlier)) and last_day(signed) <= last_day(earlier)


def has_new_evidence(signed: Signed, earlier: Iterable[Signed]) -> bool:
    """Only repetition is caught: a written reason is never graded."""
    return bool(_evidence(signed).difference(*map(_evidence, earlier)))


def _evidence(signed: Signed) -> set[str]:
    texts = (signed.record.fields.get(name, "") for name in ("evidence", "cause"))
    return {"".join(filter(str.isalnum, text.casefold())) for text in texts} - {""}
