"""What a view has past its committed history: a pull request's commits, the working tree, or both."""

import time

from msgspec import Struct
from msgspec.structs import replace

from workbench.library.contents import Contents
from workbench.library.history import Wanted, commits_between, net_commit, tree_changes
from workbench.library.index import unmodified_blobs
from workbench.library.repository import REGULAR_MODES, SYMLINK_MODES
from workbench.model.history import UNCOMMITTED, Commit
from workbench.service.scanning.view import View

Blobs = dict[str, str]  # by path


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
    links_before: Blobs = {}
    links_after: Blobs = {}
    if view.worktree or any(commit.symlinks for commit in commits):
        links_before = _tree(library, view.base or view.head, wanted, SYMLINK_MODES)
        links_after = _tree(library, view.head, wanted, SYMLINK_MODES) if view.base else links_before
    if view.worktree:
        committed, committed_links = after, links_after
        after, links_after = _working_tree(library, committed, committed_links, wanted)
        changes, relinked = tree_changes(committed, after), tree_changes(committed_links, links_after)
        if changes or relinked:
            commits.append(Commit(UNCOMMITTED, time.time(), "", "", changes, symlinks=relinked))
    if not commits:
        return None
    net = replace(net_commit(commits, before, after), symlinks=tree_changes(links_before, links_after))
    return PendingChange(commits, net, foreign)


def _tree(
    library: Contents, commit: str | None, wanted: Wanted, modes: tuple[str, ...] = REGULAR_MODES
) -> Blobs:
    tree = library.require_repository().tree(commit, modes=modes) if commit else {}
    return {path: blob for path, blob in tree.items() if wanted(path)}


def _working_tree(
    library: Contents, committed: Blobs, committed_links: Blobs, wanted: Wanted
) -> tuple[Blobs, Blobs]:
    """Its regular files, and its symlinks."""
    files, blobs = library.files(), library.loose_blobs
    known = unmodified_blobs(library.repository, library.root) if library.repository and library.root else {}
    regular = {
        path: known.get(path) or blobs.add(files, path, committed.get(path)) for path in filter(wanted, files)
    }
    if not (links := files.symlinks):
        return regular, {}
    return regular, {
        path: blobs.add(links, path, committed_links.get(path)) for path in filter(wanted, links)
    }
