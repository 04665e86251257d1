"""An exclusion as the alternatives that it names, without its lead-in, hand-off and explanation."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from workbench.analysis.matching.bounds import LIMIT, Bound, take_bound
from workbench.analysis.matching.tokens import Word, adjacent_pairs, compounds, meaningful, tokens
from workbench.analysis.matching.vocabulary import weight
from workbench.model.scope import Exclusion
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_LONGEST = 1000  # characters; a class is named long before that
_DENIAL_REACH = 6

_ARROW = any_of(lexicon.ARROWS)
# Words that open advice on what to do instead, or a reason why. Neither describes the class.
# The verbs left out also open the name of one: "stress, load or soak tests".
_SENDING = {*lexicon.POINTING_VERBS, *lexicon.ROUTING_VERBS} - {"load", "switch", "go", "leave", "send"}
_ADVICE = rf"(?:{any_of(_SENDING)}|go to|recommend)\b"
_REASON = r"(?:requires?|needs?|because|since|as|it|they|this|that|these|those|different|handled|covered)\b"
_OPENS_COMMENTARY = re.compile(rf"\W{{0,3}}(?:{_ADVICE}|{_REASON}|{_ARROW})", re.IGNORECASE)

_FULL_STOP = r"(?<!e\.g)(?<!i\.e)(?<!etc)(?<!vs)\.\*{0,2} "
_END_OF_CLASS = re.compile(rf"{_ARROW}|;|{_FULL_STOP}|[,:] {_ADVICE}", re.IGNORECASE)
_DASH = re.compile(r"—| – | --? ")
_ASIDE = re.compile(r"\(([^()]*)\)")
# "Not for", "This skill does not handle": a denial of the skill, not of what follows.
_LEAD_IN = re.compile(
    r"""
    \W{0,9} (?: (?:this|skill|it|do|does|is|should|must|will) [ ] ){0,4} (?:not|never|don't|doesn't|cannot) \b
    (?: [ ] (?:be|used?|trigger|invoke|support|handle|cover|intended|this|skill|for|when|to) \b ){0,5}
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SLASH = re.compile(r"[/&|]")
_SEPARATORS = frozenset({",", ":", "or", "and", "such", "like", "including"})


class ExcludedClass(NamedTuple):
    """A class of requests: those that state one of the `alternatives` and lack what is `absent`."""

    alternatives: tuple[frozenset[str], ...]
    terms: frozenset[str]  # those of every alternative
    pairs: frozenset[frozenset[str]]  # terms that stand side by side
    compounds: dict[str, frozenset[str]]  # those pairs, by the one word that they may be written as
    absent: frozenset[str]
    bound: Bound | None  # what the term `LIMIT` stands for
    handoff_terms: frozenset[str]


@lru_cache(maxsize=2048)
def read_class(exclusion: Exclusion) -> ExcludedClass:
    bound, text = take_bound("\n".join(_descriptions(exclusion)))
    rows = [tokens(_SLASH.sub(" or ", part), _DENIAL_REACH) for part in text.split("\n")]
    if exclusion.kind == "precondition":  # it excludes its opposite: "needs a licence" bars "no licence"
        rows = [
            [each._replace(denied=not each.denied and each.term != LIMIT) for each in row] for row in rows
        ]
        bound = bound and bound._replace(reversed=True)
    alternatives = [each for row in rows for each in _completed(_alternatives(row))]
    return ExcludedClass(
        alternatives=tuple(map(_terms, alternatives)),
        terms=_terms([token for each in alternatives for token in each]),
        pairs=frozenset(pair for each in alternatives for pair in adjacent_pairs(each)),
        compounds={term: _terms(pair) for each in alternatives for term, pair in compounds(each).items()},
        absent=_terms([token for row in rows for token in row if token.denied]),
        bound=bound,
        handoff_terms=_terms(tokens(" ".join(exclusion.handoffs), 0)),
    )


def _descriptions(exclusion: Exclusion) -> list[str]:
    """The words that name the class, then each list of examples in brackets or after a dash."""
    text = " ".join(exclusion.text[:_LONGEST].split())
    if exclusion.kind != "precondition" and (lead_in := _LEAD_IN.match(text)):
        text = text[lead_in.end() :]
    for name in exclusion.handoffs:
        if "-" in name:  # a one-word name may also be the name of the class
            text = text.replace(name, "")
    text = _ASIDE.sub(lambda aside: "" if _OPENS_COMMENTARY.match(aside[1]) else aside[0], text)
    text = next((part for part in _END_OF_CLASS.split(text) if part.strip()), "")
    named, *after_dashes = _DASH.split(text)
    lists = [part for part in after_dashes if part.count(",") > 1 and not _OPENS_COMMENTARY.match(part)]
    examples = [*_ASIDE.findall(named), *lists]
    if examples and named.lower().startswith("other "):  # "other shells (zsh, fish)": not shells as such
        return examples
    return [_ASIDE.sub(" ", named), *examples]


def _alternatives(row: list[Word]) -> list[list[Word]]:
    stretches = groupby(row, key=lambda token: token.written.lower() in _SEPARATORS)
    affirmed = ([token for token in each if not token.denied] for between, each in stretches if not between)
    return list(filter(None, map(meaningful, affirmed)))


def _completed(alternatives: list[list[Word]]) -> list[list[Word]]:
    """A common word that stands alone borrows from a neighbour: "read or write files", "timer start/stop"."""
    completed = []
    for place, row in enumerate(alternatives):
        if len(row) == 1 and weight(row[0].term) < 1:
            following = next((each for each in alternatives[place:] if len(each) > 1), None)
            preceding = next((each for each in reversed(alternatives[:place]) if len(each) > 1), [])
            completed.append([*row, *following[1:]] if following else [*preceding[-2:-1], *row])
        else:
            completed.append(row)
    return completed


def _terms(row: Sequence[Word]) -> frozenset[str]:
    return frozenset(token.term for token in meaningful(row))
