"""The Evidence tab: the matching failures, the results over time and the commit's own words."""

from workbench.model.findings import Failure, NewExclusion, Version
from workbench.tui.document import Blocks, Paragraph, heading, indented, muted, text
from workbench.tui.spans import Styled
from workbench.tui.views import signals
from workbench.tui.views.gaps import cited
from workbench.tui.views.grid import grid
from workbench.tui.views.labels import byline
from workbench.tui.views.notes import covered, failed, matched_words, near_miss
from workbench.tui.views.topic import Topic

_GRADES = {
    "results": "Eval results bear on this alert.",
    "message": "No result bears on this alert, but its author speaks of failing tests.",
    "none": "No result or remark bears on this alert: judge the change by its text.",
}


def evidence(topic: Topic) -> Blocks:
    version, alert = topic.version, topic.alert
    if alert:
        yield text(Styled(_GRADES[alert.evidence], "strong"))
        if alert.quote:
            yield Paragraph([Styled(alert.quote, "warn")], [Styled("> ", "muted")])
    yield from grid(topic)
    yield from _matches(topic)
    if version.signals.scr:
        yield from signals.explained(topic)
    yield from _commit(version)


def in_brief(topic: Topic) -> Blocks:
    """Beside a form, where there is no room to say what is missing."""
    if topic.alert and topic.alert.evidence == "results":
        yield from grid(topic)
    yield from _commit(topic.version)


def _commit(version: Version) -> Blocks:
    yield heading("Commit", byline(version))
    yield text(version.message.strip()) if version.message.strip() else muted("No message.")


def cases_under(new: NewExclusion, version: Version, named: bool = True) -> Blocks:
    """The exclusion, and every case that it bears on."""
    if named:
        yield Paragraph([Styled(new.clause.text, "exclusion")], [Styled("+E ", "warn strong")])
    for failure in new.failures:
        yield indented(*failed(failure, version), Styled(f", in {failure.label}", "muted"), by=3)
        yield from _failure(failure)
    for case in new.covered:
        yield indented(*covered(case), by=3)
        yield indented(*matched_words(case.input, case.words), by=5)
    for rank, failure in enumerate(new.near_misses, 1):
        yield indented(*near_miss(rank, failure), by=3)
        yield from _failure(failure)


def _failure(failure: Failure) -> Blocks:
    yield indented(*matched_words(failure.input, failure.words), by=5)
    details = {"matched": ", ".join(failure.words), "reason": failure.reason, "source": cited(failure.source)}
    for label, value in details.items():
        if value:
            yield Paragraph([Styled(value, "muted")], [Styled(f"     {label:<8}", "muted")])


def _matches(topic: Topic) -> Blocks:
    matched = [
        new for new in topic.version.exclusions_added if new.failures or new.covered or new.near_misses
    ]
    if matched:
        yield heading("Cases under the exclusions", "the words that matched are underlined")
    for new in matched:
        yield from cases_under(new, topic.version)
    for signed in topic.review.matches if topic.review else ():
        record = signed.record
        cases = ", ".join(case.id for case in record.cases)
        yield text(
            Styled(f"{record.signer} added a match with {cases}: ", "accent"), record.fields.get("note", "")
        )
