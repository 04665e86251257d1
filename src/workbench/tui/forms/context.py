"""What a reviewer reads beside a form."""

from collections.abc import Sequence

from workbench.analysis.queue import Entry
from workbench.model.findings import Gap, Place
from workbench.model.records import Draft, RecordKind
from workbench.model.review import AlertReview, GapReview, LedgerEntry
from workbench.review.options import EFFECTS
from workbench.text.phrases import listed
from workbench.tui.document import BLANK, Blocks, Paragraph, bullet, heading, indented, muted, text
from workbench.tui.session import Session
from workbench.tui.spans import Mark, Styled, marked
from workbench.tui.views import events, evidence, gaps, leaks, ledger, record, signals, suite, yardstick
from workbench.tui.views.labels import LEVELS, step
from workbench.tui.views.topic import Topic, topic_of

_AROUND = 160  # characters of a long line that are shown on each side of a clause


def subtitle(reviews: Sequence[AlertReview]) -> str:
    first = reviews[0]
    about = f"{first.version.skill}  {step(first.version)}" if len(reviews) == 1 else f"{len(reviews)} alerts"
    return f"{about}  {LEVELS[first.alert.level].word}"


def of_gap(
    session: Session, review: AlertReview, gap_review: GapReview, sharing: Sequence[AlertReview]
) -> Blocks:
    """The fact, then the evidence for that fact alone, then the evidence for the whole alert."""
    gap, version = gap_review.gap, review.version
    yield from gaps.rejections(review)
    yield text(Styled(gap.text, "strong"))
    if len(sharing) > 1:
        skills = listed([each.version.skill for each in sharing], most=6)
        yield text(Styled(f"One answer covers {skills}.", "accent"))
    if gap.source:
        yield muted(gaps.cited(gap.source))
    for answer in gap_review.answers[-1:]:
        said = f"Already {gap_review.state} by {answer.record.signer}: "
        yield text(Styled(said, "good"), answer.record.fields["note"])
    if gap.place and gap.kind in ("exclusion", "capability"):
        yield from _in_its_lines(session.client.text(gap.place.blob), gap.place, gap.kind == "exclusion")
    for new in version.exclusions_added:
        if gap.kind == "exclusion" and new.clause.text == gap.subject:
            yield from evidence.cases_under(new, version, named=gap.place is None)
    for change in version.suite_changes:
        if gap.kind == "suite" and change.case in (*gap.cases, gap.subject):
            yield suite.headline(change, version)
            yield from yardstick.changed(change, session.client.text, set())
    if gap.kind == "leak":
        for leak in version.leaks:
            yield from leaks.quotation(leak) if leak.case in gap.cases else ()
    if gap.kind in ("progress", "claim", "no_new_pass"):
        yield from record.in_brief(version)
    yield from evidence.in_brief(_topic(session, review))


def of_alerts(
    session: Session,
    reviews: Sequence[AlertReview],
    kind: RecordKind | None,
    unsigned: Sequence[tuple[Gap, Draft]] = (),
) -> Blocks:
    """Beside a decision of this kind, and the answers that go with it."""
    topic = _topic(session, reviews[0])
    yield text(
        Styled(f"Signing this {EFFECTS[kind]}." if kind else "Only your answers are signed.", "accent")
    )
    if len(reviews) > 1:
        yield from events.event([Entry(each.version, each.alert) for each in reviews], session.findings)
    else:
        yield from record.in_full(topic.version) if kind == "act" else signals.opening(topic)
    if unsigned:
        yield heading("Your answers")
    elif len(reviews) == 1:
        yield from gaps.in_full(topic)
    for gap, draft in unsigned:
        yield bullet(gap.text)
        yield indented(
            Styled("Disputed: " * (draft.kind == "dispute"), "warn"), Styled(draft.fields["note"], "good")
        )


def of_match(session: Session, review: AlertReview) -> Blocks:
    yield text(Styled(f"Signing this {EFFECTS['match']}.", "accent"))
    for new in review.version.exclusions_added:
        yield from evidence.cases_under(new, review.version)


def of_record(entry: LedgerEntry, effect: str) -> Blocks:
    yield text(Styled(effect, "accent"))
    yield BLANK
    yield from ledger.entry_in_full(entry)


def _in_its_lines(whole: str, place: Place, is_new: bool) -> Blocks:
    start = max(whole.rfind("\n", 0, place.start) + 1, place.start - _AROUND)
    end = min(f"{whole}\n".find("\n", place.end), place.end + _AROUND)
    mark = Mark(place.start - start, place.end - start, "exclusion" if is_new else "removed_word")
    lead = Styled("+E ", "warn strong") if is_new else Styled("-C ", "bad strong")
    yield Paragraph(marked(whole[start:end].rstrip("\r"), [mark]), [lead])


def _topic(session: Session, review: AlertReview) -> Topic:
    return topic_of(session.findings, review.version, review.alert)
