"""Markdown for a pull-request comment or a dashboard page."""

import re
from collections.abc import Iterable, Sequence

from workbench.model.findings import Signals
from workbench.model.oversight import Coverage, GateResult, Rollup
from workbench.model.review import AlertReview, Commitment
from workbench.text.phrases import figure
from workbench.text.safe import excerpt, markdown_text, one_line

COMMENT_CHARACTERS = 60_000  # hosts refuse a comment that is much longer

_BACKTICKS = re.compile(r"`+")


def alerts_markdown(reviews: Sequence[AlertReview], title: str = "Alerts") -> str:
    """A table of alerts with their state, then the gaps of each one that is not settled."""
    return _page([f"## {markdown_text(title)}", *_alert_blocks(reviews)])


def gate_markdown(result: GateResult) -> str:
    """What is missing comes first, so that it survives when a long comment is cut."""
    blocks = [f"## Skill review: {result.headline}", *map(markdown_text, result.notes)]
    for blocker in result.blockers:
        blocks.append(f"**{markdown_text(blocker.path)}**: {markdown_text(blocker.message)}")
        if blocker.commands:
            blocks.append(_fenced(blocker.commands))
    blocks += _alert_blocks(result.reviews)
    room = COMMENT_CHARACTERS
    for index, block in enumerate(blocks):
        room -= len(block) + 2
        if room < 0:
            return _page([*blocks[:index], "Cut short: `workbench gate` prints the rest."])
    return _page(blocks)


def dashboard_markdown(rollup: Rollup, library: str) -> str:
    rows = [
        (skill.name, skill.trend.replace("_", " "), *_counts(skill.coverage), "; ".join(skill.blockers))
        for skill in rollup.skills
        if skill.coverage.alerts or skill.blockers
    ]
    gaps, alerts = _counts(rollup.coverage)
    return _page(
        [
            f"# Review of {markdown_text(library)}",
            f"Alerts settled: {alerts}. Gaps answered: {gaps}. "
            f"Skills with no alert: {len(rollup.skills) - len(rows)} of {len(rollup.skills)}.",
            f"Records: {rollup.records}. Uncommitted: {rollup.uncommitted}. "
            f"Ledger problems: {rollup.ledger_problems}.",
            *_section("Unresolved", _commitment_table(rollup.unresolved)),
            *_section("Falling due", _commitment_table(rollup.falling_due)),
            *_section(
                "Skills", _table(("Skill", "Trend", "Gaps answered", "Alerts settled", "Blockers"), rows)
            ),
        ]
    )


def signals_text(signals: Signals) -> str:
    shares = {"NCR": signals.ncr, "FEC": signals.fec, "PNS": signals.pns}
    parts = (f"{name} {figure(value)}" for name, value in shares.items())
    return ", ".join((f"SCR {signals.scr}", *parts))


def _alert_blocks(reviews: Sequence[AlertReview]) -> list[str]:
    if not reviews:
        return ["No alerts."]
    rows = [
        (each.alert.level, each.version.skill, each.version.label, _state(each), each.alert.summary)
        for each in reviews
    ]
    details = [block for review in reviews if review.state != "settled" for block in _details(review)]
    return [_table(("Level", "Skill", "Version", "State", "Finding"), rows), *details]


def _state(review: AlertReview) -> str:
    decision = review.decision
    return (
        f"{review.state} ({decision.record.kind} by {decision.record.signer})" if decision else review.state
    )


def _details(review: AlertReview) -> list[str]:
    version, alert, progress = review.version, review.alert, review.version.progress
    lines = [f"- Alert `{alert.id}` needs {review.needs}.", f"- Measured: {signals_text(version.signals)}."]
    if review.corrected:
        lines.append(f"- Corrected: {signals_text(review.signals)}.")
    facts = {
        "Lapsed": review.lapsed,
        "Quoted": alert.quote,
        "Activity": progress.activity,
        "Prior outcome": progress.prior,
        "Current outcome": progress.current,
        "Progress": progress.kind.replace("_", " "),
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
    heading = f"### {markdown_text(f'{version.skill} {version.label}: {alert.level}')}"
    return [heading, "\n".join(lines), _table(("Gap", "Fact", "State"), gaps)]


def _commitment_table(commitments: Iterable[Commitment]) -> str:
    rows = [
        (each.kind, about.skill, each.status, each.detail, each.signed.short_id)
        for each in commitments
        if (about := each.signed.record.about)
    ]
    return _table(("Kind", "Skill", "Status", "Detail", "Record"), rows)


def _counts(coverage: Coverage) -> tuple[str, str]:
    return f"{coverage.answered} of {coverage.gaps}", f"{coverage.settled} of {coverage.alerts}"


def _section(title: str, body: str) -> list[str]:
    return [f"## {title}", body] if body else []


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = ([markdown_text(excerpt(cell, 1000)) for cell in row] for row in rows)
    lines = (f"| {' | '.join(line)} |" for line in (headings, ["---"] * len(headings), *cells))
    return "\n".join(lines) if rows else ""


def _fenced(lines: Iterable[str]) -> str:
    body = "\n".join(map(one_line, lines))
    fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(body))])
    return f"{fence}sh\n{body}\n{fence}"


def _page(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))
