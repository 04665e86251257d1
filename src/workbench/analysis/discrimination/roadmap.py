"""Whether passing a case would prove anything."""

from collections.abc import Iterable, Mapping

from workbench.analysis.discrimination.runs import FEWEST_REPEATS, FEWEST_RUNS
from workbench.analysis.matching import similarity
from workbench.model.discrimination import CaseQuality

NEAR_COPY_FROM = 0.75
_EASY_FROM = 90


def roadmap_warnings(
    case_id: str, input: str, qualities: Iterable[CaseQuality], other_inputs: Mapping[str, str]
) -> list[str]:
    """Reasons to doubt a roadmap's case. `other_inputs` maps the skill's case ids to their inputs."""
    quality = next((each for each in qualities if each.case == case_id), None)
    warnings = [_near_copy(case_id, input, other_inputs)]
    if quality is None or not quality.runs:
        warnings.append(f"{case_id} is not yet measured: it has no results.")
    else:
        warnings.append(_trivial(quality) or quality.quarantine or _weak(quality))
    return [warning for warning in warnings if warning]


def _near_copy(case_id: str, input: str, others: Mapping[str, str]) -> str | None:
    likeness = {other: similarity(input, others[other]) for other in sorted(others) if other != case_id}
    nearest = max(likeness, key=likeness.__getitem__, default=None)
    if nearest is None or likeness[nearest] < NEAR_COPY_FROM:
        return None
    return f"{case_id} is a near copy of {nearest}: their words are {likeness[nearest]:.0%} alike."


def _trivial(quality: CaseQuality) -> str | None:
    agents = quality.agents
    if len(agents) > 1 and quality.runs >= FEWEST_RUNS and all(agent.mean >= _EASY_FROM for agent in agents):
        return f"{quality.case} is trivial: every agent scores {_EASY_FROM} or more."
    unaided = [agent for agent in agents if agent.arm == "without_skill"]
    if sum(agent.runs for agent in unaided) >= FEWEST_REPEATS and all(
        agent.mean >= _EASY_FROM for agent in unaided
    ):
        return f"{quality.case} is trivial: agents score {_EASY_FROM} or more without the skill."
    return None


def _weak(quality: CaseQuality) -> str | None:
    if quality.grade is None:
        return f"{quality.case} is not yet measured well enough. {quality.summary}"
    return (
        f"{quality.case} would prove little. {quality.summary}" if quality.grade in ("C", "Reject") else None
    )
