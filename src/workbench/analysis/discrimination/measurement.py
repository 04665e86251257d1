"""The index of each case in one window, worked out when it is first asked for."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from msgspec import Struct

from workbench.analysis.discrimination import components
from workbench.analysis.discrimination.index import Index, index_of
from workbench.analysis.discrimination.ratings import Ratings
from workbench.analysis.discrimination.runs import AgentId, CaseRuns, PackedCases, by_case
from workbench.analysis.matching import nearest_neighbours
from workbench.model.discrimination import AnyWindow, Component, ComponentName, RatedAgent
from workbench.model.evals import Result
from workbench.model.settings import DiscriminationSettings
from workbench.text.phrases import day

_DAY = 86_400


class CaseInWindow(Struct, frozen=True):
    """One case in one window."""

    runs: CaseRuns
    agents: dict[AgentId, RatedAgent]
    components: dict[ComponentName, Component]
    index: Index


class MeasuredWindow:
    def __init__(
        self, label: str, time: float, cases: Mapping[str, CaseRuns], settings: DiscriminationSettings
    ) -> None:
        self.label, self.time, self.cases = label, time, cases
        self._settings = settings
        self._measured: dict[str, CaseInWindow] = {}

    def measure(self, case: str) -> CaseInWindow:
        if isinstance(self.cases, PackedCases):  # remembering it would keep its rows unpacked
            return self._measure(self.cases[case])
        if case not in self._measured:
            self._measured[case] = self._measure(self.cases[case])
        return self._measured[case]

    def _measure(self, runs: CaseRuns) -> CaseInWindow:
        agents = self._ratings.agents(runs)
        parts = (
            components.tier_separation(agents.values()),
            components.score_variance(runs),
            components.repeat_stability(runs),
            components.judge_agreement(runs),
            components.exploit_resistance(runs),
            components.novelty_retention(runs, self._neighbours.get(runs.case)),
            components.failure_diversity(runs),
            components.learning_signal(runs),
        )
        return CaseInWindow(runs, agents, {part.name: part for part in parts}, index_of(parts))

    @cached_property
    def _ratings(self) -> Ratings:
        return Ratings(self.cases, self._settings)

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str | None, float]]:
        return _neighbours_among(tuple((case, runs.input) for case, runs in self.cases.items() if runs.input))


@lru_cache(maxsize=1)  # a suite seldom changes from one window to the next
def _neighbours_among(inputs: tuple[tuple[str, str], ...]) -> dict[str, tuple[str | None, float]]:
    return nearest_neighbours(dict(inputs)) if len(inputs) > 1 else {}


def as_of_each(
    windows: Iterable[AnyWindow], settings: DiscriminationSettings
) -> Iterator[list[MeasuredWindow]]:
    """For each version, the windows that are known by then: versions, or periods of `window_days`."""
    known: dict[int, MeasuredWindow] = {}
    periods: dict[int, list[Result]] = {}
    for number, window in enumerate(windows):
        if settings.window_days is None:
            if rows := list(window.results):
                known[number] = MeasuredWindow(window.label, window.time, by_case(rows), settings)
        else:
            length, grown = settings.window_days * _DAY, set()
            for row in window.results:
                grown.add(period := int((window.time if row.time is None else row.time) // length))
                periods.setdefault(period, []).append(row)
            for period in grown:
                start = period * length
                known[period] = MeasuredWindow(day(start), start, by_case(periods[period]), settings)
        yield [known[key] for key in sorted(known)]
