"""Skills that an agent would load through a symlink, from a file that is no skill here.

`skills/pdf/SKILL.md -> ../../pdf.md` is one. No edit to it would be judged, so it is reported as unread.
"""

from collections.abc import Callable, Mapping
from functools import cache

from workbench.library.paths import is_skill_file
from workbench.timeline.copies import is_fixture
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.symlinks import destination


class LinkedSkills:
    def __init__(self, symlinks: Mapping[str, str], text: Callable[[str], str]) -> None:
        """`symlinks` is the history's own, which changes with each commit."""
        self._symlinks, self._text = symlinks, cache(text)
        self._targets = self._traced()

    def report(self, commit: OpenCommit) -> None:
        """Those that the commit links to, or edits. Call it for every commit."""
        earlier, roster = self._targets, commit.roster
        if commit.plan.commit.symlinks:
            self._targets = self._traced()
        for path, target in self._targets.items():
            is_changed = target in commit.changes or target != earlier.get(path)
            if not is_changed or target not in commit.tree.blobs:
                continue
            if not (target in roster.live or target in roster.mirrored or is_fixture(path, roster.folders)):
                cause = f"a symlink leads from it to {target}, which is not read as a skill."
                commit.problem(path, f"{cause} Move the skill here, or `ignore` the link.", blocking=True)

    def _traced(self) -> dict[str, str | None]:
        """A link may stand for a SKILL.md or for its folder."""
        paths = (link if is_skill_file(link) else f"{link}/SKILL.md" for link in self._symlinks)
        return {path: destination(path, self._symlinks, self._text) for path in paths}
