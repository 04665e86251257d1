"""Folding commits, one at a time, into the history."""

import hashlib
from collections.abc import Callable, Iterable

from workbench.library.paths import folder_of, is_changelog
from workbench.model.errors import Problem
from workbench.model.history import FileChange
from workbench.model.settings import Settings
from workbench.model.timeline import History, Moment, Run
from workbench.text.phrases import counted
from workbench.timeline.draft import Draft
from workbench.timeline.handoffs import dangling_from, handoff_of
from workbench.timeline.jobs import EvalJob, Job, Plan, Reading
from workbench.timeline.retirement import orphaned_capabilities
from workbench.timeline.roster import Roster
from workbench.timeline.runs import add_runs
from workbench.timeline.skill_files import apply_skill_files
from workbench.timeline.suites import apply_definitions


class Builder:
    """`read` answers a job, usually from what was read ahead; `text` gives a blob's text, or ""."""

    def __init__(
        self, history: History, settings: Settings, read: Callable[[Job], Reading], text: Callable[[str], str]
    ) -> None:
        self.history = history
        self._settings = settings
        self._read = read
        self._text = text
        self.roster = Roster(history.timelines.values(), settings.owners)

    def add(self, plan: Plan, under_review: bool = False) -> None:
        """In the change `under_review`, results alone make a revision and unreadable files are blocking."""
        commit = plan.commit
        self.history.moments.append(Moment(commit.id, commit.time, commit.author, commit.message))
        draft = Draft(self.history, under_review)
        apply_skill_files(draft, plan, self.roster, self._read, self._text)
        if draft.reshaped:
            self.roster = Roster(self.history.timelines.values(), self._settings.owners)
        evals = {path: self._read(job) for path, job in plan.jobs.items() if isinstance(job, EvalJob)}
        apply_definitions(draft, commit.changes, evals, self.roster)
        for path, reading in evals.items():
            self._add_results(draft, path, reading)
        if draft.revisions:
            self._note_scope_moves(draft)
            self._note_dangling(draft)
            self._note_claims(draft, commit.message, commit.changes)
            self._finish(draft)

    def add_outside_results(self, reading: Reading, source: Run) -> None:
        """Results from another branch or a folder. Add them after every commit."""
        _, orphans = add_runs(self.history, self.roster, reading, source)
        if message := _trouble(reading) or orphans:
            self.history.problems[source.path] = Problem(source.path, message, source.commit)

    def _add_results(self, draft: Draft, path: str, reading: Reading) -> None:
        orphans = None
        if reading.results:
            moment = self.history.moments[draft.position]
            source = Run(path, "", moment.time, moment.commit, draft.position, ())
            gained, orphans = add_runs(self.history, self.roster, reading, source)
            for timeline in gained:
                timeline.last_touched = draft.position
                if draft.under_review and not timeline.retired:
                    draft.revision(timeline)
        if message := _trouble(reading) or orphans:
            draft.problem(path, message, blocking=bool(reading.error and self.roster.owner(path, None)))

    def _note_scope_moves(self, draft: Draft) -> None:
        """Where the classes that this commit gave up have gone, now that all its skills are in place."""
        for timeline, revision in draft.items():
            if revision.kind == "retired":
                revision.change = orphaned_capabilities(timeline, draft, self.roster, self._text)
            added = revision.change.exclusions_added
            revision.handoffs = tuple(handoff_of(exclusion, timeline, self.roster) for exclusion in added)

    def _note_dangling(self, draft: Draft) -> None:
        """A hand-off starts to dangle in the revision that removes its target, or that writes it."""
        rewritten = [timeline for timeline, revision in draft.items() if revision.outline]
        for source in self.history.timelines.values() if draft.reshaped else rewritten:
            found = list(dangling_from(source, self.roster))
            known = self.history.dangling.pop(source.key, [])
            if found:
                self.history.dangling[source.key] = [dangling.target for dangling in found]
            for dangling in found:
                if dangling.target not in known:
                    culprit = draft.names_lost.get(dangling.target, source)
                    draft.revision(culprit).dangling.append(dangling)

    def _note_claims(self, draft: Draft, message: str, changes: Iterable[FileChange]) -> None:
        named = [timeline.name for timeline, _ in draft.items() if timeline.name in message]
        logs = {
            folder_of(change.path): self._new_lines(change) for change in changes if is_changelog(change.path)
        }
        for timeline, revision in draft.items():
            revision.siblings_named = tuple(name for name in named if name != timeline.name)
            folders = dict.fromkeys([folder_of(timeline.path), ""])
            revision.changelog = [line for folder in folders for line in logs.get(folder, [])]

    def _new_lines(self, change: FileChange) -> list[str]:
        old, new = (self._text(blob).splitlines() if blob else [] for blob in (change.old, change.new))
        known = set(old)
        return [line for line in new if line.strip() and line not in known][:200]

    def _finish(self, draft: Draft) -> None:
        for timeline, revision in draft.items():
            blobs = [revision.blob or "", *sorted(timeline.definition_blobs.values())]
            revision.content = hashlib.sha256(" ".join(blobs).encode()).hexdigest()[:32]
            timeline.revisions.append(revision)
            timeline.last_touched = draft.position


def _trouble(reading: Reading) -> str | None:
    if not reading.warnings:
        return reading.error
    others = len(reading.warnings) - 1
    return reading.warnings[0] + (f" (and {counted(others, 'other')})" if others else "")
