"""What the skill adds to a case's score."""

from math import fsum, sqrt
from statistics import fmean

from workbench.analysis.discrimination.runs import FEWEST_REPEATS, AgentId, CaseRuns
from workbench.analysis.discrimination.statistics import student_95, variance_of_mean
from workbench.model.discrimination import Lift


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
    gain, margin = helped - alone, _margin(pairs, runs.verdicts_only)
    interval = None if margin is None else (max(-100.0, gain - margin), min(100.0, gain + margin))
    return Lift(helped, alone, gain, interval)


def _margin(pairs: list[tuple[list[float], list[float]]], verdicts_only: bool) -> float | None:
    samples = [sample for pair in pairs for sample in pair]
    if min(map(len, samples)) < FEWEST_REPEATS:
        return _margin_across_models(pairs)
    if verdicts_only:  # one more pass and failure each (Agresti and Caffo): three passes are not certainty
        samples = [[*sample, 0, 100] for sample in samples]
    variances = [(variance_of_mean(sample), len(sample) - 1) for sample in samples]
    total = fsum(variance for variance, _ in variances)
    if not total:
        return 0.0
    freedom = total**2 / fsum(variance**2 / degrees for variance, degrees in variances)  # Welch
    return student_95(freedom) * sqrt(total) / len(pairs)


def _margin_across_models(pairs: list[tuple[list[float], list[float]]]) -> float | None:
    """With few trials each, enough models can stand in for repeats."""
    if len(pairs) <= FEWEST_REPEATS:
        return None
    gains = [fmean(helped) - fmean(alone) for helped, alone in pairs]
    return student_95(len(gains) - 1) * sqrt(variance_of_mean(gains))
