"""Eval cases and their results, whichever format they came in."""

from typing import Literal

from msgspec import Struct

Status = Literal["pass", "fail", "error", "skip"]

# Only `with_skill` rows are outcomes. `old_skill` ran an earlier copy; `other` ran it among other skills.
Arm = Literal["with_skill", "without_skill", "old_skill", "other"]

# Values of `Result.reason`. The first is for a task, the others for a test of the description alone.
NOT_ACTIVATED = "the skill was not activated"
NOT_TRIGGERED = "the skill did not trigger"
WRONGLY_TRIGGERED = "the skill triggered when it should not"

NO_DEFINITION = b""  # of a case that only results know, or whose definition was dropped to save room

SuiteChangeKind = Literal[
    "added",
    "deleted",
    "skipped",
    "flipped",
    "reworded",
    "loosened",
    "tightened",
    "altered",
    "unrun",
    "restored",
    "moved",
]

# `helper` is other code kept with the suite. `selection` is a runner or CI line that names the case.
# `unread` is the case's own file, once it cannot be read.
MaterialRole = Literal["fixture", "grader", "settings", "helper", "selection", "unread"]


class Material(Struct, frozen=True, gc=False):
    """A file outside a case's definition that helps to decide its verdict."""

    path: str
    role: MaterialRole
    blob: str  # of the file's last change that could matter to a verdict
    detail: str = ""  # for a selection, the line


class Case(Struct, frozen=True, gc=False):
    """One prompt and its yardstick: all that decides its verdict."""

    id: str
    input: str
    should_trigger: bool = True
    skipped: bool = False
    skill: str | None = None  # as the file names it
    checks: int = 0
    threshold: float | None = None
    trials: int | None = None
    line: int | None = None
    name: str = ""  # what else results may call it, when its id is a number
    definition: bytes = NO_DEFINITION  # all its fields, packed; only `evals.yardstick` looks inside
    expected: tuple[str, ...] = ()  # its expected answer and checks, as words
    files: tuple[str, ...] = ()  # that it names, as written
    materials: tuple[Material, ...] = ()  # the timeline fills these in


class Difference(Struct, frozen=True, gc=False):
    """One part of a yardstick that changed. A side is "" where the part is absent."""

    part: str  # "prompt"; "threshold"; "check 2"; "fixture evals/files/a.pdf"
    before: str
    after: str
    effect: SuiteChangeKind


class Result(Struct, frozen=True, gc=False, array_like=True):
    """One trial of one case in one arm. There can be millions, so they are stored without field names."""

    case: str
    status: Status
    input: str | None = None
    reason: str | None = None
    time: float | None = None  # seconds since the epoch
    commit: str | None = None
    version: str | None = None
    skill: str | None = None
    should_trigger: bool | None = None
    arm: Arm = "with_skill"
    model: str | None = None
    rating: float | None = None
    trial: int | None = None
    score: float | None = None  # 0 to 1
    score_only: bool = False  # the format gave no verdict, so the pass mark in the settings decides
    judge_scores: tuple[float, ...] = ()  # 0 to 1
    archetype: str | None = None
    exploits: tuple[str, ...] | None = None  # None when the format does not record them
    run: str | None = None  # set when a file holds several runs, or a run is spread over several files
    line: int | None = None
    suite: str | None = None  # the task or suite within which `case` is unique
    checks_passed: int | None = None
    checks_total: int | None = None


class Total(Struct, frozen=True, gc=False):
    """A pass rate from a report that names no case."""

    rate: float  # 0 to 1
    count: int | None = None  # of cases, where the report gives it
    time: float | None = None
    model: str | None = None
    skill: str | None = None
    line: int | None = None


class Source(Struct, frozen=True, gc=False):
    """Where a figure came from. `commit` is None for a file outside git."""

    path: str
    line: int | None = None
    commit: str | None = None


class SuiteChange(Struct, frozen=True, gc=False):
    """One thing that happened to one case between two versions."""

    case: str
    change: SuiteChangeKind
    path: str
    before: Case | None = None
    after: Case | None = None
    detail: str = ""  # "3 checks, was 5"; "to csv-clean"
    was_failing: bool | None = None  # None when it has no prior outcome


class Outcome(Struct, frozen=True, gc=False):
    """How one case did in one version's latest run of it."""

    case: str
    passed: bool | None  # None when every trial was an error or was skipped
    passes: int
    fails: int
    errors: int
    source: Source
    time: float
    input: str = ""
    should_trigger: bool = True
    reason: str = ""
    models: tuple[str, ...] = ()
    baseline_passes: int = 0  # trials without the skill
    baseline_fails: int = 0
    checks_passed: int = 0
    checks_total: int = 0  # 0 when the format does not count checks

    @property
    def flaky(self) -> bool:
        return self.passes > 0 and self.fails > 0
