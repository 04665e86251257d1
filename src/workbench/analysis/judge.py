"""One skill's timeline, judged: a version with signals, a record and alerts for each revision."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from workbench.analysis.alerts import KINDS
from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import Recurrences
from workbench.analysis.casebook import Tracked
from workbench.analysis.failures import failures_seen_from, new_exclusions
from workbench.analysis.movement import headline_rose, movement, unfixed
from workbench.analysis.placement import Calendar
from workbench.analysis.progress import Attempts, compact_record
from workbench.analysis.signals import measure
from workbench.analysis.steps import Replay, Step, replay, window_ids, windows
from workbench.model.drift import Violation
from workbench.model.findings import Level, Skill, Trend, Version
from workbench.model.settings import Settings
from workbench.model.timeline import Timeline
from workbench.text.testimony import message_quote


@dataclass(frozen=True)
class LibraryFacts:
    """What is true of the whole library."""

    calendar: Calendar
    settings: Settings
    dangling_now: Mapping[str, Container[str]]
    shallow: bool
    violations: Mapping[str, Sequence[Violation]]  # of known drift, by the path of a SKILL.md


def judge(timeline: Timeline, context: LibraryFacts) -> list[Version]:
    played = replay(timeline, context.calendar, context.settings.thresholds.pass_score)
    quarantines = _quarantines(played, context.settings)
    ids = window_ids(played.steps)
    attempts, recurrences = Attempts(), Recurrences()
    versions: list[Version] = []
    for index, step in enumerate(played.steps):
        attempts.advance(step)
        held = {case for case in step.outcomes if ids[case] in quarantines[index]}
        counts = None if context.shallow else attempts.counts
        version = _version(timeline, played, step, versions[-1] if versions else None, held, counts)
        version = recurrences.mark(version)
        earlier = quarantines[index - 1] if index else {}
        entering = {case: why for case, why in quarantines[index].items() if case not in earlier}
        facts = VersionFacts(
            version=version,
            step=step,
            last=played.steps[-1],
            settings=context.settings,
            quote=message_quote(step.moment.message) or next(iter(step.revision.remarks), ""),
            dangling_now=context.dangling_now,
            quarantined=entering,
            quarantined_now=quarantines[-1],
            violations=context.violations.get(version.path, ())
            if step is played.steps[-1] and version.blob
            else (),
            headline_rose=headline_rose(step),
        )
        alerts = (kind.detect(facts) for kind in KINDS.values())
        versions.append(replace(version, alerts=tuple(filter(None, alerts))))
    return versions


def summarise(timeline: Timeline, versions: list[Version], settings: Settings) -> Skill:
    in_force = {alert.level for version in versions for alert in version.alerts if not alert.undone}
    ncr = next(
        (version.signals.ncr for version in reversed(versions) if version.signals.ncr is not None), 0.0
    )
    trend: Trend = "progressive" if ncr > settings.thresholds.progressive_ncr else "not_confirmed"
    if Level.DEGENERATING_PROGRAMME in in_force:
        trend = "degenerating"
    paths = tuple(dict.fromkeys(timeline.paths))
    return Skill(timeline.key, timeline.name, timeline.path, paths, timeline.retired, trend)


def _quarantines(played: Replay, settings: Settings) -> list[Mapping[str, str]]:
    """For each step, why each case is in quarantine. A version without results changes nothing."""
    verdicts = {}
    fewest_steps = 1 if settings.cdi.window_days else 2  # quarantine takes two windows
    if sum(bool(step.trials) for step in played.steps) >= fewest_steps:
        from workbench.analysis.discrimination import quarantines  # most libraries have no results

        by_step = windows(played.steps, settings.thresholds.pass_score)
        verdicts = dict(zip(by_step, quarantines(list(by_step.values()), settings.cdi), strict=True))
    held: list[Mapping[str, str]] = []
    for index in range(len(played.steps)):
        held.append(verdicts.get(index, held[-1] if held else {}))
    return held


def _version(
    timeline: Timeline,
    played: Replay,
    step: Step,
    previous: Version | None,
    quarantined: Container[Tracked],
    attempts: Mapping[Tracked, int] | None,
) -> Version:
    revision, moment = step.revision, step.moment
    alive = revision.kind != "retired"
    moved = movement(step, quarantined)
    failures = failures_seen_from(step, played.first_failures)
    added = new_exclusions(step, failures)
    return Version(
        skill_key=timeline.key,
        skill=revision.name,
        path=revision.path,
        kind=revision.kind,
        commit=moment.commit,
        time=moment.time,
        author=moment.author,
        message=moment.message,
        label=step.label,
        objective=step.outline.description,
        progress=compact_record(step, moved, attempts),
        blob=revision.blob,
        content=revision.content,
        content_v1=revision.content_v1,
        previous_content_v1=previous.content_v1 if previous else "",
        files=revision.files,
        emails=revision.emails,
        previous_label=previous.label if previous else None,
        previous_path=previous.path if previous else None,
        previous_blob=(previous.blob or _last_blob(played, step)) if previous else None,
        previous_content=previous.content if previous else "",
        exclusion_count=len(step.outline.exclusions) if alive else 0,
        capability_count=len(step.outline.capabilities) if alive else 0,
        case_count=step.case_count,
        exclusions_added=added,
        exclusions_removed=revision.change.exclusions_removed,
        capabilities_removed=revision.change.capabilities_removed,
        suite_changes=tuple(change for _, change in step.events),
        outcomes=tuple(step.outcomes.values()),
        newly_passing=tuple(moved.newly_passing),
        still_failing=tuple(then.case for then in unfixed(step).values() if then.should_trigger),
        failures=failures,
        pointed_to_by=() if alive else tuple(dict.fromkeys(handoff.skill for handoff in revision.dangling)),
        signals=measure(
            added, len(moved.newly_passing) if step.measured else None, step.last_measured is not None
        ),
    )


def _last_blob(played: Replay, step: Step) -> str | None:
    """A revived skill is compared with the text that it had when it retired."""
    earlier = (other.revision for other in reversed(played.steps))
    return next((old.blob for old in earlier if old.blob and old.position < step.revision.position), None)
