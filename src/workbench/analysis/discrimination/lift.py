"""What the skill adds to a case's score."""

from math import fsum, sqrt
from statistics import fmean

from workbench.analysis.discrimination.runs import FEWEST_AGENTS, FEWEST_REPEATS, AgentId, CaseRuns
from workbench.analysis.discrimination.statistics import student_95, variance_of_mean
from workbench.model.discrimination import Lift

_Pairs = list[tuple[list[float], list[float]]]  # each model's scores with the skill, and without


def lift(runs: CaseRuns) -> Lift | None:
    """Each model is compared with itself, so a strong model that ran in one arm only adds nothing."""
    pairs = [
        (scores, runs.scores[baseline])
        for agent, scores in runs.scores.items()
        if agent.arm == "with_skill" and (baseline := AgentId(agent.model, "without_skill")) in runs.scores
    ]
    if not pairs:
        return None
    helped, alone = fmean(fmean(each) for each, _ in pairs), fmean(fmean(each) for _, each in pairs)
    return Lift(helped, alone, helped - alone, _interval(pairs, helped - alone, runs.verdicts_only))


def _interval(pairs: _Pairs, gain: float, verdicts_only: bool) -> tuple[float, float] | None:
    repeated = all(len(sample) >= FEWEST_REPEATS for pair in pairs for sample in pair)
    if not repeated and len(pairs) < FEWEST_AGENTS:
        return None
    if not repeated:  # with few trials each, enough models stand in for repeats
        margin = student_95(len(pairs) - 1) * sqrt(variance_of_mean(_gains(pairs)))
        return max(-100.0, gain - margin), min(100.0, gain + margin)
    if verdicts_only:  # one more pass and failure each (Agresti and Caffo): three passes are not certainty
        pairs = [([*helped, 0, 100], [*alone, 0, 100]) for helped, alone in pairs]
    centre, margin = fmean(_gains(pairs)), _welch_margin(pairs)
    return max(-100.0, min(gain, centre - margin)), min(100.0, max(gain, centre + margin))


def _gains(pairs: _Pairs) -> list[float]:
    return [fmean(helped) - fmean(alone) for helped, alone in pairs]


def _welch_margin(pairs: _Pairs) -> float:
    variances = [(variance_of_mean(sample), len(sample) - 1) for pair in pairs for sample in pair]
    total = fsum(variance for variance, _ in variances)
    if not total:
        return 0.0
    freedom = total**2 / fsum(variance**2 / degrees for variance, degrees in variances)
    return student_95(freedom) * sqrt(total) / len(pairs)
