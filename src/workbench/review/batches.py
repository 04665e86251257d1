"""Several drafts at once: one answer for a whole event, and one decision on it."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from workbench.model.records import ANSWERS, ON_ALERTS, Draft
from workbench.model.review import LedgerEntry, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.compose import FIND_IDS, Refused, compose, named_records
from workbench.review.fields import validate
from workbench.review.fold import Reviews
from workbench.review.ledger import Ledger
from workbench.review.report_index import ReportIndex, by_prefix


def spread(draft: Draft, reviews: Reviews, same: bool = False) -> list[Draft]:
    """One draft for each alert of an event or, with `same`, for each gap that holds the same fact.

    What has been answered or settled in its own right is left as it is.
    """
    index = reviews.basis.index
    if validate(draft, reviews.basis.now):  # `compose` says what is missing, before any id is looked up
        return [draft]
    if draft.kind in ANSWERS and same:
        _, alert, gap = index.gaps[by_prefix(draft.target, index.gaps, "gap", FIND_IDS)]
        event = index.events[alert.event or alert.id] if gap.shared else []
        alike = [each.id for a in event for each in reviews[a.id].open_gaps if each.shared == gap.shared]
        return [replace(draft, target=target) for target in dict.fromkeys([gap.id, *alike])]
    if draft.kind not in ON_ALERTS:
        return [draft]
    target = by_prefix(draft.target, {*index.alerts, *index.events}, "alert", FIND_IDS)
    if target in index.alerts:
        return [draft]
    members = [reviews[alert.id] for alert in index.events[target]]
    waiting = [review for review in members if review.state != "settled" or draft.kind == "reject"]
    return [
        _for_member(replace(draft, target=review.alert.id), review.rejections)
        for review in waiting or members
    ]


def compose_all(drafts: Iterable[Draft], basis: ReviewBasis, signer: str) -> Iterator[Signed]:
    """Each draft is checked as if those before it were signed.

    Records on one skill never bear on another, so each is checked against its own skill's records alone.
    That keeps an event of hundreds of skills quick.
    """
    shelves: dict[str | None, list[LedgerEntry]] = defaultdict(list)

    def shelve(entry: LedgerEntry) -> None:
        about = entry.record.about if entry.record else None
        shelves[basis.index.skill_of(about) if about else None].append(entry)

    for entry in basis.ledger.examined.values():
        shelve(entry)
    drafts = list(drafts)
    for draft in drafts:
        skill = _skill_of(draft, basis.index)
        entries = (entry for key in ((skill, None) if skill else shelves) for entry in shelves[key])
        try:
            signed, after = compose(draft, dataclasses.replace(basis, ledger=Ledger(entries)), signer)
        except Refused as error:
            if skill is None or len({_skill_of(each, basis.index) for each in drafts}) == 1:
                raise
            raise Refused(f"{skill}: {error.cause}", error.remedy, error.field) from None
        shelve(after.ledger.examined[signed.id])
        yield signed


def _for_member(draft: Draft, rejections: Iterable[Signed]) -> Draft:
    """Of the rejections that are named for a whole event, an alert takes its own."""
    if "overrules" not in draft.fields:
        return draft
    named = tuple(named_records(draft.fields["overrules"]))
    own = ",".join(signed.short_id for signed in rejections if signed.id.startswith(named))
    return replace(draft, fields=draft.fields | {"overrules": own})


def _skill_of(draft: Draft, index: ReportIndex) -> str | None:
    """None for a draft about a record, or one that gives only the start of an id."""
    located = index.gaps.get(draft.target) or index.alerts.get(draft.target)
    return located[0].skill_key if located else None
