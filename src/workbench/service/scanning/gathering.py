"""Building the history of a view, starting from a stored one where it can."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from workbench.analysis.placement import Calendar
from workbench.cache import snapshots
from workbench.cache.store import Store
from workbench.evals.paths import may_hold_evals
from workbench.library import history as git_history
from workbench.library.contents import Contents
from workbench.library.files import Files, read_file
from workbench.library.index import unmodified_blobs
from workbench.library.paths import matches, printable
from workbench.model.findings import ScanProgress
from workbench.model.history import UNCOMMITTED, Commit
from workbench.model.timeline import History, Run
from workbench.service.scanning.readings import Readings
from workbench.service.scanning.view import ResultBranch, ResultFolder, View
from workbench.timeline.builder import Builder
from workbench.timeline.jobs import Plan, is_wanted, reading_order
from workbench.timeline.pending import add_change
from workbench.timeline.planning import Planner
from workbench.timeline.survey import note_unread_evals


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
        self.readings = Readings(library, store)

    def gather(self, at_base: Callable[[History], object] = lambda _: None) -> tuple[History, Calendar]:
        """`at_base` sees the history before the change under review is added to it."""
        view = self._view
        self._progress(ScanProgress("Reading history", 0, 0))
        end = view.base or view.head
        history, commits = self._resume(end) if end else (History(), [])
        builder = Builder(history, view.settings, self.readings, self._library.text_or_nothing)
        for planned in self._read_ahead("Reading skills and evals", history, commits):
            builder.add(planned)
        if commits and self.readings.complete and not self.readings.bulky:
            self._unsaved[self._slots()[0]] = snapshots.encode(Checkpoint(self._conditions, history))
        if view.base:
            at_base(history)
        aliases = self._add_pending_change(builder)
        note_unread_evals(history, builder.tree, builder.roster)
        for branch in view.result_branches:
            self._add_result_branch(builder, branch)
        for folder in view.result_folders:
            self._add_result_folder(builder, folder)
        return history, Calendar(history.moments, view.tags, aliases)

    def save(self) -> None:
        """Store what `gather` learnt. It touches only SQLite, so another thread may call it."""
        self.readings.save()
        self._store.put("snapshots", self._unsaved)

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
                commits = git_history.first_parent_commits(repository, end, self._wanted, after=last)
                if commits and commits[0].parent == last:
                    return checkpoint.history, commits
        return History(), git_history.first_parent_commits(
            repository, end, self._wanted, meanwhile=self.readings.load_parsers
        )

    def _read_ahead(self, stage: str, history: History, commits: Sequence[Commit]) -> Iterator[Plan]:
        """Each commit's plan, while the jobs of later ones are being done."""
        plans = list(map(Planner(history, self._view.settings.owners).plan, commits))

        def report(done: int, total: int) -> None:
            self._progress(ScanProgress(stage, done, total))

        with self.readings.ahead(reading_order(plans), report):
            yield from plans

    def _add_pending_change(self, builder: Builder) -> dict[str, int | None]:
        """Fold what lies past the stored history as one commit, and place the commits that it stands for."""
        view, repository = self._view, self._library.repository
        if not (view.base or view.worktree):
            return {}
        start = view.base or view.head
        before = self._tree(start)
        after = self._tree(view.head) if view.base else before
        squashed, foreign = [], []
        if repository and view.base and view.head and view.base_tip:
            squashed = git_history.commits_between(repository, view.base, view.head, self._wanted)
            foreign = git_history.commits_between(repository, view.head, view.base_tip)
        if view.worktree:
            committed, after = after, self._working_tree(after)
            if after != committed:
                squashed.append(
                    Commit(UNCOMMITTED, time.time(), "", "", git_history.tree_changes(committed, after))
                )
        if not squashed:
            return {}
        change = git_history.net_commit(squashed, before, after)
        add_change(
            builder, squashed, change, partial(self._read_ahead, "Reading the change"), bool(view.base)
        )
        position = len(builder.history.moments) - 1
        return {commit.id: None for commit in foreign} | {commit.id: position for commit in squashed}

    def _tree(self, commit: str | None) -> dict[str, str]:
        tree = self._library.require_repository().tree(commit) if commit else {}
        return {path: blob for path, blob in tree.items() if self._wanted(path)}

    def _working_tree(self, committed: dict[str, str]) -> dict[str, str]:
        library = self._library
        files, blobs = library.files(), library.loose_blobs
        known = (
            unmodified_blobs(library.repository, library.root) if library.repository and library.root else {}
        )
        return {
            path: known.get(path) or blobs.add(files, path, committed.get(path))
            for path in files
            if self._wanted(path)
        }

    def _add_result_branch(self, builder: Builder, branch: ResultBranch) -> None:
        wanted = cache(lambda path: matches(path, branch.glob) and may_hold_evals(path))
        commits = git_history.first_parent_commits(self._library.require_repository(), branch.commit, wanted)
        for planned in self._read_ahead(f"Reading results on {branch.ref}", History(), commits):
            time, commit = planned.commit.time, planned.commit.id
            builder.add_outside_results(
                [
                    (Run(path, "", time, commit, None, ()), self.readings(job))
                    for path, job in planned.evals.items()
                ]
            )

    def _add_result_folder(self, builder: Builder, folder: ResultFolder) -> None:
        parent = Path(os.fsdecode(folder.parent))
        listed = {os.fsdecode(file.path): file for file in folder.files}
        listed = {path: file for path, file in listed.items() if may_hold_evals(path)}
        files = Files({path: str(parent / path) for path in listed}, read_file)
        times = {printable(path): file.modified for path, file in listed.items()}
        blobs = {path: self._library.loose_blobs.add(files, path) for path in listed}
        change = Commit(UNCOMMITTED, 0, "", "", git_history.tree_changes({}, blobs))
        for planned in self._read_ahead("Reading results", History(), [change]):
            builder.add_outside_results(
                [
                    (Run(path, "", times[path], None, None, ()), self.readings(job))
                    for path, job in planned.evals.items()
                ]
            )
