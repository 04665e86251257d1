"""Reading the history of only the skills that a change touches.

Of every other skill, only the name and description are read, which settle who owns what. Their files of evals
are searched for the names in focus, and parsed only if one is there. Wherever that could give another answer
than reading everything, the caller is told to read everything.
"""

import math
from collections.abc import Callable, Collection, Iterable, Sequence

from msgspec.structs import replace

from workbench.evals.paths import may_hold_evals
from workbench.library.paths import file_name, folder_of, is_skill_file, matches, parents
from workbench.model.history import Commit, FileChange
from workbench.model.scope import Outline, ScopeChange
from workbench.model.settings import Settings
from workbench.model.timeline import History, Timeline
from workbench.scope.whole import SkillFiles, skill_outline
from workbench.timeline.builder import Builder
from workbench.timeline.handoffs import handoff_of
from workbench.timeline.jobs import HeadingJob, Job, JobResult, PageJob, Plan
from workbench.timeline.layout import is_markdown, names_in
from workbench.timeline.selection import is_runner_file
from workbench.timeline.suite_folders import keepers_of

_UNREAD_PAGE = JobResult(outline=Outline())


def forget_unchanged(history: History, first_position: int) -> None:
    """Leave so little of the other skills that judging them takes no time."""
    for timeline in history.timelines.values():
        if timeline.revisions[-1].position < first_position:
            last = replace(
                timeline.revisions[-1],
                definitions={},
                dangling=[],
                files=(),
                change=ScopeChange(),
                handoffs=(),
            )
            timeline.revisions, timeline.runs, timeline.totals = [last], [], []


def only_skill_files(commits: Iterable[Commit]) -> list[Commit]:
    return [replace(it, changes=tuple(c for c in it.changes if is_skill_file(c.path))) for it in commits]


class Focus:
    """`roll` is a history folded from `only_skill_files`, which knows each skill's names and paths."""

    def __init__(self, roll: History, settings: Settings) -> None:
        self._roll, self._owners = roll, settings.owners
        self._keys: set[str] = set()
        self._words: set[str] = set()  # a file of evals that has none of them is not about the change
        self._folders: set[str] = set()
        self._pages: set[str] = set()  # the blobs that are read in full
        self._first_seen: dict[str, int] = {}  # the position at which some skill first had this name
        self._anothers_from: dict[str, float] = {}  # by path, the position from which another skill owns it
        for timeline in roll.timelines.values():
            for revision in timeline.revisions:
                for name in (revision.name.lower(), file_name(folder_of(revision.path)).lower()):
                    self._first_seen[name] = min(
                        revision.position, self._first_seen.get(name, revision.position)
                    )

    def aim_at(self, changes: Collection[FileChange]) -> bool:
        """False if the change may reach skills that its paths do not name."""
        skills = self._roll.timelines.values()
        added = (it.path for it in changes if is_skill_file(it.path) and not it.old)
        newcomers = {file_name(folder_of(path)).lower() for path in added}
        self._words |= newcomers
        for change in changes:
            names = set(_names(change.path))
            touched = [it for it in skills if not names.isdisjoint(it.names)]
            if is_skill_file(change.path) and not (change.new and folder_of(change.path)):
                return False
            if not touched and newcomers.isdisjoint(names):
                if may_hold_evals(change.path) or is_runner_file(change.path) or keepers_of(change.path):
                    return False
                self._words.update(change.path.lower().split("/"))  # some case may name it
            for skill in touched:
                self._keys.add(skill.key)
                self._words.update(skill.names)
                self._folders.update(map(folder_of, (*skill.paths, *skill.mirrors)))
        return "" not in self._folders and not any("/" not in path for it in skills for path in it.paths)

    def thin(self, plans: Iterable[Plan]) -> list[Plan]:
        """The plans of the whole history, with less to read."""
        plans, words, thinned = list(plans), tuple(sorted(self._words)), []
        for planned in plans:
            written = (it for it in planned.commit.changes if is_markdown(it.path))
            self._pages.update(it.new for it in written if it.new and self._is_in_focus(it.path))
        for position, planned in enumerate(plans):
            evals = {
                path: replace(job, only_with=words) if self._is_anothers(path, position) else job
                for path, job in planned.evals.items()
            }
            pages = {
                path: job
                for path, job in planned.pages.items()
                if job.blob in self._pages or not job.is_reference
            }
            thinned.append(replace(planned, evals=evals, pages=pages))
        return thinned

    def lighter(self, job: Job) -> Job:
        if isinstance(job, PageJob) and job.blob not in self._pages and not job.is_reference:
            return HeadingJob(job.blob)
        return job

    def reader(self, read: Callable[[Job], JobResult]) -> Callable[[Job], JobResult]:
        def read_less(job: Job) -> JobResult:
            unread = isinstance(job, PageJob) and job.is_reference and job.blob not in self._pages
            return _UNREAD_PAGE if unread else read(self.lighter(job))

        return read_less

    def finish(self, builder: Builder, first_position: int) -> bool:
        """Call it after the change has been folded. False if it needed something that was not read."""
        history = builder.history
        changed = [it for it in history.timelines.values() if it.last_touched >= first_position]
        if history.joined_by_cases or not all(self._was_enough(history, timeline) for timeline in changed):
            return False
        for timeline in changed:
            revision = timeline.revisions[-1]
            added = revision.change.exclusions_added
            for name in {name for exclusion in added for name in exclusion.handoffs}:
                target = builder.roster.named(name, timeline.path)
                if target and target.key not in self._keys and target.last_touched < first_position:
                    target.outline = _whole_outline(target, builder.read)
            revision.handoffs = tuple(handoff_of(exclusion, timeline, builder.roster) for exclusion in added)
        for timeline in history.timelines.values():
            if timeline.last_touched < first_position:
                timeline.unread_evals = []  # of course they are unread
        return True

    def _was_enough(self, history: History, timeline: Timeline) -> bool:
        files = [history.definitions[path] for path in timeline.material_marks]
        materials = {it.path for file in files for case in file.cases for it in case.materials}
        # A file that was not parsed may be one of cases, which are no material.
        unparsed = (
            it for it in materials if may_hold_evals(it) and self._is_anothers(it, len(history.moments))
        )
        if timeline.key in self._keys:
            known = timeline.names == self._roll.timelines[timeline.key].names
        else:
            known = timeline.key not in self._roll.timelines and self._words.issuperset(timeline.names)
        borrowed = history.borrowed.get(timeline.key, ())
        return known and not any(unparsed) and all(map(self._is_in_focus, borrowed))

    def _is_in_focus(self, path: str) -> bool:
        return not (self._folders.isdisjoint(parents(path)) and self._words.isdisjoint(_names(path)))

    def _is_anothers(self, path: str, position: int) -> bool:
        if path not in self._anothers_from:
            is_ours = self._is_in_focus(path) or any(matches(path, it.glob) for it in self._owners)
            owners = (self._first_seen[name] for name in _names(path) if name in self._first_seen)
            self._anothers_from[path] = math.inf if is_ours else min(owners, default=math.inf)
        return self._anothers_from[path] <= position


def _names(path: str) -> Sequence[str]:
    return names_in(path.lower())


def _whole_outline(timeline: Timeline, read: Callable[[Job], JobResult]) -> Outline:
    found = {
        name: read(PageJob(page.blob, None, bool(name))).outline for name, page in timeline.pages.items()
    }
    return skill_outline(SkillFiles({name: outline for name, outline in found.items() if outline}))
