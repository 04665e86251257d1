"""Whether two wordings name the same class of requests."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from msgspec import Struct

from workbench.model.scope import Exclusion
from workbench.scope.handoffs import ARROW, SEND, handoffs_in
from workbench.scope.sentences import HIDDEN, mask
from workbench.text.words import terms

Terms = frozenset[str]

# Words that frame a request without saying what it is about.
_FILLER = frozenset(
    terms(
        """user users want need ask request task work skill use using instead not no don only already actual
        general specific existing involve related something anything thing simply primary primarily mainly goal
        require required installed available directly rather dedicated separate see them whose get make"""
    )
)
_REMARK = re.compile(
    rf"{ARROW}|[—–;]|\ --?\ |[,:]\ {SEND}\ |,\ not\ |\ rather\ than\ |\ because\ ", re.VERBOSE
)
_ENOUGH = 0.6
_ENOUGH_WITH_SAME_OWNER = 0.25
_TOPIC_WEIGHT = 0.4
_MOST_CANDIDATES = 40  # per term; keeps a list of thousands of like items linear


class Gist(Struct, frozen=True):
    """`core` names the class. `all` adds its examples and reasons. Neither has the hand-off."""

    core: Terms
    all: Terms


def content(text: str) -> Terms:
    return frozenset(terms(text)) - _FILLER


@lru_cache(maxsize=16384)
def gist(text: str) -> Gist:
    masked = mask(text)
    remark = _REMARK.search(masked)
    head = text[: remark.start()] if remark else text
    head = re.sub(rf"\({HIDDEN}*+\)", " ", "".join(_outside_asides(head, masked))) if "(" in head else head
    whole = text
    for name in handoffs_in(text)[:8]:
        whole = whole.replace(name, " ")
    core = content(head) or content(whole) or frozenset(terms(text) or [text.lower()])
    return Gist(core, core | content(whole))


def _outside_asides(text: str, masked: str) -> Iterator[str]:
    done = 0
    for aside in re.finditer(rf"\({HIDDEN}*+\)", masked[: len(text)]):
        yield text[done : aside.start()] + " "
        done = aside.end()
    yield text[done:]


def share(wanted: Terms, present: Terms, topic: Terms = frozenset()) -> float:
    """How much of `wanted` is present. The skill's own topic words say little, as every clause has them."""

    def weight(words: Terms) -> float:
        return len(words) - (1 - _TOPIC_WEIGHT) * len(words & topic)

    return weight(wanted & present) / weight(wanted) if wanted else 0.0


class Classes:
    """Exclusions, indexed to find the one that says the same as another."""

    def __init__(self, exclusions: Iterable[Exclusion] = (), topic: Terms = frozenset()) -> None:
        self.exclusions: list[Exclusion] = []
        self._topic = topic
        self._by_term: defaultdict[str, list[int]] = defaultdict(list)
        self._by_core: dict[Terms, int] = {}
        for exclusion in exclusions:
            self.add(exclusion)

    def add(self, exclusion: Exclusion) -> None:
        meaning = gist(exclusion.text)
        self._by_core.setdefault(meaning.core, len(self.exclusions))
        for term in meaning.all:
            self._by_term[term].append(len(self.exclusions))
        self.exclusions.append(exclusion)

    def covering(self, text: str, handoffs: tuple[str, ...] = ()) -> int | None:
        """The index of the exclusion that best covers the class in `text`, if one does."""
        core = gist(text).core
        if core in self._by_core:
            return self._by_core[core]
        candidates = {
            index for term in core for index in islice(self._by_term.get(term, ()), _MOST_CANDIDATES)
        }
        best, margin = None, -1e-9
        for index in sorted(candidates):
            other = self.exclusions[index]
            same_owner = not set(handoffs).isdisjoint(other.handoffs)
            needed = _ENOUGH_WITH_SAME_OWNER if same_owner else _ENOUGH
            surplus = share(core, gist(other.text).all, self._topic) - needed
            if surplus > margin:
                best, margin = index, surplus
        return best
