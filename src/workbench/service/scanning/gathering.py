"""Building the history of a view: the commits that are planned, the pending change, and outside results."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from workbench.analysis.placement import Calendar
from workbench.cache.store import Store
from workbench.library.contents import Contents
from workbench.model.findings import ScanProgress
from workbench.model.history import Commit
from workbench.model.timeline import History
from workbench.service.scanning.outside_results import outside_results
from workbench.service.scanning.pending_change import PendingChange, pending_change
from workbench.service.scanning.readings import Readings
from workbench.service.scanning.resuming import Start, checkpoint, wanted_in
from workbench.service.scanning.view import View
from workbench.timeline.builder import Builder
from workbench.timeline.focus import Focus, forget_unchanged, only_skill_files
from workbench.timeline.jobs import Job, JobResult, Plan
from workbench.timeline.pending import add_change
from workbench.timeline.planning import plan_commits
from workbench.timeline.survey import note_unread_evals

WORTH_A_FOCUS = 500  # changes to files; a shorter history is read whole, which also fills the cache


class Gatherer:
    def __init__(
        self,
        library: Contents,
        view: View,
        store: Store,
        progress: Callable[[ScanProgress], None],
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        """`meanwhile` is called whenever other processes have begun to read."""
        self._meanwhile = meanwhile
        self._library = library
        self._view = view
        self._store = store
        self._checkpoint: Callable[[], dict[str, bytes]] = dict
        self.readings = Readings(library, store, progress)

    def gather(
        self, start: Start, at_base: Callable[[History], object] = lambda _: None, may_focus: bool = False
    ) -> tuple[History, Calendar]:
        """`at_base` sees the history before the change under review is added to it."""
        changes = sum(len(plan.commit.changes) for plan in start.plans)
        is_long = not start.history.moments and changes >= WORTH_A_FOCUS
        builder = self._in_focus(start) if may_focus and is_long else None
        history = (builder or self._whole(start, at_base)).history
        if may_focus:
            forget_unchanged(history, len(history.moments) - bool(self._change))
        aliases: dict[str, int | None] = {}
        if change := self._change:
            aliases |= {commit.id: None for commit in change.foreign}
            aliases |= {commit.id: len(history.moments) - 1 for commit in change.commits}
        return history, Calendar(history.moments, self._view.tags, aliases)

    def save(self) -> None:
        """Store what `gather` learnt. Its history must not have been changed since."""
        self.readings.save()
        self._store.put("snapshots", self._checkpoint())

    def _whole(self, start: Start, at_base: Callable[[History], object]) -> Builder:
        view, history = self._view, start.history
        builder = self._builder(history, self.readings)
        self._fold(builder, start.plans)
        if start.plans and self.readings.complete:
            self._checkpoint = cache(lambda: checkpoint(view, history))
            if view.base or view.worktree or view.result_branches or view.result_folders:
                self._checkpoint()  # before more is added; otherwise it waits until a core is free
        if view.base:
            at_base(history)
        self._complete(builder)
        return builder

    def _in_focus(self, start: Start) -> Builder | None:
        """None if the change cannot be judged without the rest of the library."""
        change, settings = self._change, self._view.settings
        if change is None:
            return None
        skill_files = plan_commits(History(), only_skill_files(plan.commit for plan in start.plans))
        roll = self._fold_less(skill_files, History(), Focus(History(), settings))
        focus = Focus(roll.history, settings)
        if not focus.aim_at({it for commit in (*change.commits, change.net) for it in commit.changes}):
            return None
        history = History(eval_blobs=dict(start.history.eval_blobs))
        builder = self._fold_less(focus.thin(start.plans), history, focus)
        builder.read = self.readings
        self._complete(builder)
        return builder if focus.finish(builder, len(start.plans)) else None

    def _fold_less(self, plans: list[Plan], history: History, focus: Focus) -> Builder:
        builder = self._builder(history, focus.reader(self.readings))
        self._fold(builder, plans, focus.lighter)
        return builder

    def _fold(self, builder: Builder, plans: list[Plan], instead: Callable[[Job], Job] | None = None) -> None:
        with self.readings.ahead(plans, "Reading skills and evals", instead):
            self._meanwhile()
            for planned in plans:
                builder.add(planned)

    def _complete(self, builder: Builder) -> None:
        """Add all that is not stored: the pending change, and results from outside the tree."""
        if change := self._change:
            add_change(builder, change.commits, change.net, self._plan, under_review=bool(self._view.base))
        note_unread_evals(builder.history, builder.tree, builder.roster)
        for arrivals in outside_results(self._library, self._view, self.readings):
            builder.add_outside_results(arrivals)

    def _builder(self, history: History, read: Callable[[Job], JobResult]) -> Builder:
        return Builder(history, self._view.settings, read, self._library.text_or_nothing)

    def _plan(self, history: History, commits: Sequence[Commit]) -> Iterator[Plan]:
        plans = plan_commits(history, commits, self._view.settings.owners)
        with self.readings.ahead(plans, "Reading the change"):
            yield from plans

    @cached_property
    def _change(self) -> PendingChange | None:
        return pending_change(self._library, self._view, wanted_in(self._view))
