"""A version's edit, held against its cases: what it gives up, what it quotes, and so which passes count."""

from collections.abc import Callable, Collection, Iterator, Mapping
from posixpath import dirname, relpath

from msgspec.structs import replace

from workbench.analysis import standing
from workbench.analysis.casebook import CaseEvent, Tracked
from workbench.analysis.failures import GivenUp, given_up
from workbench.analysis.leaks import leaks_of
from workbench.analysis.matching import ChangedText
from workbench.analysis.steps import SET_ASIDE, FirstFailure, Step
from workbench.model.evals import Case, SuiteChange
from workbench.model.findings import Leak


def weigh_edit(
    step: Step,
    ever_failed: Mapping[Tracked, FirstFailure],
    text: Callable[[str], str],
    skill_names: Collection[str],
) -> tuple[GivenUp, dict[Tracked, Leak]]:
    """Also settles the step's `standing`, `out_of_play` and `events`, so steps must come in order."""
    revision = step.revision
    before = step.previous.standing.after if step.previous else {}
    if revision.change.exclusions_removed:
        before = standing.readmitted(before)
    step.standing = standing.opening(before, step.trials, revision.position)
    changed = _changed_texts(step, text) if step.standing.implicated else []
    lost, leaks = given_up(step, ever_failed, changed, skill_names), leaks_of(step, changed)
    spoilt = dict.fromkeys(lost.barred, standing.EXCLUDED) | dict.fromkeys(leaks, standing.QUOTED)
    step.standing = standing.weigh(
        step.standing, step.trials, revision.own, spoilt, step.compared, step.under_review
    )
    if step.prior or step.standing.within:
        _mark_events(step)
    return lost, leaks


def _changed_texts(step: Step, text: Callable[[str], str]) -> list[ChangedText]:
    revision = step.revision
    if step.previous is None or revision.kind == "retired":
        return []
    return [
        ChangedText(
            "" if file.path == revision.path else relpath(file.path, dirname(revision.path) or "."),
            *(text(blob) if blob else "" for blob in (file.old, file.new)),
        )
        for file in revision.files
    ]


def _mark_events(step: Step) -> None:
    """Add the failing cases that the results leave out, and mark each change to a failing case."""
    earlier = step.previous.out_of_play if step.previous else frozenset()
    set_aside = (earlier - step.cases_with("added", "restored")) | step.cases_with(*SET_ASIDE)
    step.out_of_play = set_aside - step.outcomes.keys()
    step.events += _unrun(step)
    step.out_of_play |= step.cases_with("unrun")
    step.events = [
        (case, replace(change, was_failing=_was_failing(step, case))) for case, change in step.events
    ]


def _unrun(step: Step) -> Iterator[CaseEvent]:
    for case in step.left_out:
        if case in step.standing.before and case not in step.outcomes and case not in step.out_of_play:
            then = step.standing.before[case].outcome
            before = Case(then.case, then.input, then.should_trigger)
            path = step.trials[-1].run.path
            yield case, SuiteChange(then.case, "unrun", path, before, None, "left out of the results")


def _was_failing(step: Step, case: Tracked) -> bool | None:
    """A failure under the changed yardstick itself is what the change revealed, not what it hid."""
    within = step.standing.within.get(case)
    if case in step.standing.before or (within and within.trials.definition != step.cases.get(case)):
        return True
    return False if case in step.prior else None
