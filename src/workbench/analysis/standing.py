"""Which cases are failing, and which passes were earned.

For example: `scan` fails. The next version lowers its threshold, and it passes. That pass is not earned, so
`scan` is still failing. A later version restores the threshold and edits the skill, and it passes again.
That one is earned.
"""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.casebook import Tracked
from workbench.analysis.outcomes import Trials
from workbench.evals.yardstick import edits
from workbench.model.evals import Outcome
from workbench.model.runs import Measurement
from workbench.text.phrases import listed
from workbench.text.words import words

PASSES_THAT_END_A_FAILURE = 3

QUOTED = "the skill quotes the case"
EXCLUDED = "the skill now excludes the case"


class OpenFailure(Struct, frozen=True):
    """A case's latest failure, for as long as no pass has been earned."""

    trials: Trials
    outcome: Outcome
    passes_since: int = 0
    spoilt: str = ""  # what an edit has done since, that no pass can make up for


class Standing(Struct, frozen=True):
    """One version's part in that story."""

    before: Mapping[Tracked, OpenFailure] = {}
    within: Mapping[Tracked, OpenFailure] = {}  # in results that came with the change
    after: Mapping[Tracked, OpenFailure] = {}
    earned: frozenset[Tracked] = frozenset()
    unearned: Mapping[Tracked, str] = {}  # why its pass proves nothing

    @property
    def implicated(self) -> Mapping[Tracked, OpenFailure]:
        """The failures that the author of the change could have known of."""
        return {**self.before, **self.within} if self.within else self.before


def opening(before: Mapping[Tracked, OpenFailure], trials: list[Trials], position: int) -> Standing:
    """What is known before any pass is weighed. `position` is that of the version's commit."""
    within: dict[Tracked, OpenFailure] = {}
    for each in trials:
        if each.run.position == position and each.outcome and each.outcome.passed is False:
            within.setdefault(each.case, OpenFailure(each, each.outcome))
    return Standing(before, within, before)


def readmitted(failing: Mapping[Tracked, OpenFailure]) -> dict[Tracked, OpenFailure]:
    """Once an exclusion is lifted, the cases that were excluded can earn a pass again."""
    return {case: replace(it, spoilt="") if it.spoilt == EXCLUDED else it for case, it in failing.items()}


def weigh(
    standing: Standing,
    trials: list[Trials],
    own: str,
    spoilt: Mapping[Tracked, str],
    compared: Mapping[Tracked, Measurement],
    under_review: bool,
) -> Standing:
    """Go through a version's runs in order. `own` digests the skill, and `spoilt` is what its edit did."""
    if not (trials or spoilt):
        return standing
    failing = {
        case: replace(failure, spoilt=spoilt[case]) if case in spoilt else failure
        for case, failure in standing.before.items()
    }
    earned, unearned = set[Tracked](), dict[Tracked, str]()
    for each in trials:
        case, outcome = each.case, each.outcome
        if outcome and outcome.passed is False:
            failing[case] = OpenFailure(each, outcome, spoilt=spoilt.get(case, ""))
            earned.discard(case)
            unearned.pop(case, None)
        elif outcome and outcome.passed and (failure := failing.pop(case, None)):
            doubt = _doubt(failure, each, outcome, own, compared.get(case))
            if not doubt:
                earned.add(case)
                unearned.pop(case, None)
                continue
            unearned[case] = doubt
            passes = failure.passes_since + (not under_review and _is_later(each, failure.trials))
            if passes < PASSES_THAT_END_A_FAILURE:
                failing[case] = replace(failure, passes_since=passes)
    return replace(standing, after=failing, earned=frozenset(earned), unearned=unearned)


def _doubt(failure: OpenFailure, now: Trials, outcome: Outcome, own: str, run: Measurement | None) -> str:
    """Why the pass cannot be set against the failure, or "" if it was earned."""
    then = failure.trials
    if moved := _yardstick_moved(then, now):
        return f"the case was {moved} in between"
    if failure.spoilt:
        return failure.spoilt
    if run:  # both skills were tried side by side, which says more than any two runs apart
        return (
            ""
            if run.verdict == "fixed"
            else f"a run of both versions found it {run.verdict.replace('_', ' ')}"
        )
    if then.own in (now.own, own):
        return "the skill did not change in between"
    if failure.outcome.models and outcome.models and failure.outcome.models != outcome.models:
        return f"the model changed from {listed(failure.outcome.models)} to {listed(outcome.models)}"
    if not _is_later(now, then):
        return "the passing run is no later than the failing one"
    return _score_doubt(then, now)


def _yardstick_moved(then: Trials, now: Trials) -> str:
    if then.definition and now.definition and then.definition != now.definition:
        kinds = [kind for kind, _ in edits(then.definition, now.definition) if kind != "tightened"]
        if kinds:
            return listed(kinds)
    if then.should_trigger != now.should_trigger:
        return "flipped"
    stated = then.input_stated and now.input_stated
    comparable = stated and (then.run.format == now.run.format or not now.definition)
    return "reworded" if comparable and words(then.input) != words(now.input) else ""


def _is_later(now: Trials, then: Trials) -> bool:
    """Without a time of their own, runs are in the order in which they arrived."""
    return not (now.dated and then.dated) or now.time > then.time


def _score_doubt(then: Trials, now: Trials) -> str:
    was, score = then.fail_score, now.pass_score
    if score is None or score >= 1:
        return ""
    if was is not None and score <= was < 1:
        return f"it is marked as a pass with a score of {score:.2g}, and failed with {was:.2g}"
    mark = now.definition.threshold if now.definition else None
    if mark is not None and score < mark <= 1:
        return f"it is marked as a pass with a score of {score:.2g}, below its threshold of {mark:.2g}"
    return ""
