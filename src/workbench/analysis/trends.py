"""A skill across its history: every run as a point, and where they are heading."""

from collections.abc import Sequence

from msgspec.structs import replace

from workbench.analysis.falls import decline, recent_samples
from workbench.analysis.locations import in_repository
from workbench.analysis.movement import check_tally, tally
from workbench.analysis.outcomes import Trials, by_run
from workbench.analysis.steps import Step
from workbench.model.evals import Outcome, Source
from workbench.model.findings import Level, RunPoint, Skill, Trend, Version
from workbench.model.settings import Thresholds
from workbench.model.timeline import Timeline


def summarise(
    timeline: Timeline, steps: Sequence[Step], versions: Sequence[Version], limits: Thresholds
) -> Skill:
    last = steps[-1]
    points = tuple(point for point, _ in _points(timeline, steps))
    fall = decline(recent_samples([run for step in steps for run in by_run(step.trials)]))
    return Skill(
        key=timeline.key,
        name=timeline.name,
        path=timeline.path,
        paths=tuple(dict.fromkeys(timeline.paths)),
        retired=timeline.retired,
        trend=_trend(versions, bool(fall), limits),
        cases=len(last.cases),
        points=points,
        decline=fall,
        failing=tuple(last.id_of(case) for case in last.standing.after if case not in last.out_of_play),
        faults=tuple(
            replace(fault, path=in_repository(timeline.path, fault.path))
            for fault in (() if timeline.retired else last.outline.faults)
        ),
        mirrors=tuple(timeline.mirrors),
        unread_evals=tuple(timeline.unread_evals),
    )


def run_history(timeline: Timeline, steps: Sequence[Step]) -> list[tuple[RunPoint, tuple[Outcome, ...]]]:
    """Each run that gave a verdict, with its outcomes under the ids that the cases have now."""
    return [
        (point, tuple(replace(each.outcome, case=each.case.identity.id) for each in run if each.outcome))
        for point, run in _points(timeline, steps)
    ]


def _points(timeline: Timeline, steps: Sequence[Step]) -> list[tuple[RunPoint, Sequence[Trials]]]:
    found: list[tuple[RunPoint, Sequence[Trials]]] = [
        (point, run)
        for index, step in enumerate(steps)
        for run in by_run(step.trials)
        if (point := _point(run, index))
    ]
    for report in timeline.totals:
        index = max(
            (at for at, step in enumerate(steps) if _precedes(step, report.position, report.arrived)),
            default=0,
        )
        for total in report.rates:
            source = Source(report.path, total.line, report.commit)
            name = f"{report.path} ({total.model})" if total.model else report.path
            found.append((RunPoint(name, total.time or report.arrived, index, total.rate, source), ()))
    return sorted(found, key=lambda item: (item[0].version, item[0].time))


def _precedes(step: Step, position: int | None, time: float) -> bool:
    return step.moment.time <= time if position is None else step.revision.position <= position


def _point(run: Sequence[Trials], version: int) -> RunPoint | None:
    outcomes = [each.outcome for each in run if each.outcome]
    cases = tally(outcomes)
    if not cases.total:
        return None
    source = Source(run[0].run.path, None, run[0].run.commit)
    time = max(each.time for each in run)
    return RunPoint(
        run[0].whole.name, time, version, cases.passed / cases.total, source, cases, check_tally(outcomes)
    )


def _trend(versions: Sequence[Version], declining: bool, limits: Thresholds) -> Trend:
    alerts = (alert for version in versions for alert in version.alerts)
    if any(alert.level is Level.DEGENERATING_PROGRAMME and not alert.undone for alert in alerts):
        return "degenerating"
    if declining:
        return "declining"
    measured = (version.signals.ncr for version in reversed(versions) if version.signals.ncr is not None)
    return "progressive" if next(measured, 0.0) > limits.progressive_ncr else "not_confirmed"
