"""Folding commits, one at a time, into the history."""

from collections.abc import Callable, Iterable, Mapping

from workbench.library.paths import folder_of, is_changelog
from workbench.model.errors import Problem
from workbench.model.history import FileChange
from workbench.model.results import NO_RESULTS
from workbench.model.settings import Settings
from workbench.model.timeline import History, Moment, Run
from workbench.text.phrases import counted
from workbench.timeline.digests import content_digest, own_digest
from workbench.timeline.handoffs import dangling_from, handoff_of
from workbench.timeline.jobs import Job, JobResult, Plan
from workbench.timeline.layout import is_code
from workbench.timeline.linked_skills import LinkedSkills
from workbench.timeline.materials import Materials
from workbench.timeline.mirrors import apply_mirror, is_mirrored_file
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.own_files import apply_own_files, touched_skills
from workbench.timeline.retirement import orphaned_capabilities
from workbench.timeline.roster import Roster
from workbench.timeline.runs import Arrival, RunSorter
from workbench.timeline.schema1 import Schema1Fold
from workbench.timeline.skill_files import apply_skill_files
from workbench.timeline.suites import apply_definitions
from workbench.timeline.tree import Tree

MOST_CHANGELOG_LINES = 200


class Builder:
    """`read` answers a job, usually from what was read ahead; `text` gives a blob's text, or ""."""

    def __init__(
        self,
        history: History,
        settings: Settings,
        read: Callable[[Job], JobResult],
        text: Callable[[str], str],
    ) -> None:
        self.history, self.settings, self.read, self.text = history, settings, read, text
        self.tree = Tree(history.files)
        self.roster = self._new_roster()
        self._materials = Materials(history, self.tree)
        self._linked_skills = LinkedSkills(history.symlinks, text)
        self._schema1 = Schema1Fold(history.schema1, settings.owners)
        self._sorter = RunSorter(history, self.roster)

    def add(self, plan: Plan, under_review: bool = False, also_revised: Iterable[str] = ()) -> None:
        """In the change `under_review`, results alone make a revision and unreadable files are blocking.

        The skills whose paths are `also_revised` get a revision whatever the commit does.
        """
        source = plan.commit
        self.history.moments.append(Moment(source.id, source.time, source.author, source.message))
        self.tree.apply(source.changes)
        for link in source.symlinks:
            if link.new:
                self.history.symlinks[link.path] = link.new
            else:
                self.history.symlinks.pop(link.path, None)
        commit = OpenCommit(self.history, plan, self.tree, self.roster, self.read, self.text, under_review)
        written = apply_skill_files(commit)
        if commit.rearranged and not self.roster.admit(commit.reshaped, self.history.copies):
            self.roster = commit.roster = self._new_roster()
        self._linked_skills.report(commit)
        evals = {path: self.read(job) for path, job in plan.evals.items()}
        self._schema1.add(commit, written, evals)
        evals = self._note_eval_files(commit, evals)
        for timeline in touched_skills(commit):
            apply_own_files(commit, timeline)
            for path, mirror in timeline.mirrored.items():
                apply_mirror(commit, timeline, path, mirror)
        apply_definitions(commit, evals, self._materials)
        self._sorter = RunSorter(self.history, self.roster)
        self._add_results(commit, evals)
        for path in self.roster.live.keys() & also_revised if also_revised else ():
            commit.revision(self.roster.live[path])
        if commit.revisions:
            self._note_scope_moves(commit)
            self._note_dangling(commit)
            self._note_claims(commit, source.message, source.changes)
            self._finish(commit, source.email)

    def add_outside_results(self, arrivals: list[Arrival]) -> None:
        """Results that came together on another branch or in a folder. Add them after every commit."""
        self._sorter.add(arrivals)
        for source, found in arrivals:
            if message := _trouble(found):
                self.history.problems[source.path] = Problem(source.path, message, source.commit)

    def _new_roster(self) -> Roster:
        return Roster(self.history.timelines.values(), self.settings.owners, self.history.copies)

    def _note_eval_files(self, commit: OpenCommit, evals: Mapping[str, JobResult]) -> dict[str, JobResult]:
        """Returns those that count. A mirror's repeat its source's, and a copy's cases are no one's."""
        known, counting = self.history.eval_files, {}
        for path in commit.changes.keys() - evals.keys():
            known.pop(path, None)
        for path, found in evals.items():
            if found.format:
                known[path] = found.format
            elif not found.error:
                known.pop(path, None)
            if not (is_mirrored_file(commit, path) or (not found.results and self.roster.is_in_copy(path))):
                counting[path] = found
        return counting

    def _add_results(self, commit: OpenCommit, evals: Mapping[str, JobResult]) -> None:
        moment = self.history.moments[commit.position]
        arrivals = []
        for path, found in evals.items():
            if found.results or found.totals:
                arrivals.append(
                    (Run(path, "", moment.time, moment.commit, commit.position, NO_RESULTS), found)
                )
            if message := _trouble(found):
                file = self.history.definitions.get(path)
                owned = bool(file and file.owners) or self.roster.owner(path, None) is not None
                if owned or not is_code(path):  # most code that belongs to no skill is no eval at all
                    commit.problem(path, message, blocking=owned and bool(found.error))
        for timeline in self._sorter.add(arrivals, edited=commit.revisions) if arrivals else ():
            timeline.last_touched = commit.position
            if commit.under_review and not timeline.retired:
                commit.revision(timeline)

    def _note_scope_moves(self, commit: OpenCommit) -> None:
        """Where the classes that this commit gave up have gone, now that all its skills are in place."""
        for timeline, revision in commit.items():
            if revision.kind == "retired":
                revision.change = orphaned_capabilities(timeline, commit)
            added = revision.change.exclusions_added
            revision.handoffs = tuple(handoff_of(exclusion, timeline, self.roster) for exclusion in added)

    def _note_dangling(self, commit: OpenCommit) -> None:
        """A hand-off starts to dangle in the revision that removes its target, or that writes it."""
        rewritten = [timeline for timeline, revision in commit.items() if revision.outline]
        names_changed = commit.names_lost or (commit.reshaped and self.history.dangling)
        for source in self.history.timelines.values() if names_changed else rewritten:
            found = list(dangling_from(source, self.roster))
            known = self.history.dangling.pop(source.key, [])
            if found:
                self.history.dangling[source.key] = [dangling.target for dangling in found]
            for dangling in found:
                if dangling.target not in known:
                    culprit = commit.names_lost.get(dangling.target, source)
                    commit.revision(culprit).dangling.append(dangling)

    def _note_claims(self, commit: OpenCommit, message: str, changes: Iterable[FileChange]) -> None:
        named = [timeline.name for timeline, _ in commit.items() if timeline.name in message]
        logs = {
            folder_of(change.path): self._new_lines(change) for change in changes if is_changelog(change.path)
        }
        for timeline, revision in commit.items():
            revision.siblings_named = tuple(name for name in named if name != timeline.name)
            folders = dict.fromkeys([folder_of(timeline.path), ""])
            revision.changelog = [line for folder in folders for line in logs.get(folder, [])]

    def _new_lines(self, change: FileChange) -> list[str]:
        old, new = (self.text(blob).splitlines() if blob else [] for blob in (change.old, change.new))
        known = set(old)
        return [line for line in new if line.strip() and line not in known][:MOST_CHANGELOG_LINES]

    def _finish(self, commit: OpenCommit, email: str) -> None:
        emails = (email,) if email else ()
        for timeline, revision in commit.items():
            revision.own, revision.emails = own_digest(timeline), emails
            revision.content = content_digest(timeline, revision.own)
            revision.previous_content_v1, revision.content_v1 = self._schema1.contents(timeline.path)
            timeline.revisions.append(revision)
            timeline.last_touched = commit.position


def _trouble(found: JobResult) -> str | None:
    if not found.warnings:
        return found.error
    others = len(found.warnings) - 1
    return found.warnings[0] + (f" (and {counted(others, 'other')})" if others else "")
