"""Holds the files of one commit against known changes and, when asked, against the network."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from workbench.drift.context.page import FileText
from workbench.drift.events import parse_events
from workbench.drift.known import KnownChanges
from workbench.drift.sources import SkillFile, read_skill_files, without_data
from workbench.drift.violations import Violations
from workbench.library.files import Files, read_file
from workbench.model import limits
from workbench.model.drift import DriftReport, Event, LiveOptions, Violation
from workbench.model.errors import Problem, Unreadable, WorkbenchError
from workbench.model.records import CONFIG
from workbench.model.settings import Settings


def known_violations(files: Files, settings: Settings) -> tuple[Violation, ...]:
    """The violations of the events that the settings name. Raises `WorkbenchError` if that file is bad."""
    return check_files(files, settings, read_events(files, settings)).violations


def check_files(
    files: Files,
    settings: Settings,
    events: Sequence[Event],
    events_path: str | None = None,
    live: LiveOptions | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DriftReport:
    """A file of events names old values on purpose, so `events_path` and the configured one are not read."""
    if not events and live is None:
        return DriftReport()
    problems: list[Problem] = []
    unread = {_configured_path(settings), events_path}
    sources = [file for file in read_skill_files(files, settings.ignore, problems) if file.path not in unread]
    violations = _known(sources, KnownChanges(events))
    checked = DriftReport()
    if live is not None:
        from workbench.drift.live.check import check_live  # slow to import, and seldom wanted

        checked = check_live(
            [without_data(file, problems) for file in sources], live, progress or (lambda done, total: None)
        )
    violations += checked.violations
    violations.sort(
        key=lambda found: (found.skill, found.path != found.skill, found.path, found.line, found.column)
    )
    return DriftReport(
        tuple(violations), checked.unconfirmed, tuple(problems), len(events), checked.checked_live
    )


def read_events(files: Files, settings: Settings, events_file: Path | None = None) -> tuple[Event, ...]:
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


def _known(sources: list[SkillFile], changes: KnownChanges) -> list[Violation]:
    violations: list[Violation] = []
    for file in sources:
        if changes.may_concern(file.text):
            page = FileText(file.text, file.language)
            violations += map(Violations(file, page).known, changes.uses(page))
    return violations


def _configured_path(settings: Settings) -> str | None:
    return PurePosixPath(settings.drift.events).as_posix() if settings.drift.events else None
