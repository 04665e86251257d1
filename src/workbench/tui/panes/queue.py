"""The alert queue, worst first."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from workbench.analysis.queue import Entry, due, grouped
from workbench.model.findings import Alert, Level, Version
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, Paragraph, muted, text
from workbench.tui.panes.versions import VersionPane
from workbench.tui.session import Findings
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import empty
from workbench.tui.views.labels import LEVELS, byline, clock, level_column, step
from workbench.tui.widgets.prompt import found

Filter = Callable[[Findings, Alert], bool]

_ROOMY = 70  # a row this wide has room for the version


def _at_level(level: Level) -> Filter:
    return lambda findings, alert: alert.level is level and findings.waits(alert)


_FILTERS: dict[str, Filter] = {
    "needs a person": Findings.waits,
    "everything": lambda findings, alert: True,
    "with evidence": lambda findings, alert: alert.evidence != "none" and findings.waits(alert),
    "settled": lambda findings, alert: findings.state_of(alert) == "settled",
    "undone": lambda findings, alert: alert.undone,
    **{label.word.lower(): _at_level(level) for level, label in LEVELS.items()},
}


class QueueRow(Struct, frozen=True, gc=False):
    """One alert, or a bulk commit's alerts as one row."""

    entries: Sequence[Entry]
    in_group: bool = False

    @property
    def is_group(self) -> bool:
        return len(self.entries) > 1


class QueuePane(VersionPane[QueueRow]):
    VIEWS = tuple(_FILTERS)
    HINTS = ("next_gap", "next_tab", "read_on", "zoom", "search", "filter", "edit", "copy", "quit")

    def items(self) -> Sequence[QueueRow]:
        rows = []
        for group in self._groups():
            rows.append(row := QueueRow(group))
            if row.is_group and self.key(row) in self.unfolded:
                rows += [QueueRow([entry], in_group=True) for entry in group]
        return rows

    def key(self, item: QueueRow) -> str:
        first = item.entries[0]
        return f"{first.version.commit} {first.alert.level}" if item.is_group else first.alert.id

    def shown(self, item: QueueRow) -> tuple[Version, Alert] | None:
        return None if item.is_group else (item.entries[0].version, item.entries[0].alert)

    def folds(self, item: QueueRow) -> bool:
        return item.is_group

    def row(self, item: QueueRow, width: int) -> Line:
        entry = item.entries[0]
        level = (
            Styled(f"{'└' if item.in_group else '':>17} ", "border")
            if item.in_group
            else level_column(entry.alert.level)
        )
        if item.is_group:
            sign = "-" if self.key(item) in self.unfolded else "+"
            names = ", ".join(each.version.skill for each in item.entries[:8])
            return [level, Styled(f"{sign}{len(item.entries)} skills ", "strong"), Styled(names)]
        if width < _ROOMY:
            return spread([level, entry.version.skill], [" ", *self._note(entry, briefly=True)], width)
        name = fit([entry.version.skill], min(width - 50, 36))
        return spread(
            [level, *name, Styled(f" {step(entry.version)}", "muted")], [" ", *self._note(entry)], width
        )

    def detail(self, item: QueueRow, tab: str) -> Blocks:
        return self._group(item.entries) if item.is_group else super().detail(item, tab)

    def tabs(self) -> Sequence[str]:
        return ("Bulk commit",) if self.current and self.current.is_group else super().tabs()

    def advice(self) -> Sequence[Part]:
        if self.current and self.current.is_group:
            folded = self.key(self.current) not in self.unfolded
            return [f"{self.shell.keymap.key('open')} {'lists' if folded else 'folds'} these alerts."]
        return super().advice()

    def empty(self) -> Blocks:
        findings, key = self.session.findings, self.shell.keymap.key
        report = findings.report
        yield from empty.notices(self.session)
        if not report.skills:
            yield muted("A skill is a folder with a SKILL.md. `workbench demo` opens a sample library.")
            return
        yield text(Styled("Nothing needs a person.", "good strong"))
        yield text(
            f"Read {counted(len(report.versions), 'version')} of {counted(len(report.skills), 'skill')}."
        )
        yield BLANK
        if findings.entries:
            yield muted(
                f"{key('filter')} shows the {counted(len(findings.entries), 'alert')} settled or undone."
            )
        yield muted(f"{key('show_skills')} lists every skill with its history.")

    def _groups(self) -> Sequence[Sequence[Entry]]:
        findings, wanted = self.session.findings, _FILTERS[self.view]
        if self.view == self.VIEWS[0] and not self.search:
            return findings.queue
        entries = (entry for entry in findings.entries if wanted(findings, entry.alert))
        return grouped(
            entry for entry in entries if not self.search or found(self.search, _searchable(entry))
        )

    def _note(self, entry: Entry, briefly: bool = False) -> list[Styled]:
        """The one thing most worth knowing before opening the alert."""
        findings, alert = self.session.findings, entry.alert
        state = findings.state_of(alert)
        if state != "open" or alert.undone:
            return [
                Styled(
                    "undone" if state == "open" else state,
                    "good" if state == "settled" or alert.undone else "bad",
                )
            ]
        if self.session.draft_on(alert):
            return [Styled("draft", "accent")]
        deadline = due(entry, self.session.settings.thresholds)
        if deadline is not None:
            return [clock(deadline, self.session.clock(), briefly)]
        review = findings.review_of(alert)
        answered = len(alert.gaps) - len(review.open_gaps) if review else 0
        if answered:
            return [Styled(f"{'' if briefly else 'gaps '}{answered}/{len(alert.gaps)}", "accent")]
        evidence = "handed off" if alert.handed_off else "" if alert.evidence == "none" else alert.evidence
        return (
            []
            if briefly
            else [
                Styled(evidence and f"{evidence}, ", "accent"),
                Styled(counted(len(alert.gaps), "gap"), "muted"),
            ]
        )

    def _group(self, entries: Sequence[Entry]) -> Blocks:
        version, label = entries[0].version, LEVELS[entries[0].alert.level]
        yield text(Styled(f"One commit raised {label.word} on {len(entries)} skills.", "strong"))
        yield text(
            Styled(f"{byline(version)}  ", "muted"),
            version.subject_line,
        )
        if quote := entries[0].alert.quote:
            yield Paragraph([Styled(quote, "warn")], [Styled("> ", "muted")])
        yield BLANK
        for entry in entries:
            yield Paragraph(
                [Styled(entry.version.skill, "strong"), "  ", entry.alert.summary], [Styled("• ", "muted")]
            )


def _searchable(entry: Entry) -> str:
    version, alert = entry.version, entry.alert
    about = version.skill, version.path, version.label, version.commit, version.author, version.subject_line
    return " ".join([*about, alert.id, alert.level, alert.summary, *(gap.text for gap in alert.gaps)])
