"""The compact record: activity, outcomes, one honest sentence and one next action."""

from collections import Counter
from collections.abc import Mapping, Sequence

from workbench.analysis.casebook import Tracked
from workbench.analysis.movement import Movement, check_tally, progress_class, tally, unfixed
from workbench.analysis.outcomes import by_run
from workbench.analysis.progress_claims import Results, check_claims
from workbench.analysis.statistics import SIGNIFICANT, sign_test, wilson
from workbench.analysis.steps import SET_ASIDE, Step
from workbench.model.evals import Outcome
from workbench.model.findings import Claim, Progress, ProgressClass
from workbench.text.phrases import NOT_CONFIRMED, cases_named, counted, listed

FEWEST_TELLING_CASES = 6  # with fewer, not even every case flipping reaches that significance
MOST_DOUBTS = 3


class Attempts:
    """Counts the versions made while each case has been failing. Call `advance` for every step, in order."""

    def __init__(self) -> None:
        self.counts: dict[Tracked, int] = {}

    def advance(self, step: Step) -> None:
        tried = int(step.revision.kind == "edited")
        self.counts = {case: self.counts.get(case, 0) + tried for case in unfixed(step)}


def compact_record(
    step: Step, moved: Movement, attempts: Mapping[Tracked, int] | None, unread: Sequence[str]
) -> Progress:
    """`attempts` is None where history is cut off. `unread` are the skill's folders of unreadable evals."""
    kind = progress_class(step, moved)
    before = tally(step.last_measured.outcomes.values()) if step.last_measured else None
    after = tally(step.outcomes.values()) if step.measured else None
    target, failure = _target(step)
    return Progress(
        activity=_activity(step),
        prior=f"{_rates(step.last_measured)} in {step.last_measured.label}"
        if step.last_measured
        else NOT_CONFIRMED,
        current=_current(step, moved),
        kind=kind,
        statement=_statement(kind, step, moved),
        next_action=_next_action(step, failure, unread),
        edits=step.revision.change.edits,
        claims=_claims(step, moved),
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


def _rates(step: Step) -> str:
    count, checks = tally(step.outcomes.values()), check_tally(step.outcomes.values())
    low, high = wilson(count.passed, count.total)
    share = f"{count.passed / count.total:.0%}, 95% interval {low:.0%} to {high:.0%}"
    cases = f"{count.passed} of {count.total} pass ({share})"
    if checks is None:
        return cases
    return f"{cases} and {checks.passed} of {checks.total} checks ({checks.passed / checks.total:.0%})"


def _current(step: Step, moved: Movement) -> str:
    if not step.measured:
        return NOT_CONFIRMED
    same = moved.same_after
    if not same.total:
        return _rates(step)
    shared = counted(same.total, "case")
    return f"{_rates(step)}; of the same {shared}, {same.passed} now and {moved.same_before.passed} before"


def _statement(kind: ProgressClass, step: Step, moved: Movement) -> str:
    if kind == "not_confirmed":
        missing = (
            "there are no earlier results to compare" if step.measured else "this version has no results"
        )
        return f"Progress is not confirmed: {missing}."
    doubts = _doubts(step)
    said = {
        "regressed": f"Worse than before: {cases_named(moved.regressed)} passed, and now failed.",
        "case_fixed": f"Real progress: {_fixed(moved.fixed)}.",
        "coverage_added": f"Coverage grew: {cases_named(moved.covered)} passed on the first run.",
        "scope_restored": f"Scope is restored: {cases_named(moved.restored)}, once excluded, passed again.",
        "uncertainty_reduced": f"Nothing was fixed, but {cases_named(moved.steadied)} gave a stable outcome.",
        "none": "No progress is shown."
        if doubts
        else "No progress: nothing passes that did not pass before.",
    }[kind]
    return " ".join([said, *doubts[:MOST_DOUBTS]])


def _fixed(outcomes: Sequence[Outcome]) -> str:
    """One lucky trial can look like a fix, so the reader is told how many there were."""
    passes, trials = sum(now.passes for now in outcomes), sum(now.passes + now.fails for now in outcomes)
    cases = cases_named([now.case for now in outcomes])
    return f"{cases} failed before, and now passed in {passes} of {counted(trials, 'trial')}"


def _doubts(step: Step) -> list[str]:
    by_reason: dict[str, list[str]] = {}
    for case, reason in step.standing.unearned.items():
        by_reason.setdefault(reason, []).append(step.id_of(case))
    return [
        f"The pass of {cases_named(cases)} cannot be compared with the failure before it: {reason}."
        for reason, cases in by_reason.items()
    ]


def _target(step: Step) -> tuple[Tracked | None, Outcome | None]:
    """The failing case to work on: one that has just regressed, else the one that has failed longest."""
    failing = {case: now for case, now in step.outcomes.items() if now.passed is False}
    regressed = {
        case: now for case, now in failing.items() if case in step.prior and case not in step.standing.before
    }
    just_dropped = step.cases_with("deleted", "skipped", "unrun")
    lingering = {
        case: failing.get(case, then)
        for case, then in unfixed(step).items()
        if case not in step.out_of_play or case in just_dropped
    }
    return next(iter((regressed or lingering or failing).items()), (None, None))


def _next_action(step: Step, failure: Outcome | None, unread: Sequence[str]) -> str:
    if step.revision.kind == "retired":
        return "Check that a sibling has taken over what is still needed."
    if failure:
        return f"Make {'case ' * failure.case.isdigit()}`{failure.case}` pass."
    if step.measured:
        return "Add a case that the skill cannot pass yet."
    if step.cases:
        return f"Run its {counted(len(step.cases), 'case')} with `workbench run`."
    if unread:
        return f"Find out with `workbench doctor` why nothing in {unread[0]} could be read."
    return "Write an eval case for what the skill claims."


def _claims(step: Step, moved: Movement) -> tuple[Claim, ...]:
    texts = [step.message, *step.revision.changelog]
    return check_claims(
        texts, step.revision.name, step.revision.siblings_named, lambda: _results(step, moved)
    )


def _results(step: Step, moved: Movement) -> Results:
    still = unfixed(step)
    errored = {case for case, now in step.outcomes.items() if now.passed is None}
    undecided = errored | step.standing.unearned.keys()
    runs = [[each.outcome for each in run if each.outcome] for run in by_run(step.trials)]
    counts = (count(run) for run in (*runs, list(step.outcomes.values())) for count in (tally, check_tally))
    return Results(
        rates=tuple(count.passed / count.total for count in counts if count and count.total),
        fixed=bool(moved.fixed),
        unfixed=frozenset(then.case for case, then in still.items() if case not in undecided),
        dropped=not (step.cases_with(*SET_ASIDE, "flipped") | errored).isdisjoint(still),
        regressed=bool(moved.regressed),
        comparable=step.last_measured is not None,
    )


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
