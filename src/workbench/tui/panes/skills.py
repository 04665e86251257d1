"""Every skill with its trend, every version of it, and the files that could not be read."""

from collections.abc import Sequence

from workbench.model.errors import Problem
from workbench.model.evals import Source
from workbench.model.findings import Alert, Skill, Trend, Version
from workbench.text.phrases import counted, day
from workbench.tui.document import Blocks, indented, muted, text
from workbench.tui.panes.versions import VersionPane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import empty
from workbench.tui.views.history import happened
from workbench.tui.views.labels import TRENDS
from workbench.tui.widgets.prompt import found

Unread = tuple[Problem, ...]
Item = Skill | Version | Unread


class SkillsPane(VersionPane[Item]):
    VIEWS = ("every skill", *(span.text for span in TRENDS.values()), "retired")
    HINTS = ("open", "next_tab", "read_on", "zoom", "search", "filter", "edit", "copy", "quit")

    def items(self) -> Sequence[Item]:
        findings, order = self.session.findings, list(TRENDS)
        report = findings.report
        unread = (*report.problems, *(findings.review.problems if findings.review else ()))
        rows: list[Item] = [unread] if unread and not self.search and self.view == self.VIEWS[0] else []
        skills = filter(self._wanted, report.skills)
        for skill in sorted(
            skills, key=lambda each: (each.retired, order.index(self._trend(each)), each.name)
        ):
            rows.append(skill)
            if skill.key in self.unfolded:
                rows += reversed(findings.history(skill.key))
        return rows

    def key(self, item: Item) -> str:
        if isinstance(item, Version):
            return f"{item.skill_key} {item.commit}"
        return item.key if isinstance(item, Skill) else "unread"

    def shown(self, item: Item) -> tuple[Version, Alert | None] | None:
        if isinstance(item, Version):
            return item, next(iter(item.alerts), None)
        history = self.session.findings.history(item.key) if isinstance(item, Skill) else ()
        return self.shown(history[-1]) if history else None

    def folds(self, item: Item) -> bool:
        return isinstance(item, Skill)

    def tabs(self) -> Sequence[str]:
        if isinstance(self.current, tuple):
            return ("Unread files",)
        tabs = super().tabs()
        return (tabs[-1], *tabs[:-1]) if isinstance(self.current, Skill) else tabs

    def row(self, item: Item, width: int) -> Line:
        if isinstance(item, tuple):
            return [Styled(f"! {counted(len(item), 'file')} not read in full", "warn")]
        if isinstance(item, Version):
            date = Styled(f" {day(item.time)}" * (width >= 60), "muted")
            return [Styled("    "), *fit([item.label], 8), date, Styled("  "), *happened(item)]
        name = [Styled("- " if item.key in self.unfolded else "+ ", "muted"), Styled(item.name)]
        trend = Styled("retired", "muted") if item.retired else TRENDS[self._trend(item)]
        if width < 60:
            return spread(name, [" ", trend], width)
        findings = self.session.findings
        history = findings.history(item.key)
        waiting = sum(findings.waits(alert) for version in history for alert in version.alerts)
        figures = [
            *fit([" ", trend], 15),
            Styled(counted(len(history), "version").rjust(13), "muted"),
            Styled((counted(waiting, "alert") if waiting else "").rjust(11), "warn"),
        ]
        return spread(name, figures, width)

    def detail(self, item: Item, tab: str) -> Blocks:
        if not isinstance(item, tuple):
            yield from super().detail(item, tab)
            return
        yield text(Styled("Whatever these files hold is missing from the alerts and results.", "strong"))
        for problem in item:
            yield text(problem.path, Styled(f"  at {problem.commit[:7]}" if problem.commit else "", "muted"))
            yield indented(Styled(problem.message, "warn"))

    def advice(self) -> Sequence[Part]:
        if isinstance(self.current, Skill):
            return [Styled(self.current.path, "muted")]
        return super().advice()

    def source(self) -> Source | None:
        return Source(self.current.path) if isinstance(self.current, Skill) else super().source()

    def empty(self) -> Blocks:
        yield from empty.notices(self.session)
        yield muted("A skill is a folder with a SKILL.md, at any depth.")

    def _trend(self, skill: Skill) -> Trend:
        review = self.session.findings.review
        return review.trend_of(skill) if review else skill.trend

    def _wanted(self, skill: Skill) -> bool:
        state = "retired" if skill.retired else TRENDS[self._trend(skill)].text
        return self.view in (self.VIEWS[0], state) and found(
            self.search, " ".join([skill.name, *skill.paths])
        )
