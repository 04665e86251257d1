"""How strong each agent is, judged without the case in hand."""

from collections import defaultdict
from collections.abc import Mapping
from math import fsum, isfinite

from workbench.analysis.discrimination.runs import FEWEST_AGENTS, AgentId, CaseRuns
from workbench.analysis.discrimination.statistics import ranks
from workbench.model.discrimination import RatedAgent, RatingSource, Tier
from workbench.model.settings import DiscriminationSettings

Rating = tuple[float, RatingSource]


class Ratings:
    """The ratings of one window's agents."""

    def __init__(self, cases: Mapping[str, CaseRuns], settings: DiscriminationSettings) -> None:
        self._reference = settings.reference_agent
        self._declared: dict[AgentId, Rating] = {}
        means: dict[AgentId, list[float]] = defaultdict(list)
        for runs in cases.values():
            for agent, rows in runs.trials.items():
                means[agent].append(runs.means[agent])
                stated = next((row.rating for row in rows if row.rating is not None), None)
                if stated is not None and isfinite(stated):
                    self._declared[agent] = stated, "results"
        for agent in means.keys() - self._declared.keys():
            configured = settings.ratings.get(agent.name)
            if configured is not None and isfinite(configured):
                self._declared[agent] = configured, "settings"
        self._totals = {agent: (fsum(values), len(values)) for agent, values in means.items()}

    def agents(self, runs: CaseRuns) -> dict[AgentId, RatedAgent]:
        """The agents that ran a case, highest rated first."""
        rated = self._rated(runs)
        tiers = _tiers({agent: rating for agent, (rating, _) in rated.items()})
        order = sorted(rated, key=lambda agent: (-rated[agent][0], agent.arm != "with_skill"))
        order += [agent for agent in runs.scores if agent not in rated]
        reference = self._reference or (order[0].name if tiers else None)
        agents = {}
        for agent in order:
            rating, source = rated.get(agent, (None, None))
            count, mean = len(runs.scores[agent]), runs.means[agent]
            is_reference = agent.name == reference
            agents[agent] = RatedAgent(
                agent.name, agent.arm, count, mean, rating, source, tiers.get(agent), is_reference
            )
        return agents

    def _rated(self, runs: CaseRuns) -> dict[AgentId, Rating]:
        """Declared ratings and mean scores are on different scales, so a case uses one or the other."""
        declared = {agent: self._declared[agent] for agent in runs.means if agent in self._declared}
        if len(declared) >= min(len(runs.means), FEWEST_AGENTS):
            return declared
        derived: dict[AgentId, Rating] = {}
        for agent, mean in runs.means.items():
            total, cases = self._totals[agent]
            if cases > 1:
                derived[agent] = round((total - mean) / (cases - 1), 6), "other cases"
        return derived if len(derived) > len(declared) else declared


def _tiers(ratings: Mapping[AgentId, float]) -> dict[AgentId, Tier]:
    """Thirds by rank. Equal ratings share a tier, and without two different ratings there are none."""
    if len(set(ratings.values())) < 2:
        return {}
    top = len(ratings) - 1
    return {
        agent: "strong" if 3 * rank > 2 * top else "weak" if 3 * rank < top else "average"
        for agent, rank in zip(ratings, ranks(list(ratings.values())), strict=True)
    }
