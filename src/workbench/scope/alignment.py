"""Which exclusions of one version have no counterpart in another."""

from workbench.model.scope import Exclusion
from workbench.scope.distinct import Statement
from workbench.scope.likeness import (
    MOST_SEARCHES,
    TermIndex,
    Terms,
    content,
    gist,
    repeats,
    restates,
    same_owner,
    share,
    spelling,
)
from workbench.scope.reader import Document
from workbench.scope.unread import implies
from workbench.scope.widening import widens

# When an old clause has vanished, less is asked of a new one that could be its rewording.
_ENOUGH_OF_ONE = 0.5
_ENOUGH_OF_SEVERAL = 0.75
_LONG_WORDING = 4  # terms


def changed_exclusions(old: Document, new: Document) -> tuple[tuple[Exclusion, ...], tuple[Exclusion, ...]]:
    """The classes that only `new` excludes, or has widened, and those that only `old` excludes."""
    if [it.clause.text for it in old.statements] == [it.clause.text for it in new.statements]:
        return (), ()
    added, widened = _unmatched(new, old, count_widening=True)
    removed, _ = _unmatched(old, new, count_widening=False)
    is_lone_swap = len(added) == len(removed) == 1
    for statement in added[:MOST_SEARCHES]:
        former = next(
            (it for it in removed[:MOST_SEARCHES] if _paraphrases(statement, it, is_lone_swap)), None
        )
        if former:
            added.remove(statement)
            removed.remove(former)
    fresh = {*added, *widened}
    return tuple(it.clause for it in new.classes if it in fresh), tuple(it.clause for it in removed)


def _unmatched(
    version: Document, other: Document, *, count_widening: bool
) -> tuple[list[Statement], list[Statement]]:
    """The classes of `version` that `other` does not state, and those that it states more narrowly."""
    spellings = {spelling(statement.clause.text) for statement in other.statements}
    fresh = [it for it in version.classes if spelling(it.clause.text) not in spellings]
    if not fresh:
        return [], []
    counterparts = _Counterparts(version, other)
    unstated = [
        statement
        for number, statement in enumerate(fresh)
        if not counterparts.states(statement)
        and not (number < MOST_SEARCHES and implies(other, statement.clause))
    ]
    return unstated, [it for it in fresh if count_widening and counterparts.is_widened(it.clause)]


def _paraphrases(one: Statement, other: Statement, is_lone_swap: bool) -> bool:
    """Has one taken the other's place? Long wordings of one class may have little in common."""
    if one.part != other.part:
        return False
    mine, theirs = gist(one.clause.text).all, gist(other.clause.text).all
    is_long = max(len(mine), len(theirs)) >= _LONG_WORDING
    return same_owner(one.clause, other.clause) or (
        is_long and len(mine & theirs) >= (1 if is_lone_swap else 2)
    )


def _wordy(terms: Terms) -> Terms:
    """Without numbers: what a changed one means is a question of widening."""
    return frozenset(term for term in terms if not term[:1].isdigit())


class _Counterparts:
    """The other version's statements, as candidates for what a statement of this version used to be."""

    def __init__(self, version: Document, other: Document) -> None:
        self._other, self._topic = other, version.topic
        self._index = TermIndex()
        for number, statement in enumerate(other.statements):
            self._index.add(number, statement.clause.text, statement.clause.handoffs)
        self._standing = {(it.part, spelling(it.clause.text)) for it in version.statements}
        spellings = {letters for _, letters in self._standing}
        self._gone = {it.clause for it in other.statements if spelling(it.clause.text) not in spellings}
        self._gone_terms = Terms().union(*(gist(clause.text).all for clause in self._gone))
        self._gone_owners = {name for clause in self._gone for name in clause.handoffs}
        self._known = Terms().union(*(gist(it.clause.text).all for it in other.statements))

    def is_widened(self, clause: Exclusion) -> bool:
        near = [it.clause for it in self._near(clause)]
        if any(gist(old.text).head == gist(clause.text).head for old in near):
            return False
        return any(
            widens(old, clause, self._known, len(self._gone) == 1) for old in near if old in self._gone
        )

    def states(self, statement: Statement) -> bool:
        """Does the other version state this class, in one clause or in several since rolled into one?"""
        core = gist(statement.clause.text).core
        if any(self._corresponds(statement, other) for other in self._near(statement.clause)):
            return True
        owner_terms = content(" ".join(self._gone_owners.intersection(statement.clause.handoffs)))
        return share(core, (core & self._gone_terms) | owner_terms, self._topic) >= _ENOUGH_OF_SEVERAL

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
