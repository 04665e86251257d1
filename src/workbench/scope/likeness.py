"""Whether two wordings name the same class of requests."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from workbench.model.scope import Exclusion
from workbench.scope.handoffs import ARROW, SEND, handoffs_in, is_compound
from workbench.scope.sentences import HIDDEN, mask
from workbench.scope.variants import usual_term
from workbench.text.words import STOP_WORDS, stem, terms, words

Terms = frozenset[str]

# Words that frame a request without saying what it is about.
_FILLER = frozenset(
    terms(
        """user want need ask request task work skill use instead not no don only already actual general
        specific existing involve related something anything thing simply primary primarily mainly goal
        require installed available directly rather dedicated separate see whose get make generic"""
    )
)
_REMARK = re.compile(rf"{ARROW}|[—–;]| (?:--?|\.) |[,:] {SEND} |, not | rather than | because ")
_ASIDE = re.compile(rf"\({HIDDEN}*+\)")
_NO_LETTERS = re.compile(r"[^\w#+<>]+")
_TOPIC_WEIGHT = 0.4
_MOST_CANDIDATES = 12  # for each term; keeps a list of thousands of like items linear

MOST = 0.65
NEARLY_ALL = 0.85
_SOME = 0.25
MOST_SEARCHES = 30  # of a whole text in one comparison, which keeps a comparison linear


class Gist(Struct, frozen=True):
    """`head` and its terms, `core`, name the class. `all` adds examples and reasons, but no hand-off."""

    head: str
    core: Terms
    all: Terms


def content(text: str) -> Terms:
    return frozenset(filter(None, map(_term, words(text))))


def ordered_content(text: str) -> list[str]:
    return list(filter(None, map(_term, words(text))))


@lru_cache(maxsize=65536)
def _term(word: str) -> str:
    """Empty for a word that says nothing of a class."""
    term = "" if word in STOP_WORDS else usual_term(stem(word))
    return "" if term in _FILLER else term


# Words for any activity or any input. Two wordings may differ in them and still name one class.
VAGUE = content(
    """implement feature functionality manage handle perform support build set up create do run operate
    file document page input data content full complete whole named"""
)


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """The same for "NodeJS" and "Node.js"."""
    return _NO_LETTERS.sub("", text.lower())


@lru_cache(maxsize=16384)
def gist(text: str) -> Gist:
    masked = mask(text)
    remark = _REMARK.search(masked)
    end = remark.start() if remark else len(text)
    edges = [0, *(edge for aside in _ASIDE.finditer(masked, 0, end) for edge in aside.span()), end]
    head = " ".join(text[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True))
    everything = core = content(head)
    if head != text:
        rest = text
        for name in handoffs_in(text):
            rest = rest.replace(name, " ")
        everything = core | content(rest)
    core = core or everything or frozenset(terms(text) or [text.lower()])
    return Gist(head, core, everything | core)


def share(wanted: Terms, present: Terms, topic: Terms = frozenset()) -> float:
    """How much of `wanted` is present. The skill's own topic words say little, as any clause has them."""
    common = wanted & present
    if not common:
        return 0.0
    discount = 1 - _TOPIC_WEIGHT
    return (len(common) - discount * len(common & topic)) / (len(wanted) - discount * len(wanted & topic))


def same_owner(one: Exclusion, other: Exclusion) -> bool:
    return not set(one.handoffs).isdisjoint(other.handoffs)


def _owner_terms(clause: Exclusion) -> Terms:
    return _name_terms(clause.handoffs) if clause.handoffs else Terms()


@lru_cache(maxsize=1024)
def _name_terms(names: tuple[str, ...]) -> Terms:
    return content(" ".join(names))


def are_set_apart(one: Exclusion, other: Exclusion) -> bool:
    """Each has an owner of its own, or one is a requirement and the other is handed off."""
    if same_owner(one, other) or one.kind == other.kind == "precondition":
        return False
    return all(it.kind == "precondition" or any(map(is_compound, it.handoffs)) for it in (one, other))


def restates(one: Exclusion, other: Exclusion, topic: Terms) -> bool:
    """Does `one` say again, at greater or lesser length, what `other` says in another place?"""
    mine, theirs = gist(one.text), gist(other.text)
    condensed, spelt_out = share(mine.core, theirs.all, topic), share(theirs.core, mine.all, topic)
    if same_owner(one, other):
        return max(condensed, spelt_out) >= _SOME or not (mine.core - topic).isdisjoint(_owner_terms(other))
    if are_set_apart(one, other):
        return min(condensed, spelt_out) >= NEARLY_ALL or (condensed == 1 and len(mine.core) > 2)
    if theirs.core <= _owner_terms(one) or mine.core <= _owner_terms(other):
        return True  # "cover art" and "Sleeve designs (use cover-art)"
    if condensed >= (NEARLY_ALL if mine.core.isdisjoint(theirs.core) else MOST):
        return True
    return spelt_out >= NEARLY_ALL and (len(theirs.core) > 1 or condensed >= 0.5)


def repeats(one: Exclusion, other: Exclusion) -> bool:
    """The stricter test for neighbours in one list, which an author means to be different."""
    mine, theirs = gist(one.text).core, gist(other.text).core
    return min(share(mine, theirs), share(theirs, mine)) >= NEARLY_ALL


def _keys(text: str, owners: tuple[str, ...]) -> list[str | Terms]:
    meaning = gist(text)
    return [meaning.core, *(meaning.all | _name_terms(owners))]


class TermIndex:
    """Finds, among numbered clauses, the few that could say the same as another."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._numbers: defaultdict[str | Terms, list[int]] = defaultdict(list)
        for number, text in enumerate(texts):
            self.add(number, text)

    def add(self, number: int, text: str, owners: tuple[str, ...] = ()) -> None:
        for key in _keys(text, owners):
            if len(numbers := self._numbers[key]) < _MOST_CANDIDATES:
                numbers.append(number)

    def near(self, text: str, owners: tuple[str, ...] = ()) -> list[int]:
        """Those with the most terms in common come first."""
        votes: dict[int, int] = {}
        for key in _keys(text, owners):
            for number in self._numbers.get(key, ()):
                votes[number] = votes.get(number, 0) + 1
        return sorted(votes, key=lambda number: (-votes[number], number))[:_MOST_CANDIDATES]
