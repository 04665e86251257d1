"""How well an eval case separates good agents from bad. Scores are points, from 0 to 100."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from workbench.model.errors import Problem
from workbench.model.evals import Arm, Result

ComponentName = Literal[
    "tier_separation",
    "score_variance",
    "repeat_stability",
    "judge_agreement",
    "exploit_resistance",
    "novelty_retention",
    "failure_diversity",
    "learning_signal",
]
AntiPatternName = Literal[
    "noisy", "underspecified", "broken", "one_trick", "non_discriminative", "ambiguous", "memorised"
]
Grade = Literal["S", "A", "B", "C", "Reject"]
Tier = Literal["strong", "average", "weak"]
RatingSource = Literal["results", "settings", "other cases"]


class Window(Struct, frozen=True):
    """One version's results in every arm. Each has its canonical case id, a `time` and a `run`."""

    label: str
    time: float
    results: tuple[Result, ...]


class StreamedWindow(Struct, frozen=True):
    """A `Window` whose rows are made as they are read, once."""

    label: str
    time: float
    results: Iterable[Result]


AnyWindow = Window | StreamedWindow


class Component(Struct, frozen=True, gc=False):
    """One part of the index. Without data, `raw` and `value` are None and `note` says what it needs."""

    name: ComponentName
    weight: float
    raw: float | None
    value: float | None  # 0 to 1
    note: str  # "Spearman r 0.93 over 8 agents"; "needs 4 rated agents, has 2"


class AntiPattern(Struct, frozen=True, gc=False):
    name: AntiPatternName
    evidence: str
    cause: str
    fix: str


class RatedAgent(Struct, frozen=True, gc=False):
    """One model in one arm, and how it did on one case."""

    name: str
    arm: Arm
    runs: int
    mean: float
    rating: float | None = None
    rating_source: RatingSource | None = None
    tier: Tier | None = None
    reference: bool = False


class Band(Struct, frozen=True, gc=False):
    """A calibration band, and the runs that scored within it."""

    name: str
    low: int
    high: int
    runs: int


class Lift(Struct, frozen=True, gc=False):
    """Mean scores of the models that ran both with and without the skill."""

    with_skill: float
    without_skill: float
    points: float
    interval: tuple[float, float] | None  # 95%; None with too few runs

    @property
    def beyond_noise(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


class TrendPoint(Struct, frozen=True, gc=False):
    """One case in one window."""

    window: str
    time: float
    runs: int
    mean: float | None  # with the skill
    cdi: float | None
    grade: Grade | None


class CaseQuality(Struct, frozen=True):
    """A case as of the latest window that ran it."""

    case: str
    input: str
    window: str
    active: bool  # False when the skill's latest window did not run it
    summary: str  # the finding in plain words
    runs: int  # those with an outcome
    errors: int  # errors and skips, which have none
    cdi: float | None
    measured_weight: float
    bounds: tuple[float, float]  # the index if every missing component were 0, or 1
    grade: Grade | None
    components: tuple[Component, ...]  # always all eight
    anti_patterns: tuple[AntiPattern, ...]
    histogram: tuple[int, ...]  # runs in ten bins of ten points
    bands: tuple[Band, ...]
    agents: tuple[RatedAgent, ...]  # highest rated first
    lift: Lift | None
    trend: tuple[TrendPoint, ...]  # oldest first, ending with this window
    decay: float | None  # how far the index lies below its best earlier grade; None without two grades
    quarantine: str | None  # why it is under quarantine


class SkillQuality(Struct, frozen=True):
    """The measured cases of one skill, best grade first."""

    key: str
    name: str
    path: str
    cases: tuple[CaseQuality, ...]


class QualityReport(Struct, frozen=True):
    """Every skill that has results."""

    skills: tuple[SkillQuality, ...]
    problems: tuple[Problem, ...] = ()
