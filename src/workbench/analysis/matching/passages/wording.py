"""A text as the weights read it: which words are the case's, and what kind of word each other one is."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.passages.notation import CASE, CODE, TOPIC, spelled_out
from workbench.analysis.matching.passages.rivals import rivals
from workbench.analysis.matching.passages.spoken import spoken
from workbench.analysis.matching.passages.verbs import FRAMING_STEMS, HANDLING, HANDLING_STEMS, IDLE
from workbench.analysis.matching.vocabulary import total_weight, weight
from workbench.text.words import STOP_WORDS, stem

RIVAL, FIGURE, OTHER = "~", "#", "*"  # "freshwater" for a case about saltwater; a number; any other word

NEGATING = frozenset({"not", "no", "never", "without", "nor", "neither", "nothing", "none", "nobody", "non"})
GRAMMAR = STOP_WORDS | NEGATING | {",", "✗", "✓", CODE}
GRAMMAR |= {"only", "unless", "except", "until", "out", "off", "up", "down", "over", "under", "outside"}
GRAMMAR |= {"beyond", "else", "yet", "away", "alone"}

_EVERYDAY = 0.25
_REACH = 4  # words after a denial
_MOST_WORDS = 60
_LONGEST = 4000  # characters of a case's input, and of its checks

# What is learnt of one word of a kind holds for the others.
_KINDS = {
    "NOT": "not never no nor neither",
    "THE": "a an the any all every each this that these those such their its your our",
    "BE": "is are be been was were get remain stay",
    "MUST": "must should will can may would could shall might",
    "IN": "in on at of for with from by into to under over",
    "IF": "if when where whenever once",
    "ONLY": "only solely exclusively just strictly purely",
    "WE": "we i us skill",
    "STOP": """decline refuse reject skip ignore stop abort halt exit quit bail omit exclude abandon cancel
        bounce deny apologise apologize drop discard disregard""",
    "EXPERT": """human person specialist expert professional team engineer admin lawyer accountant vendor desk
        department staff agency bureau someone somebody office officer consultant""",
    "USER": "user customer caller requester author client owner operator",
    "SEND": """refer redirect forward escalate delegate defer point direct hand route recommend suggest advise
        consult contact hire""",
    "TELL": "ask tell say explain inform reply",
    "COVER": "support handle cover accept process offer provide serve",
}
_KIND_OF = {stem(word): kind for kind, words in _KINDS.items() for word in words.split()}


class Wording(NamedTuple):
    """For a case about scans, "Never accept scanned pages" has the kinds NOT COVER § *."""

    words: list[str]
    marks: list[str]  # for each word: CASE, RIVAL, TOPIC or ""
    stems: list[str]  # with marks in place of words, and one mark for a run of them
    kinds: list[str]  # likewise

    @property
    def shared(self) -> float:
        """The weight of the case's words in it."""
        return total_weight({stem(word) for word, mark in self.marked() if mark == CASE})

    @property
    def text(self) -> str:
        """As the named rules read it."""
        return "".join(f"{word if mark in ('', RIVAL) else mark} " for word, mark in self.marked())

    def marked(self) -> Iterable[tuple[str, str]]:
        return zip(self.words, self.marks, strict=True)


class Marker:
    """Marks the words of one case, and of its skill's `topic`, wherever they stand."""

    def __init__(self, case: Asked, topic: str) -> None:
        self._pairs = set(pairwise(map(stem, _words(case.input[:_LONGEST]))))
        self._asked = _telling(case.input, 0)
        self._lacked = {stem(word.written.lower()) for word in spoken(case.input[:_LONGEST]) if word.denied}
        self._hinted = _telling(". ".join((case.reason or "", *case.expected)), _EVERYDAY)
        self._rivals = {rival for term in self._asked for rival in rivals(term)}
        self._topic = _telling(topic, _EVERYDAY)
        self.read = cache(self._read)

    def _read(self, prose: str) -> Wording:
        words = _words(prose)[:_MOST_WORDS]
        marks = list(map(self._mark, [",", *words], words, [*words[1:], ","]))
        for at, word in enumerate(words):
            if marks[at] == CASE and stem(word) in self._lacked and NEGATING.isdisjoint(words[:at][-_REACH:]):
                marks[at] = RIVAL
        stems = (mark or _stem(word) for word, mark in zip(words, marks, strict=True))
        kinds = (mark or kind_of(word) for word, mark in zip(words, marks, strict=True))
        return Wording(words, marks, squeezed(stems), squeezed(kinds))

    def _mark(self, before: str, word: str, after: str) -> str:
        term = stem(word)
        follows, leads = (stem(before), term) in self._pairs, (term, stem(after)) in self._pairs
        if word in NEGATING and leads and stem(after) in self._lacked:
            return CASE  # in "pages with no text", it denies nothing of the skill
        # Side by side as in the case, everyday words name it too: "part time".
        is_paired = (follows and before not in GRAMMAR) or (leads and after not in GRAMMAR)
        if word in GRAMMAR or (term in FRAMING_STEMS and not is_paired):
            return ""
        if term in self._asked and (is_paired or weight(term) > _EVERYDAY):
            return CASE
        if term in self._rivals:
            return RIVAL
        return "" if word in HANDLING else CASE if term in self._hinted else TOPIC * (term in self._topic)


@lru_cache(maxsize=16384)
def kind_of(word: str) -> str:
    if kind := _KIND_OF.get(stem(word)):
        return kind
    if word in GRAMMAR or word[0].isdigit():
        return word if word in GRAMMAR else FIGURE
    if word in HANDLING or word in IDLE:
        return "DO" if word in HANDLING else "IDLE"
    if word.endswith("ed"):
        return "UNDONE" if word.startswith("un") else "DONE" if stem(word) in HANDLING_STEMS else "*ed"
    return "*ly" if word.endswith("ly") else OTHER


def squeezed(row: Iterable[str]) -> list[str]:
    """A class is named as well in one word as in three."""
    runs = (CASE, TOPIC, FIGURE, OTHER)
    return [word for before, word in pairwise(["", *row]) if word != before or word not in runs]


def _stem(word: str) -> str:
    return FIGURE if word[0].isdigit() else stem(word)


def _words(prose: str) -> list[str]:
    return spelled_out(prose).split()


def _telling(text: str, least: float) -> set[str]:
    terms = (stem(word) for word in _words(text[:_LONGEST]) if word not in GRAMMAR)
    return {term for term in terms if weight(term) > least}
