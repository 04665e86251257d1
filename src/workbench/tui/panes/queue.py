"""The alert queue, worst first: what stops a merge, then what is only advisory."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from workbench.analysis.queue import Entry, due
from workbench.model.findings import Alert, Level, Version
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, muted, text
from workbench.tui.findings import Events, Findings
from workbench.tui.panes.versions import VersionPane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import empty, events, gate
from workbench.tui.views.labels import LEVELS, age, clock, gist, level_column, step
from workbench.tui.widgets.prompt import found

Filter = Callable[[Findings, Alert], bool]

_ROOMY = 110  # a row this wide has room for the version and the author


def _at_level(level: Level) -> Filter:
    return lambda findings, alert: alert.level is level and findings.waits(alert)


_FILTERS: dict[str, Filter] = {
    "needs a person": Findings.waits,
    "mine": Findings.waits,  # and its skill is the reviewer's own
    "everything": lambda findings, alert: True,
    "with evidence": lambda findings, alert: alert.evidence != "none" and findings.waits(alert),
    "settled": lambda findings, alert: findings.state_of(alert) == "settled",
    "undone": lambda findings, alert: alert.undone,
    "on retired skills": lambda findings, alert: alert.moot,
    **{label.word.lower(): _at_level(level) for level, label in LEVELS.items()},
}


class QueueRow(Struct, frozen=True, gc=False):
    """One alert, or the alerts of one event. With none, it is the heading of the advisory alerts."""

    entries: Sequence[Entry]
    in_event: bool = False
    heading: str = ""

    @property
    def is_event(self) -> bool:
        return len(self.entries) > 1


class QueuePane(VersionPane[QueueRow]):
    VIEWS = tuple(_FILTERS)
    HINTS = ("next_gap", "next_tab", "run", "read_on", "zoom", "search", "filter", "edit", "copy", "quit")

    def items(self) -> Sequence[QueueRow]:
        blocking, advisory = self._sections()
        title = f"{counted(sum(map(len, advisory)), 'advisory alert')}: shown, and no bar to a merge"
        heading = [QueueRow((), heading=title)] if advisory else []
        return [*self._rows(blocking), *heading, *self._rows(advisory)]

    def key(self, item: QueueRow) -> str:
        if item.heading:
            return "advisory"
        first = item.entries[0].alert
        return f"event {first.event}" if item.is_event else first.id

    def shown(self, item: QueueRow) -> tuple[Version, Alert] | None:
        if item.is_event:
            return None
        return item.entries[0].version, item.entries[0].alert

    @property
    def entries(self) -> Sequence[Entry]:
        return self.current.entries if self.current else ()

    def folds(self, item: QueueRow) -> bool:
        return item.is_event

    def is_heading(self, item: QueueRow) -> bool:
        return bool(item.heading)

    def row(self, item: QueueRow, width: int) -> Line:
        if item.heading:
            return [Styled(f"── {item.heading} ".ljust(width, "─"), "muted")]
        version, alert = item.entries[0].version, item.entries[0].alert
        level = Styled(f"{'└':>17} ", "border") if item.in_event else level_column(alert.level)
        name = Styled(version.skill)
        if item.is_event:
            skills = counted(len({entry.version.skill_key for entry in item.entries}), "skill")
            name = Styled(f"{'-' if self.key(item) in self.unfolded else '+'}{skills}", "strong")
        columns = [level, *fit([name], min(width // 4 + 2, 36)), Styled(" ")]
        when = [
            Styled(" "),
            *self._state(item),
            Styled(f"{age(version.time, self.session.clock()):>5}", "muted"),
        ]
        if width >= _ROOMY:
            columns += [*fit([Styled(step(version), "muted")], 14), Styled(" ")]
            when += fit([Styled(f"  {version.author}", "muted")], width // 10)
        return spread([*columns, Styled(gist(alert), "muted")], when, width)

    def detail(self, item: QueueRow, tab: str) -> Blocks:
        return (
            events.event(item.entries, self.session.findings) if item.is_event else super().detail(item, tab)
        )

    def tabs(self) -> Sequence[str]:
        return ("Event",) if self.current and self.current.is_event else super().tabs()

    def advice(self) -> Sequence[Part]:
        if self.current and self.folds(self.current):
            does = "folds" if self.key(self.current) in self.unfolded else "lists"
            return [f"One decision settles the event. {self.shell.keymap.key('open')} {does} its alerts."]
        return super().advice()

    def empty(self) -> Blocks:
        findings, key = self.session.findings, self.shell.keymap.key
        report = findings.report
        yield from empty.notices(self.session)
        if not report.skills and not report.base:
            yield muted("A skill is a folder with a SKILL.md. `workbench demo` opens a sample library.")
            return
        if self.session.client.request.base:
            yield from gate.verdict(
                self.shell.loader.inquiries.verdict(self.session.client.request), key("commit")
            )
        else:
            yield text(Styled("Nothing needs a person.", "good strong"))
        yield text(
            f"Read {counted(len(report.versions), 'version')} of {counted(len(report.skills), 'skill')}."
        )
        yield BLANK
        if findings.entries:
            alerts = counted(len(findings.entries), "alert")
            yield muted(f"{key('filter')} shows the {alerts} settled, undone or on retired skills.")
        yield muted(f"{key('show_skills')} lists the skills, and {key('show_branches')} the branches.")

    def _sections(self) -> tuple[Events, Events]:
        findings, wanted = self.session.findings, _FILTERS[self.view]
        if self.view == self.VIEWS[0] and not self.search:
            return findings.queue
        entries = (entry for entry in findings.entries if wanted(findings, entry.alert))
        if self.view == "mine":
            entries = (entry for entry in entries if entry.version.skill_key in self.session.mine)
        return findings.in_sections(
            [entry for entry in entries if not self.search or found(self.search, _searchable(entry))]
        )

    def _rows(self, section: Events) -> list[QueueRow]:
        rows = []
        for event in section:
            rows.append(row := QueueRow(event))
            if row.is_event and self.key(row) in self.unfolded:
                rows += [QueueRow([entry], in_event=True) for entry in event]
        return rows

    def _state(self, item: QueueRow) -> list[Styled]:
        """The one thing most worth knowing before opening it."""
        findings, entry = self.session.findings, item.entries[0]
        alert, state = entry.alert, findings.state_of(entry.alert)
        if state != "open":
            return [Styled(state, "good" if state == "settled" else "bad")]
        if alert.undone or alert.moot:
            return [Styled("undone" if alert.undone else "retired", "good")]
        if self.session.draft_on(alert):
            return [Styled("draft", "accent")]
        if findings.is_stale(alert):
            return [Styled("edited since", "warn")]
        if item.is_event:
            return [Styled(counted(len(events.facts(item.entries)), "gap"), "muted")]
        review = findings.review_of(alert)
        if answered := len(alert.gaps) - len(review.open_gaps) if review else 0:
            return [Styled(f"gaps {answered}/{len(alert.gaps)}", "accent")]
        deadline = due(entry, self.session.settings.thresholds)
        if deadline is not None:
            return [clock(deadline, self.session.clock())]
        return [Styled(counted(len(alert.gaps), "gap"), "muted")]


def _searchable(entry: Entry) -> str:
    version, alert = entry.version, entry.alert
    about = version.skill, version.path, version.label, version.commit, version.author, version.subject_line
    return " ".join([*about, alert.id, alert.level, alert.summary, *(gap.text for gap in alert.gaps)])
