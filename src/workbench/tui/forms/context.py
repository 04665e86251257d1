"""What a reviewer reads beside a form."""

from workbench.model.review import AlertReview, GapReview, LedgerEntry
from workbench.tui.document import BLANK, Blocks, Paragraph, muted, text
from workbench.tui.session import Session
from workbench.tui.spans import Mark, Styled, marked
from workbench.tui.views import evidence, gaps, ledger, record, signals, suite
from workbench.tui.views.labels import LEVELS, step
from workbench.tui.views.topic import Topic


def subtitle(review: AlertReview) -> str:
    return f"{review.version.skill}  {step(review.version)}  {LEVELS[review.alert.level].word}"


def of_gap(session: Session, review: AlertReview, gap_review: GapReview) -> Blocks:
    """The fact, then the evidence for that fact alone, then the evidence for the whole alert."""
    gap, version = gap_review.gap, review.version
    yield text(Styled(gap.text, "strong"))
    if gap.source:
        yield muted(gaps.cited(gap.source))
    for answer in gap_review.answers[-1:]:
        said = f"Already {gap_review.state} by {answer.record.signer}: "
        yield text(Styled(said, "good"), answer.record.fields["note"])
    for new in version.exclusions_added:
        if gap.kind == "exclusion" and new.clause.text == gap.subject:
            yield Paragraph([Styled(new.clause.text, "exclusion")], [Styled("+E ", "warn strong")])
            yield from evidence.failures(new, version)
    if gap.kind == "capability" and gap.source and gap.source.line:
        yield from _old_line(session.client.text(version.previous_blob), gap.source.line, gap.subject)
    for change in version.suite_changes:
        if gap.kind == "suite" and change.case in (*gap.cases, gap.subject):
            yield text(
                Styled(f"{change.change} ", "warn"), Styled(change.case, "strong"), f"  {change.detail}"
            )
            yield from suite.prompt(change, briefly=False)
    if gap.kind in ("progress", "claim", "no_new_pass"):
        yield from record.in_brief(version)
    yield BLANK
    yield from evidence.evidence(_topic(session, review), with_matches=False)


def of_alert(session: Session, review: AlertReview, effect: str, compact_record: bool) -> Blocks:
    topic = _topic(session, review)
    yield text(Styled(f"Signing this {effect}.", "accent"))
    if compact_record:
        yield from record.in_full(review.version)
    else:
        yield from signals.opening(topic, with_figures=True)
    yield from gaps.in_full(topic)


def of_record(entry: LedgerEntry, effect: str) -> Blocks:
    yield text(Styled(effect, "accent"))
    yield BLANK
    yield from ledger.entry_in_full(entry)


def _old_line(old_text: str, number: int, claim: str) -> Blocks:
    for words in old_text.split("\n")[number - 1 : number]:
        at = words.find(claim)
        marks = [Mark(at, at + len(claim), "removed_word")] * (at >= 0)
        yield Paragraph(marked(words.strip("\r"), marks), [Styled("-C ", "bad strong")])


def _topic(session: Session, review: AlertReview) -> Topic:
    history = session.findings.history(review.version.skill_key)
    return Topic(review.version, history, review.alert, review, None, session.settings.thresholds)
