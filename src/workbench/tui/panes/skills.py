"""Every skill, those that need attention first; every version of it; and the files that could not be read."""

from collections.abc import Sequence

from workbench.analysis.queue import Entry
from workbench.model.errors import Problem
from workbench.model.evals import Source
from workbench.model.findings import Alert, Skill, Trend, Version
from workbench.service.messages import Done, Failed, MatrixDone
from workbench.text.phrases import counted, day
from workbench.tui.cell_table import CellTable
from workbench.tui.document import Blocks, indented, muted, text
from workbench.tui.panes.versions import VersionPane
from workbench.tui.session import version_key
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import empty, trend
from workbench.tui.views.history import happened
from workbench.tui.views.labels import TRENDS, level_column
from workbench.tui.widgets.prompt import found

Unread = tuple[Problem, ...]
SkillsItem = Skill | Version | Entry | Unread  # an `Entry` is another skill's alert on this one's hand-off

_WORSENING: tuple[Trend, ...] = ("degenerating", "declining", "stagnant")


class SkillsPane(VersionPane[SkillsItem]):
    VIEWS = ("every skill", "mine", *(span.text for span in TRENDS.values()), "retired")
    HINTS = ("open", "next_tab", "run", "read_on", "zoom", "search", "filter", "edit", "copy", "quit")

    def items(self) -> Sequence[SkillsItem]:
        findings = self.session.findings
        report = findings.report
        rows: list[SkillsItem] = []
        for skill in sorted(filter(self._wanted, report.skills), key=self._attention):
            rows.append(skill)
            if skill.key in self.unfolded:
                rows += (each for each in findings.waiting_on(skill) if each.version.skill_key != skill.key)
                rows += reversed(findings.history(skill.key))
        unread = (*report.problems, *(findings.review.problems if findings.review else ()))
        return [unread, *rows] if unread and not self.search and self.view == self.VIEWS[0] else rows

    def key(self, item: SkillsItem) -> str:
        if isinstance(item, Version):
            return version_key(item)
        return item.key if isinstance(item, Skill) else item.alert.id if isinstance(item, Entry) else "unread"

    def shown(self, item: SkillsItem) -> tuple[Version, Alert | None] | None:
        if isinstance(item, Entry):
            return item.version, item.alert
        if isinstance(item, Version):
            waiting = filter(self.session.findings.waits, item.alerts)
            return item, next(waiting, next(iter(item.alerts), None))
        history = self.session.findings.history(item.key) if isinstance(item, Skill) else ()
        return self.shown(history[-1]) if history else None

    def folds(self, item: SkillsItem) -> bool:
        return isinstance(item, Skill)

    def tabs(self) -> Sequence[str]:
        if isinstance(self.current, Skill):
            return "Skill", *["Results"] * bool(self.current.points), "History", "Diff", *self.runs_tab()
        return ("Unread files",) if isinstance(self.current, tuple) else super().tabs()

    def hints(self) -> Sequence[str]:
        return self.HINTS if isinstance(self.current, Skill) else super().hints()

    @property
    def runs_as_it_stands(self) -> bool:
        return isinstance(self.current, Skill)

    def table(self) -> CellTable | None:
        skill = self.current
        if not isinstance(skill, Skill) or self.tab != "Results":
            return super().table()
        answer = self._runs_of(skill)
        history = self.session.findings.history(skill.key)
        return trend.matrix(skill, history, answer.runs) if isinstance(answer, MatrixDone) else None

    def row(self, item: SkillsItem, width: int) -> Line:
        if isinstance(item, tuple):
            return [Styled(f"! {counted(len(item), 'file')} not read in full", "warn")]
        if isinstance(item, Entry):
            return [Styled("    "), level_column(item.alert.level), Styled(item.alert.summary)]
        if isinstance(item, Version):
            return [
                Styled("    "),
                *fit([item.label], 8),
                Styled(f" {day(item.time)}  ", "muted"),
                *happened(item),
            ]
        findings, room = self.session.findings, width // 5
        history, waiting = findings.history(item.key), len(findings.waiting_on(item))
        if item.points:
            line = fit(trend.sparkline(item.points, history, room), room)
            figures = [*line, Styled(f"{item.points[-1].rate:.0%}".rjust(5))]
        else:
            known = f"{counted(item.cases, 'case')}, not run" if item.cases else "no cases"
            figures = fit([Styled(known, "muted")], room + 5)
        alerts = Styled((counted(waiting, "alert") if waiting else "").rjust(10), "warn")
        name = [Styled("- " if item.key in self.unfolded else "+ ", "muted"), Styled(item.name)]
        return spread(name, [" ", *fit([self._state(item)], 13), *figures, alerts], width)

    def detail(self, item: SkillsItem, tab: str) -> Blocks:
        findings, key = self.session.findings, self.shell.keymap.key
        if isinstance(item, tuple):
            yield from _unread(item)
        elif isinstance(item, Skill) and tab == "Skill":
            yield from trend.standing(item, findings.history(item.key), findings.waiting_on(item), key("run"))
        elif isinstance(item, Skill) and tab == "Results":
            table = self.table()
            yield from trend.runs_tab(table, key("open")) if table else self._without_matrix(item)
        else:
            yield from super().detail(item, tab)

    def advice(self) -> Sequence[Part]:
        if isinstance(self.current, Skill):
            return [Styled(self.current.path, "muted")]
        return super().advice()

    def source(self) -> Source | None:
        return Source(self.current.path) if isinstance(self.current, Skill) else super().source()

    def empty(self) -> Blocks:
        yield from empty.notices(self.session)
        yield muted("A skill is a folder with a SKILL.md, at any depth.")

    def _runs_of(self, skill: Skill) -> Done | Failed | None:
        return self.shell.loader.inquiries.ask(self.session.client.asking("matrix", skill.key))

    def _without_matrix(self, skill: Skill) -> Blocks:
        answer = self._runs_of(skill)
        if isinstance(answer, Failed):
            yield text(Styled("The runs cannot be shown: ", "bad"), answer.cause)
        else:
            yield muted("These reports give totals, and name no case." if answer else "Reading the runs…")

    def _attention(self, skill: Skill) -> tuple[object, ...]:
        findings, state = self.session.findings, self._trend(skill)
        waiting = findings.waiting_on(skill)
        return (
            skill.retired,
            _WORSENING.index(state) if state in _WORSENING else len(_WORSENING),
            not skill.faults,
            -len(skill.failing),
            -sum(findings.blocks(entry.alert) for entry in waiting),
            -len(waiting),
            skill.name,
        )

    def _state(self, skill: Skill) -> Styled:
        """The main reason for its place in the list."""
        state = self._trend(skill)
        if skill.retired:
            return Styled("retired", "muted")
        if state not in _WORSENING and (skill.faults or skill.failing):
            return Styled("broken" if skill.faults else f"{len(skill.failing)} failing", "warn")
        return Styled("") if state == "not_confirmed" else TRENDS[state]

    def _trend(self, skill: Skill) -> Trend:
        review = self.session.findings.review
        return review.trend_of(skill) if review else skill.trend

    def _wanted(self, skill: Skill) -> bool:
        state = "retired" if skill.retired else TRENDS[self._trend(skill)].text
        views = self.VIEWS[0], state, "mine" * (skill.key in self.session.mine)
        return self.view in views and found(self.search, " ".join([skill.name, *skill.paths]))


def _unread(problems: Unread) -> Blocks:
    yield text(Styled("Whatever these files hold is missing from the alerts and results.", "strong"))
    for problem in problems:
        yield text(problem.path, Styled(f"  at {problem.commit[:7]}" if problem.commit else "", "muted"))
        yield indented(Styled(problem.message, "warn"))
