"""CONTRACT_DRIFT. It concerns a skill as it is today, so it goes on the latest version."""

from collections.abc import Sequence

from msgspec.structs import replace

from workbench.analysis.alerts.identity import alert, gap
from workbench.model.drift import Violation
from workbench.model.errors import Problem, WorkbenchError
from workbench.model.evals import Source
from workbench.model.findings import Level, Report, Version
from workbench.service.drift import known_violations
from workbench.service.library import Library
from workbench.service.scanning.view import View
from workbench.text.phrases import counted, listed


def with_drift_alerts(report: Report, library: Library, view: View) -> Report:
    settings = view.settings
    try:
        violations = known_violations(library, settings, None if view.worktree else view.head)
    except WorkbenchError as error:
        problem = Problem(settings.drift.events or "", str(error), blocking=settings.gate.block_on_drift)
        return replace(report, problems=(*report.problems, problem))
    by_skill: dict[str, list[Violation]] = {}
    for violation in violations:
        by_skill.setdefault(violation.skill, []).append(violation)
    versions = list(report.versions)
    latest = {version.skill_key: index for index, version in enumerate(versions)}
    for index in latest.values():
        version = versions[index]
        if version.blob and version.path in by_skill:
            versions[index] = _with_alert(version, by_skill[version.path])
    return replace(report, versions=tuple(versions))


def _with_alert(version: Version, violations: Sequence[Violation]) -> Version:
    """One gap for each thing that changed, however often the skill uses it."""
    uses: dict[str, list[Violation]] = {}
    for violation in violations:
        uses.setdefault(violation.old, []).append(violation)
    gaps = [
        gap(
            version,
            "drift",
            old,
            found[0].sentence + (f" It stands in {len(found)} places." if len(found) > 1 else ""),
            Source(found[0].path, found[0].line),
            finding=[violation.id for violation in found],
        )
        for old, found in uses.items()
    ]
    summary = f"Relies on {counted(len(uses), 'thing')} that changed: {listed(list(uses))}."
    return replace(version, alerts=(*version.alerts, alert(version, Level.CONTRACT_DRIFT, summary, gaps)))
