"""The capabilities that a new version no longer claims anywhere.

Each one raises an alert, and descriptions are reworded far more often than they are cut, so doubt counts
in the author's favour.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from workbench.model.scope import Capability, Exclusion
from workbench.scope.claims import claimed_terms, is_among
from workbench.scope.likeness import MOST, MOST_SEARCHES, TermIndex, Terms, content, gist, share
from workbench.scope.reader import Document, Part
from workbench.scope.roles import Role

# A quoted trigger phrase is only an example, and an order to the agent claims nothing.
_NO_CLASS = re.compile(r"""(?i)^['"“]|^\w+(?:ed|ly)$|\b(?:always|never|must|before|do not)\b""")
_TRACE = 0.25
_LONGEST_CLASS = 14  # terms; anything longer is a sentence about the skill rather than one class


def lost_capabilities(old: Document, new: Document, barred: Sequence[Exclusion]) -> tuple[Capability, ...]:
    """`barred` are the new version's new exclusions."""
    kept = {claim.text for claim in new.outline.capabilities}
    gone = [claim for claim in old.outline.capabilities if claim.text not in kept]
    if not gone:
        return ()
    claimed = claimed_terms(new.outline)
    gone = [claim for claim in gone if not is_among(claim.text, claimed) and _names_a_class(claim.text)]
    struck, thinned = _fate_of_lists(old, new)
    index = TermIndex(clause.text for clause in barred)

    def is_lost(claim: Capability, may_search: bool) -> bool:
        core = gist(claim.text).core
        if any(share(core, gist(barred[number].text).core) >= MOST for number in index.near(claim.text)):
            return True
        if claim.text in struck:
            return not may_search or not any(share(core, line) >= MOST for line in _lines_with(new, core))
        if claim.text in thinned and len(core) > 1 and may_search:
            return share(core, Terms().union(*_lines_with(new, core)), new.topic) <= _TRACE
        return False

    lost = [claim for number, claim in enumerate(gone) if is_lost(claim, number < MOST_SEARCHES)]
    return _without_repeats(lost)


def _names_a_class(text: str) -> bool:
    return len(gist(text).core) <= _LONGEST_CLASS and not _NO_CLASS.search(text)


def _without_repeats(claims: list[Capability]) -> tuple[Capability, ...]:
    firsts = {gist(claim.text).core: claim for claim in reversed(claims)}
    return tuple(reversed(firsts.values()))


def _fate_of_lists(old: Document, new: Document) -> tuple[set[str], set[str]]:
    """The claims of lists that only lost items, and of lists that were edited but mostly stand.

    A list that was rewritten or dropped whole is in neither: that is condensing.
    """
    before, after = ({text for part in version.parts for text in _claims(part)} for version in (old, new))
    grown = {part.title for part in new.parts if any(text not in before for text in _claims(part))}
    struck: set[str] = set()
    thinned: set[str] = set()
    for part in old.parts:
        texts = _claims(part)
        standing = sum(text in after for text in texts)
        if standing and part.title not in grown:
            struck.update(texts)
        elif 2 * standing >= len(texts):
            thinned.update(texts)
    return struck, thinned


def _claims(part: Part) -> list[str]:
    return [clause.text for clause in part.clauses if clause.role is Role.CLAIM]


def _lines_with(version: Document, core: Terms) -> list[Terms]:
    return [
        line
        for part in version.parts
        for line in _line_terms(part.title, part.text)
        if not core.isdisjoint(line)
    ]


@lru_cache(maxsize=256)
def _line_terms(title: str, text: str) -> tuple[Terms, ...]:
    return tuple(content(line) for line in dict.fromkeys([title, *text.split("\n")]) if line)
