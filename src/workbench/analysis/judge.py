"""One skill's timeline, judged: a version with signals, a record and alerts for each revision."""

from collections.abc import Callable, Container, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.alerts import KINDS
from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import Recurrences
from workbench.analysis.arms.pool import Pool
from workbench.analysis.casebook import Tracked
from workbench.analysis.failures import GivenUp
from workbench.analysis.falls import Alike, fall_in, sample_of
from workbench.analysis.movement import Movement, movement, rose_by_the_suite, unfixed
from workbench.analysis.placement import Calendar
from workbench.analysis.progress import Attempts, compact_record
from workbench.analysis.signals import measure
from workbench.analysis.steps import Step, replay
from workbench.analysis.trends import summarise
from workbench.analysis.weighing import weigh_edit
from workbench.analysis.windows import has_several_agents, streamed_windows, window_ids
from workbench.model.drift import Violation
from workbench.model.evals import NO_DEFINITION, Outcome, SuiteChange
from workbench.model.findings import Alert, Leak, Progress, Skill, Version
from workbench.model.settings import Settings
from workbench.model.timeline import Timeline


class LibraryFacts(Struct, frozen=True):
    """What is true of the whole library."""

    calendar: Calendar
    settings: Settings
    dangling_now: Mapping[str, Container[str]]
    shallow: bool
    violations: Mapping[str, Sequence[Violation]]  # of known drift, by the path of a SKILL.md
    text: Callable[[str], str]  # of a blob
    pool: Pool
    under_review: int | None  # the position of a pull request's change
    names: frozenset[str]  # of its skills


def judge(timeline: Timeline, library: LibraryFacts) -> tuple[Skill, list[Version]]:
    settings = library.settings
    played = replay(
        timeline, library.calendar, settings.thresholds.pass_score, library.pool, library.under_review
    )
    steps, last = played.steps, played.steps[-1]
    edits = [weigh_edit(step, played.first_failures, library.text, library.names) for step in steps]
    quarantines = _quarantines(steps, settings)
    ids = window_ids(steps) if any(quarantines) else {}
    attempts, recurrences = Attempts(), Recurrences()
    known: dict[Alike, Outcome] = {}
    versions = []
    for index, (step, (given_up, leaks)) in enumerate(zip(steps, edits, strict=True)):
        attempts.advance(step)
        held = {case for case in step.outcomes if ids.get(case) in quarantines[index]}
        moved = movement(step, held | leaks.keys())
        record = compact_record(
            step, moved, None if library.shallow else attempts.counts, timeline.unread_evals
        )
        version = recurrences.mark(_version(timeline.key, step, given_up, leaks, moved, record))
        by_others = [trials for trials in step.trials if trials.case not in step.compared]
        earlier = quarantines[index - 1] if index else {}
        facts = VersionFacts(
            version=version,
            step=step,
            last=last,
            settings=settings,
            given_up=given_up,
            fall=fall_in(by_others, known, step.revision.position, step.edited) if by_others else None,
            rose_by_the_suite=rose_by_the_suite(step, moved),
            pool=library.pool,
            dangling_now=library.dangling_now,
            quarantined={case: why for case, why in quarantines[index].items() if case not in earlier},
            quarantined_now=quarantines[-1],
            violations=library.violations.get(version.path, ()) if step is last and version.blob else (),
        )
        if step is not last:
            known |= sample_of(step.trials)
        versions.append(_with_alerts(facts))
    return summarise(timeline, steps, versions, settings.thresholds), versions


def _with_alerts(facts: VersionFacts) -> Version:
    alerts: list[Alert] = [alert for kind in KINDS.values() if (alert := kind.detect(facts))]
    if not alerts:
        return facts.version
    if facts.last.revision.kind == "retired" and facts.step is not facts.last:
        alerts = [replace(alert, moot=_is_about(alert, facts.version)) for alert in alerts]
    return replace(facts.version, alerts=tuple(alerts))


def _is_about(alert: Alert, version: Version) -> bool:
    """A dangling hand-off may lie in another skill, which outlives this one."""
    return all(
        gap.kind != "handoff" or (gap.source and gap.source.path == version.path) for gap in alert.gaps
    )


def _quarantines(steps: Sequence[Step], settings: Settings) -> list[Mapping[str, str]]:
    """For each step, why each case is in quarantine. A version without results changes nothing."""
    verdicts = {}
    fewest_steps = 1 if settings.cdi.window_days else 2  # quarantine takes two windows
    measured = [index for index, step in enumerate(steps) if step.trials]
    if len(measured) >= fewest_steps and has_several_agents(steps):
        from workbench.analysis.discrimination import quarantines  # most libraries have no results

        found = quarantines(streamed_windows(steps, settings.thresholds.pass_score), settings.cdi)
        verdicts = dict(zip(measured, found, strict=True))
    held: list[Mapping[str, str]] = []
    for index in range(len(steps)):
        held.append(verdicts.get(index, held[-1] if held else {}))
    return held


def _version(
    key: str, step: Step, given_up: GivenUp, leaks: Mapping[Tracked, Leak], moved: Movement, record: Progress
) -> Version:
    revision, moment, previous = step.revision, step.moment, step.previous
    alive = revision.kind != "retired"
    earlier_results = step.last_measured is not None or any(each.prior for each in given_up.failures)
    return Version(
        skill_key=key,
        skill=revision.name,
        path=revision.path,
        kind=revision.kind,
        commit=moment.commit,
        time=moment.time,
        author=moment.author,
        message=step.message,
        label=step.label,
        objective=step.outline.description,
        progress=record,
        blob=revision.blob,
        content=revision.content,
        content_v1=revision.content_v1,
        previous_label=previous.label if previous else None,
        previous_path=previous.revision.path if previous else None,
        previous_blob=_last_blob(previous),
        previous_content=previous.revision.content if previous else "",
        previous_content_v1=revision.previous_content_v1,
        files=revision.files,
        emails=revision.emails,
        exclusion_count=len(step.outline.exclusions) if alive else 0,
        capability_count=len(step.outline.capabilities) if alive else 0,
        case_count=len(step.cases),
        exclusions_added=given_up.exclusions,
        exclusions_removed=given_up.lifted,
        capabilities_removed=tuple(given_up.capabilities),
        suite_changes=tuple(_lightened(change) for _, change in step.events),
        outcomes=tuple(step.outcomes.values()),
        prior_outcomes=tuple(step.prior.values()) if step.under_review or step.events or leaks else (),
        measurements=tuple(found for _, found in step.measurements),
        newly_passing=tuple(moved.newly_passing),
        failing=tuple(map(step.id_of, step.standing.implicated)),
        still_failing=tuple(then.case for then in unfixed(step).values() if then.should_trigger),
        failures=given_up.failures,
        leaks=tuple(leaks.values()),
        pointed_to_by=() if alive else tuple(dict.fromkeys(handoff.skill for handoff in revision.dangling)),
        signals=measure(
            given_up.exclusions, len(moved.newly_passing) if step.measured else None, earlier_results
        ),
    )


def _last_blob(step: Step | None) -> str | None:
    """A revived skill is compared with the text that it had when it retired."""
    while step and not step.revision.blob:
        step = step.previous
    return step.revision.blob if step else None


def _lightened(change: SuiteChange) -> SuiteChange:
    """A new case has nothing to be compared with, and a report holds thousands of them."""
    if change.change == "added" and change.after and change.after.definition:
        return replace(change, after=replace(change.after, definition=NO_DEFINITION))
    return change
