"""When each record came into a line of history, which its signer's clock cannot be trusted to say."""

from contextlib import suppress
from functools import cached_property

from msgspec import Struct

from workbench.model.errors import WorkbenchError
from workbench.model.records import CONFIG, RECORDS_FOLDER
from workbench.model.settings import Policy
from workbench.review import codec
from workbench.service.library import Library
from workbench.service.review.sources import paths_by_commit


class _Arrival(Struct, frozen=True):
    commit: str
    settings_commit: str | None  # the last commit before it that changed the settings


class Arrivals:
    """Along the first parents of `tip`. Git is asked nothing until an answer is needed."""

    def __init__(self, library: Library, tip: str | None) -> None:
        self._library = library
        self._tip = tip if library.repository else None
        self._policies: dict[str | None, Policy] = {None: Policy()}
        self._later: dict[str, frozenset[str]] = {}

    def commit(self, record_id: str) -> str | None:
        return self._arrivals[record_id].commit if record_id in self._arrivals else None

    def commits_from(self, record_id: str) -> frozenset[str]:
        """The commit that brought it in, and all after that; none while it is uncommitted."""
        first = self.commit(record_id)
        if first is None or self._tip is None:
            return frozenset()
        if first not in self._later:
            after = self._library.require_repository().git("rev-list", self._tip, f"^{first}")
            self._later[first] = frozenset([first, *after.split()])
        return self._later[first]

    def policy(self, record_id: str) -> Policy | None:
        """The one under which it was merged."""
        if record_id not in self._arrivals:
            return None
        commit = self._arrivals[record_id].settings_commit
        if commit not in self._policies:
            with suppress(WorkbenchError):  # settings that were broken then excuse nothing
                self._policies[commit] = self._library.settings(commit).policy
        return self._policies.get(commit)

    @cached_property
    def _arrivals(self) -> dict[str, _Arrival]:
        if self._tip is None:
            return {}
        options = ("--first-parent", "--reverse", self._tip, "--", RECORDS_FOLDER, CONFIG)
        found: dict[str, _Arrival] = {}
        settings_commit = None
        for commit, paths in paths_by_commit(self._library.require_repository(), *options):
            for record_id in filter(None, map(codec.id_at, paths)):
                found.setdefault(record_id, _Arrival(commit, settings_commit))
            if CONFIG in paths:
                settings_commit = commit
        return found
