"""An alert's gaps, and what reviewers have said of them."""

from collections.abc import Sequence

from workbench.model.evals import Source
from workbench.model.history import UNCOMMITTED
from workbench.model.review import GapReview, Signed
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
from workbench.tui.spans import Span
from workbench.tui.views.subject import Subject


def in_full(subject: Subject) -> Blocks:
    if subject.alert is None:
        yield muted("This version raised no alert, so there is nothing to answer.")
        return
    yield heading("Gaps", f"{answered(subject)}; alert {subject.alert.id}")
    for number, review in enumerate(subject.gaps, 1):
        gap = review.gap
        yield Anchor(gap.id)
        yield Paragraph([gap.text], [Span(f"{number:>2}. ", "muted")])
        yield indented(subject.gap_state(review), Span(f"  {gap.id}  {cited(gap.source)}", "muted"), by=4)
        for answer in review.answers:
            yield indented(*_said(answer), by=4)
        if review.stale and not review.answers:
            yield indented(Span("Before the last edit: ", "warn"), *_said(review.stale), by=4)
    yield from _decision(subject)


def in_brief(subject: Subject, reviews: Sequence[GapReview]) -> Blocks:
    if reviews:
        yield BLANK
    for review in reviews:
        yield Anchor(review.gap.id)
        yield Paragraph([subject.gap_state(review), "  ", review.gap.text], [Span("  • ", "muted")])


def checklist(subject: Subject, most: int = 10) -> Blocks:
    """For the side column: a window of the gaps, around the current one."""
    reviews = subject.gaps
    if not reviews:
        return
    yield heading("Gaps", answered(subject))
    at = next((index for index, review in enumerate(reviews) if review.gap == subject.gap), 0)
    start = at - at % most
    for review in reviews[start : start + most]:
        box = Span("[x] ", "good") if review.answer else Span("[ ] ", "warn")
        role = "selected" if review.gap == subject.gap else ""
        yield row(box, Span(review.gap.subject, role))
    if len(reviews) > start + most:
        yield muted(f"    and {len(reviews) - start - most} more")


def answered(subject: Subject) -> str:
    return f"{sum(bool(review.answers) for review in subject.gaps)} of {len(subject.gaps)} answered"


def cited(source: Source | None) -> str:
    if source is None:
        return ""
    place = f"{source.path}:{source.line}" if source.line else source.path
    return f"{place} at {source.commit[:7]}" if source.commit and source.commit != UNCOMMITTED else place


def _said(signed: Signed) -> list[Span]:
    record = signed.record
    return [Span(f"{record.signer}, {record.time[:10]}: ", "muted"), Span(record.fields.get("note", ""))]


def _decision(subject: Subject) -> Blocks:
    review = subject.review
    if review is None:
        return
    yield heading("Decision", review.state)
    if review.decision:
        record = review.decision.record
        yield text(
            Span(record.kind, "strong"),
            f" by {record.signer}, {record.time[:10]}  ",
            Span(review.decision.short_id, "muted"),
        )
        for name, value in record.fields.items():
            yield field(name.replace("_", " "), value, width=16)
    if review.lapsed:
        yield text(Span(review.lapsed, "warn"))
    if review.stale and not review.decision:
        yield text(
            Span(f"An edit has made {review.stale.record.signer}'s {review.stale.record.kind} stale.", "warn")
        )
    if review.needs:
        yield text(f"Needs {review.needs}.")
    if review.needs and review.accept_refusal:
        yield muted(f"Accepting is not enough: {review.accept_refusal}.")
