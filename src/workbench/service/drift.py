"""Contracts, drift and repair for a whole library. Nothing here writes to it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from workbench.drift.context.page import Page
from workbench.drift.events import parse_events
from workbench.drift.inventory import all_contracts
from workbench.drift.known import KnownChanges
from workbench.drift.repair import repair_file, requests_only
from workbench.drift.sources import SkillFile, read_skill_files
from workbench.drift.violations import Violations
from workbench.library.files import Files, read_file
from workbench.model import limits
from workbench.model.drift import DriftReport, Event, Inventory, LiveOptions, Repair, Violation
from workbench.model.errors import Problem, Unreadable, WorkbenchError
from workbench.model.records import CONFIG
from workbench.model.settings import Settings
from workbench.service.library import Library


def contracts(library: Library, settings: Settings | None = None, commit: str | None = None) -> Inventory:
    """Every mention in every skill's files, operational or incidental."""
    settings = settings or library.settings(commit)
    problems: list[Problem] = []
    sources = list(read_skill_files(library.files(commit), settings.ignore, problems))
    return Inventory(tuple(all_contracts(sources)), tuple(problems))


def known_violations(
    library: Library, settings: Settings, commit: str | None = None
) -> tuple[Violation, ...]:
    """The violations of the events that the settings name. Raises `WorkbenchError` if that file is bad."""
    return check(library, settings, commit=commit).violations if settings.drift.events else ()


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
    events = _events(files, settings, events_file)
    if not events and live is None:
        return DriftReport()
    problems: list[Problem] = []
    own_paths = {_configured_path(settings), events_file and _inside(library, events_file)}
    sources = [
        file for file in read_skill_files(files, settings.ignore, problems) if file.path not in own_paths
    ]
    violations = _known(sources, KnownChanges(events))
    checked = DriftReport()
    if live is not None:
        from workbench.drift.live.check import check_live

        checked = check_live(sources, live, progress or (lambda done, total: None))
    violations += checked.violations
    violations.sort(
        key=lambda found: (found.skill, found.path != found.skill, found.path, found.line, found.column)
    )
    return DriftReport(
        tuple(violations), checked.unconfirmed, tuple(problems), len(events), checked.checked_live
    )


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


def _known(sources: list[SkillFile], changes: KnownChanges) -> list[Violation]:
    violations: list[Violation] = []
    for file in sources:
        if changes.may_concern(file.text):
            page = Page(file.text, file.language)
            violations += map(Violations(file, page).known, changes.uses(page))
    return violations


def _repair_one(files: Files, path: str, violations: list[Violation]) -> Repair:
    if path not in files:
        return requests_only(violations, "the file is gone")
    try:
        return repair_file(path, files.read(path, limits.SKILL_BYTES), violations)
    except Unreadable as error:
        return requests_only(violations, f"the file cannot be read: {error.cause}")


def _events(files: Files, settings: Settings, events_file: Path | None) -> tuple[Event, ...]:
    name = str(events_file) if events_file else _configured_path(settings)
    if name is None:
        return ()
    # The settings come from the reviewed repository, so they can name only its own regular files.
    if events_file is None and name not in files:
        raise WorkbenchError(
            f"{CONFIG}: drift.events names {name}, which is not a file in the repository",
            "Add the file or correct the path.",
        )
    try:
        data = (
            read_file(events_file, limits.YAML_BYTES) if events_file else files.read(name, limits.YAML_BYTES)
        )
    except Unreadable as error:
        raise WorkbenchError(
            f"{name}: {error.cause}", "Name a readable JSON or YAML file of events."
        ) from None
    return parse_events(data, name)


def _configured_path(settings: Settings) -> str | None:
    return PurePosixPath(settings.drift.events).as_posix() if settings.drift.events else None


def _inside(library: Library, file: Path) -> str | None:
    place = file.resolve()
    return (
        place.relative_to(library.root).as_posix()
        if library.root and place.is_relative_to(library.root)
        else None
    )
