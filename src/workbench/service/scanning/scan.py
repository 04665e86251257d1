"""A scan of one view. A repeat is answered from the cache before any parser is imported."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec.structs import replace

from workbench.cache import snapshots
from workbench.cache.analyser import analyser_version
from workbench.cache.store import Store
from workbench.library.contents import Contents
from workbench.model.errors import Problem, WorkbenchError
from workbench.model.findings import Report, ScanProgress
from workbench.service.scanning.case_packs import Packs, with_cases
from workbench.service.scanning.stored import StoredReport, load_packs, load_report, save_report
from workbench.service.scanning.view import View

if TYPE_CHECKING:
    from workbench.analysis.placement import Calendar
    from workbench.analysis.steps import Step
    from workbench.model.discrimination import Window
    from workbench.model.drift import Violation
    from workbench.model.evals import Outcome
    from workbench.model.survey import Survey
    from workbench.model.timeline import History, Timeline, ViewStates
    from workbench.service.scanning.gathering import Gatherer

# Where the cache keeps reports. Each may stand in for those before it, or lend them its unchanged skills.
_SLOTS = ("report of the changed skills", "report since base", "report")


class Scan:
    """With `may_focus`, only the versions of its report can be relied on; see `timeline.focus`."""

    def __init__(self, library: Contents, view: View, may_focus: bool = False) -> None:
        self._may_focus = may_focus
        self._library = library
        self._view = view
        self._store = Store(library.location, analyser_version())
        self._gathered: tuple[History, Calendar] | None = None

    def report(self, progress: Callable[[ScanProgress], None] | None = None, cases: bool = True) -> Report:
        with _collector_paused():
            stored, packs = self._judged(progress, cases)
            report = stored.report
            if cases:
                report = replace(report, versions=with_cases(report.versions, packs))
        if not (report.skills or report.problems or self._view.base):
            raise WorkbenchError(
                f"no commit of {self._library.location} has a SKILL.md",
                "Commit a skill, check out the branch that has them, or try `workbench demo`.",
            )
        return report

    def windows(self, skill_key: str) -> "tuple[Window, ...]":
        from workbench.analysis.windows import windows

        _, steps = self._replayed(skill_key)
        return windows(steps, self._view.settings.thresholds.pass_score)

    def run_outcomes(self, skill_key: str) -> "tuple[tuple[Outcome, ...], ...]":
        from workbench.analysis.trends import run_history

        return tuple(outcomes for _, outcomes in run_history(*self._replayed(skill_key)))

    def _replayed(self, skill_key: str) -> "tuple[Timeline, list[Step]]":
        from workbench.analysis.arms.pool import Pool
        from workbench.analysis.steps import replay

        view = self._view
        history, calendar = self._gather()
        timeline = history.timelines[skill_key]
        if not (timeline.runs or timeline.totals or view.runs):
            return timeline, []
        change = history.position_after(view.base) if view.base else None
        played = replay(timeline, calendar, view.settings.thresholds.pass_score, Pool(view.runs), change)
        return timeline, played.steps

    def states(self) -> "ViewStates":
        from workbench.model.timeline import SkillState, ViewStates
        from workbench.timeline.states import skill_states

        before: dict[str, SkillState] = {}
        history, _ = self._gather(lambda base: before.update(skill_states(base)))
        return ViewStates(self._view.base, self._view.head, before, skill_states(history))

    def survey(self) -> "Survey":
        from workbench.timeline.survey import survey_of

        return survey_of(self._gather()[0], self._view.problems)

    def _drift(self) -> "tuple[tuple[Violation, ...], dict[str, Problem]]":
        """Known drift, or why it is not known. The view's commit and settings decide both."""
        view, events = self._view, self._view.settings.drift.events
        if not events:
            return (), {}
        from workbench.drift.check import known_violations

        try:
            files = self._library.files(None if view.worktree else view.head)
            return known_violations(files, view.settings), {}
        except WorkbenchError as error:
            return (), {events: Problem(events, str(error), blocking=view.settings.gate.block_on_drift)}

    def _judged(
        self, progress: Callable[[ScanProgress], None] | None, cases: bool
    ) -> tuple[StoredReport, Packs]:
        wanted, earlier = snapshots.digest(self._view), None
        slots = _SLOTS[:2] if self._may_focus else _SLOTS[1:] if self._view.base else _SLOTS[2:]
        for slot in slots:
            stored = load_report(self._store, slot)
            if stored is None or (self._may_focus and stored.view != wanted):
                continue
            packs = load_packs(self._store, slot, stored) if cases or stored.view != wanted else {}
            if packs is not None and stored.view == wanted:
                return stored, packs
            if packs is not None:
                earlier = stored, packs
                break
        gatherer, history, calendar = self._fold(progress or (lambda _: None), _load_rules)
        from workbench.service.scanning.judging import Judging

        violations, problems = self._drift()
        history = replace(history, problems=history.problems | problems)  # the original is yet to be stored
        judging = Judging(self._library, self._view, history, calendar, violations)
        stored, packs = judging.report(earlier, progress, meanwhile=gatherer.save)
        if gatherer.readings.complete and not self._view.worktree:
            save_report(self._store, slots[0], stored, packs)
        return stored, packs

    def _gather(self, at_base: "Callable[[History], object]" = lambda _: None) -> "tuple[History, Calendar]":
        if self._gathered:
            return self._gathered
        with _collector_paused():
            gatherer, history, calendar = self._fold(lambda _: None, lambda: None, at_base)
            gatherer.save()
        return history, calendar

    def _fold(
        self,
        progress: Callable[[ScanProgress], None],
        meanwhile: Callable[[], None],
        at_base: "Callable[[History], object]" = lambda _: None,
    ) -> "tuple[Gatherer, History, Calendar]":
        from workbench.service.scanning.resuming import resume

        progress(ScanProgress("Reading history", 0, 0))
        start = resume(self._library, self._view, self._store, meanwhile=_load_readers)
        from workbench.service.scanning.gathering import Gatherer

        gatherer = Gatherer(self._library, self._view, self._store, progress, meanwhile)
        self._gathered = gatherer.gather(start, at_base, self._may_focus)
        return gatherer, *self._gathered


def _load_readers() -> None:
    """Importing them takes about as long as listing and planning a long history."""
    import workbench.service.scanning.gathering
    import workbench.timeline.reading  # noqa: F401


def _load_rules() -> None:
    import workbench.service.scanning.judging  # noqa: F401


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A scan makes millions of objects and little cyclic garbage; collecting would only walk them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
