"""The alerts of one event, at a glance."""

from collections.abc import Sequence

from workbench.analysis.queue import Entry
from workbench.model.findings import Gap
from workbench.text.phrases import counted, listed
from workbench.tui.document import Blocks, Paragraph, bullet, heading, text
from workbench.tui.findings import Findings
from workbench.tui.spans import Styled
from workbench.tui.views.labels import LEVELS, byline, weight


def facts(entries: Sequence[Entry]) -> list[list[tuple[Entry, Gap]]]:
    """The gaps that one answer covers, together."""
    found: dict[str, list[tuple[Entry, Gap]]] = {}
    for entry in entries:
        for gap in entry.alert.gaps:
            found.setdefault(gap.shared or gap.id, []).append((entry, gap))
    return list(found.values())


def event(entries: Sequence[Entry], findings: Findings) -> Blocks:
    version, alert = entries[0].version, entries[0].alert
    levels = listed(list(dict.fromkeys(LEVELS[entry.alert.level].word for entry in entries)))
    yield text(Styled(f"One cause raised {len(entries)} alerts: {levels}.", "strong"))
    yield text(*weight(findings.blocks(alert), findings.why(alert)))
    yield text(Styled(f"{byline(version)}  ", "muted"), version.subject_line)
    if alert.quote:
        yield Paragraph([Styled(alert.quote, "warn")], [Styled("> ", "muted")])
    shared = facts(entries)
    yield heading(counted(len(shared), "gap"), "a fact that several skills share is answered once")
    for places in shared:
        skills = listed([entry.version.skill for entry, _ in places], most=12)
        yield bullet(Styled(f"{skills}: ", "accent"), places[0][1].text)
