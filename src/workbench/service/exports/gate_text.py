"""The gate's result for a terminal or a job log. It speaks to the author first, then to the reviewer."""

from collections.abc import Iterator, Sequence

from workbench.model.oversight import Blocker, GateResult
from workbench.model.review import AlertReview
from workbench.review.clearing import location, place_text
from workbench.text.phrases import counted, listed
from workbench.text.safe import one_line

MOST_SIGNERS = 5
_MOST_OF_AN_EVENT = 8  # skills that are named; the JSON has all


def gate_text(result: GateResult) -> str:
    reviews = {review.alert.id: review for review in result.reviews}
    lines: list[str] = []
    for first, *others in _by_event(result.blockers, reviews):
        review = reviews.get(first.alert or "")
        lines += _blocker(first, review)
        if review and others:
            lines += _event(review, others, reviews)
        lines.append("")
    if result.advisory:
        lines += ["Advisory, which does not stop the merge:", *map(_advisory, result.advisory), ""]
    settled = sum(review.state == "settled" for review in result.reviews)
    advisory = f", {len(result.advisory)} advisory" if result.advisory else ""
    total = (
        f"Gate: {result.headline}. {settled} of {counted(len(result.reviews), 'alert')} settled{advisory}."
    )
    return "\n".join([*lines, *map(one_line, result.notes), total])


def _by_event(blockers: Sequence[Blocker], reviews: dict[str, AlertReview]) -> list[list[Blocker]]:
    """Alerts of one event that nobody has begun on are told once."""
    groups: dict[object, list[Blocker]] = {}
    for position, blocker in enumerate(blockers):
        review = reviews.get(blocker.alert or "")
        event = review.alert.event if review and not (review.standing or review.stale) else ""
        groups.setdefault(event or position, []).append(blocker)
    return list(groups.values())


def _blocker(blocker: Blocker, review: AlertReview | None) -> Iterator[str]:
    yield one_line(blocker.place)
    yield f"  {one_line(blocker.message).rstrip('.')}."
    if review:
        yield from _gaps(review)
    if blocker.clears:
        yield "  To clear it without a review:"
        yield from (f"    {one_line(step)}" for step in blocker.clears)
    if blocker.signers:
        yield f"  Who can sign: {one_line(listed(blocker.signers, MOST_SIGNERS))}"
    elif review:
        yield "  Nobody whom the base trusts can sign this; see `workbench init` and `workbench trust add`."
    yield from (f"    {one_line(command)}" for command in blocker.commands)


def _gaps(review: AlertReview, only_own: bool = False) -> Iterator[str]:
    for gap in review.open_gaps:
        if not (only_own and gap.shared):
            place = place_text(*location(gap, review.version))
            yield f"  gap {gap.id} at {one_line(place)}: {one_line(gap.text)}"


def _event(first: AlertReview, others: Sequence[Blocker], reviews: dict[str, AlertReview]) -> Iterator[str]:
    places = listed([blocker.place for blocker in others], _MOST_OF_AN_EVENT)
    yield f"  The same event raises {counted(len(others), 'more alert')}: {one_line(places)}."
    for blocker in others:
        yield from _gaps(reviews[blocker.alert or ""], only_own=True)
    yield f"  Add --same to answer a fact for all of them, and decide on {first.alert.event} to settle all."


def _advisory(review: AlertReview) -> str:
    alert = review.alert
    place = place_text(*location(alert.gaps[0], review.version)) if alert.gaps else review.version.path
    return f"  {one_line(f'{place}: {alert.level} {alert.id}. {alert.summary} {review.why}')}"
