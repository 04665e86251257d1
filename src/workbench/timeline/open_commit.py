"""The commit that is being folded: what it changes, and the revisions that it has made so far."""

from collections.abc import Callable

from workbench.model.errors import Problem
from workbench.model.history import FileChange
from workbench.model.timeline import History, Revision, Timeline
from workbench.timeline.jobs import Job, JobResult, Plan
from workbench.timeline.roster import Roster
from workbench.timeline.tree import Tree


class OpenCommit:
    """`read` answers a job, usually from what was read ahead; `text` gives a blob's text, or ""."""

    def __init__(
        self,
        history: History,
        plan: Plan,
        tree: Tree,
        roster: Roster,
        read: Callable[[Job], JobResult],
        text: Callable[[str], str],
        under_review: bool,
    ) -> None:
        self.history, self.plan, self.tree, self.roster = history, plan, tree, roster
        self.read, self.text, self.under_review = read, text, under_review
        self.changes: dict[str, FileChange] = {change.path: change for change in plan.commit.changes}
        self.position = len(history.moments) - 1
        self.revisions: dict[str, Revision] = {}
        self.reshaped: list[Timeline] = []  # created, moved, renamed, retired or revived
        self.rearranged = False  # a skill, a mirror or a copy came, went or moved
        self.names_lost: dict[str, Timeline] = {}  # through a rename or a retirement

    def revision(self, timeline: Timeline) -> Revision:
        """This commit's revision of a skill, begun on first use."""
        if timeline.key not in self.revisions:
            revision = Revision(self.position, "edited", timeline.name, timeline.path, timeline.blob)
            self.revisions[timeline.key] = revision
        return self.revisions[timeline.key]

    def items(self) -> list[tuple[Timeline, Revision]]:
        return [(self.history.timelines[key], revision) for key, revision in self.revisions.items()]

    def problem(self, path: str, message: str, blocking: bool) -> None:
        commit = self.history.moments[self.position].commit
        self.history.problems[path] = Problem(path, message, commit, blocking and self.under_review)
