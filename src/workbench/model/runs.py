"""What `workbench run` measures, and the record that it leaves."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from workbench.model.evals import Source

RUNS_FOLDER = ".review/runs"
RUN_SCHEMA = 1
MOST_TRIALS = 200  # of one case in one arm, in one run
NO_SKILL = "absent"  # stands for the digest of a skill's files before it existed

RunArm = Literal["before", "after", "control", "proposed"]
CaseVerdict = Literal[
    "fixed", "broken", "eased", "covered", "not_severe", "passing", "failing", "inconclusive"
]
RunSignature = Literal["unsigned", "good", "untrusted", "revoked_key"]

ARMS: tuple[RunArm, ...] = ("before", "after", "control", "proposed")

_Trials = Annotated[int, Meta(ge=0)]
_Limit = Annotated[int, Meta(ge=1, le=MOST_TRIALS)]


class Counts(Struct, frozen=True, gc=False):
    """The trials of one case in one arm."""

    passes: _Trials = 0
    fails: _Trials = 0
    errors: _Trials = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.passes + other.passes, self.fails + other.fails, self.errors + other.errors)

    @property
    def judged(self) -> int:
        return self.passes + self.fails

    @property
    def rate(self) -> float:
        return self.passes / self.judged if self.judged else 0.0


class Cell(Struct, frozen=True, gc=False):
    """One case on one content of a skill. Trials pool by this, whichever arm they were in."""

    case: str
    own: str  # see `Revision.own`
    yardstick: str
    sibling: bool = False  # the case is a sibling's, run beside this skill


class Measurement(Struct, frozen=True):
    """What the runs of one change say about one case."""

    case: str  # "SIBLING/ID" for a sibling's trigger case
    verdict: CaseVerdict
    arms: dict[RunArm, Counts]
    note: str = ""  # the verdict in a sentence
    runs: tuple[str, ...] = ()  # the ids of the records that it rests on, oldest first
    model: str = ""
    trusted: bool = False  # a trusted key signed every one of those records
    cells: dict[RunArm, Cell] = {}


class Design(Struct, frozen=True, gc=False):
    """The rules of a run, fixed before its first trial."""

    comparisons: Annotated[int, Meta(ge=1, le=10**7)] = 1  # they share the 5% chance of a false verdict
    least: _Limit = 2  # trials of each case in each arm
    most: _Limit = 30
    margin: Annotated[float, Meta(gt=0, lt=1)] = 0.2  # a smaller difference in pass rate is not pursued


class CellTrials(Struct, frozen=True, gc=False):
    cell: Cell
    arm: RunArm
    counts: Counts
    model: str = ""  # as the runner reported it, or else as it was asked for
    reason: str = ""  # of the last failure, or else of the last error


class RunPlan(Struct, frozen=True):
    design: Design
    cases: dict[str, tuple[RunArm, ...]]
    base: str | None = None  # commits, for a reader: a run is bound to content, not to these
    head: str | None = None
    without: str = ""  # the exclusion that `before` lacks
    shard: str = ""


class RunRecord(Struct, frozen=True, kw_only=True):
    """The trials that one `workbench run` made of one skill. Those that it reused are in other records."""

    schema: int = RUN_SCHEMA
    skill: str
    own: str
    yardsticks: tuple[str, ...]  # of the planned cases, as the new suite has them
    time: Annotated[float, Meta(ge=0, lt=2**35)]
    runner: str
    model: str = ""  # the one asked for
    cost: float | None = None  # US dollars
    sandboxed: bool = True
    stopped: str = ""  # why it ended early
    signer: str = ""
    plan: RunPlan
    trials: tuple[CellTrials, ...]


class StoredRun(Struct, frozen=True):
    id: str
    record: RunRecord
    signature: RunSignature = "unsigned"
    committed: bool = False

    @property
    def path(self) -> str:
        return f"{RUNS_FOLDER}/{self.id}.json"


class Pooled(Struct, frozen=True):
    """All the trials of one cell by one runner and model."""

    counts: Counts
    runner: str
    model: str
    time: float  # of the latest run, which is also the source
    source: Source
    reason: str
    trusted: bool
