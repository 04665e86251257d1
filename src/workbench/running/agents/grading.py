"""From an agent's work to the outcome of a case. The judge is paid only when it can change that."""

from collections.abc import Callable, Sequence

from workbench.model.evals import NOT_ACTIVATED, WRONGLY_TRIGGERED, Case
from workbench.running.agents.judge import Ruling
from workbench.running.agents.rubric import Rubric
from workbench.running.agents.work import NotConfirmed, Work


def failure(
    case: Case, rubric: Rubric, work: Work, activated: bool, judge: Callable[[list[str]], Sequence[Ruling]]
) -> str:
    """Why the case fails, or "" if it passes. Raises `NotConfirmed`."""
    if activated != case.should_trigger:
        return NOT_ACTIVATED if case.should_trigger else WRONGLY_TRIGGERED
    unmet = [each for each in rubric.requirements if each.test and not each.test(work)]
    reasons = [f"not met: {each.text}" for each in unmet]
    written = [each for each in rubric.requirements if each.test is None]
    if written and rubric.survives(unmet):
        judged = list(zip(written, judge([each.text for each in written]), strict=True))
        unmet += [each for each, ruling in judged if ruling.met is False]
        reasons += [
            f"not met: {each.text} ({ruling.reason})" for each, ruling in judged if ruling.met is False
        ]
        unsure = [each for each, ruling in judged if ruling.met is None]
        if rubric.survives(unmet) and not rubric.survives([*unmet, *unsure]):
            raise NotConfirmed(f"the judge could not tell: {unsure[0].text}")
    return "" if rubric.survives(unmet) else "; ".join(reasons)
