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


def unmatched(version: Document, other: Document, *, count_widening: bool) -> tuple[Exclusion, ...]:
    """The classes that `version` excludes and `other` does not, in any wording."""
    if [it.clause.text for it in version.statements] == [it.clause.text for it in other.statements]:
        return ()
    spellings = {spelling(statement.clause.text) for statement in other.statements}
    fresh = [it for it in version.classes if spelling(it.clause.text) not in spellings]
    if not fresh:
        return ()
    counterparts = _Counterparts(version, other)
    return tuple(
        statement.clause
        for number, statement in enumerate(fresh)
        if (count_widening and counterparts.is_widened(statement.clause))
        or not (
            counterparts.states(statement) or (number < MOST_SEARCHES and implies(other, statement.clause))
        )
    )


def _wordy(terms: Terms) -> Terms:
    """Without numbers: what a changed one means is a question of widening."""
    return frozenset(term for term in terms if not term[:1].isdigit())


class _Counterparts:
    """The other version's statements, as candidates for what a statement of this version used to be."""

    def __init__(self, version: Document, other: Document) -> None:
        self._other, self._topic = other, version.topic
        self._index = TermIndex(statement.clause.text for statement in other.statements)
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
        return [self._other.statements[number] for number in self._index.near(clause.text)]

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
