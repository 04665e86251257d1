"""Whether some words speak of a case: of what its input is, or of what it is not."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from workbench.analysis.matching.bounds import take_bound
from workbench.analysis.matching.inputs import Asked
from workbench.analysis.matching.passages.rivals import rivals
from workbench.analysis.matching.passages.sides import Spot
from workbench.analysis.matching.passages.spoken import Spoken, spoken
from workbench.analysis.matching.passages.verbs import FRAMING_STEMS, HANDLING
from workbench.analysis.matching.passages.wording import Marker
from workbench.analysis.matching.tokens import term_of
from workbench.analysis.matching.vocabulary import relatives, weight
from workbench.model.scope import Outline
from workbench.text.words import terms

# In units of word weight, where a rare word is 1.
CLEAR = 0.7  # a mention that needs no other support
_TOUCHING = 0.5  # shared words that make it worth holding a statement against the case
_HINT = 0.7  # a word of the checks, or of the reason for failing
_SYNONYM = 0.7
_EVERYDAY = 0.25
_SIDE_BY_SIDE = 0.3  # two words that the case also has together: "line breaks"
_STRAY_NOUN = 0.3  # what is held against "scanned paperwork" for a scanned contract

_ROOT = 5  # letters; "recurring" and "recurrence" have different stems
_SHORT_PROMPT = 20  # different words
_LONGEST = 4000  # characters of a case's input, and of its checks
_JOINING = frozenset({"in", "of", "with", "from", "over", "under", "behind", "that", "than", "containing"})
_DENYING = frozenset({"no", "without"})
_WITHIN_A_PHRASE = _DENYING | {"a", "an", "the"}
_BEFORE_A_VERB = frozenset({"to", "we", "i", "it", "not", "never", "cannot", "skill", "will", "can"})
_ANY_INPUT = frozenset(map(term_of, ("document", "image", "page", "record", "text", "format", "source")))
_END_OF_OPENING = re.compile(r"[.,:;(—]| (?:including|such as|with|even) ")
_VERB_ENDING = re.compile(r"[^su]s$")
_EXCLUSIVE = re.compile(
    r"\b(?:only|solely|exclusively|(?:limited|restricted) to|must be|assum\w+)\b", re.IGNORECASE
)


class CaseMention(NamedTuple):
    weight: float  # of the case's words, in the phrase that fits it best
    contrary: float  # of words for what the case lacks or is not
    words: tuple[str, ...]  # as the case has them
    strangers: int  # how many telling words are neither the case's nor the topic's
    is_square: bool  # it names the case, and no other class

    @property
    def is_clear(self) -> bool:
        return max(self.weight, self.contrary) >= CLEAR


class _Hit(NamedTuple):
    weight: float
    ours: Spoken  # the case's own word
    same: bool  # False when one of the two denies what the other says


class CaseWords:
    """The words of one case, and of its skill before the change."""

    def __init__(self, case: Asked, skill: Outline) -> None:
        self._input, self._topic = case.input[:_LONGEST], _topic(skill)
        self.wording = Marker(case, f"{skill.name} {skill.description}").read
        asked = spoken(self._input)
        hints = spoken(". ".join((case.reason or "", *case.expected))[:_LONGEST])
        # "Notes" is a verb that handles nothing, unless the case asks for "speaker notes".
        nouns = {right.term for left, right in pairwise(asked) if left.term and weight(left.term) == 1}
        self._framing = FRAMING_STEMS - nouns
        # A check may forbid what the input has, so its denials say nothing about the input.
        self._known = {
            word.term: (_HINT, word._replace(denied=False))
            for word in hints
            if word.term and weight(word.term) > _EVERYDAY and word.term not in FRAMING_STEMS
        }
        for left, right in pairwise(asked):
            if left.term and right.term:
                joined = right._replace(written=f"{left.written} {right.written}")
                self._known[term_of((left.written + right.written).lower())] = (1, joined)
        self._known |= {word.term: (1, word) for word in reversed(asked) if word.term}
        self._roots = {term[:_ROOT]: term for term in self._known if len(term) >= _ROOT and weight(term) == 1}
        self.asked = frozenset(word.term for word in asked if word.term and not word.denied)
        self._measures = [word for word in asked if word.term.endswith("-")]
        self._pairs = {(left.term, right.term) for left, right in pairwise(asked)}
        self._modified = {right.term for left, right in pairwise(asked) if self._is_telling(left)} - {""}
        # A long prompt shares a word with almost any passage, so each of its words tells less.
        self._dilution = min(1.0, sqrt(_SHORT_PROMPT / max(1, len(self.asked))))
        self.mention = cache(self._mention)

    @property
    def keys(self) -> set[str]:
        """A text with none of these does not speak of the case."""
        others = (other for term in self._known for other in (*relatives(term), *rivals(term), f"un{term}"))
        return set(map(_search_key, (*self._known, *others)))

    def is_touched_on(self, texts: Iterable[str]) -> bool:
        return any(
            self.mention(text).is_clear or self.wording(text).shared * self._dilution >= _TOUCHING
            for text in texts
        )

    def subject_of(self, spot: Spot) -> CaseMention:
        """What the statement is about: its own words, or else those of the text that it continues."""
        own = self.mention(spot.statement.prose)
        others = (each for each in map(self.mention, reversed(spot.subjects())) if each.is_clear)
        return own if own.is_clear else next(others, own)

    def named_in(self, text: str) -> set[str]:
        """The terms of the case that `text` has, in these or other words."""
        hits = (self._find(word) for word in spoken(text) if word.term)
        return {hit.ours.term for hit in hits if hit and hit.same and hit.weight > _EVERYDAY}

    def _mention(self, text: str) -> CaseMention:
        row = spoken(text)
        hits = {word: hit for word in row if word.term and (hit := self._find(word))}
        same = {word: hit for word, hit in hits.items() if hit.same}
        best = max(self._fitting_phrases(row, same), key=_total, default=[])
        # "Arabic and Hebrew" is no contrary of Arabic.
        named = {hit.ours for hit in same.values()}
        opposed = [hit for hit in hits.values() if not hit.same and hit.ours not in named]
        weight, contrary = _total(best), _total(opposed) + self._is_other_kind(text, row, best)
        words = [
            word.written
            for word in sorted(
                {hit.ours for hit in (best or list(same.values())) + opposed}, key=lambda it: it.start
            )
        ]
        weight += _SIDE_BY_SIDE * any((a.ours.term, b.ours.term) in self._pairs for a, b in pairwise(best))
        weight, contrary = weight * self._dilution, contrary * self._dilution
        if any(map(str.isdigit, text)) and (bound := take_bound(text)[0]):
            if within := bound.met_in(self._input):
                weight, words = weight + 1, [*words, *within]
            elif beyond := bound._replace(reversed=True).met_in(self._input):
                weight, contrary, words = 0, contrary + 1, [*words, *beyond]
        strangers = sum(map(self._is_stranger, row))
        unshared = {word.term for word in row if word not in same and self._is_telling(word, 0.5)}
        is_square = weight >= 1 and not strangers and unshared <= _ANY_INPUT
        return CaseMention(weight, contrary, tuple(words), strangers, is_square)

    def _find(self, word: Spoken) -> _Hit | None:
        term = f"{word.term}-" if f"{word.term}-" in self._known else word.term
        if term.endswith("-") and term not in self._known and self._measures:  # 32-bit is not 64-bit
            return _Hit(1, self._measures[0], word.denied)
        telling = weight(term) * (_EVERYDAY if term in self._framing else self._topic.get(term, 1))
        if term in self._known:
            strength, ours = self._known[term]
            return _Hit(telling * strength, ours, word.denied == ours.denied)
        for other in (
            *sorted(rivals(term) & self.asked),
            term.removeprefix("un") if word.written.endswith(("ed", "le")) else term,
        ):
            if other in self._known:
                ours = self._known[other][1]
                return _Hit(1, ours, word.denied != ours.denied)
        root = self._roots.get(term[:_ROOT], "")
        akin = [root] if weight(term) == 1 and (root.startswith(term) or term.startswith(root)) else []
        for other in (*relatives(term), *akin):
            if other in self._known:
                strength, ours = self._known[other]
                return _Hit(telling * strength * _SYNONYM, ours, word.denied == ours.denied)
        return None

    def _is_telling(self, word: Spoken, least: float = 1) -> bool:
        term = word.term
        return bool(term) and weight(term) >= least and term not in FRAMING_STEMS and term not in self._topic

    def _is_stranger(self, word: Spoken, least: float = 1) -> bool:
        lowered = word.written.lower()
        is_noun = lowered not in HANDLING and not lowered.endswith("ly")
        return (
            is_noun
            and self._is_telling(word, least)
            and word.term not in self._known
            and not self._find(word)
        )

    def _fitting_phrases(self, row: tuple[Spoken, ...], same: dict[Spoken, _Hit]) -> Iterator[list[_Hit]]:
        """The case's words in each phrase, unless it names another class, as "encrypted contracts" would."""
        for phrase in _noun_phrases(row, self._framing):
            places = [place for place, word in enumerate(phrase) if word in same]
            if not places:
                continue
            # What stands before a noun, or hangs on it by a preposition, narrows it. The rest may be a verb.
            before = [word for word in phrase[: places[0]][-1:] if not _VERB_ENDING.search(word.written)]
            after = phrase[places[-1] + 1 :]
            narrowing = before + (after[:3] if after and not after[0].term else [])
            against = max(
                (weight(word.term) for word in narrowing if self._is_stranger(word, 0.5)), default=0
            )
            ours = [same[phrase[place]] for place in places]
            if _total(ours) > against + _STRAY_NOUN * any(map(self._is_stranger, after[:1])):
                yield ours

    def _is_other_kind(self, text: str, row: tuple[Spoken, ...], best: list[_Hit]) -> bool:
        """True of "only studio recordings" for a case about a phone recording."""
        if not _EXCLUSIVE.search(text) or any(it.ours.term not in self._modified for it in best):
            return False
        return any(self._is_stranger(left) and right.term in self._modified for left, right in pairwise(row))


def _topic(skill: Outline) -> dict[str, float]:
    """What is left of the weight of words that any passage of this skill may have."""
    opening = _END_OF_OPENING.split(skill.description, maxsplit=1)[0]
    return dict.fromkeys(terms(opening), 0.5) | dict.fromkeys(terms(skill.name or ""), 0.25)


def search_keys(texts: Iterable[str]) -> set[str]:
    return {_search_key(word.term) for text in texts for word in spoken(text) if word.term}


def _search_key(term: str) -> str:
    """All figures are alike, since any of them may be a limit that the case exceeds."""
    return "0" if term[0].isdigit() else term[:_ROOT]


def _noun_phrases(row: tuple[Spoken, ...], verbs: frozenset[str]) -> Iterator[list[Spoken]]:
    """Runs of content words, with what hangs on them: "contracts in Japanese"."""
    phrase: list[Spoken] = []
    before = ""
    for word in row:
        lowered = word.written.lower()
        is_verb = word.term in verbs or (
            before in _BEFORE_A_VERB
            and len(phrase) < 2
            and (lowered in HANDLING or before in ("not", "never", "we"))
        )
        if (word.term and not is_verb) or (phrase and lowered in _JOINING):
            phrase.append(word)
        elif lowered not in _WITHIN_A_PHRASE or (before not in _JOINING and lowered not in _DENYING):
            yield from (phrase, [word])
            phrase = []
        before = "not" if lowered.endswith("'t") else lowered
    yield phrase


def _total(hits: Iterable[_Hit]) -> float:
    return sum({hit.ours.term: hit.weight for hit in sorted(hits)}.values())
