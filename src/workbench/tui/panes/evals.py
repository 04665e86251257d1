"""Eval cases, ranked by how well they separate good agents from bad."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from workbench.model.discrimination import CaseQuality, SkillQuality
from workbench.text.phrases import counted, figure
from workbench.tui.document import BLANK, Blocks, indented, muted, text
from workbench.tui.panes.base import Pane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import quality
from workbench.tui.widgets.prompt import found

_TABS = {"Index": quality.index, "Agents": quality.agents, "Scores": quality.scores, "Trend": quality.trend}
_FILTERS: dict[str, Callable[[CaseQuality], object]] = {
    "every case": lambda case: True,
    "quarantined": lambda case: case.quarantine,
    "with an anti-pattern": lambda case: case.anti_patterns,
    "helped by the skill": lambda case: case.lift and case.lift.beyond_noise and case.lift.points > 0,
    "hurt by the skill": lambda case: case.lift and case.lift.beyond_noise and case.lift.points < 0,
    "without a grade": lambda case: case.grade is None,
}


class Measured(NamedTuple):
    skill: SkillQuality
    case: CaseQuality


class EvalsPane(Pane[Measured]):
    JOB = "quality"
    VIEWS = tuple(_FILTERS)
    HINTS = ("next_tab", "read_on", "zoom", "search", "filter", "copy", "quit")

    def items(self) -> Sequence[Measured]:
        wanted = _FILTERS[self.view]
        rows = [
            Measured(skill, case)
            for skill in self.session.quality.skills
            for case in skill.cases
            if wanted(case) and found(self.search, f"{skill.name} {case.case} {case.input}")
        ]
        return sorted(rows, key=lambda row: _rank(row.case))

    def key(self, item: Measured) -> str:
        return f"{item.skill.key} {item.case.case}"

    def row(self, item: Measured, width: int) -> Line:
        case = item.case
        graded = [*fit([quality.grade(case.grade)], 7), Styled(f"{figure(case.cdi)} ")]
        start = graded if case.grade else [Styled("no grade    ", "muted")]
        names: list[Part] = [*fit([Styled(item.skill.name, "muted")], width // 4), " ", case.case]
        return spread([*start, *names], [" ", _note(case)], width)

    def tabs(self) -> Sequence[str]:
        return tuple(_TABS)

    def detail(self, item: Measured, tab: str) -> Blocks:
        return _TABS[tab](item.case)

    def advice(self) -> Sequence[Part]:
        if self.current is None:
            return ()
        skill, case = self.current
        return [Styled(f"{skill.name} at {case.window}, {counted(case.runs, 'run')}: ", "muted"), case.case]

    def empty(self) -> Blocks:
        yield text(Styled("No case can be graded: this library has no eval results.", "strong"))
        yield text(
            "Commit runs under a skill's evals/results/, give --results PATH, "
            "or say in .review/config.yaml where they are kept:"
        )
        yield indented(Styled("results: [{ref: origin/gh-pages, glob: data/*.json}]", "accent"))
        yield BLANK
        yield muted("`workbench evals FILE` shows what is read from a file.")


def _rank(case: CaseQuality) -> tuple[bool, int, float]:
    """Without a grade the index means little, so those cases rank by what the skill adds."""
    merit = case.cdi if case.grade else case.lift.points if case.lift else None
    return not case.active, list(quality.GRADES).index(case.grade), -(merit or 0)


def _note(case: CaseQuality) -> Styled:
    if not case.active:
        return Styled("no longer run", "muted")
    if case.quarantine:
        return Styled("quarantined", "bad")
    if case.anti_patterns:
        return Styled(case.anti_patterns[0].name.replace("_", " "), "warn")
    lift = case.lift
    return Styled(f"lift {lift.points:+.0f}", "" if lift.beyond_noise else "muted") if lift else Styled("")
