"""The passages of a change that give up a failing case."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from workbench.analysis.matching.inputs import Asked, ChangedText
from workbench.analysis.matching.passages.claims import claim_on, is_qualified, still_claims
from workbench.analysis.matching.passages.markdown import markdown_statements
from workbench.analysis.matching.passages.mention import ROOT, CaseWords, Mention
from workbench.analysis.matching.passages.scripts import script_statements
from workbench.analysis.matching.passages.spoken import spoken
from workbench.analysis.matching.passages.statement import Statement
from workbench.analysis.matching.passages.verdict import ASSUMED_AWAY, CaseReading, Limit
from workbench.model.scope import Capability, Exclusion, ExclusionKind, Outline
from workbench.text.words import terms, words

_PROSE_FILE = re.compile(r"^$|\.(?:md|mdx|markdown|txt|rst)$", re.IGNORECASE)
_END_OF_OPENING = re.compile(r"[.,:;(—]| (?:including|such as|with|even) ")
_NUMBER = "0"  # the key of any statement with a figure, which may be a limit that the case exceeds
_SAME_SENTENCE = 55  # of 100: how alike a sentence is to its edited self
_LONGEST = 2000  # characters of a statement that are read


class Limitation(NamedTuple):
    """An `Exclusion` points into the new text. A `Capability` is a lost claim, and points into the old."""

    clause: Exclusion | Capability
    cases: dict[str, tuple[str, ...]]  # the words of each that the passage speaks of


class _Side:
    """One file before or after the change."""

    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        found = markdown_statements(text) if _PROSE_FILE.search(path) else script_statements(text)
        self.statements = [each for each in found if 0 < len(each.prose) <= _LONGEST]
        self.keys = [_identity(each) for each in self.statements]
        self.changed: set[int] = set()
        self._holders: defaultdict[str, list[int]] = defaultdict(list)

    def compare(self, others: Collection[object]) -> None:
        self.changed = {number for number, key in enumerate(self.keys) if key not in others}
        for number in self.changed:
            nearby = (each.prose for each in self.statements[max(0, number - 2) : number + 1])
            for text in (self.statements[number].context, *nearby):
                for word in spoken(text):
                    self._holders[_NUMBER if word.written[0].isdigit() else word.term[:ROOT]].append(number)

    def changes_near(self, keys: Collection[str]) -> list[int]:
        """The changed statements that have one of these terms, or follow on from one that has."""
        return sorted({number for key in keys for number in self._holders.get(key, ())})

    def place(self, number: int) -> tuple[str, int, int, int]:
        start, end = self.statements[number].start, self.statements[number].end
        return " ".join(self.text[start:end].split()), self.text.count("\n", 0, start) + 1, start, end


_Place = tuple[_Side, int]  # the number of a statement
_Loss = tuple[Exclusion | Capability, Mention]


def limiting_passages(
    changed: Sequence[ChangedText], cases: Sequence[Asked], before: Outline, siblings: Collection[str] = ()
) -> list[Limitation]:
    """`cases` are the failing ones, and `siblings` the names of the library's other skills."""
    if not cases:
        return []
    olds = [_Side(file.path, file.old) for file in changed]
    news = [_Side(file.path, file.new) for file in changed]
    for sides, others in ((olds, news), (news, olds)):
        keys = {key for other in others for key in other.keys}
        for side in sides:
            side.compare(keys)
    topic = _topic(before)
    found: defaultdict[Exclusion | Capability, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for case in cases:
        for clause, mention in _CaseChange(olds, news, CaseWords(case, topic), siblings).losses():
            found[clause][case.id] = mention.words
    return [
        Limitation(*each) for each in sorted(found.items(), key=lambda each: (each[0].path, each[0].start))
    ]


def _topic(outline: Outline) -> dict[str, float]:
    """What is left of the weight of words that any passage of this skill may have."""
    opening = _END_OF_OPENING.split(outline.description, maxsplit=1)[0]
    return dict.fromkeys(terms(opening), 0.5) | dict.fromkeys(terms(outline.name or ""), 0.25)


def _identity(statement: Statement) -> tuple[object, ...]:
    """Equal for a statement that was only moved or reflowed, unless its new place changes what it says."""
    limiting = statement.frame in ("exclusion", "caveat", "prohibition", "requirement")
    return (limiting, *words(statement.prose), *re.findall(r"[<>❌✅✗✓]", statement.prose))


class _CaseChange:
    """The change as it bears on one case."""

    def __init__(
        self, olds: list[_Side], news: list[_Side], case: CaseWords, siblings: Collection[str]
    ) -> None:
        self._case, self._siblings = case, siblings
        keys = case.keys | ({_NUMBER} if any(key[0].isdigit() for key in case.keys) else set())
        self._removed = [(side, number) for side in olds for number in side.changes_near(keys)]
        self._added = [(side, number) for side in news for number in side.changes_near(keys)]

    def losses(self) -> Iterator[_Loss]:
        limits = self._limits(self._added)
        earlier = self._limits(self._removed)
        for place, limit in limits.items():
            if not any(_says_as_much(old.mention, limit.mention) for old in earlier.values()):
                yield _exclusion(place, limit), limit.mention
        for side, number in self._removed:
            claim = claim_on(side.statements[number], self._case)
            was_a_limit = (side, number) in earlier
            if claim and not was_a_limit and (loss := self._lost_claim((side, number), claim, limits)):
                yield loss

    def _limits(self, places: list[_Place]) -> dict[_Place, Limit]:
        readings = {
            side: CaseReading(side.statements, side.changed, self._case, self._siblings)
            for side in dict.fromkeys(side for side, _ in places)
        }
        handled = any(readings[side].handles(number) for side, number in places)
        return {
            (side, number): limit
            for side, number in places
            if (limit := readings[side].limit(number, handled))
        }

    def _lost_claim(self, place: _Place, claim: Mention, limits: dict[_Place, Limit]) -> _Loss | None:
        side, number = place
        old = side.statements[number].prose
        texts = [side.statements[number].prose for side, number in self._added]
        edited = process.extractOne(old, texts, scorer=fuzz.token_set_ratio, score_cutoff=_SAME_SENTENCE)
        if edited and self._added[edited[2]] not in limits and is_qualified(old, edited[0], self._case):
            return _exclusion(self._added[edited[2]], Limit("claim qualified", claim)), claim
        if any(_says_as_much(limit.mention, claim) for limit in limits.values()):
            return None  # the limit that took its place is the finding
        if any(still_claims(old, text, self._case) for text in texts):
            return None
        return Capability(*side.place(number), path=side.path), claim


def _says_as_much(old: Mention, new: Mention) -> bool:
    """The case already fell under a limit, and about as squarely."""
    return max(old.weight, old.contrary) >= min(1, max(new.weight, new.contrary))


def _exclusion(place: _Place, limit: Limit) -> Exclusion:
    side, number = place
    text, line, start, end = side.place(number)
    handoffs = (limit.handoff,) if limit.handoff else ()
    kind: ExclusionKind = "precondition" if limit.rule == ASSUMED_AWAY else "not_for"
    return Exclusion(text, kind, line, start, end, handoffs, side.path, limit.rule)
