"""Which cases have separated too little for too long."""

from collections.abc import Iterable, Iterator

from workbench.analysis.discrimination.measurement import MeasuredWindow, as_of_each
from workbench.analysis.discrimination.runs import CaseRuns, PackedCases
from workbench.model.discrimination import AnyWindow
from workbench.model.settings import DiscriminationSettings
from workbench.text.words import words

# A grade can rest on fewer runs, but a quarantine changes what counts as progress.
FEWEST_RUNS_TO_QUARANTINE = 12


def quarantines(windows: Iterable[AnyWindow], settings: DiscriminationSettings) -> list[dict[str, str]]:
    """For each window, the cases under quarantine as of then, each with a sentence that says why."""
    if settings.window_days is not None:
        return list(_by_period(windows, settings))
    watch, found = Watch(settings.quarantine_below), []
    for window in windows:
        watch.follow([MeasuredWindow(window.label, window.time, PackedCases(window.results), settings)])
        found.append(dict(watch.quarantined))
    return found


def _by_period(windows: Iterable[AnyWindow], settings: DiscriminationSettings) -> Iterator[dict[str, str]]:
    watch, seen = Watch(settings.quarantine_below), list[MeasuredWindow]()
    for known in as_of_each(windows, settings):
        if known[: len(seen)] != seen:  # a period that was already judged has gained rows
            watch, seen = Watch(settings.quarantine_below), []
        watch.follow(known[len(seen) :])
        seen = known
        yield dict(watch.quarantined)


class Watch:
    """Follows cases through windows, oldest first. One with too little data neither counts nor clears."""

    def __init__(self, threshold: float) -> None:
        self.quarantined: dict[str, str] = {}
        self._threshold = threshold
        self._last_low: dict[str, tuple[str, float]] = {}
        self._inputs: dict[str, str] = {}

    def follow(self, windows: Iterable[MeasuredWindow]) -> None:
        for window in windows:
            for case, runs in window.cases.items():
                if reworded(self._inputs.get(case, ""), runs.input):
                    self._clear(case)
                if runs.input:
                    self._inputs[case] = runs.input
                if _enough(runs) and (cdi := window.measure(case).index.graded) is not None:
                    self._judge(case, window.label, cdi)

    def _judge(self, case: str, label: str, cdi: float) -> None:
        if cdi >= self._threshold:
            self._clear(case)
            return
        if case in self._last_low:
            earlier_label, earlier = self._last_low[case]
            self.quarantined[case] = (
                f"{case} does little to tell good agents from bad: its discrimination index (CDI) was "
                f"below {self._threshold:.2f} in {earlier_label} ({earlier:.2f}) and {label} ({cdi:.2f})."
            )
        self._last_low[case] = label, cdi

    def _clear(self, case: str) -> None:
        self._last_low.pop(case, None)
        self.quarantined.pop(case, None)


def reworded(old: str, new: str) -> bool:
    """A case with other words is another test, and starts with a clean record."""
    return bool(old and new) and old != new and words(old) != words(new)


def _enough(runs: CaseRuns) -> bool:
    return len(runs.rows) >= FEWEST_RUNS_TO_QUARANTINE and len(runs.trials) > 1
