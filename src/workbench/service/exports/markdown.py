"""Markdown for a pull-request comment."""

from collections.abc import Sequence

from workbench.model.findings import Signals
from workbench.model.oversight import GateResult
from workbench.model.review import AlertReview
from workbench.service.case_diffs import case_diffs, markdown_line
from workbench.service.exports.markup import fenced, page, table
from workbench.text.phrases import figure, listed
from workbench.text.safe import markdown_text

COMMENT_CHARACTERS = 60_000  # hosts refuse a comment that is much longer
MOST_CASE_DIFFS = 10


def alerts_markdown(reviews: Sequence[AlertReview], title: str = "Alerts") -> str:
    """A table of alerts with their state, then the gaps of each one that is not settled."""
    return page([f"## {markdown_text(title)}", *_alert_blocks(reviews)])


def gate_markdown(result: GateResult) -> str:
    """What is missing comes first, so that it survives when a long comment is cut."""
    blocks = [f"## Skill review: {result.headline}", *map(markdown_text, result.notes)]
    for blocker in result.blockers:
        blocks.append(f"**{markdown_text(blocker.place)}**: {markdown_text(blocker.message)}")
        if blocker.clears:
            blocks += ["Without a review:", "\n".join(f"- {markdown_text(step)}" for step in blocker.clears)]
        if blocker.signers:
            blocks.append(f"Who can sign: {markdown_text(listed(blocker.signers, most=10))}.")
        if blocker.commands:
            blocks.append(fenced(blocker.commands))
    blocks += _alert_blocks(result.reviews)
    room = COMMENT_CHARACTERS
    for index, block in enumerate(blocks):
        room -= len(block) + 2
        if room < 0:
            return page([*blocks[:index], "Cut short: `workbench gate` prints the rest."])
    return page(blocks)


def signals_text(signals: Signals) -> str:
    shares = {"NCR": signals.ncr, "FEC": signals.fec, "PNS": signals.pns}
    parts = (f"{name} {figure(value)}" for name, value in shares.items())
    return ", ".join((f"SCR {signals.scr}", *parts))


def _alert_blocks(reviews: Sequence[AlertReview]) -> list[str]:
    if not reviews:
        return ["No alerts."]
    blocks = []
    for title, advisory in (("Blocking", False), ("Advisory", True)):
        side = [review for review in reviews if review.advisory == advisory]
        events: dict[str, list[AlertReview]] = {}
        for review in side:
            events.setdefault(review.alert.event or review.alert.id, []).append(review)
        headings = ("Level", "Skill", "Version", "State", "Finding", "Why")
        blocks += [f"### {title}", table(headings, list(map(_row, events.values())))] if side else []
        blocks += [block for review in side if review.state != "settled" for block in _details(review)]
    return blocks


def _row(event: Sequence[AlertReview]) -> tuple[str, ...]:
    first = next((review for review in event if review.state != "settled"), event[0])
    skills = listed([review.version.skill for review in event])
    return first.alert.level, skills, first.version.label, _state(first), first.alert.summary, first.why


def _state(review: AlertReview) -> str:
    decision = review.decision
    return (
        f"{review.state} ({decision.record.kind} by {decision.record.signer})" if decision else review.state
    )


def _details(review: AlertReview) -> list[str]:
    version, alert, progress = review.version, review.alert, review.version.progress
    lines = [
        f"- Alert `{alert.id}` {'can take' if review.advisory else 'needs'} {review.needs}.",
        f"- Measured: {signals_text(version.signals)}.",
    ]
    if review.corrected:
        lines.append(f"- Corrected: {signals_text(review.signals)}.")
    facts = {
        "Lapsed": review.lapsed,
        "Quoted": alert.quote,
        "Activity": progress.activity,
        "Prior outcome": progress.prior,
        "Current outcome": progress.current,
        "Progress": f"{progress.kind.replace('_', ' ')}. {progress.statement}",
        "Next action": progress.next_action,
    }
    lines += [f"- {name}: {markdown_text(text)}" for name, text in facts.items() if text]
    gaps = [
        (
            each.gap.id,
            each.gap.text,
            f"{each.state} by {each.answer.record.signer}" if each.answer else each.state,
        )
        for each in review.gaps
    ]
    heading = f"#### {markdown_text(f'{version.skill} {version.label}: {alert.level}')}"
    return [heading, "\n".join(lines), table(("Gap", "Fact", "State"), gaps), *_case_blocks(review)]


def _case_blocks(review: AlertReview) -> list[str]:
    """The changed cases that the alert's gaps name."""
    named = {case for each in review.gaps if each.gap.kind == "suite" for case in each.gap.cases}
    diffs = [diff for diff in case_diffs(review.version) if diff.case in named] if named else []
    lines = [
        line
        for diff in diffs[:MOST_CASE_DIFFS]
        for line in (
            f"- {markdown_text(diff.heading)}",
            *(f"  - {markdown_line(part)}" for part in diff.parts),
        )
    ]
    if len(diffs) > MOST_CASE_DIFFS:
        lines.append(f"- `workbench show {review.alert.id}` has the other {len(diffs) - MOST_CASE_DIFFS}.")
    return ["\n".join(lines)]
