"""The revisions of the commit that is being folded."""

from workbench.model.errors import Problem
from workbench.model.timeline import History, Revision, Timeline


class Draft:
    def __init__(self, history: History, under_review: bool) -> None:
        self.history = history
        self.under_review = under_review
        self.position = len(history.moments) - 1
        self.revisions: dict[str, Revision] = {}
        self.reshaped: list[Timeline] = []  # created, moved, renamed, retired or revived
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
