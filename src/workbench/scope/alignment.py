"""Which exclusions of one version have no counterpart in another."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from workbench.model.scope import Exclusion
from workbench.scope.distinct import Statement, distinct
from workbench.scope.document import Document
from workbench.scope.likeness import (
    MOST_SEARCHES,
    TermIndex,
    Terms,
    are_set_apart,
    content,
    gist,
    repeats,
    restates,
    same_owner,
    share,
    spelling,
)
from workbench.scope.unread import implies
from workbench.scope.widening import moves_a_bound, widens

# When an old clause has vanished, less is asked of a new one that could be its rewording.
_ENOUGH_OF_ONE = 0.5
_ENOUGH_OF_SEVERAL = 0.75
_ENOUGH_OF_AN_ECHO = 0.5
_LONG_WORDING = 4  # terms


def changed_exclusions(old: Document, new: Document) -> tuple[tuple[Exclusion, ...], tuple[Exclusion, ...]]:
    """The classes that only `new` excludes, or has widened, and those that only `old` excludes."""
    if [it.clause.text for it in old.statements] == [it.clause.text for it in new.statements]:
        return (), ()
    added, removed = _without_paraphrases(_unmatched(new, old), _unmatched(old, new))
    added += _turned_round(new, old, added)
    in_order = sorted([*added, *_widened(new, old, added)], key=lambda statement: statement.clause.start)
    return tuple(it.clause for it in in_order), tuple(it.clause for it in removed)


def _unmatched(version: Document, other: Document) -> list[Statement]:
    """The classes of `version` that `other` does not state, in any wording."""
    if not (fresh := _unknown_to(other, version.classes)):
        return []
    counterparts = _Counterparts(version, other)

    def has_counterpart(statement: Statement, may_search: bool) -> bool:
        if counterparts.states(statement):
            return True
        return may_search and (counterparts.mirrors(statement) or implies(other, statement.clause))

    return [it for number, it in enumerate(fresh) if not has_counterpart(it, number < MOST_SEARCHES)]


def _turned_round(new: Document, old: Document, added: list[Statement]) -> list[Statement]:
    """An old claim that is now excluded in so many words is new, however like an old exclusion it is."""
    claims = {spelling(claim.text) for claim in old.outline.capabilities}
    claims -= {spelling(statement.clause.text) for statement in added}
    found = {spelling(it.clause.text): it for it in reversed(_unknown_to(old, new.statements))}
    return [statement for letters, statement in found.items() if letters in claims]


def _widened(new: Document, old: Document, added: list[Statement]) -> tuple[Statement, ...]:
    """The classes that cover more than they did, in any of their wordings, and are not among `added`."""
    places = {statement.clause.start for statement in added}
    edited = [it for it in _unknown_to(old, new.statements) if it.clause.start not in places]
    if not edited:
        return ()
    counterparts = _Counterparts(new, old)
    # What lay within an old bound was served, so to move the bound is to give up something claimed.
    wider = [
        Statement(replace(it.clause, claimed=moves_a_bound(was, it.clause)), it.part)
        for it in edited
        if (was := counterparts.widened_from(it.clause))
    ]
    return distinct(wider, new.topic)


def _unknown_to(version: Document, statements: Sequence[Statement]) -> list[Statement]:
    spellings = {spelling(statement.clause.text) for statement in version.statements}
    return [it for it in statements if spelling(it.clause.text) not in spellings]


def _without_paraphrases(
    added: list[Statement], removed: list[Statement]
) -> tuple[list[Statement], list[Statement]]:
    """Less each pair in which one took the other's place. A lone swap needs the least in common."""
    needed = 1 if len(added) == len(removed) == 1 else 2
    paired: dict[Statement, Statement] = {}
    for new, old in product(added[:MOST_SEARCHES], removed[:MOST_SEARCHES]):
        if new not in paired and old not in paired.values() and _paraphrases(new, old, needed):
            paired[new] = old
    return [it for it in added if it not in paired], [it for it in removed if it not in paired.values()]


def _paraphrases(one: Statement, other: Statement, terms_needed: int) -> bool:
    mine, theirs = gist(one.clause.text).all, gist(other.clause.text).all
    alike = max(len(mine), len(theirs)) >= _LONG_WORDING and len(mine & theirs) >= terms_needed
    return one.part == other.part and (alike or same_owner(one.clause, other.clause))


def _wordy(terms: Terms) -> Terms:
    """Without numbers: what a changed one means is a question of widening."""
    return frozenset(term for term in terms if not term[:1].isdigit())


class _Counterparts:
    """The other version's statements, as candidates for what a statement of this version used to be."""

    def __init__(self, version: Document, other: Document) -> None:
        self._version, self._other, self._topic = version, other, version.topic
        self._index = TermIndex()
        for number, statement in enumerate(other.statements):
            self._index.add(number, statement.clause.text, statement.clause.handoffs)
        self._standing = {(it.part, spelling(it.clause.text)) for it in version.statements}
        spellings = {letters for _, letters in self._standing}
        self._gone = {it.clause for it in other.statements if spelling(it.clause.text) not in spellings}
        self._intact_parts = {it.part for it in other.statements} - {
            it.part for it in other.statements if it.clause in self._gone
        }
        self._gone_terms = Terms().union(*(gist(clause.text).all for clause in self._gone))
        self._gone_owners = {name for clause in self._gone for name in clause.handoffs}
        self._known = Terms().union(*(gist(it.clause.text).all for it in other.statements))

    def widened_from(self, clause: Exclusion) -> Exclusion | None:
        near = [it.clause for it in self._near(clause)]
        if any(gist(old.text).head == gist(clause.text).head and old not in self._gone for old in near):
            return None
        gone = (old for old in near if old in self._gone)
        return next((old for old in gone if widens(old, clause, self._known, len(self._gone) == 1)), None)

    def states(self, statement: Statement) -> bool:
        """Does the other version state this class, in one clause or in several since rolled into one?"""
        core = gist(statement.clause.text).core
        if any(self._corresponds(statement, other) for other in self._near(statement.clause)):
            return True
        owner_terms = content(" ".join(self._gone_owners.intersection(statement.clause.handoffs)))
        return share(core, (core & self._gone_terms) | owner_terms, self._topic) >= _ENOUGH_OF_SEVERAL

    def mirrors(self, statement: Statement) -> bool:
        """Does it loosely echo a class from another place, which nothing beside it echoes as closely?

        Authors copy exclusions between the description and the body, one for one and in other words.
        An item added to a list that otherwise stands is no such copy.
        """
        if statement.part in self._intact_parts:
            return False
        neighbours = (it for it in self._version.statements if it.part == statement.part)
        beside = [it for it in neighbours if it.clause.start != statement.clause.start][:MOST_SEARCHES]
        for other in self._near(statement.clause):
            if other.part == statement.part or are_set_apart(statement.clause, other.clause):
                continue
            echo = self._echo(statement, other)
            if echo >= _ENOUGH_OF_AN_ECHO and all(self._echo(it, other) < echo for it in beside):
                return True
        return False

    def _echo(self, one: Statement, other: Statement) -> float:
        mine, theirs = gist(one.clause.text).core - self._topic, gist(other.clause.text).core - self._topic
        return max(share(mine, theirs), share(theirs, mine))

    def _near(self, clause: Exclusion) -> list[Statement]:
        return [self._other.statements[number] for number in self._index.near(clause.text, clause.handoffs)]

    def _corresponds(self, statement: Statement, other: Statement) -> bool:
        new, old = statement.clause, other.clause
        if (statement.part, spelling(old.text)) in self._standing:
            return repeats(new, old)  # it still stands beside this one, so this is not its rewording
        if restates(new, old, self._topic):
            return True
        mine, theirs = gist(new.text), gist(old.text)
        overlap = max(
            share(_wordy(mine.core), theirs.all, self._topic),
            share(_wordy(theirs.core), mine.all, self._topic),
        )
        return old in self._gone and (overlap > _ENOUGH_OF_ONE or same_owner(new, old))
