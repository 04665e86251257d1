"""All that is weighed about one altered statement. A sign is a few words, and the first names its family."""

from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from workbench.analysis.matching.passages import limits
from workbench.analysis.matching.passages.claims import CLAIMING, claims_outright, is_qualified, still_claims
from workbench.analysis.matching.passages.mention import CaseWords
from workbench.analysis.matching.passages.notation import CASE, TOPIC
from workbench.analysis.matching.passages.remedies import gives_remedy
from workbench.analysis.matching.passages.sides import Alteration, Spot
from workbench.analysis.matching.passages.statement import TextStatement
from workbench.analysis.matching.passages.wording import (
    GRAMMAR,
    NEGATING,
    OTHER,
    RIVAL,
    Wording,
    kind_of,
    squeezed,
)
from workbench.analysis.matching.vocabulary import total_weight, weight
from workbench.text.words import stem

_WEIGHTS = (0.25, 0.5, 0.7, 1, 1.5, 2.2)  # of the case's words, where a rare one is 1
_LENGTHS = (2, 4, 7, 12, 20, 30)
_REACH = 5  # words


def signs_of(alteration: Alteration, case: CaseWords, was_claimed: bool) -> set[str]:
    """Of a rewritten statement, only the wording that is new counts."""
    old, new = alteration
    signs = {"always"}
    if new:
        signs |= _of_wording(new.statement, case) - (_of_wording(old.statement, case) if old else set())
    if old and was_claimed:
        signs.update(_of_edit(old.statement, new and new.statement, case))
    elif new:
        signs.add(f"rewritten {bool(old)}")
        signs.update(_of_form(new, case), _of_mention(new, case), _of_neighbours(new, case))
    return signs


def _of_wording(statement: TextStatement, case: CaseWords) -> set[str]:
    wording, kind, frame = case.wording(statement.prose), statement.kind, statement.frame
    signs = {*_of_words(wording), *_of_phrases(wording)}
    is_clear, is_conditional = case.mention(statement.prose).is_clear, "IF" in wording.kinds
    names = limits.rules_met(wording.text)
    if CLAIMING.search(wording.text):
        names.append("claims outright" if claims_outright(wording) else "claims")
    for name in names:
        signs |= {f"rule {name}", f"rule {name} {is_clear} {is_conditional} {_is_remedy(statement)}"}
    if frame not in ("plain", "unknown"):
        signs.update(f"framed {frame} {each}" for each in wording.kinds)
    if kind in ("guard", "work", "setting"):
        signs.update(f"code {kind} {each}" for each in wording.stems)
    return signs


def _of_form(spot: Spot, case: CaseWords) -> Iterator[str]:
    statement, wording = spot.statement, case.wording(spot.statement.prose)
    kind, frame, names_it = statement.kind, statement.frame, CASE in wording.marks
    yield f"asks {statement.prose.endswith('?')}"
    yield f"form {kind} {names_it} {spot.side.is_prose}"
    yield from (f"form {frame} {kind}", f"form {frame} {names_it}")
    yield from _levels("length", len(wording.words), _LENGTHS)
    yield f"remedy {_is_remedy(statement)} {names_it}"
    if statement.context:
        yield from _runs("under", case.wording(statement.context).stems, 1, 2)


def _of_words(wording: Wording) -> Iterator[str]:
    yield from _runs("says", wording.stems, 1, 2)
    yield from _runs("shape", wording.kinds, 1, 2, 3)
    telling = [kind for kind in wording.kinds if kind not in (OTHER, "THE", "IN")]
    yield from (f"order {left} {right}" for left, right in _apart(telling, 1, _REACH))
    stems = [each for each in wording.stems if each not in ("the", "a", "an", TOPIC, ",")]
    for pair in _apart(stems, 2, _REACH - 1):
        if CASE in pair or not GRAMMAR.isdisjoint(pair):
            yield f"near {' '.join(pair)}"


def _of_phrases(wording: Wording) -> Iterator[str]:
    """ "Never accept" and "never refuse" share a word, and mean the opposite."""
    is_denied = False
    for word, mark in wording.marked():
        if is_denied and word not in GRAMMAR:
            yield from (f"denied {mark or stem(word)}", f"denied {mark or kind_of(word)}")
        is_denied &= word not in (",", "so", "but")
        is_denied |= not mark and (word in NEGATING or word == "avoid")
    phrases = _phrases(wording.stems)
    for phrase, kinds in zip(phrases, _phrases(wording.kinds), strict=True):
        yield from (f"opens {' '.join(phrase[:1])}", f"opens {' '.join(kinds[:2])}")
        if CASE in phrase or RIVAL in phrase:
            yield from (f"beside {each}" for each in phrase)
    yield from (f"ends {each}" for each in phrases[-1])


def _of_mention(spot: Spot, case: CaseWords) -> Iterator[str]:
    own = case.mention(spot.statement.prose)
    yield from _levels("marked", case.wording(spot.statement.prose).shared, _WEIGHTS)
    yield from _levels("named", own.weight, _WEIGHTS)
    yield from _levels("contrary", own.contrary, _WEIGHTS)
    yield from _levels("strangers", own.strangers, (1, 2, 4, 7))
    yield from _levels("subject", max(case.mention(text).weight for text in spot.subjects()), _WEIGHTS)
    yield f"square {own.is_square}"


def _of_neighbours(spot: Spot, case: CaseWords) -> Iterator[str]:
    """A denial is often the first half of a fix, and the answer to a question is the next statement."""
    wording, neighbours = case.wording(spot.statement.prose), spot.neighbours()
    names_it = CASE in wording.marks
    yield f"company {len(neighbours)} {names_it}"
    yield f"remedied {_is_remedy(spot.statement)} {any(map(_is_remedy, neighbours.values()))} {names_it}"
    for offset, other in neighbours.items():
        theirs = case.wording(other.prose)
        yield from (f"around {each}" for each in (other.kind, *theirs.kinds))
        if label := {-1: "after", 1: "before"}.get(offset):
            yield from _runs(label, theirs.stems, 1)
            yield from _runs(label, theirs.kinds, 2)
            yield f"remedied {label} {_is_remedy(other)}"
        if offset in (-1, 1):
            question, answer = (other, spot.statement)[::-offset]
            yield from _of_exchange(question.prose, answer.prose, case)


def _of_exchange(question: str, answer: str, case: CaseWords) -> Iterator[str]:
    """ "No" gives a case up after "Does it work?", and not after "Does it fail?"."""
    if question.endswith("?"):
        asked, opening = case.wording(question), " ".join(case.wording(answer).kinds[:1])
        yield from (f"answer {opening} {each}" for each in (*asked.kinds, *limits.rules_met(asked.text)))


def _of_edit(old: TextStatement, new: TextStatement | None, case: CaseWords) -> Iterator[str]:
    prose, fate = (new.prose, "edited") if new else ("", "removed")
    was, now = case.wording(old.prose), case.wording(prose)
    lost, gained = _only_in(was, now), _only_in(now, was)
    lost_weight = total_weight(stem(word) for word, mark in lost if mark == CASE)
    kept, qualified = still_claims(old.prose, prose, case), is_qualified(old.prose, prose, case)
    yield from (fate, f"{fate} {kept} {qualified}", f"{fate} {old.frame}")
    yield from _levels("was", case.mention(old.prose).weight, _WEIGHTS)
    yield from _levels("lost", lost_weight, _WEIGHTS)
    yield f"lost {lost_weight > 0} {now.shared > 0}"
    yield f"lost {lost_weight > 0} for {min(3, sum(word not in GRAMMAR for word, _ in gained))}"
    for word, mark in gained:
        yield from (f"gains {mark or stem(word)}", f"gains {mark or kind_of(word)}")
    for word, mark in lost:
        yield f"loses {mark or (word if word in GRAMMAR or not weight(stem(word)) else OTHER)}"
    yield from _of_splices(was, now)


def _of_splices(was: Wording, now: Wording) -> Iterator[str]:
    """Where words were put in or taken out: before the case's own, they tend to narrow it."""
    old, new = ([mark or kind_of(word) for word, mark in each.marked()] for each in (was, now))
    before, after = (list(map(stem, each.words)) for each in (was, now))
    kept = set(before) & set(after) - {"not"}
    for edit in Levenshtein.opcodes(before, after):
        tag, start, end, put = edit.tag, edit.src_start, edit.src_end, new[edit.dest_start : edit.dest_end]
        if not kept.issuperset((*before[start:end], *after[edit.dest_start : edit.dest_end])):
            yield f"{tag} {' '.join(squeezed(old[start:end])[:2])} > {' '.join(put[:1])}"
            sides = old[:start][-1:], old[start:end], old[end : end + 1]
            yield f"{tag} at {start == 0} {' '.join(str(CASE in each) for each in sides)}"


def _only_in(one: Wording, other: Wording) -> list[tuple[str, str]]:
    known = set(map(stem, other.words))
    return [(word, mark) for word, mark in one.marked() if stem(word) not in known]


def _is_remedy(statement: TextStatement) -> bool:
    return statement.kind == "work" or (
        statement.kind in ("sentence", "item") and gives_remedy(statement.prose)
    )


def _phrases(row: Sequence[str]) -> list[list[str]]:
    return [phrase.split() for phrase in " ".join(row).split(",")]


def _runs(family: str, row: Sequence[str], *lengths: int) -> Iterator[str]:
    for length in lengths:
        ends = ["^", *row, "$"] if length > 1 else row
        yield from (" ".join([family, *ends[at : at + length]]) for at in range(len(ends) - length + 1))


def _apart(row: Sequence[str], least: int, most: int) -> Iterator[tuple[str, str]]:
    return ((left, right) for at, left in enumerate(row) for right in row[at + least : at + most + 1])


def _levels(family: str, value: float, steps: Iterable[float]) -> Iterator[str]:
    return (f"{family} >= {step}" for step in steps if value >= step)
