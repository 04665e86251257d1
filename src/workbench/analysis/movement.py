"""How the cases moved in one version, compared case by case with their prior outcomes."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field

from workbench.analysis.casebook import Tracked
from workbench.analysis.matching import Matcher
from workbench.analysis.steps import Step
from workbench.model.evals import Outcome
from workbench.model.findings import ProgressClass, Tally


@dataclass(slots=True)
class Movement:
    """Lists of case ids."""

    newly_passing: list[str] = field(default_factory=list)
    regressed: list[str] = field(default_factory=list)
    fixed: list[str] = field(default_factory=list)
    covered: list[str] = field(default_factory=list)  # new, and passing
    restored: list[str] = field(default_factory=list)  # passing in a class that is no longer excluded
    steadied: list[str] = field(default_factory=list)  # flaky or unmeasured before, stable now
    same_before: Tally = field(default_factory=lambda: Tally(0, 0))  # over the cases that have both outcomes
    same_after: Tally = field(default_factory=lambda: Tally(0, 0))


def movement(step: Step, quarantined: Container[Tracked]) -> Movement:
    moved = Movement()
    if not step.outcomes:
        return moved
    altered, added = step.cases_with("flipped", "reworded"), step.cases_with("added")
    passed_before = {_wording(then) for then in step.prior.values() if then.passed and then.input}
    pairs = []
    for case, now in step.outcomes.items():
        then = step.prior.get(case)
        if now.passed is None or (then and then.should_trigger != now.should_trigger):
            continue
        if then:
            pairs.append((then, now))
        if then and then.passed and not now.passed:
            moved.regressed.append(now.case)
        is_copy = then is None and _wording(now) in passed_before
        if case in altered or case in quarantined or is_copy:
            continue
        if now.passed and not (then and then.passed) and (step.last_measured or case in added):
            _count_new_pass(moved, step, case, now)
        if not now.flaky and (then is None or then.flaky):
            moved.steadied.append(now.case)
    moved.same_before = tally(then for then, _ in pairs)
    moved.same_after = tally(now for _, now in pairs)
    moved.restored = _restored(step)
    return moved


def progress_class(step: Step, moved: Movement) -> ProgressClass:
    if not step.measured or step.last_measured is None:
        return "not_confirmed"
    ladder: tuple[tuple[ProgressClass, list[str]], ...] = (
        ("regressed", moved.regressed),
        ("case_fixed", moved.fixed),
        ("coverage_added", moved.covered),
        ("scope_restored", moved.restored),
        ("uncertainty_reduced", moved.steadied),
    )
    return next((kind for kind, cases in ladder if cases), "none")


def tally(outcomes: Iterable[Outcome]) -> Tally:
    verdicts = [outcome.passed for outcome in outcomes if outcome.passed is not None]
    return Tally(sum(verdicts), len(verdicts))


def headline_rose(step: Step) -> bool:
    """A case that ended in an error keeps its prior outcome here: a time-out lifts nobody's pass rate."""
    if step.last_measured is None:
        return False
    before = tally(step.last_measured.outcomes.values())
    earlier = step.last_measured.outcomes
    after = tally(
        earlier.get(case, now) if now.passed is None else now for case, now in step.outcomes.items()
    )
    return after.passed * before.total > before.passed * after.total and not _only_caught_up(step)


def unfixed(step: Step) -> dict[Tracked, Outcome]:
    """The prior outcomes of cases that failed before and do not pass now, as the cases that they were."""
    return {
        case: then
        for case, then in step.prior.items()
        if not then.passed
        and not (step.passes(case) and step.outcomes[case].should_trigger == then.should_trigger)
    }


def _only_caught_up(step: Step) -> bool:
    """The last run was partial, and this one merely adds back cases that were known to pass."""
    earlier = step.last_measured.outcomes if step.last_measured else {}
    failures_kept = all(case in step.outcomes for case, then in earlier.items() if then.passed is False)
    passing = filter(step.passes, step.outcomes)
    return failures_kept and all(case in step.prior and step.prior[case].passed for case in passing)


def _wording(outcome: Outcome) -> tuple[str, ...]:
    return tuple(outcome.input.split())


def _count_new_pass(moved: Movement, step: Step, case: Tracked, now: Outcome) -> None:
    moved.newly_passing.append(now.case)
    if case in step.prior:
        moved.fixed.append(now.case)
    elif case not in step.unmeasured:
        moved.covered.append(now.case)


def _restored(step: Step) -> list[str]:
    lifted = step.revision.change.exclusions_removed
    if not lifted or step.last_measured is None:
        return []
    matcher = Matcher(step.last_measured.outline)
    passing = (now for now in step.outcomes.values() if now.passed and now.should_trigger)
    return [now.case for now in passing if any(matcher.match(exclusion, now.input) for exclusion in lifted)]
