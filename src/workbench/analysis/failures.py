"""A version's new exclusions, matched against every failure that the skill has ever had."""

from collections.abc import Mapping

from msgspec.structs import replace

from workbench.analysis.casebook import Tracked
from workbench.analysis.matching import Matcher
from workbench.analysis.steps import FirstFailure, Step
from workbench.model.findings import Failure, NewExclusion


def failures_seen_from(step: Step, first_failures: Mapping[Tracked, FirstFailure]) -> tuple[Failure, ...]:
    if not step.revision.change.exclusions_added:
        return ()
    ordered = sorted(first_failures.items(), key=lambda item: item[1].outcome.time)
    return tuple(_failure(step, case, first) for case, first in ordered)


def new_exclusions(step: Step, failures: tuple[Failure, ...]) -> tuple[NewExclusion, ...]:
    matcher = Matcher(step.outline) if failures else None
    found = []
    for clause, handoff in zip(step.revision.change.exclusions_added, step.revision.handoffs, strict=True):
        matched = tuple(
            replace(failure, words=words)
            for failure in failures
            if matcher and (words := matcher.match(clause, failure.input))
        )
        found.append(NewExclusion(clause, matched, *((handoff.name, handoff.state) if handoff else ())))
    return tuple(found)


def _failure(step: Step, case: Tracked, first: FirstFailure) -> Failure:
    prior = step.prior.get(case)
    failed_last_time = prior is not None and not prior.passed and prior.should_trigger
    shown = prior if prior and failed_last_time else first.outcome
    return Failure(
        case=shown.case,
        input=shown.input,
        prior=failed_last_time,
        anticipated=_came_first(step, first),
        first_failed=first.outcome.time,
        label=first.label,
        reason=shown.reason,
        source=shown.source,
    )


def _came_first(step: Step, first: FirstFailure) -> bool:
    """Between two commits their order decides, since a rebase can give both the same time."""
    position = first.trials.run.position
    if position is not None and not first.trials.dated:
        return step.revision.position < position
    return step.moment.time < first.outcome.time
