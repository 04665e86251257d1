"""Whether the same cases do worse, from one version to the next and over a skill's history."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from workbench.analysis.casebook import Tracked
from workbench.analysis.outcomes import Trials
from workbench.analysis.statistics import SIGNIFICANT, Table, chance_of_difference
from workbench.model.evals import Outcome
from workbench.text.phrases import counted, day

RECENT_RUNS = 40  # a fall further back than this is the skill's new level
BASELINE_LENGTHS = (1, 4, 16)  # in runs


class Alike(NamedTuple):
    """Outcomes can be compared only when all of this is equal."""

    case: Tracked
    yardstick: int
    models: tuple[str, ...]


Sample = Mapping[Alike, Outcome]


class Fall(Struct, frozen=True):
    lost: Mapping[Tracked, Outcome]  # passed before, and these are its failures
    gained: int
    compared: int
    chance: float  # of so large a difference by luck
    edited: bool  # it came with an edit to the skill

    @property
    def beyond_noise(self) -> bool:
        return self.chance < SIGNIFICANT


def sample_of(trials: Iterable[Trials]) -> dict[Alike, Outcome]:
    """Later trials of a case replace earlier ones."""
    return {
        Alike(each.case, each.yardstick, each.outcome.models): each.outcome
        for each in trials
        if each.outcome and each.outcome.passed is not None
    }


def fall_in(trials: Sequence[Trials], known: Sample, position: int, edited: bool) -> Fall | None:
    """A version's worse fall: with its edit, or between its own first runs and its latest."""
    if not known and trials[0].whole is trials[-1].whole:
        return None  # a first run, and nothing to compare it with
    latest = sample_of(trials)
    at_edit = sample_of(reversed(trials)) | sample_of(
        each for each in trials if each.run.position == position
    )
    with_edit = _fall(known, at_edit, edited=True) if edited else None
    if with_edit and with_edit.beyond_noise:
        return with_edit
    falls = (with_edit, _fall(known, latest, edited=False), _fall(at_edit, latest, edited=False))
    return min(filter(None, falls), key=lambda fall: fall.chance, default=None)


def recent_samples(runs: Sequence[Sequence[Trials]]) -> list[Sample]:
    """Of the last runs that gave a verdict, oldest first. A single run has nothing to fall from."""
    latest_first = filter(None, map(sample_of, reversed(runs))) if len(runs) > 1 else ()
    return list[Sample](islice(latest_first, RECENT_RUNS))[::-1]


def decline(runs: Sequence[Sample]) -> str:
    """A sentence on a fall that is beyond noise and not yet recovered, or "".

    Each run is tried as the one where the fall began, so the chance is multiplied by the number of tries.
    """
    tries = [
        (start, at) for at in range(1, len(runs)) for start in {max(0, at - n) for n in BASELINE_LENGTHS}
    ]
    found = []
    for start, at in tries:
        before, since = _pooled(runs[start:at]), _pooled(runs[at:])
        tables = [(*before[key], *since[key]) for key in before.keys() & since.keys()]
        chance = chance_of_difference(tables) * len(tries)
        if chance < SIGNIFICANT and (rates := _unrecovered(before, tables, runs[at:])):
            found.append((chance, at, len(tables), rates))
    if not found:
        return ""
    _, at, cases, (then, now) = min(found)
    since_day = day(min(outcome.time for outcome in runs[at].values()))
    return f"The same {counted(cases, 'case')} fell from {then:.0%} to {now:.0%} since {since_day}."


def _fall(before: Sample, after: Sample, edited: bool) -> Fall | None:
    pairs = [(key.case, before[key], now) for key, now in after.items() if key in before]
    lost = {case: now for case, then, now in pairs if then.passed and not now.passed}
    gained = sum(bool(now.passed and not then.passed) for _, then, now in pairs)
    if len(lost) <= gained:
        return None
    chance = chance_of_difference((then.passes, then.fails, now.passes, now.fails) for _, then, now in pairs)
    return Fall(lost, gained, len(pairs), chance, edited)


def _pooled(runs: Iterable[Sample]) -> dict[Alike, tuple[int, int]]:
    pooled: dict[Alike, tuple[int, int]] = {}
    for run in runs:
        for key, outcome in run.items():
            passes, fails = pooled.get(key, (0, 0))
            pooled[key] = passes + outcome.passes, fails + outcome.fails
    return pooled


def _unrecovered(
    before: Mapping[Alike, tuple[int, int]], tables: Sequence[Table], since: Sequence[Sample]
) -> tuple[float, float] | None:
    """The rates then and now, if there was a fall and the latest outcomes have won back under half of it."""
    latest = {key: outcome for run in since for key, outcome in run.items() if key in before}
    then = _mean_rate(table[:2] for table in tables)
    fallen = _mean_rate(table[2:] for table in tables)
    now = _mean_rate((outcome.passes, outcome.fails) for outcome in latest.values())
    return (then, now) if fallen < then and now < (then + fallen) / 2 else None


def _mean_rate(counts: Iterable[tuple[int, int]]) -> float:
    rates = [passes / (passes + fails) for passes, fails in counts]
    return sum(rates) / len(rates)
