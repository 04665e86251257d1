"""What a view has past its committed history: a pull request's commits, the working tree, or both."""

import time

from msgspec import Struct

from workbench.library.contents import Contents
from workbench.library.history import Wanted, commits_between, net_commit, tree_changes
from workbench.library.index import unmodified_blobs
from workbench.model.history import UNCOMMITTED, Commit
from workbench.service.scanning.view import View


class PendingChange(Struct, frozen=True):
    commits: list[Commit]
    net: Commit  # all of them as one
    foreign: list[Commit]  # what the base has gained since the change left it


def pending_change(library: Contents, view: View, wanted: Wanted) -> PendingChange | None:
    if not (view.base or view.worktree):
        return None
    repository = library.repository
    before = _tree(library, view.base or view.head, wanted)
    after = _tree(library, view.head, wanted) if view.base else before
    commits, foreign = [], []
    if repository and view.base and view.head and view.base_tip:
        commits = commits_between(repository, view.base, view.head, wanted)
        foreign = commits_between(repository, view.head, view.base_tip) if view.base_tip != view.base else []
    if view.worktree:
        committed, after = after, _working_tree(library, after, wanted)
        if after != committed:
            commits.append(Commit(UNCOMMITTED, time.time(), "", "", tree_changes(committed, after)))
    return PendingChange(commits, net_commit(commits, before, after), foreign) if commits else None


def _tree(library: Contents, commit: str | None, wanted: Wanted) -> dict[str, str]:
    tree = library.require_repository().tree(commit) if commit else {}
    return {path: blob for path, blob in tree.items() if wanted(path)}


def _working_tree(library: Contents, committed: dict[str, str], wanted: Wanted) -> dict[str, str]:
    files, blobs = library.files(), library.loose_blobs
    known = unmodified_blobs(library.repository, library.root) if library.repository and library.root else {}
    return {
        path: known.get(path) or blobs.add(files, path, committed.get(path)) for path in filter(wanted, files)
    }
