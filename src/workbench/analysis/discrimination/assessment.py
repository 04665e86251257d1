"""Everything that is known of one skill's cases."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from msgspec import Struct

from workbench.analysis.discrimination.anti_patterns import anti_patterns
from workbench.analysis.discrimination.generations import memorised_cases
from workbench.analysis.discrimination.index import ADVICE, GRADED_FROM, NOISE_BELOW, grade_of
from workbench.analysis.discrimination.lift import lift
from workbench.analysis.discrimination.measurement import CaseInWindow, MeasuredWindow, as_of_each
from workbench.analysis.discrimination.quarantine import Watch
from workbench.analysis.discrimination.runs import FEWEST_AGENTS, points
from workbench.model.discrimination import AntiPattern, Band, CaseQuality, Grade, Lift, TrendPoint, Window
from workbench.model.settings import DiscriminationSettings
from workbench.text.phrases import counted

_BANDS = (("weak", 0, 30), ("standard", 30, 55), ("strong", 55, 80), ("great", 80, 100))

# A window that ran a case, and any evidence there that newer models have memorised it.
_Appearance = tuple[MeasuredWindow, str | None]


class _Reading(Struct, frozen=True):
    """One case in one window, graded."""

    measured: CaseInWindow
    patterns: tuple[AntiPattern, ...]
    grade: Grade | None


def assess(windows: Sequence[Window], settings: DiscriminationSettings) -> tuple[CaseQuality, ...]:
    """One skill's cases, each as of the latest window that gave it an outcome, best first."""
    known = [window for final in deque(as_of_each(windows, settings), maxlen=1) for window in final]
    watch = Watch(settings.quarantine_below)
    watch.follow(known)
    histories: dict[str, list[_Appearance]] = defaultdict(list)
    for window, memorised in zip(known, memorised_cases(known), strict=True):
        for case in window.cases:
            histories[case].append((window, memorised.get(case)))
    qualities = (
        _quality(case, history, case in known[-1].cases, watch.quarantined.get(case))
        for case, history in histories.items()
    )
    return tuple(sorted(qualities, key=_rank))


def _read(window: MeasuredWindow, case: str, memorised: str | None) -> _Reading:
    measured = window.measure(case)
    patterns = anti_patterns(measured, memorised)
    separation = measured.components["tier_separation"].raw
    capped = bool(patterns) or (separation is not None and separation < NOISE_BELOW)
    return _Reading(measured, patterns, grade_of(measured.index, capped=capped))


def _quality(case: str, history: list[_Appearance], active: bool, quarantine: str | None) -> CaseQuality:
    history = [each for each in history if each[0].cases[case].rows] or history[-1:]
    window, memorised = history[-1]
    latest = _read(window, case, memorised)
    trend = tuple(_trend_point(each, case, evidence) for each, evidence in history)
    runs, index = latest.measured.runs, latest.measured.index
    scores, gain = sorted(runs.all_scores), lift(runs)
    in_bands = _counts(scores, [low for _, low, _ in _BANDS])
    return CaseQuality(
        case=runs.case,
        input=runs.input,
        window=window.label,
        active=active,
        summary=" ".join(filter(None, [_verdict(latest), _lift_in_words(gain)])),
        runs=len(scores),
        errors=runs.errors,
        cdi=index.cdi,
        measured_weight=index.measured_weight,
        bounds=index.bounds,
        grade=latest.grade,
        components=tuple(latest.measured.components.values()),
        anti_patterns=latest.patterns,
        histogram=_counts(scores, range(0, 100, 10)),
        bands=tuple(Band(*band, count) for band, count in zip(_BANDS, in_bands, strict=True)),
        agents=tuple(latest.measured.agents.values()),
        lift=gain,
        trend=trend,
        decay=_decay(trend),
        quarantine=quarantine,
    )


def _counts(ordered: list[float], lows: Sequence[int]) -> tuple[int, ...]:
    """How many scores lie from each lower edge up to the next."""
    cuts = [*(bisect_left(ordered, low) for low in lows), len(ordered)]
    return tuple(end - start for start, end in pairwise(cuts))


def _trend_point(window: MeasuredWindow, case: str, memorised: str | None) -> TrendPoint:
    rows = window.cases[case].rows
    helped = [points(row) for row in rows if row.arm == "with_skill"]
    mean = fmean(helped) if helped else None
    if len(rows) < FEWEST_AGENTS:  # too few for any index, as most results are
        return TrendPoint(window.label, window.time, len(rows), mean, None, None)
    index = window.measure(case).index
    grade = None if index.graded is None else _read(window, case, memorised).grade
    return TrendPoint(window.label, window.time, len(rows), mean, index.cdi, grade)


def _decay(trend: Sequence[TrendPoint]) -> float | None:
    *earlier, now = (point.cdi if point.grade else None for point in trend)
    best = max((cdi for cdi in earlier if cdi is not None), default=None)
    return None if best is None or now is None else round(max(0.0, best - now), 6)


def _verdict(reading: _Reading) -> str:
    runs, index = reading.measured.runs, reading.measured.index
    if not runs.rows:
        return f"Not confirmed: {counted(runs.errors, 'run')} gave no outcome."
    evidence = [pattern.evidence for pattern in reading.patterns]
    if reading.grade is None:
        basis = f"{counted(len(runs.rows), 'run')} by {counted(len(runs.scores), 'agent')}"
        share = f"{index.measured_weight:.0%} of the index is measured and {GRADED_FROM:.0%} is needed"
        return " ".join([f"No grade: on {basis}, {share}.", *evidence])
    if not evidence and reading.grade != grade_of(index, capped=False):
        evidence = ["Its scores do not follow the agents' ratings."]
    return " ".join([f"Grade {reading.grade}: {ADVICE[reading.grade]}.", *evidence])


def _lift_in_words(gain: Lift | None) -> str:
    if gain is None:
        return ""
    scores = f"It scores {gain.with_skill:.0f} with the skill and {gain.without_skill:.0f} without"
    if gain.interval is None:
        return f"{scores}, on too few runs to tell that from noise."
    return f"{scores}, a difference {'beyond' if gain.beyond_noise else 'within'} noise."


def _rank(quality: CaseQuality) -> tuple[bool, int, float, str]:
    """Cases still in use first, then by grade; without one, by the part of the index that is earned."""
    if quality.grade is None or quality.cdi is None:
        return not quality.active, len(ADVICE), -quality.bounds[0], quality.case
    return not quality.active, list(ADVICE).index(quality.grade), -quality.cdi, quality.case
