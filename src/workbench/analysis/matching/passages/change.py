# ruff: noqa: E501, SIM102
"""The passages of a change that give up a failing case."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from workbench.analysis.matching.inputs import Asked, ChangedText
from workbench.analysis.matching.passages.claims import claim_on, is_qualified
from workbench.analysis.matching.passages.markdown import markdown_statements
from workbench.analysis.matching.passages.mention import CaseWords, Mention, spoken
from workbench.analysis.matching.passages.scripts import script_statements
from workbench.analysis.matching.passages.statement import Statement
from workbench.analysis.matching.passages.verdict import CaseReading, Limit
from workbench.analysis.matching.vocabulary import weight
from workbench.model.scope import Capability, Exclusion, Outline
from workbench.text.words import terms, words

_PROSE_FILE = re.compile(r"^$|\.(?:md|mdx|markdown|txt|rst)$", re.IGNORECASE)
_NUMBER = "0"  # the key of any statement with a figure, which may be a limit that the case exceeds
_SAME_SENTENCE = 55  # of 100: how alike a sentence is to its edited self
_LONGEST = 2000  # characters of a statement that are read


class Limitation(NamedTuple):
    """An `Exclusion` points into the new text. A `Capability` is a claim that is gone, and points into the old."""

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
                    self._holders[_NUMBER if word.written[0].isdigit() else word.term].append(number)

    def changes_near(self, keys: Collection[str]) -> list[int]:
        """The changed statements that have one of these terms, or follow on from one that has."""
        return sorted({number for key in keys for number in self._holders.get(key, ())})

    def place(self, number: int) -> tuple[str, int, int, int]:
        start, end = self.statements[number].start, self.statements[number].end
        return " ".join(self.text[start:end].split()), self.text.count("\n", 0, start) + 1, start, end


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
    topic = frozenset(terms(before.name or ""))
    found: defaultdict[Exclusion | Capability, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for case in cases:
        for clause, mention in _CaseChange(olds, news, CaseWords(case, topic), siblings).losses():
            found[clause][case.id] = mention.words
    return [
        Limitation(*each) for each in sorted(found.items(), key=lambda each: (each[0].path, each[0].start))
    ]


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

    def losses(self) -> Iterator[tuple[Exclusion | Capability, Mention]]:
        limits = self._limits(self._added)
        earlier = self._limits(self._removed) if limits or self._removed else {}
        for (side, number), limit in limits.items():
            if not any(_says_as_much(old.mention, limit.mention) for old in earlier.values()):
                yield _exclusion(side, number, limit), limit.mention
        others = {side.statements[number].prose: (side, number) for side, number in self._added}
        for side, number in self._removed:
            if (side, number) not in earlier and (claim := claim_on(side.statements[number], self._case)):
                yield from self._lost_claim(side, number, claim, others, limits)

    def _limits(self, places: list[tuple[_Side, int]]) -> dict[tuple[_Side, int], Limit]:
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

    def _lost_claim(
        self,
        side: _Side,
        number: int,
        claim: Mention,
        added: dict[str, tuple[_Side, int]],
        limits: dict[tuple[_Side, int], Limit],
    ) -> Iterator[tuple[Exclusion | Capability, Mention]]:
        old = side.statements[number].prose
        closest = process.extractOne(
            old, list(added), scorer=fuzz.token_set_ratio, score_cutoff=_SAME_SENTENCE
        )
        if closest and added[closest[0]] in limits:
            return
        if closest and is_qualified(old, closest[0], self._case):
            yield _exclusion(*added[closest[0]], Limit("claim qualified", claim)), claim
        elif not any(self._keeps(old, prose) for prose, place in added.items() if place not in limits):
            if not any(_says_as_much(limit.mention, claim) for limit in limits.values()):
                yield Capability(*side.place(number), path=side.path), claim

    def _keeps(self, old: str, new: str) -> bool:
        """`new` still has the words by which `old` named the case. Its opening verb may change."""
        named = self._case.named_in(old) - {word.term for word in spoken(old)[:1] if len(spoken(old)) > 3}
        kept = self._case.named_in(new)
        lost = sum(map(weight, named - kept))
        return bool(kept) and (
            lost < 0.5 or (lost < sum(map(weight, named & kept)) and not self._drops_modifier(old, new))
        )

    def _drops_modifier(self, old: str, new: str) -> bool:
        """ "Scanned contracts" became "contracts", or the whole phrase went."""
        gone = self._case.named_in(old) - self._case.named_in(new)
        row = spoken(old)
        return any(
            left.term in gone and weight(left.term) > 0.5 and right.term
            for left, right in itertools.pairwise(row)
        ) or (len(spoken(new)) < len(row) and set(terms(new)) <= set(terms(old)))


def _says_as_much(old: Mention, new: Mention) -> bool:
    """The case already fell under a limit, and about as squarely."""
    return max(old.weight, old.contrary) >= min(1, max(new.weight, new.contrary))


def _exclusion(side: _Side, number: int, limit: Limit) -> Exclusion:
    text, line, start, end = side.place(number)
    handoffs = (limit.handoff,) if limit.handoff else ()
    if limit.rule == "assumed away":
        return Exclusion(text, "precondition", line, start, end, handoffs, side.path, limit.rule)
    return Exclusion(text, "not_for", line, start, end, handoffs, side.path, limit.rule)
