"""An exclusion as the alternatives that it names, without its lead-in, hand-off and explanation."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from workbench.analysis.matching.bounds import Bound, take_bound
from workbench.analysis.matching.request import adjacent_pairs, meaningful
from workbench.analysis.matching.tokens import Token, tokens
from workbench.analysis.matching.vocabulary import weight
from workbench.model.scope import Exclusion

_LONGEST = 1000  # characters; a class is named long before that
_DENIAL_REACH = 6

_ROUTING = (
    r"(?:use|see|try|prefer|invoke|route|defer|delegate|recommend|hand off|go to|that is|that's|this skill)\b"
)
# "(use other-skill)", "(→ other-skill)"
_ROUTING_ASIDE = re.compile(rf"\(\s?(?:{_ROUTING}|→|->)[^()]*\)?", re.IGNORECASE)
# What follows an arrow, a dash, a full stop or ", use ..." tells the agent what to do instead.
_ADVICE = re.compile(
    rf"→|->|=>|—| – | --? |;|(?<!e\.g)(?<!i\.e)(?<!etc)(?<!vs)\.\*{{0,2}} |[,:] {_ROUTING}", re.IGNORECASE
)
# "Not for", "This skill does not handle": a denial of the skill, not of what follows.
_LEAD_IN = re.compile(
    r"\W{0,9}(?:(?:this skill|this|it|do|does|is|should|must|will) ){0,3}(?:not|never|don't|doesn't|cannot)\b"
    r"(?: (?:be|used?|trigger|invoke|support|handle|cover|intended|designed|suitable|this|skill|it|for|when|to)\b){0,5}",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\(([^()]*)\)")
_SEPARATORS = frozenset({",", "or", "and", ":", "such", "like", "including"})
_SLASH = re.compile(r"[/&|]")


class Clause(NamedTuple):
    """A class of requests: those that name one of the `alternatives`, lack what is `absent` and meet `bound`."""

    alternatives: tuple[frozenset[str], ...]
    terms: frozenset[str]  # those of every alternative
    pairs: frozenset[frozenset[str]]  # terms that stand side by side
    absent: frozenset[str]
    bound: Bound | None


@lru_cache(maxsize=2048)
def read_clause(exclusion: Exclusion) -> Clause:
    bound, text = take_bound(_class_named(exclusion))
    rows: list[list[Token]] = []
    absent: set[str] = set()
    # What a precondition excludes is its opposite: "needs a text layer" bars "no text layer".
    opposite = exclusion.kind == "precondition"
    for part in (_ASIDE.sub(" ", text), *_ASIDE.findall(text)):
        row = tokens(_SLASH.sub(" or ", part), _DENIAL_REACH)
        if opposite:
            row = [token._replace(denied=not token.denied) for token in row]
        absent.update(token.term for token in meaningful(row) if token.denied)
        rows += _completed(_alternatives(row))
    alternatives = tuple(frozenset(token.term for token in row) for row in rows)
    pairs = frozenset(pair for row in rows for pair in adjacent_pairs(row))
    if bound and opposite:
        bound = bound._replace(reversed=True)
    return Clause(alternatives, frozenset().union(*alternatives), pairs, frozenset(absent), bound)


def _alternatives(row: list[Token]) -> list[list[Token]]:
    stretches = groupby(row, key=lambda token: token.written.lower() in _SEPARATORS)
    affirmed = (
        meaningful([token for token in each if not token.denied])
        for between, each in stretches
        if not between
    )
    return list(filter(None, affirmed))


def _completed(alternatives: list[list[Token]]) -> list[list[Token]]:
    """A common word that stands alone borrows from its neighbour: "read or write files", "job start/stop"."""
    completed = []
    for place, row in enumerate(alternatives):
        if len(row) == 1 and weight(row[0].term) < 1:
            following = next((each for each in alternatives[place:] if len(each) > 1), None)
            preceding = next((each for each in reversed(alternatives[:place]) if len(each) > 1), [])
            completed.append([*row, *following[1:]] if following else [*preceding[-2:-1], *row])
        else:
            completed.append(row)
    return completed


def _class_named(exclusion: Exclusion) -> str:
    text = " ".join(exclusion.text[:_LONGEST].split())
    for name in exclusion.handoffs:
        if "-" in name:  # a one-word name may also be the name of the class
            text = text.replace(name, " ")
    text = _ROUTING_ASIDE.sub(" ", text)
    if exclusion.kind != "precondition" and (lead_in := _LEAD_IN.match(text)):
        text = text[lead_in.end() :]
    return next((part for part in _ADVICE.split(text) if part.strip()), "")
