"""The files that an agent reads as part of a skill, although by their place they are not its own.

A limit could otherwise be put among the tests, in a nested skill, in an overlay or behind a symlink.
"""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from workbench.library.paths import folder_of, is_skill_file
from workbench.model.scope import Link
from workbench.model.timeline import Timeline
from workbench.scope.links import paths_named
from workbench.timeline.layout import inside, is_markdown, is_own, is_record, relative_to
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.symlinks import destination


class Reach:
    """One skill at one commit. A name is a path from the skill's folder, and may lead out of it."""

    def __init__(self, commit: OpenCommit, timeline: Timeline, own: Mapping[str, str]) -> None:
        self._commit, self._timeline, self._folder = commit, timeline, folder_of(timeline.path)
        self.files = dict(own)  # blobs by name
        self.others: set[str] = set()  # names that a link can lead to, and that are not among `files`
        self.watched: list[str] = []  # paths elsewhere, in or under which a change can alter `files`

    def add_overlays(self) -> None:
        for folder in self._commit.roster.overlays.get(self._timeline.key, ()):
            self._add_folder(folder, seen_as="")

    def add_symlinks(self) -> None:
        commit, symlinks = self._commit, self._commit.history.symlinks
        for link in sorted(filter(self._is_in_own_folder, symlinks)):
            name = relative_to(self._folder, link)
            target = destination(link, symlinks, commit.text)
            # A link to a whole skill is another name for that skill, and one to a folder above is a loop.
            if not target or target in commit.roster.folders or link.startswith(f"{target}/"):
                self.others.add(name)
            elif target in commit.tree.blobs:
                self.others.add(name)
                self.watched.append(target)
                if is_own(name, not self._folder):
                    self._add(target)
            else:
                self._add_folder(target, seen_as=name)

    def add_linked(self, links_of: Callable[[str, str], tuple[Link, ...]]) -> None:
        """Markdown in its folder that one of its pages points to. `links_of` takes a name and a blob."""
        if self._holds_a_skill():
            for name in sorted(paths_named(self._commit.text(self._timeline.blob))):
                self._follow(name)
        waiting = list(filter(self.is_page, self.files))
        while waiting:
            page = waiting.pop()
            for link in links_of(page, self.files[page]):
                for name in _meanings(page, link.target):
                    if name not in self.files and self._follow(name) and self.is_page(name):
                        waiting.append(name)

    def is_page(self, name: str) -> bool:
        """Whether scope is read from it. Another skill's SKILL.md states only that skill's scope."""
        if is_skill_file(name):
            path, roster = posixpath.normpath(inside(self._folder, name)), self._commit.roster
            return path not in roster.live and path not in roster.mirrored
        return not name or is_markdown(name)

    def _follow(self, name: str) -> bool:
        path = inside(self._folder, name)
        if path not in self._commit.tree.blobs:
            return False
        self.others.add(name)
        return is_markdown(name) and not is_record(name) and self._add(path)

    def _add_folder(self, folder: str, seen_as: str) -> None:
        self.watched.append(f"{folder}/")
        for path in self._commit.tree.files_under(folder, without=self._commit.roster.claimed_folders):
            name = inside(seen_as, relative_to(folder, path))
            if seen_as:
                self.others.add(name)
            if is_own(name, not self._folder):
                self._add(path)

    def _add(self, path: str) -> bool:
        is_wanted = path != self._timeline.path and path not in self._commit.history.eval_files
        if is_wanted:
            self.files[posixpath.relpath(f"/{path}", f"/{self._folder}")] = self._commit.tree.blobs[path]
        return is_wanted

    def _is_in_own_folder(self, path: str) -> bool:
        return path.startswith(self._folder) and self._commit.roster.folder_holding(path) == self._folder

    def _holds_a_skill(self) -> bool:
        return not self._commit.roster.claimed_folders.isdisjoint(self._folders_under(self._folder))

    def _folders_under(self, folder: str) -> Iterator[str]:
        waiting = [folder]
        while waiting:
            inner = self._commit.tree.folders_in(waiting.pop())
            waiting += inner
            yield from inner


@lru_cache(maxsize=16384)
def _meanings(page: str, target: str) -> tuple[str, ...]:
    """An agent tries a link from its page, and from the skill's folder."""
    return tuple(dict.fromkeys(posixpath.normpath(inside(start, target)) for start in (folder_of(page), "")))
