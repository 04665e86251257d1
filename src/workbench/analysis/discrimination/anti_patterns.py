"""The seven ways in which a case goes wrong, each with its cause and fix."""

import re
from collections.abc import Mapping
from math import sqrt
from statistics import fmean

from workbench.analysis.discrimination.index import NOISE_BELOW
from workbench.analysis.discrimination.lift import lift
from workbench.analysis.discrimination.measurement import CaseInWindow
from workbench.analysis.discrimination.runs import FEWEST_AGENTS, FEWEST_REPEATS, FEWEST_RUNS
from workbench.analysis.discrimination.statistics import variance_of_mean
from workbench.model.discrimination import AntiPattern, AntiPatternName, Tier

_CAUSE_AND_FIX: dict[AntiPatternName, tuple[str, str]] = {
    "noisy": (
        "Chance moves the score more than ability does.",
        "Pin what varies between runs (fixtures, network, time limits) and grade with definite checks.",
    ),
    "underspecified": (
        "The prompt leaves agents without enough to start on.",
        "Supply the missing files and say what a finished answer looks like.",
    ),
    "broken": (
        "Either the case cannot be passed as written, or the skill has a real gap here.",
        "Solve it yourself. If you can, mend the skill; if not, mend the fixture or the checks.",
    ),
    "one_trick": (
        "One insight decides the whole score.",
        "Split the task into steps that earn credit separately.",
    ),
    "non_discriminative": (
        "The case asks for nothing that a stronger agent does better.",
        "Add a requirement that takes judgement, or knowledge that only the skill has.",
    ),
    "ambiguous": (
        "The rubric leaves room for different readings.",
        "Replace matters of opinion with criteria that can be observed, and give an example of each score.",
    ),
    "memorised": (
        "The case or its answer may have reached the newer models' training data.",
        "Run a fresh variant with other names and data. If the gain goes, replace the case.",
    ),
}

_WIDE_SPREAD = 10
_UNSTABLE_BELOW = 0.5  # Kendall's tau, and the share of runs whose judges agree
_REFERENCE_NEEDS = 70
_ALIKE_WITHIN = 5
_CLEAR_GAP = 10
_ABANDONED_SHARE = 0.3
# Matched against the archetype and the start of the reason, in lower case.
_ABANDONED = re.compile(
    r"abandon|g[ai]ve[ _-]up|\b(?:no|not|never)[ _-]attempt|clarifying[ _-]question|for[ _-]clarification"
)


def anti_patterns(measured: CaseInWindow, memorised: str | None) -> tuple[AntiPattern, ...]:
    """`memorised` is the evidence for the one pattern that takes several windows to see."""
    if len(measured.runs.rows) < FEWEST_RUNS:
        return ()
    evidence: Mapping[AntiPatternName, str | None] = {
        "noisy": _noisy(measured),
        "underspecified": _underspecified(measured),
        "broken": _broken(measured),
        "one_trick": _one_trick(measured),
        "non_discriminative": _non_discriminative(measured),
        "ambiguous": _ambiguous(measured),
        "memorised": memorised,
    }
    return tuple(AntiPattern(name, seen, *_CAUSE_AND_FIX[name]) for name, seen in evidence.items() if seen)


def _noisy(measured: CaseInWindow) -> str | None:
    spread = measured.runs.spread
    if spread is None or spread < _WIDE_SPREAD:
        return None
    tiers, repeats = measured.components["tier_separation"].raw, measured.components["repeat_stability"].raw
    varies = f"Scores vary by {spread:.0f} points"
    if tiers is not None:
        return (
            f"{varies} but do not follow the agents' ratings (r {tiers:.2f})."
            if tiers < NOISE_BELOW
            else None
        )
    if repeats is not None and repeats < _UNSTABLE_BELOW:
        return f"{varies} and the agents change places between trials (tau {repeats:.2f})."
    return None


def _underspecified(measured: CaseInWindow) -> str | None:
    runs = measured.runs
    told = (f"{row.archetype or ''} {(row.reason or '')[:200]}".lower() for row in runs.failures)
    abandoned = sum(1 for text in told if _ABANDONED.search(text))
    if abandoned < max(FEWEST_REPEATS, _ABANDONED_SHARE * len(runs.rows)):
        return None
    return f"{abandoned} of {len(runs.rows)} runs were abandoned at the start."


def _broken(measured: CaseInWindow) -> str | None:
    reference = next((agent for agent in measured.agents.values() if agent.reference), None)
    if reference is None or reference.mean >= _REFERENCE_NEEDS:
        return None
    if reference.runs < FEWEST_REPEATS and len(measured.agents) < FEWEST_AGENTS:
        return None
    return f"The reference agent, {reference.name}, scores {int(reference.mean)}, below {_REFERENCE_NEEDS}."


def _one_trick(measured: CaseInWindow) -> str | None:
    humps = measured.runs.humps
    return humps and f"Scores cluster at {humps[0]:.0f} and {humps[1]:.0f} with nothing between."


def _non_discriminative(measured: CaseInWindow) -> str | None:
    runs = measured.runs
    if len(runs.scores) < 2:
        return None
    lowest, highest = min(runs.all_scores), max(runs.all_scores)
    if highest - lowest < _ALIKE_WITHIN:
        return f"Every agent scores about {fmean(runs.all_scores):.0f} in every run."
    lower: Tier = "average" if _scores_of(measured, "average") else "weak"
    strong, others = _scores_of(measured, "strong"), _scores_of(measured, lower)
    if min(len(strong), len(others)) < 2:
        return None
    # Means that agree by luck are noise, not likeness, so they must also be known to that precision.
    error = sqrt(variance_of_mean(strong) + variance_of_mean(others))
    if max(abs(fmean(strong) - fmean(others)), error) >= _ALIKE_WITHIN:
        return None
    if (gain := lift(runs)) and gain.beyond_noise and gain.points >= _CLEAR_GAP:
        return None  # it tells having the skill from lacking it, which is what a skill's eval is for
    return f"Strong agents score {fmean(strong):.0f} and {lower} ones {fmean(others):.0f}."


def _scores_of(measured: CaseInWindow, tier: Tier) -> list[float]:
    members = [key for key, agent in measured.agents.items() if agent.tier == tier]
    return [score for key in members for score in measured.runs.scores[key]]


def _ambiguous(measured: CaseInWindow) -> str | None:
    agreed = measured.components["judge_agreement"].raw
    if agreed is None or agreed > _UNSTABLE_BELOW:
        return None
    return f"Judges differ by more than 10 points on {1 - agreed:.0%} of runs."
