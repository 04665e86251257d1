"""Contracts, drift and repair for a whole library. Nothing here writes to it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from workbench.drift import check as checking
from workbench.drift.inventory import all_contracts
from workbench.drift.repair import repair_file, requests_only
from workbench.drift.sources import read_skill_files, without_data
from workbench.library.files import Files
from workbench.model import limits
from workbench.model.drift import DriftReport, Inventory, LiveOptions, Repair, Violation
from workbench.model.errors import Problem, Unreadable
from workbench.model.settings import Settings
from workbench.service.library import Library


def contracts(library: Library, settings: Settings | None = None, commit: str | None = None) -> Inventory:
    """Every mention in every skill's files, operational or incidental."""
    settings = settings or library.settings(commit)
    problems: list[Problem] = []
    files = read_skill_files(library.files(commit), settings.ignore, problems)
    sources = [without_data(file, problems) for file in files]
    return Inventory(tuple(all_contracts(sources)), tuple(problems))


def check(
    library: Library,
    settings: Settings | None = None,
    *,
    events_file: Path | None = None,
    live: LiveOptions | None = None,
    commit: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DriftReport:
    """Known drift, from `events_file` or else the file that the settings name.

    The network is used only with `live`; `progress` then hears how many checks are done, of how many.
    """
    settings = settings or library.settings(commit)
    files = library.files(commit)
    events = checking.read_events(files, settings, events_file)
    own_path = _inside(library, events_file) if events_file else None
    return checking.check_files(files, settings, events, own_path, live, progress)


def repair(library: Library, violations: Iterable[Violation], commit: str | None = None) -> Repair:
    """A patch for these violations, with a request for each that no literal swap will mend."""
    files = library.files(commit)
    by_path: dict[str, list[Violation]] = defaultdict(list)
    for violation in violations:
        by_path[violation.path].append(violation)
    repairs = [_repair_one(files, path, found) for path, found in by_path.items()]
    return Repair(
        b"".join(part.patch for part in repairs),
        tuple(violation for part in repairs for violation in part.patched),
        tuple(request for part in repairs for request in part.requests),
    )


def _repair_one(files: Files, path: str, violations: list[Violation]) -> Repair:
    if path not in files:
        return requests_only(violations, "the file is gone")
    try:
        return repair_file(path, files.read(path, limits.SKILL_BYTES), violations)
    except Unreadable as error:
        return requests_only(violations, f"the file cannot be read: {error.cause}")


def _inside(library: Library, file: Path) -> str | None:
    place = file.resolve()
    return (
        place.relative_to(library.root).as_posix()
        if library.root and place.is_relative_to(library.root)
        else None
    )
