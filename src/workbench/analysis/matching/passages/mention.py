# ruff: noqa: E501
"""Whether some words speak of a case: of what its input is, or of what it is not."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from workbench.analysis.matching.bounds import take_bound
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.passages.rivals import rivals
from workbench.analysis.matching.passages.verbs import FRAMING_STEMS, HANDLING
from workbench.analysis.matching.tokens import term_of
from workbench.analysis.matching.vocabulary import relatives, weight
from workbench.text.words import STOP_WORDS

# In the text that the rules read, these stand for a word of the case, a word of the skill's topic, and code.
CASE, TOPIC, CODE = "§", "¤", "©"

_PIECE = re.compile(r"[^\W_]+(?:#|\+\+|'\w+)?|[,;:!?()—|→]|\.(?!\w)")
_CODE_SPAN = re.compile(r"`[^`]*`")
_LACKING = frozenset(
    {"no", "non", "without", "lack", "lacks", "lacking", "missing", "except", "excluding", "unless"}
)
_NEGATED = frozenset({"not", "never", "isn't", "aren't", "don't", "doesn't", "hasn't", "haven't", "wasn't"})
_AUXILIARIES = frozenset({"do", "does", "did", "will", "can", "should", "would", "don't", "doesn't"})
_HAVING = frozenset({"have", "has", "contain", "contains", "include", "carry"})
_WITHIN_A_DENIAL = frozenset(
    {
        "a",
        "an",
        "any",
        "the",
        "it",
        "it's",
        "they",
        "is",
        "are",
        "be",
        "been",
        "or",
        "already",
        "than",
        *_HAVING,
    }
)
_JOINING = frozenset({"in", "of", "with", "from", "over", "under", "that", "are", "than", "containing"})
_BEFORE_A_VERB = frozenset({"to", "we", "i", "it", "cannot", "can't", "won't", *_NEGATED, *_AUXILIARIES})
_DENIAL_REACH = 3
_LONGEST = 4000  # characters of a case's input, and of its checks

_HINT = 0.7  # what a word of the checks or of the reason for failing counts for
_SYNONYM = 0.7
_TOPIC_WORD = 0.25
_STRAY_NOUN = 0.4  # what is held against "scanned paperwork" for a scanned contract


class Spoken(NamedTuple):
    written: str
    term: str  # "" for a word of grammar, or a pause
    denied: bool
    start: int


class Mention(NamedTuple):
    weight: float  # of the case's words, in the phrase that fits it best; a rare word is 1
    contrary: float  # likewise, of what the case lacks or is not
    terms: frozenset[str]  # the case's, of either kind
    words: tuple[str, ...]  # as the case has them
    marked: str  # the text, with `CASE`, `TOPIC` and `CODE` in place of words


@lru_cache(maxsize=8192)
def spoken(text: str) -> tuple[Spoken, ...]:
    """Only a denial of what the input has or is counts here. "Does not read scans" speaks of scans."""
    pieces = list(_PIECE.finditer(text))
    lowered = ["", *(piece[0].lower() for piece in pieces), ""]
    row, left = [], 0
    for piece, before, word, after in zip(pieces, lowered, lowered[1:], lowered[2:], strict=False):
        term = ""
        if _denies(before, word, after):
            left = 0 if left and word != "non" else 1 if word == "non" else _DENIAL_REACH
        elif not word[0].isalnum() or word in STOP_WORDS or word in _NEGATED or "'t" in word:
            left *= word in _WITHIN_A_DENIAL or (word == "for" and before == "except")
        elif word not in _HAVING:
            term = term_of(word.removesuffix("'s").removesuffix("'d"))
        if term in FRAMING_STEMS and word.endswith("ed"):
            left = 0
        row.append(
            Spoken(piece[0], term, bool(term and left) != (bool(term) and after == "free"), piece.start())
        )
        left -= bool(term and left)
    return tuple(row)


def _denies(before: str, word: str, after: str) -> bool:
    if word in _NEGATED:
        of_an_action = word in _AUXILIARIES or before in _AUXILIARIES or word == "never"
        return after in _HAVING or not (of_an_action or before == "" or after in ("only", "just"))
    return (word in _LACKING and after != "longer") or (word, after) == ("other", "than")


class CaseWords:
    """The words of one case, each with how much it tells."""

    def __init__(self, case: Asked, topic: frozenset[str]) -> None:
        self.id, self._input, self.topic = case.id, case.input[:_LONGEST], topic
        self._known: dict[str, tuple[float, Spoken]] = {}
        asked = spoken(self._input.replace("’", "'"))
        hints = spoken(". ".join((case.reason or "", *case.expected))[:_LONGEST])
        for strength, row in ((1, asked), (_HINT, hints)):
            for word in row:
                if word.term and word.term not in self._known and (strength == 1 or self._hints(word.term)):
                    # A check may forbid what the input has, so its denials say nothing about the input.
                    self._known[word.term] = (
                        strength,
                        word if strength == 1 else word._replace(denied=False),
                    )
        self._asked = frozenset(word.term for word in asked if word.term and not word.denied)
        for left, right in pairwise(asked):
            if left.term and right.term:
                joined = right._replace(written=f"{left.written} {right.written}")
                self._known.setdefault(term_of((left.written + right.written).lower()), (1, joined))
        self._modified = {right.term for left, right in pairwise(asked) if self._is_telling(left.term)}

    @property
    def keys(self) -> set[str]:
        """A text with none of these terms, nor a number, does not speak of the case."""
        others = (other for term in self._known for other in (*relatives(term), *rivals(term), f"un{term}"))
        return {*self._known, *others}

    def mention(self, text: str) -> Mention:
        row = spoken(text)
        found = {word: hit for word in row if word.term and (hit := self._find(word))}
        same = {word: hit for word, hit in found.items() if word.denied == hit[1].denied}
        best: list[Spoken] = max(
            self._fitting_phrases(row, same), key=lambda each: _total(each, same), default=[]
        )
        opposed = [word for word in found if word not in same]
        weight, contrary = _total(best, same), _total(opposed, found) + self._other_kind(text, row, same)
        words = [found[word][1] for word in (*best, *opposed)]
        numbers: tuple[str, ...] = ()
        if bound := take_bound(text)[0]:
            within, beyond = bound.met_in(self._input), bound._replace(reversed=True).met_in(self._input)
            numbers = within or beyond
            weight, contrary = (
                (weight + 1, contrary) if within else (0, contrary + 1) if beyond else (weight, contrary)
            )
        return Mention(
            weight,
            contrary,
            frozenset((*(word.term for word in words), *numbers)),
            tuple(
                dict.fromkeys(
                    (*(word.written for word in sorted(words, key=lambda each: each.start)), *numbers)
                )
            ),
            self._marked(text, row, same),
        )

    def named_in(self, text: str) -> set[str]:
        """The terms of the case that `text` has, in these or other words."""
        hits = (
            (word, self._find(word)) for word in spoken(text) if word.term and word.term not in self.topic
        )
        return {hit[1].term for word, hit in hits if hit and hit[1].denied == word.denied}

    def strangers(self, text: str) -> list[str]:
        """The telling words of `text` that are neither the case's nor the topic's."""
        return [word.written for word in spoken(text) if self._is_stranger(word)]

    def _hints(self, term: str) -> bool:
        return weight(term) > _TOPIC_WORD and term not in FRAMING_STEMS

    def _is_telling(self, term: str) -> bool:
        return bool(term) and weight(term) == 1 and term not in FRAMING_STEMS and term not in self.topic

    def _is_stranger(self, word: Spoken) -> bool:
        return self._is_telling(word.term) and word.written.lower() not in HANDLING and not self._find(word)

    def _find(self, word: Spoken) -> tuple[float, Spoken] | None:
        """How much the word tells, and the case's own word for it, denied if the two are opposites."""
        term = word.term
        telling = weight(term) * (_TOPIC_WORD if term in self.topic or term in FRAMING_STEMS else 1)
        if known := self._known.get(term):
            return telling * known[0], known[1]
        opposites = [*sorted(rivals(term) & self._asked), *([term[2:]] if term.startswith("un") else [])]
        for others, opposed in ((opposites, True), (relatives(term), False)):
            if known := next((self._known[other] for other in others if other in self._known), None):
                strength = 1 if opposed else telling * known[0] * _SYNONYM
                return strength, known[1]._replace(denied=known[1].denied != opposed)
        return None

    def _fitting_phrases(
        self, row: tuple[Spoken, ...], same: dict[Spoken, tuple[float, Spoken]]
    ) -> Iterator[list[Spoken]]:
        """The case's words in each phrase that does not name another class, as "encrypted contracts" would."""
        for phrase in _phrases(row):
            ours = [word for word in phrase if word in same]
            against = 0.0
            for before, word, after in zip([None, *phrase], phrase, [*phrase[1:], None], strict=False):
                if self._is_stranger(word):
                    against += _STRAY_NOUN if before in same and after not in same else 1
            if ours and _total(ours, same) > against:
                yield ours

    def _other_kind(
        self, text: str, row: tuple[Spoken, ...], same: dict[Spoken, tuple[float, Spoken]]
    ) -> float:
        """ "Only studio recordings" leaves out a case about a phone recording."""
        if not re.search(r"\b(?:only|solely|exclusively|(?:limited|restricted) to)\b", text, re.IGNORECASE):
            return 0
        if any(same[word][0] >= 1 and word.term not in self._modified for word in same):
            return 0
        return any(self._is_stranger(left) and right.term in self._modified for left, right in pairwise(row))

    def _marked(self, text: str, row: tuple[Spoken, ...], same: dict[Spoken, tuple[float, Spoken]]) -> str:
        parts, done = [], 0
        for word in row:
            mark = TOPIC if word.term in self.topic else CASE if word in same and weight(word.term) else ""
            if mark and word.term not in FRAMING_STEMS and word.written.lower() not in _KEPT:
                parts += [text[done : word.start], mark]
                done = word.start + len(word.written)
        marked = "".join(parts) + text[done:]
        return _CODE_SPAN.sub(
            lambda code: CASE if re.fullmatch(f"`\\W*{CASE}\\W*`", code[0]) else CODE, marked
        )


_KEPT = frozenset({"use", "work", "run", "out", "only", "first", "back", "before", "tool", "fit", "time"})


def _phrases(row: tuple[Spoken, ...]) -> Iterator[list[Spoken]]:
    """Runs of content words with what hangs on them: "contracts in Japanese". A word of grammar is kept as a gap."""
    phrase: list[Spoken] = []
    before = ""
    for word in row:
        lowered = word.written.lower()
        is_verb = before in _BEFORE_A_VERB and lowered in HANDLING
        if (word.term and word.term not in FRAMING_STEMS and not is_verb) or (
            phrase and lowered in _JOINING - {"are"}
        ):
            phrase.append(word)
        elif phrase and not (word.term == "" and lowered in ("a", "an", "the", "no", "without")):
            yield phrase
            phrase = []
        before = lowered
    yield phrase


def _total(words: list[Spoken], found: dict[Spoken, tuple[float, Spoken]]) -> float:
    return sum({word.term: found[word][0] for word in words}.values())
