"""A skill's timeline replayed: for each revision, its suite, its outcomes and what was known before."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from workbench.analysis.arms.pool import Pool
from workbench.analysis.casebook import CaseBook, CaseEvent, Tracked
from workbench.analysis.outcomes import Trials, join
from workbench.analysis.placement import Calendar, place_runs
from workbench.analysis.recorded import measured, recorded_trials
from workbench.analysis.standing import Standing
from workbench.model.evals import Case, Outcome, SuiteChange
from workbench.model.history import UNCOMMITTED
from workbench.model.runs import NO_SKILL, Measurement
from workbench.model.scope import Outline
from workbench.model.timeline import Moment, Revision, Timeline
from workbench.text.testimony import message_quote
from workbench.text.words import words

SET_ASIDE = ("deleted", "skipped", "moved", "unrun")
EASED = ("flipped", "reworded", "loosened", "altered")


class FirstFailure(Struct, frozen=True):
    trials: Trials
    outcome: Outcome
    label: str


class Step(Struct):
    revision: Revision
    moment: Moment
    label: str
    outline: Outline
    previous: "Step | None"
    under_review: bool  # it is the change of a pull request, and has not stood on the base
    cases: Mapping[Tracked, Case]
    events: list[CaseEvent]
    trials: list[Trials]
    prior: Mapping[Tracked, Outcome]  # the latest pass or fail in any earlier version
    last_measured: "Step | None"
    outcomes: Mapping[Tracked, Outcome] = {}  # in this version, errors included
    measurements: Sequence[tuple[Tracked | None, Measurement]] = ()
    compared: Mapping[Tracked, Measurement] = {}  # run on the old skill and the new
    left_out: Sequence[
        Tracked
    ] = ()  # measured before, and skipped or missing in a run of most of their suite
    unmeasured: frozenset[Tracked] = frozenset()  # known before this version, with no prior outcome
    # The judge fills in these two, since a pass can be weighed only once the edit has been read.
    standing: Standing = Standing()
    out_of_play: frozenset[Tracked] = frozenset()  # measured once, but set aside since

    @property
    def measured(self) -> bool:
        return any(outcome.passed is not None for outcome in self.outcomes.values())

    @property
    def message(self) -> str:
        """Of a change of several commits, only what those that touched this skill say."""
        own = self.revision.messages
        return self.moment.message if own is None else "\n\n".join(own)

    @property
    def quote(self) -> str:
        """Where the author speaks of failing tests, if anywhere."""
        return message_quote(self.message) or next(iter(self.revision.remarks), "")

    @property
    def edited(self) -> bool:
        return self.previous is not None and self.previous.revision.own != self.revision.own

    def cases_with(self, *kinds: str) -> set[Tracked]:
        return {case for case, change in self.events if change.change in kinds}

    def passes(self, case: Tracked) -> bool:
        return case in self.outcomes and self.outcomes[case].passed is True

    def last_passed(self, case: Tracked) -> bool:
        """Whether its latest verdict, in this version or before, is a pass."""
        latest = _known_after(self).get(case)
        return bool(latest and latest.passed)

    def id_of(self, case: Tracked) -> str:
        known = self.cases.get(case) or (self.previous.cases.get(case) if self.previous else None)
        seen = self.outcomes.get(case) or self.prior.get(case)
        return known.id if known else seen.case if seen else case.identity.id

    def earlier_cases(self) -> dict[Tracked, Case]:
        """The suite before this version, with the cases that only results define."""
        from_results = {
            case: Case(then.case, then.input, then.should_trigger)
            for case, then in self.prior.items()
            if not case.definition
        }
        return {**from_results, **(self.previous.cases if self.previous else {})}


class Replay(Struct):
    steps: list[Step] = []
    first_failures: dict[Tracked, FirstFailure] = {}  # of should-trigger cases


def replay(
    timeline: Timeline,
    calendar: Calendar,
    pass_score: float,
    pool: Pool | None = None,
    under_review: int | None = None,
) -> Replay:
    """`under_review` is the position of a pull request's change."""
    done, book, runs = Replay(), CaseBook(), place_runs(timeline, calendar)
    previous: Step | None = None
    for index, revision in enumerate(timeline.revisions):
        events = book.redefine(revision.definitions, revision.departures)
        step = Step(
            revision=revision,
            moment=calendar.moments[revision.position],
            label=_label(revision, previous, calendar),
            outline=revision.outline or (previous.outline if previous else timeline.outline),
            previous=previous,
            under_review=under_review is not None and revision.position >= under_review,
            cases=book.cases,
            events=events,
            trials=join(runs[index], book, revision.own, pass_score) if index in runs else [],
            prior=_known_after(previous) if previous else {},
            last_measured=previous and (previous if previous.measured else previous.last_measured),
        )
        step.left_out = list(_left_out(step, book))
        if pool and revision.kind != "retired" and pool.has(revision.own):
            _add_recorded(step, pool)
        step.outcomes = _latest_outcomes(step, done.first_failures)
        step.events += _changed_in_results(step)
        if previous:
            met = previous.cases_with("added") | previous.outcomes.keys()
            step.unmeasured = (previous.unmeasured | met) - step.prior.keys() if met else previous.unmeasured
        done.steps.append(step)
        previous = step
    return done


def _add_recorded(step: Step, pool: Pool) -> None:
    """Trials belong to the first version in a row that has their content."""
    revision, before = step.revision, step.previous
    same = before.cases if before and not step.edited else {}
    changed = step.cases_with("tightened", *EASED)
    fresh = {case: known for case, known in step.cases.items() if case not in same or case in changed}
    step.trials += recorded_trials(
        pool, revision.own, fresh, revision.position if step.under_review else None
    )
    owns = before.revision.own if before else NO_SKILL, revision.own
    step.measurements = measured(pool, owns, before.cases if before else {}, step.cases)
    step.compared = {
        case: found
        for case, found in step.measurements
        if case
        and before
        and any(found.arms[arm].judged for arm in ("before", "control") if arm in found.arms)
    }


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


def _latest_outcomes(step: Step, first_failures: dict[Tracked, FirstFailure]) -> dict[Tracked, Outcome]:
    """A run that ended in errors does not hide the verdict of the run before it."""
    latest: dict[Tracked, Outcome] = {}
    for trials in step.trials:
        case, outcome = trials.case, trials.outcome
        if outcome is None:
            continue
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


def _changed_in_results(step: Step) -> Iterator[CaseEvent]:
    """Where no file defines a case, its rows are all the definition that it has."""
    for case, now in step.outcomes.items():
        then = step.prior.get(case)
        if case.definition or then is None:
            continue
        before, after = (Case(side.case, side.input, side.should_trigger) for side in (then, now))
        if then.should_trigger and not now.should_trigger:
            yield case, SuiteChange(now.case, "flipped", now.source.path, before, after)
        if then.input and now.input and words(then.input) != words(now.input):
            yield case, SuiteChange(now.case, "reworded", now.source.path, before, after)


def _left_out(step: Step, book: CaseBook) -> Iterator[Tracked]:
    """A run of one or two cases says nothing of the others."""
    ran = {trials.case for trials in step.trials if trials.outcome}
    skipped = {trials.case for trials in step.trials if trials.skipped}
    covered: dict[tuple[bool, str], bool] = {}
    for case in [case for case in step.prior if case not in ran] if step.trials else ():
        where = case.defined, case.identity.path
        if where not in covered:
            suite = [
                each for each in book.suite_of(case) if not (each.definition and each.definition.skipped)
            ]
            covered[where] = 2 * len(ran.intersection(suite)) > len(suite)
        if case in skipped or covered[where]:
            yield case
