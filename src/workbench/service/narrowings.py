"""What a skill has given up before, and what reviewers made of it."""

from collections.abc import Iterable

from msgspec import Struct

from workbench.model.findings import SCOPE_LEVELS, Version
from workbench.model.review import AlertReview, ReviewState


class Narrowing(Struct, frozen=True):
    label: str
    time: float
    author: str
    excluded: tuple[str, ...]
    dropped: tuple[str, ...]  # capabilities
    fate: str  # "accept by ana"; "since undone"


def narrowings(versions: Iterable[Version], state: ReviewState | None) -> tuple[Narrowing, ...]:
    """Of one skill's versions, newest first."""
    found = []
    for version in versions:
        for alert in (each for each in version.alerts if each.level in SCOPE_LEVELS):
            excluded = tuple(new.clause.text for new in version.exclusions_added)
            dropped = tuple(lost.text for lost in version.capabilities_removed)
            fate = "since undone" if alert.undone else _decided(state.alerts[alert.id] if state else None)
            found.append(Narrowing(version.label, version.time, version.author, excluded, dropped, fate))
    return tuple(reversed(found))


def _decided(review: AlertReview | None) -> str:
    decision = (review.decision or next(reversed(review.standing), None)) if review else None
    if review is None or decision is None:
        return "not reviewed"
    return f"{decision.record.kind} by {decision.record.signer}" + ", lapsed" * bool(review.lapsed)
