"""The capabilities that a new version no longer claims.

A claim that was struck from its list is lost unless another covers it. Lists are reworded far more often
than they are cut, so in one that was also edited, doubt counts in the author's favour.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from workbench.model.scope import Capability, Exclusion
from workbench.scope.claims import claimed_terms, is_among
from workbench.scope.document import Document, FilePart
from workbench.scope.likeness import MOST, MOST_SEARCHES, VAGUE, TermIndex, Terms, content, gist, share
from workbench.scope.offers import offered_lines
from workbench.scope.roles import KEY_ROLES, Role
from workbench.scope.trimming import struck_items, struck_platforms, vanished_items

# A stray adjective, an order to the agent, a credit and a catch-all claim no class.
_NO_CLASS = re.compile(
    r"(?i)^\w+(?:ed|ly)$|\b(?:always|never|must|do not)\b"
    r"|^(?:load before|complements|requires|general|not)\b"
    r"|^(?:(?:created|written|maintained|made) by|based on|adapted from|inspired by|version|see)\b"
    r"|^(?:status|note|experimental|beta|preview|work in progress|internal use)\b|https?://|\bown risk\b"
)
_CONJUNCTION = re.compile(r" (?:and|or) ")
_QUOTES = ("'", '"', "“")
_COVERED = 0.6
_TRACE = 0.25
_LONGEST_CLASS = 14  # terms; anything longer is a sentence about the skill rather than one class


def lost_capabilities(old: Document, new: Document, barred: Sequence[Exclusion]) -> tuple[Capability, ...]:
    """`barred` are the new version's new exclusions."""
    kept = {claim.text for claim in new.outline.capabilities}
    gone = [it for it in old.outline.capabilities if it.text not in kept and _names_a_class(it.text)]
    platforms = tuple(struck_platforms(old, new))
    if not gone:
        return platforms
    struck, thinned = _fate_of_lists(old, new)
    remains, index = _Remains(old, new), TermIndex(clause.text for clause in barred)

    def is_lost(text: str) -> bool:
        core = gist(text).core
        if any(share(core, gist(barred[number].text).core) >= MOST for number in index.near(text)):
            return not is_among(text, remains.claimed)
        if text in struck:
            return not remains.cover(text) and not remains.offer(text)
        is_specific = len(core) > 1 and not text.startswith(_QUOTES)  # sample phrases come and go
        return text in thinned and is_specific and not remains.hint_at(text) and not remains.offer(text)

    lost = [claim for claim in gone if is_lost(claim.text)]
    lost += [it for it in struck_items(old, new) if not remains.name(it.text)]
    lost += [
        it
        for it in vanished_items(old, new)
        if _names_a_class(it.text) and not any(it.start == whole.start for whole in lost)
    ]
    firsts = {gist(claim.text).core: claim for claim in reversed(lost)}
    return tuple(sorted([*platforms, *firsts.values()], key=lambda claim: (claim.start, claim.text)))


class _Remains:
    """Where a claim can live on: in the new version's claims, or in lines that this version wrote.

    Most claims are settled by the first test, so the rest is worked out on demand.
    """

    def __init__(self, old: Document, new: Document) -> None:
        self._old, self._new, self._name = old, new, content(new.outline.name or "")
        self.claimed = claimed_terms(new.outline)
        self._searches = 0

    def cover(self, text: str) -> bool:
        """Does one claim, field or new passage have most of its words?"""
        near = [gist(self._new.outline.capabilities[number].text).all for number in self._index.near(text)]
        core = gist(text).core
        wanted = self._telling((core - VAGUE) or core)
        return any(share(wanted, terms) >= _COVERED for terms in (self._name, *near, *self._passages))

    def offer(self, text: str) -> bool:
        """Does a heading of the body name it, or a line outside the claims? One word needs a heading."""
        self._searches += 1
        wanted = self._telling((gist(text).core - VAGUE) or gist(text).core)
        lines = offered_lines(self._new, wanted) if self._searches <= MOST_SEARCHES else ()
        return any(len(wanted) > 1 or line.startswith("#") for line in lines)

    def name(self, item: str) -> bool:
        """Does any claim, or any line of the body, still have this item of a list?"""
        wanted = content(item) - VAGUE
        return share(wanted, self.claimed) >= _COVERED or any(offered_lines(self._new, wanted))

    def hint_at(self, text: str) -> bool:
        """Are more than a few of its words left, however scattered?"""
        wanted = self._telling(gist(text).all)
        if share(wanted, self.claimed) > _TRACE:
            return True
        present = Terms().union(*(wanted & terms for terms in (self.claimed, *self._passages)))
        return share(wanted, present) > _TRACE

    @cached_property
    def _index(self) -> TermIndex:
        return TermIndex(claim.text for claim in self._new.outline.capabilities)

    @cached_property
    def _passages(self) -> list[Terms]:
        texts = {part.text for part in self._old.parts}
        lines = {line for text in texts for line in text.split("\n")}
        fields = [_terms_of(part.claims) for part in self._new.parts if part.title in KEY_ROLES]
        written = [_written(part, lines) for part in self._new.parts if part.text not in texts]
        return [*fields, *filter(None, written)][:MOST_SEARCHES]

    def _telling(self, terms: Terms) -> Terms:
        """Without those of the skill's name, which any claim may have."""
        return (terms - self._name) or terms


def _names_a_class(text: str) -> bool:
    return len(gist(text).core) <= _LONGEST_CLASS and not _NO_CLASS.search(text)


def _fate_of_lists(old: Document, new: Document) -> tuple[set[str], set[str]]:
    """The claims of lists that only lost items, and of lists that were also edited.

    A list that was rewritten whole is in neither, nor is a description that was mostly rewritten.
    """
    before, after = ({text for part in version.parts for text in part.claims} for version in (old, new))
    grown = {part.title for part in new.parts if not all(_is_old(text, before) for text in part.claims)}
    struck: set[str] = set()
    thinned: set[str] = set()
    for part in old.parts:
        texts = part.claims
        stands = not after.isdisjoint(texts)
        if part.title not in grown:  # one that went whole may have gone into another that grew
            (struck if stands or not grown else thinned).update(texts)
        elif stands and (part.title not in KEY_ROLES or 2 * len(after.intersection(texts)) >= len(texts)):
            thinned.update(texts)
    return struck, thinned


def _is_old(claim: str, before: set[str]) -> bool:
    """Striking the end off "a, b, or c" leaves "a or b", which reads as one claim."""
    return claim in before or before.issuperset(_CONJUNCTION.split(claim))


def _terms_of(texts: list[str]) -> Terms:
    return Terms().union(*(gist(text).all for text in texts))


def _written(part: FilePart, old_lines: set[str]) -> Terms:
    """The terms of its new lines, less those of its exclusions."""
    excluded = _terms_of([clause.text for clause in part.clauses if clause.role is not Role.CLAIM])
    return content("\n".join(line for line in part.text.split("\n") if line not in old_lines)) - excluded
