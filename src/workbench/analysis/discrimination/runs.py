"""A window's rows, sorted into cases and agents."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from workbench.analysis.discrimination.statistics import best_split, deviation
from workbench.model.evals import Arm, Result
from workbench.model.results import Packer

FEWEST_RUNS = 6  # below this nothing is said of how scores are spread
FEWEST_AGENTS = 4  # three agents fall in the right order by luck one time in six
FEWEST_REPEATS = 3

# The other arms (an older copy, the skill among its siblings) are near twins of the first, not more agents.
ARMS: dict[Arm, str] = {"with_skill": "", "without_skill": " without the skill"}


class AgentId(NamedTuple):
    model: str
    arm: Arm

    @property
    def name(self) -> str:
        return (self.model or "agent") + ARMS[self.arm]


def points(row: Result) -> float:
    """A run's score from 0 to 100. A bare verdict is one or the other."""
    if row.score is not None and 0 <= row.score <= 1:
        return round(row.score * 100_000) / 1000  # so that 0.55 is 55, not a hair above
    return 100.0 if row.status == "pass" else 0.0


class CaseRuns:
    """Every run of one case in one window. Errors and skips are counted, and measure nothing."""

    def __init__(self, case: str, rows: list[Result]) -> None:
        self.case = case
        self.rows = [row for row in rows if row.status in ("pass", "fail")]
        self.errors = len(rows) - len(self.rows)
        self.input = next((row.input for row in reversed(rows) if row.input), "")

    @cached_property
    def trials(self) -> dict[AgentId, list[Result]]:
        """Each agent's runs, in the order of their trials."""
        grouped: dict[tuple[str, Arm], list[Result]] = defaultdict(list)
        for row in sorted(self.rows, key=lambda row: (row.trial or 0, row.time or 0)):
            grouped[row.model or "", row.arm].append(row)
        return {AgentId(*agent): grouped[agent] for agent in sorted(grouped)}

    @cached_property
    def scores(self) -> dict[AgentId, list[float]]:
        return {agent: list(map(points, rows)) for agent, rows in self.trials.items()}

    @cached_property
    def means(self) -> dict[AgentId, float]:
        """Rounded, so that equal means tie however they were summed."""
        return {agent: round(fmean(scores), 6) for agent, scores in self.scores.items()}

    @cached_property
    def all_scores(self) -> list[float]:
        return [score for scores in self.scores.values() for score in scores]

    @cached_property
    def failures(self) -> list[Result]:
        return [row for row in self.rows if row.status == "fail"]

    @cached_property
    def verdicts_only(self) -> bool:
        return not any(0 < score < 100 for score in self.all_scores)

    @cached_property
    def spread(self) -> float | None:
        """The σ of scores. Bare verdicts lie far apart by construction, so pass rates stand in for them."""
        if len(self.rows) < FEWEST_RUNS:
            return None
        if not self.verdicts_only or len(set(self.all_scores)) == 1:
            return deviation(self.all_scores)
        rates = [self.means[agent] for agent, scores in self.scores.items() if len(scores) >= FEWEST_REPEATS]
        return deviation(rates) if len(rates) >= FEWEST_AGENTS else None

    @cached_property
    def humps(self) -> tuple[float, float] | None:
        """The centres of two clusters of scores with a wide gap between, if that is how they fall."""
        if self.verdicts_only or len(self.scores) < FEWEST_AGENTS or len(self.rows) < FEWEST_RUNS:
            return None
        low, high, explained = best_split(self.all_scores)
        # An even spread explains 0.75, a bell curve 0.64.
        if explained < 0.9 or min(len(low), len(high)) < 0.2 * len(self.rows) or high[0] - low[-1] < 20:
            return None
        return None if self._splits_by_arm(high[0]) else (fmean(low), fmean(high))

    def _splits_by_arm(self, cut: float) -> bool:
        """Low without the skill and high with it is the lift that a case should show, not a trick."""
        return all(
            (max(scores) < cut) == (agent.arm == "without_skill") for agent, scores in self.scores.items()
        )


class PackedCases(Mapping[str, CaseRuns]):
    """As `by_case`, but a case is unpacked each time it is asked for, so only one need be held."""

    def __init__(self, results: Iterable[Result]) -> None:
        packers: dict[str, Packer] = defaultdict(Packer)
        for row in results:
            if row.arm in ARMS:
                packers[row.case].add(row)
        self._packed = {case: packers.pop(case).packed() for case in sorted(packers)}

    def __getitem__(self, case: str) -> CaseRuns:
        return CaseRuns(case, list(self._packed[case]))

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def by_case(results: Iterable[Result]) -> dict[str, CaseRuns]:
    grouped: dict[str, list[Result]] = defaultdict(list)
    for row in results:
        if row.arm in ARMS:
            grouped[row.case].append(row)
    return {case: CaseRuns(case, grouped[case]) for case in sorted(grouped)}
