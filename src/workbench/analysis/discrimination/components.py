"""The eight components of the index, each with its mapping to 0–1."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import fmean

from workbench.analysis.discrimination.runs import FEWEST_AGENTS, FEWEST_REPEATS, FEWEST_RUNS, CaseRuns
from workbench.analysis.discrimination.statistics import kendall, spearman
from workbench.model.discrimination import Component, ComponentName, RatedAgent
from workbench.text.phrases import counted
from workbench.text.words import terms

WEIGHTS: dict[ComponentName, float] = {
    "tier_separation": 0.25,
    "score_variance": 0.15,
    "repeat_stability": 0.15,
    "judge_agreement": 0.10,
    "exploit_resistance": 0.10,
    "novelty_retention": 0.05,
    "failure_diversity": 0.10,
    "learning_signal": 0.10,
}

# (raw, value) corners. Between two the value runs in a straight line; beyond the ends it stays level.
_CURVES: dict[ComponentName, Sequence[tuple[float, float]]] = {
    "tier_separation": ((0, 0), (0.4, 0.3), (0.7, 0.7), (1, 1)),
    "score_variance": ((0, 0), (10, 0.3), (15, 1), (30, 1), (35, 0.3), (50, 0)),
    "repeat_stability": ((0, 0), (0.5, 0.3), (0.8, 0.8), (1, 1)),
    "judge_agreement": ((0, 0), (0.5, 0.3), (0.8, 0.8), (1, 1)),
    "exploit_resistance": ((0, 0), (100, 1)),
    "novelty_retention": ((0, 0), (0.7, 1)),
    "failure_diversity": ((0, 0), (4, 1)),
    "learning_signal": ((0, 0), (1, 1)),
}
_POOR = 0.3
_JUDGES_AGREE_WITHIN = 0.1 + 1e-9  # ten points, of which floats may make a hair more
_ARCHETYPES_WANTED = 4
_SPECIFIC_TERMS = 4
_RETRIES_WANTED = 0.5
_ROUTING_MISS = re.compile(
    r"not (?:activate|trigger)"
)  # says that no grader saw the work, so is not feedback


def tier_separation(agents: Iterable[RatedAgent]) -> Component:
    rated = [(agent.rating, agent.mean) for agent in agents if agent.rating is not None]
    if len(rated) < FEWEST_AGENTS:
        return _missing("tier_separation", f"needs {FEWEST_AGENTS} rated agents, has {len(rated)}")
    ratings, means = zip(*rated, strict=True)
    r = spearman(ratings, means)
    if r is None:
        alike = "score" if len(set(means)) == 1 else "rating"
        return _missing("tier_separation", f"every agent has the same {alike}")
    return _measured("tier_separation", r, f"Spearman r {r:.2f} over {len(rated)} agents")


def score_variance(runs: CaseRuns) -> Component:
    if len(runs.rows) < FEWEST_RUNS:
        return _missing("score_variance", f"needs {FEWEST_RUNS} runs, has {len(runs.rows)}")
    if runs.spread is None:
        needs = f"needs scores, or {FEWEST_AGENTS} agents with {FEWEST_REPEATS} verdicts each"
        return _missing("score_variance", needs)
    over = "the agents' pass rates" if runs.verdicts_only else f"{len(runs.rows)} runs"
    note = f"standard deviation {runs.spread:.1f} over {over}"
    if runs.humps:
        return _measured("score_variance", runs.spread, f"{note}, in two clusters", most=_POOR)
    return _measured("score_variance", runs.spread, note)


def repeat_stability(runs: CaseRuns) -> Component:
    """The mean τ between each trial and the next, over the agents that ran both."""
    repeated = sorted((scores for scores in runs.scores.values() if len(scores) > 1), key=len, reverse=True)
    if len(repeated) < 2:
        return _missing("repeat_stability", f"needs 2 agents with repeated trials, has {len(repeated)}")
    taus, comparisons = [], 0
    for trial in range(1, len(repeated[1])):
        while len(repeated[-1]) <= trial:
            repeated.pop()
        tau = kendall([scores[trial - 1] for scores in repeated], [scores[trial] for scores in repeated])
        if tau is not None:
            taus.append(tau)
            comparisons += len(repeated) * (len(repeated) - 1) // 2
    if comparisons < FEWEST_REPEATS:
        return _missing("repeat_stability", "needs more trials in which the agents' scores differ")
    mean = fmean(taus)
    return _measured("repeat_stability", mean, f"Kendall tau {mean:.2f} over {counted(len(taus), 'repeat')}")


def judge_agreement(runs: CaseRuns) -> Component:
    panels = [row.judge_scores for row in runs.rows if len(row.judge_scores) > 1]
    if len(panels) < FEWEST_REPEATS:
        return _missing("judge_agreement", f"needs {FEWEST_REPEATS} runs with two judges, has {len(panels)}")
    agreed = sum(max(panel) - min(panel) <= _JUDGES_AGREE_WITHIN for panel in panels)
    note = f"judges are within 10 points on {agreed} of {len(panels)} runs"
    return _measured("judge_agreement", agreed / len(panels), note)


def exploit_resistance(runs: CaseRuns) -> Component:
    checked = [row.exploits for row in runs.rows if row.exploits is not None]
    if not checked:
        return _missing("exploit_resistance", "needs runs that record exploits")
    found = sum(map(len, checked))
    note = f"{counted(found, 'exploit')} in {counted(len(checked), 'checked run')}"
    return _measured("exploit_resistance", max(0, 100 - 20 * found), note)


def novelty_retention(runs: CaseRuns, neighbour: tuple[str | None, float] | None) -> Component:
    if neighbour is None:
        return _missing(
            "novelty_retention", "needs another case's input" if runs.input else "needs its input"
        )
    case, likeness = neighbour
    note = f"distance {1 - likeness:.2f} from {case}" if case else "shares no word with another case"
    return _measured("novelty_retention", 1 - likeness, note)


def failure_diversity(runs: CaseRuns) -> Component:
    named = [row.archetype.casefold() for row in runs.failures if row.archetype]
    if len(named) < _ARCHETYPES_WANTED:
        needs = f"needs {_ARCHETYPES_WANTED} failures with an archetype, has {len(named)}"
        return _missing("failure_diversity", needs)
    kinds = len(set(named))
    return _measured("failure_diversity", kinds, f"{counted(kinds, 'archetype')} in {len(named)} failures")


def learning_signal(runs: CaseRuns) -> Component:
    """The share of specific failure reasons, averaged with how often retries improve, where there are any."""
    reasons = [
        row.reason for row in runs.failures if row.reason and not _ROUTING_MISS.search(row.reason[:60])
    ]
    if len(reasons) < FEWEST_REPEATS:
        return _missing(
            "learning_signal", f"needs {FEWEST_REPEATS} failures with a reason, has {len(reasons)}"
        )
    specific = sum(map(_is_specific, reasons))
    halves, note = [specific / len(reasons)], f"{specific} of {len(reasons)} reasons are specific"
    retries = _retries_improved(runs)
    if len(retries) >= FEWEST_REPEATS:
        halves.append(min(1.0, fmean(retries) / _RETRIES_WANTED))
        note += f"; {sum(retries)} of {len(retries)} retries improved"
    return _measured("learning_signal", fmean(halves), note)


@lru_cache(maxsize=4096)
def _is_specific(reason: str) -> bool:
    return len(set(terms(reason[:120]))) >= _SPECIFIC_TERMS


def _retries_improved(runs: CaseRuns) -> list[bool]:
    """For each failed trial that the same agent followed with another in that run: did the score rise?"""
    improved = []
    for agent, rows in runs.trials.items():
        failed: dict[str | None, float] = {}
        for row, score in zip(rows, runs.scores[agent], strict=True):
            if row.run in failed:
                improved.append(score > failed.pop(row.run))
            if row.status == "fail" and row.trial is not None:
                failed[row.run] = score
    return improved


def _measured(name: ComponentName, raw: float, note: str, most: float = 1.0) -> Component:
    return Component(
        name, WEIGHTS[name], round(raw, 6), round(min(most, _along(_CURVES[name], raw)), 6), note
    )


def _missing(name: ComponentName, note: str) -> Component:
    return Component(name, WEIGHTS[name], None, None, note)


def _along(curve: Sequence[tuple[float, float]], raw: float) -> float:
    for (left, low), (right, high) in pairwise(curve):
        if raw <= right:
            return low + (high - low) * max(0, raw - left) / (right - left)
    return curve[-1][1]
