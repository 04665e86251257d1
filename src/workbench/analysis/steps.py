"""A skill's timeline replayed: for each revision, its suite, its outcomes and what was known before."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from workbench.analysis.casebook import CaseBook, CaseEvent, Tracked
from workbench.analysis.outcomes import Trials, join, outcome_of, status_of
from workbench.analysis.placement import Calendar, place_runs
from workbench.model.discrimination import Window
from workbench.model.evals import Case, Outcome, SuiteChange
from workbench.model.history import UNCOMMITTED
from workbench.model.scope import Outline
from workbench.model.timeline import Moment, Revision, Timeline

_OUT_OF_PLAY = ("deleted", "skipped", "moved", "unrun")


@dataclass(frozen=True, slots=True)
class FirstFailure:
    trials: Trials
    outcome: Outcome
    label: str


@dataclass(slots=True)
class Step:
    revision: Revision
    moment: Moment
    label: str
    outline: Outline
    case_count: int
    events: list[CaseEvent]
    trials: list[Trials]
    outcomes: Mapping[Tracked, Outcome]  # in this version, errors included
    prior: Mapping[Tracked, Outcome]  # the latest pass or fail in any earlier version
    last_measured: "Step | None"
    out_of_play: frozenset[Tracked] = frozenset()  # measured once, but deleted, skipped or left out since
    unmeasured: frozenset[Tracked] = frozenset()  # known before this version, with no prior outcome

    @property
    def measured(self) -> bool:
        return any(outcome.passed is not None for outcome in self.outcomes.values())

    def cases_with(self, *kinds: str) -> set[Tracked]:
        return {case for case, change in self.events if change.change in kinds}

    def passes(self, case: Tracked) -> bool:
        return case in self.outcomes and self.outcomes[case].passed is True


@dataclass(slots=True)
class Replay:
    steps: list[Step] = field(default_factory=list)
    first_failures: dict[Tracked, FirstFailure] = field(default_factory=dict)  # of should-trigger cases


def replay(timeline: Timeline, calendar: Calendar, pass_score: float) -> Replay:
    done, book, runs = Replay(), CaseBook(), place_runs(timeline, calendar)
    previous: Step | None = None
    for index, revision in enumerate(timeline.revisions):
        events = book.redefine(revision.definitions, revision.departures)
        step = Step(
            revision=revision,
            moment=calendar.moments[revision.position],
            label=_label(revision, previous, calendar),
            outline=revision.outline or (previous.outline if previous else timeline.outline),
            case_count=book.size,
            events=events,
            trials=join(runs.get(index, ()), book),
            outcomes={},
            prior=_known_after(previous) if previous else {},
            last_measured=previous and (previous if previous.measured else previous.last_measured),
        )
        step.outcomes = _latest_outcomes(step, pass_score, done.first_failures)
        _compare_with_prior(step, previous)
        done.steps.append(step)
        previous = step
    return done


def windows(steps: Sequence[Step], pass_score: float) -> dict[int, Window]:
    """The rows of each step that has some, by its index, under the ids that the cases have now."""
    ids = window_ids(steps)
    return {
        index: Window(
            step.label,
            step.moment.time,
            tuple(
                replace(
                    row,
                    case=ids[trials.case],
                    status=status_of(row, pass_score),
                    input=trials.input,
                    time=row.time or trials.time,
                    run=trials.name,
                )
                for trials in step.trials
                for row in trials.rows
            ),
        )
        for index, step in enumerate(steps)
        if step.trials
    }


def window_ids(steps: Sequence[Step]) -> dict[Tracked, str]:
    ids: dict[Tracked, str] = {}
    uses: dict[str, int] = {}
    for case in dict.fromkeys(trials.case for step in reversed(steps) for trials in step.trials):
        id = case.identity.id
        uses[id] = uses.get(id, 0) + 1
        ids[case] = id if uses[id] == 1 else f"{id}#{uses[id]}"
    return ids


def _label(revision: Revision, previous: Step | None, calendar: Calendar) -> str:
    declared = revision.outline and revision.outline.version
    if declared and (previous is None or declared != previous.outline.version):
        return declared
    if tags := calendar.tags_at(revision.position):
        return next((tag for tag in tags if revision.name in tag), tags[0])
    commit = calendar.moments[revision.position].commit
    return "worktree" if commit == UNCOMMITTED else commit[:7]


def _known_after(step: Step) -> Mapping[Tracked, Outcome]:
    decided = {case: outcome for case, outcome in step.outcomes.items() if outcome.passed is not None}
    return {**step.prior, **decided} if decided else step.prior


def _latest_outcomes(
    step: Step, pass_score: float, first_failures: dict[Tracked, FirstFailure]
) -> dict[Tracked, Outcome]:
    """A run that ended in errors does not hide the verdict of the run before it."""
    latest: dict[Tracked, Outcome] = {}
    for trials in step.trials:
        outcome = outcome_of(trials, pass_score)
        if outcome is None:
            continue
        case = trials.case
        if outcome.passed is not None or case not in latest:
            latest[case] = outcome
        earlier = first_failures.get(case)
        if (
            outcome.passed is False
            and outcome.should_trigger
            and not (earlier and earlier.outcome.time <= outcome.time)
        ):
            first_failures[case] = FirstFailure(trials, outcome, step.label)
    return latest


def _compare_with_prior(step: Step, previous: Step | None) -> None:
    """Add what only the results reveal to the step's suite changes, and mark those of failing cases."""
    if previous:
        met = previous.cases_with("added") | previous.outcomes.keys()
        step.unmeasured = (previous.unmeasured | met) - step.prior.keys() if met else previous.unmeasured
    if not step.prior:
        return
    out_of_play = (previous.out_of_play if previous else frozenset()) - step.cases_with("added", "restored")
    step.out_of_play = (out_of_play | step.cases_with(*_OUT_OF_PLAY)) - step.outcomes.keys()
    step.events += [*_changed_in_results(step), *_unrun(step)]
    step.out_of_play |= step.cases_with("unrun")
    step.events = [
        (case, replace(change, was_failing=not step.prior[case].passed) if case in step.prior else change)
        for case, change in step.events
    ]


def _changed_in_results(step: Step) -> Iterator[CaseEvent]:
    """Where no file defines a case, its rows are all the definition that it has."""
    for case, now in step.outcomes.items():
        then = step.prior.get(case)
        if case.definition or then is None:
            continue
        before, after = (Case(side.case, side.input, side.should_trigger) for side in (then, now))
        if then.should_trigger and not now.should_trigger:
            yield case, SuiteChange(now.case, "flipped", now.source.path, before, after)
        if then.input and now.input and then.input.split() != now.input.split():
            yield case, SuiteChange(now.case, "reworded", now.source.path, before, after)


def _unrun(step: Step) -> Iterator[CaseEvent]:
    runs = [trials.run for trials in step.trials if any(row.arm == "with_skill" for row in trials.rows)]
    for case, then in step.prior.items() if runs else ():
        if not then.passed and case not in step.outcomes and case not in step.out_of_play:
            before = Case(then.case, then.input, then.should_trigger)
            yield (
                case,
                SuiteChange(then.case, "unrun", runs[-1].path, before, None, "left out of the results"),
            )
