"""Building the history of a view, starting from a stored one where it can."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from msgspec import Struct

from workbench.analysis.placement import Calendar
from workbench.cache import snapshots
from workbench.cache.store import Store
from workbench.library.contents import Contents
from workbench.library.history import first_parent_commits
from workbench.model.findings import ScanProgress
from workbench.model.history import Commit
from workbench.model.timeline import History
from workbench.service.scanning.outside_results import outside_results
from workbench.service.scanning.pending_change import PendingChange, pending_change
from workbench.service.scanning.readings import Readings
from workbench.service.scanning.view import View
from workbench.timeline.builder import Builder
from workbench.timeline.focus import Focus, forget_unchanged, only_skill_files
from workbench.timeline.jobs import Job, JobResult, Plan, is_wanted
from workbench.timeline.pending import add_change
from workbench.timeline.planning import plan_commits
from workbench.timeline.survey import note_unread_evals

WORTH_A_FOCUS = 500  # changes to files; a shorter history is read whole, which also fills the cache


class Checkpoint(Struct):
    conditions: str
    history: History


class Gatherer:
    def __init__(
        self, library: Contents, view: View, store: Store, progress: Callable[[ScanProgress], None]
    ) -> None:
        self._library = library
        self._view = view
        self._store = store
        self._progress = progress
        self._wanted = cache(lambda path: is_wanted(path, view.settings.ignore))
        self._conditions = snapshots.digest(view.settings.owners, view.settings.ignore, view.cut_off_at)
        self._unsaved: dict[str, bytes] = {}
        self.readings = Readings(library, store, progress)

    def gather(
        self, at_base: Callable[[History], object] = lambda _: None, may_focus: bool = False
    ) -> tuple[History, Calendar]:
        """`at_base` sees the history before the change under review is added to it."""
        self._progress(ScanProgress("Reading history", 0, 0))
        end = self._view.base or self._view.head
        history, commits = self._resume(end) if end else (History(), [])
        is_long = not history.moments and sum(len(commit.changes) for commit in commits) >= WORTH_A_FOCUS
        builder = self._in_focus(commits) if may_focus and is_long else None
        history = (builder or self._whole(history, commits, at_base)).history
        if may_focus:
            forget_unchanged(history, len(history.moments) - bool(self._change))
        aliases: dict[str, int | None] = {}
        if change := self._change:
            aliases |= {commit.id: None for commit in change.foreign}
            aliases |= {commit.id: len(history.moments) - 1 for commit in change.commits}
        return history, Calendar(history.moments, self._view.tags, aliases)

    def save(self) -> None:
        """Store what `gather` learnt."""
        self.readings.save()
        self._store.put("snapshots", self._unsaved)
        self._unsaved = {}

    def _whole(
        self, history: History, commits: list[Commit], at_base: Callable[[History], object]
    ) -> Builder:
        builder = self._builder(history, self.readings)
        for planned in self._plan(history, commits, "Reading skills and evals"):
            builder.add(planned)
        if commits and self.readings.complete and not self.readings.bulky:
            self._unsaved[self._slots()[0]] = snapshots.compressed(Checkpoint(self._conditions, history))
        if self._view.base:
            at_base(history)
        self._complete(builder)
        return builder

    def _in_focus(self, commits: list[Commit]) -> Builder | None:
        """None if the change cannot be judged without the rest of the library."""
        change, settings = self._change, self._view.settings
        if change is None:
            return None
        blurred = Focus(History(), settings)
        roll = self._fold_less(plan_commits(History(), only_skill_files(commits)), History(), blurred)
        focus = Focus(roll.history, settings)
        if not focus.aim_at({it for commit in (*change.commits, change.net) for it in commit.changes}):
            return None
        history = History()
        builder = self._fold_less(focus.thin(plan_commits(history, commits, settings.owners)), history, focus)
        builder.read = self.readings
        self._complete(builder)
        return builder if focus.finish(builder, len(commits)) else None

    def _fold_less(self, plans: list[Plan], history: History, focus: Focus) -> Builder:
        builder = self._builder(history, focus.reader(self.readings))
        for planned in self.readings.ahead(plans, "Reading skills and evals", focus.lighter):
            builder.add(planned)
        return builder

    def _complete(self, builder: Builder) -> None:
        """Add all that is not stored: the pending change, and results from outside the tree."""
        if change := self._change:
            add_change(builder, change.commits, change.net, self._plan, under_review=bool(self._view.base))
        note_unread_evals(builder.history, builder.tree, builder.roster)
        for arrivals in outside_results(self._library, self._view, self.readings):
            builder.add_outside_results(arrivals)

    def _builder(self, history: History, read: Callable[[Job], JobResult]) -> Builder:
        return Builder(history, self._view.settings, read, self._library.text_or_nothing)

    def _plan(
        self, history: History, commits: Sequence[Commit], stage: str = "Reading the change"
    ) -> Iterable[Plan]:
        return self.readings.ahead(plan_commits(history, commits, self._view.settings.owners), stage)

    @cached_property
    def _change(self) -> PendingChange | None:
        return pending_change(self._library, self._view, self._wanted)

    def _slots(self) -> list[str]:
        """The views end at different commits, so each has its own checkpoint and may borrow the other."""
        return ["history to base", "history"] if self._view.base else ["history", "history to base"]

    def _resume(self, end: str) -> tuple[History, list[Commit]]:
        """A stored history that `end` continues, and the commits that it lacks."""
        repository = self._library.require_repository()
        for slot in self._slots():
            checkpoint = snapshots.load(self._store, slot, Checkpoint)
            if checkpoint is None or checkpoint.conditions != self._conditions:
                continue
            last = checkpoint.history.moments[-1].commit
            if last == end:
                return checkpoint.history, []
            if repository.find(last):
                commits = first_parent_commits(repository, end, self._wanted, after=last)
                if commits and commits[0].parent == last:
                    return checkpoint.history, commits
        return History(), first_parent_commits(
            repository, end, self._wanted, meanwhile=self.readings.load_parsers
        )
