"""An alert's gaps, and what reviewers have said of them."""

from collections.abc import Sequence

from workbench.model.evals import Source
from workbench.model.history import UNCOMMITTED
from workbench.model.review import AlertReview, GapReview, Signed
from workbench.tui.document import (
    BLANK,
    Anchor,
    Blocks,
    Paragraph,
    field,
    heading,
    indented,
    muted,
    row,
    text,
)
from workbench.tui.spans import Styled
from workbench.tui.views.topic import Topic


def in_full(topic: Topic) -> Blocks:
    if topic.alert is None:
        yield muted("This version raised no alert, so there is nothing to answer.")
        return
    yield heading("Gaps", f"{answered(topic)}; alert {topic.alert.id}")
    for number, review in enumerate(topic.gaps, 1):
        gap = review.gap
        yield Anchor(gap.id)
        yield Paragraph([gap.text], [Styled(f"{number:>2}. ", "muted")])
        yield indented(topic.gap_state(review), Styled(f"  {gap.id}  {cited(gap.source)}", "muted"), by=4)
        for answer in review.answers:
            yield indented(*_said(answer), by=4)
        if review.stale and not review.answers:
            yield indented(Styled("Before the last edit: ", "warn"), *_said(review.stale), by=4)
    yield from _decision(topic)


def in_brief(topic: Topic, reviews: Sequence[GapReview]) -> Blocks:
    if reviews:
        yield BLANK
    for review in reviews:
        yield Anchor(review.gap.id)
        yield Paragraph([topic.gap_state(review), "  ", review.gap.text], [Styled("  • ", "muted")])


def checklist(topic: Topic, most: int = 10) -> Blocks:
    """For the side column: a window of the gaps, around the current one."""
    reviews = topic.gaps
    if not reviews:
        return
    yield heading("Gaps", answered(topic))
    at = next((index for index, review in enumerate(reviews) if review.gap == topic.gap), 0)
    start = at - at % most
    for review in reviews[start : start + most]:
        box = Styled("[x] ", "good") if review.answer else Styled("[ ] ", "warn")
        role = "selected" if review.gap == topic.gap else ""
        yield row(box, Styled(review.gap.subject, role))
    if len(reviews) > start + most:
        yield muted(f"    and {len(reviews) - start - most} more")


def rejections(review: AlertReview) -> Blocks:
    for signed in review.rejections if review.state != "settled" else ():
        yield text(Styled("Rejected by ", "bad strong"), *_said(signed))


def answered(topic: Topic) -> str:
    return f"{sum(bool(review.answers) for review in topic.gaps)} of {len(topic.gaps)} answered"


def cited(source: Source | None) -> str:
    if source is None:
        return ""
    place = f"{source.path}:{source.line}" if source.line else source.path
    return f"{place} at {source.commit[:7]}" if source.commit and source.commit != UNCOMMITTED else place


def _said(signed: Signed) -> list[Styled]:
    record = signed.record
    return [Styled(f"{record.signer}, {record.time[:10]}: ", "muted"), Styled(record.fields.get("note", ""))]


def _decision(topic: Topic) -> Blocks:
    review = topic.review
    if review is None:
        return
    yield heading("Decision", review.state)
    if decision := review.decision or review.awaiting:
        record = decision.record
        yield text(
            Styled(record.kind, "strong"),
            f" by {record.signer}, {record.time[:10]}  ",
            Styled(decision.short_id, "muted"),
        )
        for name, value in record.fields.items():
            yield field(name.replace("_", " "), value, width=16)
    if review.lapsed:
        yield text(Styled(review.lapsed, "warn"))
    if review.stale and not review.decision:
        yield text(
            Styled(
                f"An edit has made {review.stale.record.signer}'s {review.stale.record.kind} stale.", "warn"
            )
        )
    if review.needs:
        yield text(f"Needs {review.needs}.")
    if review.needs and review.accept_refusal:
        yield muted(f"Accepting is not enough: {review.accept_refusal}.")
