"""The compact record: activity, outcomes, one honest sentence and one next action."""

from collections import Counter
from collections.abc import Mapping

from workbench.analysis.casebook import Tracked
from workbench.analysis.movement import Movement, progress_class, tally, unfixed
from workbench.analysis.progress_claims import Facts, check_claims
from workbench.analysis.statistics import sign_test, wilson
from workbench.analysis.steps import Step
from workbench.model.evals import Outcome
from workbench.model.findings import Claim, Progress, ProgressClass, Tally
from workbench.text.phrases import NOT_CONFIRMED, counted, listed

SIGNIFICANT = 0.05
FEWEST_TELLING_CASES = 6  # with fewer, not even every case flipping reaches that significance


class Attempts:
    """Counts the versions made while each case has been failing. Call `advance` for every step, in order."""

    def __init__(self) -> None:
        self.counts: dict[Tracked, int] = {}

    def advance(self, step: Step) -> None:
        tried = int(step.revision.kind == "edited")
        self.counts = {case: self.counts.get(case, 0) + tried for case in unfixed(step)}


def compact_record(step: Step, moved: Movement, attempts: Mapping[Tracked, int] | None) -> Progress:
    """`attempts` is None where history is cut off."""
    kind = progress_class(step, moved)
    before = tally(step.last_measured.outcomes.values()) if step.last_measured else None
    after = tally(step.outcomes.values()) if step.measured else None
    target, failure = _target(step)
    return Progress(
        activity=_activity(step),
        prior=f"{_rate(before)} in {step.last_measured.label}"
        if before and step.last_measured
        else NOT_CONFIRMED,
        current=_current(after, moved),
        kind=kind,
        statement=_statement(kind, step, moved),
        next_action=_next_action(step, failure),
        edits=step.revision.change.edits,
        claims=_claims(step, moved, after),
        headline_before=before,
        headline_after=after,
        noise=_noise(step, moved) if before and after else "",
        target_case=failure.case if failure else None,
        attempts=attempts.get(target, 0) if target and attempts is not None else None,
    )


def _activity(step: Step) -> str:
    revision = step.revision
    parts = [] if revision.kind == "edited" else [f"{revision.kind} the skill"]
    for hard_core, zone in ((True, "hard core"), (False, "protective belt")):
        if edited := [edit.part for edit in revision.change.edits if edit.hard_core == hard_core]:
            parts.append(f"edited {listed(edited)} ({zone})")
    kinds = Counter(change.change for _, change in step.events)
    parts += [f"{counted(count, 'case')} {kind}" for kind, count in kinds.items()]
    activity = "; ".join(parts) or "no change to scope, steps or cases"
    return activity[0].upper() + activity[1:]


def _rate(count: Tally) -> str:
    low, high = wilson(count.passed, count.total)
    share = f"{count.passed / count.total:.0%}, 95% interval {low:.0%} to {high:.0%}"
    return f"{count.passed} of {count.total} pass ({share})"


def _current(after: Tally | None, moved: Movement) -> str:
    if after is None:
        return NOT_CONFIRMED
    same = moved.same_after
    if not same.total:
        return _rate(after)
    shared = counted(same.total, "case")
    return f"{_rate(after)}; of the same {shared}, {same.passed} now and {moved.same_before.passed} before"


def _statement(kind: ProgressClass, step: Step, moved: Movement) -> str:
    if kind == "not_confirmed":
        missing = (
            "there are no earlier results to compare" if step.measured else "this version has no results"
        )
        return f"Progress is not confirmed: {missing}."
    return {
        "regressed": f"Worse than before: {listed(moved.regressed)} passed, and now failed.",
        "case_fixed": f"Real progress: {listed(moved.fixed)} failed before, and now passed.",
        "coverage_added": f"Coverage grew: {listed(moved.covered)} passed on the first run.",
        "scope_restored": f"Scope is restored: {listed(moved.restored)}, once excluded, passed again.",
        "uncertainty_reduced": f"Nothing was fixed, but {listed(moved.steadied)} gave a stable outcome.",
        "none": "No progress: nothing passes that did not pass before.",
    }[kind]


def _target(step: Step) -> tuple[Tracked | None, Outcome | None]:
    """The failing case to work on: one that has just regressed, else the one that has failed longest."""
    failing = {case: now for case, now in step.outcomes.items() if now.passed is False}
    regressed = {case: now for case, now in failing.items() if case in step.prior and step.prior[case].passed}
    just_dropped = step.cases_with("deleted", "skipped", "unrun")
    lingering = {
        case: failing.get(case, then)
        for case, then in unfixed(step).items()
        if case not in step.out_of_play or case in just_dropped
    }
    return next(iter((regressed or lingering or failing).items()), (None, None))


def _next_action(step: Step, failure: Outcome | None) -> str:
    if step.revision.kind == "retired":
        return "Check that a sibling has taken over what is still needed."
    if failure:
        return f"Make `{failure.case}` pass."
    if step.measured:
        return "Add a case that the skill cannot pass yet."
    if step.case_count:
        return f"Run its {counted(step.case_count, 'case')} and keep the results."
    return "Write an eval case for what the skill claims."


def _claims(step: Step, moved: Movement, after: Tally | None) -> tuple[Claim, ...]:
    still = unfixed(step)
    errored = {case for case, now in step.outcomes.items() if now.passed is None}
    facts = Facts(
        headline=after,
        fixed=frozenset(moved.fixed),
        unfixed=frozenset(then.case for case, then in still.items() if case not in errored),
        dropped=not step.cases_with("deleted", "skipped", "flipped", "unrun").isdisjoint(still),
        regressed=bool(moved.regressed),
        comparable=step.last_measured is not None,
    )
    texts = [step.moment.message, *step.revision.changelog]
    return check_claims(texts, step.revision.name, step.revision.siblings_named, facts)


def _noise(step: Step, moved: Movement) -> str:
    notes = []
    shared, losses = moved.same_after.total, len(moved.regressed)
    gains = moved.same_after.passed - moved.same_before.passed + losses
    if shared < FEWEST_TELLING_CASES:
        notes.append(
            f"With {counted(shared, 'case')} in common, the runs are too small to show a difference in rate."
        )
    elif gains + losses:
        chance = sign_test(gains, losses)
        side = "beyond" if chance < SIGNIFICANT else "within"
        notes.append(f"{gains} gained and {losses} lost is {side} noise (sign test, p = {chance:.2f}).")
    then, now = _models(step.last_measured), _models(step)
    if then and now and then != now:
        notes.append(f"The model changed from {listed(then)} to {listed(now)}.")
    return " ".join(notes)


def _models(step: Step | None) -> list[str]:
    return sorted({model for outcome in step.outcomes.values() for model in outcome.models}) if step else []
