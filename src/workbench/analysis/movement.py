"""How the cases moved in one version, compared case by case with their prior outcomes."""

from collections.abc import Container, Iterable

from msgspec import Struct

from workbench.analysis.casebook import Tracked
from workbench.analysis.matching import Matcher
from workbench.analysis.steps import EASED, SET_ASIDE, Step
from workbench.model.evals import Outcome
from workbench.model.findings import ProgressClass, Tally


class Movement(Struct):
    """Lists of case ids, but for `fixed`."""

    newly_passing: list[str] = []
    regressed: list[str] = []
    fixed: list[Outcome] = []
    covered: list[str] = []  # new, and passing
    restored: list[str] = []  # passing in a class that is no longer excluded
    steadied: list[str] = []  # flaky or unmeasured before, stable now
    same_before: Tally = Tally(0, 0)  # over the cases that can be compared
    same_after: Tally = Tally(0, 0)


def movement(step: Step, discounted: Container[Tracked]) -> Movement:
    """A pass of a `discounted` case, one that is quarantined or quoted, is no evidence."""
    moved = Movement()
    if not step.outcomes:
        return moved
    eased, added, compared = step.cases_with(*EASED), step.cases_with("added"), step.compared
    changed = eased | step.cases_with("tightened")
    passed_before = {_wording(then) for then in step.prior.values() if then.passed and then.input}
    pairs = []
    for case, now in step.outcomes.items():
        then = step.prior.get(case)
        if now.passed is None or case in eased:
            continue
        if then and (now.passed or case not in changed) and _same_model(then, now):
            pairs.append((then, now))
            if then.passed and not now.passed and case not in compared:
                moved.regressed.append(now.case)
        is_copy = then is None and _wording(now) in passed_before
        if case in discounted or case in step.standing.unearned or is_copy:
            continue
        says_nothing = case in compared and compared[case].verdict not in ("fixed", "covered")
        if now.passed and not says_nothing and (step.last_measured or case in added):
            _count_pass(moved, step, case, now)
        if not now.flaky and (then is None or then.flaky):
            moved.steadied.append(now.case)
    moved.regressed += [found.case for _, found in step.measurements if found.verdict == "broken"]
    moved.same_before = tally(then for then, _ in pairs)
    moved.same_after = tally(now for _, now in pairs)
    moved.restored = _restored(step)
    return moved


def progress_class(step: Step, moved: Movement) -> ProgressClass:
    if not step.measured or step.last_measured is None:
        return "not_confirmed"
    ladder: tuple[tuple[ProgressClass, object], ...] = (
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


def check_tally(outcomes: Iterable[Outcome]) -> Tally | None:
    """None where the format does not count checks."""
    counts = [(outcome.checks_passed, outcome.checks_total) for outcome in outcomes if outcome.checks_total]
    return Tally(*map(sum, zip(*counts, strict=True))) if counts else None


def rose_by_the_suite(step: Step, moved: Movement) -> bool:
    """The pass rate rose, though the same cases did no better, because the suite changed."""
    if step.last_measured is None or not step.outcomes or moved.same_after.passed > moved.same_before.passed:
        return False
    earlier = step.last_measured.outcomes
    before = tally(earlier.values())
    # A case that ended in an error keeps its outcome here: a time-out lifts nobody's pass rate.
    after = tally(
        earlier.get(case, now) if now.passed is None else now for case, now in step.outcomes.items()
    )
    failures = {case for case, then in earlier.items() if then.passed is False}
    relieved = failures & (
        step.out_of_play | step.cases_with(*SET_ASIDE) | set(filter(step.passes, failures))
    )
    padded = any(step.passes(case) and case not in step.prior for case in step.outcomes)
    changed_suite = padded or any(
        not step.passes(case) or case in step.cases_with(*EASED) for case in relieved
    )
    return changed_suite and after.passed * before.total > before.passed * after.total


def unfixed(step: Step) -> dict[Tracked, Outcome]:
    """The cases that were failing before this version and still are, with their failures."""
    standing = step.standing
    return {case: failure.outcome for case, failure in standing.before.items() if case in standing.after}


def _same_model(then: Outcome, now: Outcome) -> bool:
    return not (then.models and now.models) or then.models == now.models


def _wording(outcome: Outcome) -> tuple[str, ...]:
    return tuple(outcome.input.split())


def _count_pass(moved: Movement, step: Step, case: Tracked, now: Outcome) -> None:
    if case in step.standing.before:
        if case in step.standing.earned:
            moved.newly_passing.append(now.case)
            moved.fixed.append(now)
    elif case not in step.prior:
        moved.newly_passing.append(now.case)
        if case not in step.unmeasured:
            moved.covered.append(now.case)


def _restored(step: Step) -> list[str]:
    lifted = step.revision.change.exclusions_removed
    if not lifted or step.last_measured is None:
        return []
    matcher = Matcher(step.last_measured.outline)
    passing = (
        now
        for case, now in step.outcomes.items()
        if now.passed and now.should_trigger and case not in step.standing.unearned
    )
    return [now.case for now in passing if any(matcher.match(exclusion, now.input) for exclusion in lifted)]
