"""Looking skills up by name and by place, as the library stands at one commit."""

import re
from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType

from workbench.evals.paths import is_test_code
from workbench.library.paths import file_name, folder_of, matches, parents, remembered, shared_parts
from workbench.model.settings import Owner
from workbench.model.timeline import Timeline
from workbench.timeline.layout import EVAL_FOLDERS, names_in

PAGE = "a page"  # of the files in `History.copies`, the kind whose folder is not its own
OVERLAY = "an overlay on "  # and the path of that skill

_NO_COPIES: Mapping[str, str] = MappingProxyType({})


def names_of(timeline: Timeline) -> frozenset[str]:
    """What other files may call a skill now: its declared name or its folder's."""
    return _names(timeline.name, timeline.path)


@remembered
def _names(declared: str, path: str) -> frozenset[str]:
    return frozenset({declared.lower(), file_name(folder_of(path)).lower()} - {""})


class Roster:
    """A snapshot: when a skill appears, moves, is renamed or retires, `admit` it or make another."""

    def __init__(
        self, timelines: Iterable[Timeline], owners: tuple[Owner, ...], copies: Mapping[str, str] = _NO_COPIES
    ) -> None:
        self._owners = owners
        self._resolved: dict[tuple[str | None, ...], Timeline | None] = {}
        self.live: dict[str, Timeline] = {}  # by path
        self.retired: list[Timeline] = []
        self.mirrored: dict[str, Timeline] = {}  # by the path of a mirror
        self.folders: dict[str, Timeline] = {}  # of live skills and their mirrors
        self._by_name: dict[str, list[Timeline]] = {}
        self._by_any_name: dict[str, list[Timeline]] = {}
        self._keys: set[str] = set()
        self._enrol(timelines, copies)

    def admit(self, reshaped: Sequence[Timeline], copies: Mapping[str, str] = _NO_COPIES) -> bool:
        """False, and nothing is done, unless all of them are new and no other skill can have changed.

        Most skills arrive alone, and a new roster for each would take time as the square of their number.
        """
        has_mirrors = self.mirrored or any(map(attrgetter("mirrored"), self.live.values()))
        if has_mirrors or any(timeline.key in self._keys for timeline in reshaped):
            return False
        self._resolved.clear()
        self._enrol(reshaped, copies)
        return True

    def _enrol(self, timelines: Iterable[Timeline], copies: Mapping[str, str]) -> None:
        for timeline in timelines:
            self._keys.add(timeline.key)
            for name in timeline.names:
                self._by_any_name.setdefault(name, []).append(timeline)
            if timeline.retired:
                self.retired.append(timeline)
                continue
            path = timeline.path
            self.live[path] = self.folders[folder_of(path)] = timeline
            for mirror in timeline.mirrored:
                self.mirrored[mirror] = self.folders[folder_of(mirror)] = timeline
            for name in _names(timeline.name, path):
                self._by_name.setdefault(name, []).append(timeline)
        self._copies = {
            folder_of(path) for path, kind in copies.items() if kind != PAGE
        } - self.folders.keys()
        self.overlays: dict[str, list[str]] = {}  # their folders, by the key of the skill
        for path, kind in copies.items():
            if kind.startswith(OVERLAY) and (whole := self._overlaid(path, kind.removeprefix(OVERLAY))):
                self.overlays.setdefault(whole.key, []).append(folder_of(path))
        self.claimed_folders = self._copies.union(self.folders)  # by a skill, a mirror or a copy

    def folder_holding(self, path: str) -> str | None:
        """The nearest of `folders` above the path."""
        return next(filter(self.folders.__contains__, parents(path)), None)

    def is_in_copy(self, path: str) -> bool:
        return next(filter(self.claimed_folders.__contains__, parents(path)), None) in self._copies

    def mentioned(self, path: str, line: str) -> set[str]:
        """The keys of the skills that a line names, or else that its file lies with."""
        for text in (line, folder_of(path)):
            names = re.findall(r"[\w-]+", text.lower())
            if keys := {timeline.key for name in names for timeline in self._by_name.get(name, ())}:
                return keys
        return set()

    def named(self, name: str, near: str) -> Timeline | None:
        """The live skill that has this name now. Of several, the one nearest to the path `near`."""
        return _nearest(self._by_name.get(name.lower()), near)

    def once_named(self, name: str, near: str) -> Timeline | None:
        """The skill, live or retired, that has or had this name."""
        return self.named(name, near) or _nearest(self._by_any_name.get(name.lower()), near)

    def is_gone(self, name: str) -> bool:
        return name.lower() in self._by_any_name and name.lower() not in self._by_name

    def owner(self, path: str, named: str | None) -> Timeline | None:
        """The skill that an eval file belongs to; a retired one when the file still names it."""
        configured = next((owner.skill for owner in self._owners if matches(path, owner.glob)), None)
        place = path if is_test_code(path) else folder_of(path), configured, named
        if place not in self._resolved:
            self._resolved[place] = self._owner(path, configured, named)
        return self._resolved[place]

    def goes_by_name(self, timelines: Iterable[Timeline]) -> bool:
        """Whether these skills can gain only files that mention one of their names."""
        return len(self.live) > 1 and not self._owners and all("/" in timeline.path for timeline in timelines)

    def _overlaid(self, overlay: str, skill_path: str) -> Timeline | None:
        """The skill may have moved since."""
        return self.live.get(skill_path) or self.named(file_name(folder_of(overlay)), overlay)

    def _owner(self, path: str, configured: str | None, named: str | None) -> Timeline | None:
        for name in filter(None, (configured, named)):
            if found := self._at_path(name) or self.once_named(name.rpartition(":")[2], path):
                return found
        folders = parents(path)
        for folder in folders:
            if folder in self.folders:
                return self.folders[folder]
        names = names_in(path)
        for find in (self.named, self.once_named):  # a subfolder may share a name with some retired skill
            for name in names:
                if found := find(name, path):
                    return found
        # Tests written as code are mostly about other code, so they have to lie among evals.
        about_a_skill = not is_test_code(path) or not EVAL_FOLDERS.isdisjoint(names)
        return next(iter(self.live.values())) if len(self.live) == 1 and about_a_skill else None

    def _at_path(self, name: str) -> Timeline | None:
        """Some formats name a skill by the path of its folder or file."""
        path = name.strip("./")
        by_path = self.live.get(path) or self.folders.get(path)
        return by_path or self.once_named(file_name(path), path) if "/" in path else None


def _nearest(timelines: list[Timeline] | None, path: str) -> Timeline | None:
    if not timelines or len(timelines) == 1:
        return timelines[0] if timelines else None
    return max(timelines, key=lambda timeline: (not timeline.retired, shared_parts(timeline.path, path)))
