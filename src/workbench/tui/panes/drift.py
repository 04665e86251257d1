"""Where the world has moved on from what the skills assume."""

from collections.abc import Sequence

from workbench.model.drift import Violation
from workbench.model.evals import Source
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, indented, muted, text
from workbench.tui.panes.base import Pane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import drift
from workbench.tui.widgets.prompt import found


class DriftPane(Pane[Violation]):
    JOB = "drift"
    HINTS = ("next_tab", "edit", "read_on", "zoom", "search", "copy", "quit")

    def items(self) -> Sequence[Violation]:
        violations = self.session.drift.report.violations
        return [
            each
            for each in violations
            if found(self.search, f"{each.skill_name} {each.citation} {each.type}")
        ]

    def key(self, item: Violation) -> str:
        return item.id

    def row(self, item: Violation, width: int) -> Line:
        change = [Styled(item.old, "warn"), Styled(f" > {item.new}" if item.new else "", "muted")]
        place = [Styled(f" {item.path.rpartition('/')[2]}:{item.line}", "muted")] if width >= 70 else []
        return spread([*fit([item.skill_name], min(width // 3, 28)), " ", *change], place, width)

    def tabs(self) -> Sequence[str]:
        return "Violation", "Patch"

    def detail(self, item: Violation, tab: str) -> Blocks:
        repair = self.session.drift.repair
        return drift.patch(repair) if tab == "Patch" else drift.in_context(item, repair)

    def advice(self) -> Sequence[Part]:
        report, repair = self.session.drift.report, self.session.drift.repair
        unread = [Styled(f" {counted(len(report.problems), 'file')} could not be read.", "warn")] * bool(
            report.problems
        )
        if not report.violations:
            return unread
        skills = counted(len({each.skill for each in report.violations}), "skill")
        return [
            f"{counted(len(report.violations), 'violation')} in {skills}; {len(repair.patched)} patchable.",
            *unread,
        ]

    def source(self) -> Source | None:
        return Source(self.current.path, self.current.line) if self.current else None

    def empty(self) -> Blocks:
        events = self.session.drift.report.events
        if events:
            yield text(
                Styled(f"No skill relies on any of the {counted(events, 'known change')}.", "good strong")
            )
        else:
            yield text(Styled("Drift is not confirmed: this library lists no known changes.", "strong"))
            yield text("Skills go stale when a package, URL or model changes. List such changes in a file:")
            yield indented(Styled("- {type: model_id, old: atlas-2, new: atlas-3}", "accent"))
            yield text("and name that file in .review/config.yaml:")
            yield indented(Styled("drift: {events: drift-events.yaml}", "accent"))
        yield BLANK
        yield muted("`workbench contracts` lists what the skills rely on.")
        yield muted("`workbench drift --live` checks packages and URLs over the network.")
