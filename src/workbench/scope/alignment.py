"""Which exclusions of one version have no counterpart in another."""

import re
from functools import lru_cache

from workbench.model.scope import Exclusion
from workbench.scope.claims import claims
from workbench.scope.distinct import Statement
from workbench.scope.handoffs import ARROW
from workbench.scope.likeness import (
    MOST,
    NEARLY_ALL,
    TermIndex,
    Terms,
    content,
    gist,
    repeats,
    restates,
    same_owner,
    share,
)
from workbench.scope.reader import Document, Part
from workbench.scope.roles import Role
from workbench.scope.widening import widens
from workbench.text.words import words

_NEXT_BLOCK = re.compile(r"\n(?=[ \t]{0,8}[-*|#>\d\n])")
_TURNS_AWAY = re.compile(r"not (?:for|cover|handle)|out of scope|this skill (?:does|is not)|\bscope:")
_SENDS_ON = re.compile(rf"instead|\bnot\b|\b(?:route|defer|belong|hand.?off)|(?:\buse|{ARROW}) ?`?\w+-")
_DEMANDS = re.compile(r"requir|prereq|must (?:be|have)|assum")
_MOST_SEARCHES = 30  # of a whole text, in one comparison


def unmatched(version: Document, other: Document, *, count_widening: bool) -> tuple[Exclusion, ...]:
    """The classes that `version` excludes and `other` does not, in any wording."""
    spellings = {_spelling(statement.clause.text) for statement in other.statements}
    fresh = [it for it in version.classes if _spelling(it.clause.text) not in spellings]
    if not fresh:
        return ()
    counterparts = _Counterparts(version, other)
    return tuple(
        statement.clause
        for number, statement in enumerate(fresh)
        if (count_widening and counterparts.is_widened(statement.clause))
        or not (
            counterparts.states(statement)
            or (number < _MOST_SEARCHES and counterparts.implies(statement.clause))
        )
    )


@lru_cache(maxsize=4096)
def _spelling(text: str) -> str:
    """The same for "NodeJS" and "Node.js"."""
    return re.sub(r"[^\w#+<>]+", "", text.lower())


def _wordy(terms: Terms) -> Terms:
    """Without numbers: what a changed one means is a question of widening."""
    return frozenset(term for term in terms if not term[:1].isdigit())


class _Counterparts:
    """The other version's statements, as candidates for what a statement of this version used to be."""

    def __init__(self, version: Document, other: Document) -> None:
        self._other, self._topic = other, version.topic
        self._index = TermIndex(statement.clause.text for statement in other.statements)
        self._standing = {(it.part, _spelling(it.clause.text)) for it in version.statements}
        spellings = {spelling for _, spelling in self._standing}
        self._gone = {it.clause for it in other.statements if _spelling(it.clause.text) not in spellings}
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
        return share(core, self._gone_terms | owner_terms, self._topic) >= 0.75

    def implies(self, clause: Exclusion) -> bool:
        """Does the other version say as much in words that were not read as an exclusion?"""
        stems = [term.removesuffix("i") for term in gist(clause.text).core]  # "query" has the stem "queri"
        longest = sorted(stems, key=lambda stem: (-len(stem), stem))[:3]
        return any(
            self._says(sentence, clause, stems)
            for part in self._other.parts
            for sentence in _unread_sentences(part, longest)
        )

    def _says(self, sentence: str, clause: Exclusion, stems: list[str]) -> bool:
        if 2 * sum(map(sentence.__contains__, stems)) < len(stems):
            return False
        spaced = " " + " ".join(words(sentence))
        found = sum(f" {stem}" in spaced for stem in stems)
        if 2 * found < len(stems):
            return False
        if len(stems) > 1 and _spelling(sentence) == _spelling(clause.text):  # only its heading has changed
            return not claims(self._other.outline, clause.text)
        if clause.kind == "precondition":
            return found >= NEARLY_ALL * len(stems) and bool(_DEMANDS.search(sentence))
        if any(name in sentence for name in clause.handoffs if "-" in name):
            return bool(_SENDS_ON.search(sentence))
        return found >= max(2, MOST * len(stems)) and bool(_TURNS_AWAY.search(sentence))

    def _near(self, clause: Exclusion) -> list[Statement]:
        return [self._other.statements[number] for number in self._index.near(clause.text)]

    def _corresponds(self, statement: Statement, other: Statement) -> bool:
        new, old = statement.clause, other.clause
        if (statement.part, _spelling(old.text)) in self._standing:
            return repeats(new, old)  # it still stands beside this one, so this is not its rewording
        if restates(new, old, self._topic):
            return True
        mine, theirs = gist(new.text), gist(old.text)
        overlap = max(
            share(_wordy(mine.core), theirs.all, self._topic),
            share(_wordy(theirs.core), mine.all, self._topic),
        )
        return old in self._gone and (overlap > 0.5 or same_owner(new, old))


def _unread_sentences(part: Part, stems: list[str]) -> list[str]:
    """Those that have one of the stems, in lower case, and in which no exclusion was found."""
    read = [clause.text.lower() for clause in part.clauses[:_MOST_SEARCHES] if clause.role is not Role.CLAIM]
    lowered = part.text.lower()
    if not any(map(lowered.__contains__, stems)):
        return []
    return [
        sentence
        for sentence in _sentences(lowered)
        if any(map(sentence.__contains__, stems)) and not any(map(sentence.__contains__, read))
    ]


@lru_cache(maxsize=256)
def _sentences(text: str) -> list[str]:
    return [piece for sentence in text.replace("**", "").split(". ") for piece in _NEXT_BLOCK.split(sentence)]
