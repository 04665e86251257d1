"""Which of today's gaps a signed fact stands for, however the readers have changed since.

Say a reviewer answered "scans and faxes", and today's reader finds "Scans" and "faxes" at that place.
The answer covers both. If it also finds a third exclusion elsewhere, that one is new.
"""

from collections import defaultdict
from collections.abc import Sequence

from workbench.model.findings import Gap, Place, Version
from workbench.model.records import About, Fact
from workbench.text.words import terms, words

GENERAL = "no_new_pass"  # true of most narrowings, so it does not make two of them alike
CIRCUMSTANCES = ("progress", "regression", "unmeasured")  # of a change, and not something that it wrote
LOSSES = ("capability", "retirement")

_PROSE = ("exclusion", "capability", "claim")  # their subject is a reader's wording of the author's text
_ONE_IN_AN_ALERT = (GENERAL, "progress")
_SHARED_TERMS = 2 / 3  # of the shorter wording


def fact_of(gap: Gap) -> Fact:
    return Fact(gap.kind, gap.subject, gap.place, gap.cases)


def bearing(facts: Sequence[Fact], version: Version, gaps: Sequence[Gap]) -> dict[str, list[int]]:
    """For each gap that these facts cover in full, the positions of the facts that bear on it.

    A fact that is still read just as it was signed bears on that gap alone, and not on its neighbours.
    """
    as_read: dict[tuple[str, str], list[Gap]] = defaultdict(list)
    for gap in gaps:
        as_read[gap.kind, gap.subject.casefold()].append(gap)
    touching: dict[str, list[int]] = defaultdict(list)
    for position, fact in enumerate(facts):
        same = [gap for gap in as_read[fact.kind, fact.subject.casefold()] if not _lie_apart(fact, gap)]
        for gap in same or (gap for gap in gaps if _touches(fact, gap, version)):
            touching[gap.id].append(position)
    return {
        gap.id: touching[gap.id]
        for gap in gaps
        if gap.id in touching and _cover_its_cases([facts[each] for each in touching[gap.id]], gap)
    }


def is_alike(fact: Fact, gap: Gap) -> bool:
    """Whether a gap of other content says the same, which only its words or its cases can show."""
    if fact.kind != gap.kind:
        return False
    if fact.kind in _ONE_IN_AN_ALERT or fact.subject.casefold() == gap.subject.casefold():
        return True
    if fact.kind in _PROSE:
        return _share_wording(fact.subject, gap.subject)
    return not set(_cases_of(fact)).isdisjoint(gap.cases)


def is_unchanged(fact: Fact, gap: Gap) -> bool:
    """Whether a gap of other content is the very fact that was answered, with no case added to it."""
    no_new_case = set(gap.cases) <= set(_cases_of(fact)) or (fact.place is None and not _cases_of(fact))
    return plain(fact) == plain(fact_of(gap)) and no_new_case


def has_grown(answer: About, gap: Gap, results: str) -> bool:
    """Whether a gap has gained cases since it was answered, other than by a newer matcher.

    Schema 1 does not list the cases of a gap about several, but its text starts with their number.
    """
    named = {case for fact in answer.facts for case in _cases_of(fact)}
    if answer.digests > 1:
        return answer.results != results and not named.issuperset(gap.cases)
    return gap.kind == "suite" and not named and answer.finding.partition(" ")[0] != str(len(gap.cases))


def plain(fact: Fact) -> tuple[str, str]:
    """A key that ignores letter case, punctuation and where the fact stands."""
    return fact.kind, " ".join(words(fact.subject))


def _touches(fact: Fact, gap: Gap, version: Version) -> bool:
    if version.kind == "retired" and fact.kind in LOSSES and gap.kind in LOSSES:
        return True
    if fact.place and gap.place and fact.place.blob == gap.place.blob:
        return fact.kind == gap.kind and _overlap(fact.place, gap.place)
    return not _lie_apart(fact, gap) and is_alike(fact, gap)


def _lie_apart(fact: Fact, gap: Gap) -> bool:
    """Equal words in two places are two facts. A fact without a place was read from SKILL.md."""
    if gap.place is None:
        return False
    if fact.place is None:
        return fact.kind in _PROSE and _file_name(gap.place) != "skill.md"
    if fact.place.blob == gap.place.blob:
        return not _overlap(fact.place, gap.place)
    return _file_name(fact.place) != _file_name(gap.place)


def _file_name(place: Place) -> str:
    return place.path.rpartition("/")[2].casefold()


def _overlap(one: Place, other: Place) -> bool:
    return one.start == other.start or (one.start < other.end and other.start < one.end)


def _share_wording(one: str, other: str) -> bool:
    shorter, longer = sorted((set(terms(text) or words(text)) for text in (one, other)), key=len)
    return bool(shorter) and len(shorter & longer) >= _SHARED_TERMS * len(shorter)


def _cover_its_cases(facts: Sequence[Fact], gap: Gap) -> bool:
    """The cases of a gap about text are only what a matcher found for it, so they do not count."""
    if gap.place or gap.kind in (*_PROSE, *LOSSES, *_ONE_IN_AN_ALERT):
        return True
    named = [_cases_of(fact) for fact in facts]
    return not all(named) or set(gap.cases) <= {case for cases in named for case in cases}


def _cases_of(fact: Fact) -> tuple[str, ...]:
    """Schema 1 has a case only in its subject: "faded deleted". For several it has "cases deleted"."""
    if fact.cases or fact.kind != "suite":
        return fact.cases
    case = fact.subject.rpartition(" ")[0]
    return () if case == "cases" else (case,)
