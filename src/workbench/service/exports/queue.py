"""The alert queue as plain text."""

from collections.abc import Iterator, Sequence

from workbench.analysis.queue import Entry, grouped, ranked
from workbench.model.findings import Report
from workbench.model.review import ReviewState
from workbench.text.phrases import counted, listed
from workbench.text.safe import one_line

_INDENT = " " * 10


def waiting(report: Report, state: ReviewState, everything: bool) -> list[Entry]:
    """By default, what is still true at the head and not yet settled."""
    return [
        entry
        for entry in ranked(report.versions)
        if everything
        or not (entry.alert.undone or entry.alert.moot or state.state_of(entry.alert.id) == "settled")
    ]


def queue_text(report: Report, state: ReviewState, shown: Sequence[Entry]) -> str:
    sides: dict[str, list[list[Entry]]] = {"Blocking": [], "Advisory": []}
    for event in grouped(shown):
        sides["Advisory" if all(state.is_advisory(each.alert) for each in event) else "Blocking"].append(
            event
        )
    lines = []
    for title, events in sides.items():
        if events:
            lines += [f"{title}:", *(line for event in events for line in _row(event, state)), ""]
    return "\n".join([*lines, _totals(report, state, shown)])


def _row(event: Sequence[Entry], state: ReviewState) -> Iterator[str]:
    alert, version = event[0].alert, event[0].version
    standing = "undone" if alert.undone else "skill retired" if alert.moot else state.state_of(alert.id)
    notes = f"evidence: {alert.evidence}" + ("" if standing == "open" else f", {standing}")
    if len(event) == 1:
        yield f"{alert.id[:8]}  {alert.level}  {one_line(version.skill)} {one_line(version.label)}  ({notes})"
        yield _INDENT + one_line(alert.summary)
    else:
        yield f"{alert.event[:8]}  {alert.level}  {len(event)} skills in {version.commit[:7]}  ({notes})"
        yield _INDENT + one_line(f"{listed([each.version.skill for each in event])}: {version.subject_line}")
    yield _INDENT + one_line(state.why(alert))


def _totals(report: Report, state: ReviewState, shown: Sequence[Entry]) -> str:
    skills = counted(len({version.skill_key for version in report.versions}), "skill")
    totals = f"{counted(len(shown), 'alert')} in {counted(len(report.versions), 'version')} of {skills}."
    if advisory := sum(state.is_advisory(entry.alert) for entry in shown):
        totals += f" {advisory} advisory."
    if others := sum(len(version.alerts) for version in report.versions) - len(shown):
        totals += f" {others} settled or no longer true: see --all."
    return totals + (" `workbench show ID` opens one." if shown else "")
