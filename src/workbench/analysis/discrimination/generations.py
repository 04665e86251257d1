"""Whether newer models gain on a case that has not changed."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from workbench.analysis.discrimination.measurement import MeasuredWindow
from workbench.analysis.discrimination.quarantine import reworded
from workbench.analysis.discrimination.runs import AgentId, CaseRuns

_LEAP = 15
_MASTERED = 85


def memorised_cases(windows: Sequence[MeasuredWindow]) -> list[dict[str, str]]:
    """For each window, the cases on which the newest models leap ahead, with the evidence."""
    if len({row.model for window in windows for runs in window.cases.values() for row in runs.rows}) < 2:
        return [{} for _ in windows]
    return list(map(_Generations().memorised, windows))


class _Generations:
    """Follows windows, oldest first. A model is newer than those that appeared in an earlier window."""

    def __init__(self) -> None:
        self._windows = 0
        self._first_seen: dict[str, int] = {}
        self._means: dict[str, dict[AgentId, float]] = defaultdict(dict)
        self._inputs: dict[str, str] = {}

    def memorised(self, window: MeasuredWindow) -> dict[str, str]:
        self._windows += 1
        for runs in window.cases.values():
            self._remember(runs)
        scores = {case: found for case in window.cases if (found := self._old_and_new(case))}
        # Better models gain everywhere. Only a gain well beyond the usual one points at the case.
        gains = [new - old for old, new in scores.values()]
        usual = max(0.0, median(sorted(gains)[:-1])) if len(gains) > 1 else 0.0
        return {
            case: f"On the same input the newest models score {new:.0f} and the best older one {old:.0f}."
            for case, (old, new) in scores.items()
            if new >= _MASTERED and new - old - usual >= _LEAP
        }

    def _remember(self, runs: CaseRuns) -> None:
        if reworded(self._inputs.get(runs.case, ""), runs.input):
            self._means[runs.case].clear()
        if runs.input:
            self._inputs[runs.case] = runs.input
        for agent, mean in runs.means.items():
            if agent.model:
                self._first_seen.setdefault(agent.model, self._windows)
                self._means[runs.case][agent] = mean

    def _old_and_new(self, case: str) -> tuple[float, float] | None:
        """The best older model's latest score and the newest models' mean, in the same arm."""
        # The baseline comes first, because no edit to the skill can explain a gain there.
        for arm in ("without_skill", "with_skill"):
            dated = [
                (self._first_seen[who.model], mean)
                for who, mean in self._means[case].items()
                if who.arm == arm
            ]
            newest = max((seen for seen, _ in dated), default=0)
            if older := [mean for seen, mean in dated if seen < newest]:
                return max(older), fmean(mean for seen, mean in dated if seen == newest)
        return None
