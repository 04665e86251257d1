"""What a scan finds: versions, their signals and their alerts."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from workbench.model.errors import Problem
from workbench.model.evals import Outcome, Source, SuiteChange
from workbench.model.history import FileChange
from workbench.model.runs import Measurement
from workbench.model.scope import Capability, Edit, Exclusion, Fault
from workbench.model.settings import Settings


class Level(StrEnum):
    """The kinds of alert. Each has a file in `analysis/alerts/`."""

    DEGENERATING_PROGRAMME = "DEGENERATING_PROGRAMME"
    MONSTER_BARRING_SUSPICION = "MONSTER_BARRING_SUSPICION"
    SCOPE_NARROWED = "SCOPE_NARROWED"
    SUITE_WEAKENED = "SUITE_WEAKENED"
    FALSE_PROGRESS = "FALSE_PROGRESS"
    DANGLING_HANDOFF = "DANGLING_HANDOFF"
    CONTRACT_DRIFT = "CONTRACT_DRIFT"
    WEAK_EVAL = "WEAK_EVAL"
    EVAL_LEAKED = "EVAL_LEAKED"
    SKILL_BROKEN = "SKILL_BROKEN"
    TOOLS_WIDENED = "TOOLS_WIDENED"
    REGRESSION = "REGRESSION"
    UNMEASURED = "UNMEASURED"


SCOPE_LEVELS = (Level.DEGENERATING_PROGRAMME, Level.MONSTER_BARRING_SUSPICION, Level.SCOPE_NARROWED)

Evidence = Literal["results", "message", "none"]
HandoffState = Literal["verified", "unverified", "dangling"]
VersionKind = Literal["created", "edited", "moved", "retired"]
GapKind = Literal[
    "exclusion",
    "capability",
    "no_new_pass",
    "suite",
    "progress",
    "claim",
    "handoff",
    "drift",
    "weak_eval",
    "leak",
    "fault",
    "tool",
    "retirement",
    "regression",
    "unmeasured",
]
ProgressClass = Literal[
    "not_confirmed",
    "regressed",
    "case_fixed",
    "coverage_added",
    "scope_restored",
    "uncertainty_reduced",
    "none",
]
Trend = Literal["stagnant", "degenerating", "declining", "progressive", "not_confirmed"]


class Failure(Struct, frozen=True, gc=False):
    """A should-trigger case that failed at some time, seen from one version."""

    case: str
    input: str
    prior: bool  # its prior outcome is a failure
    anticipated: bool  # this version was committed strictly before its first failure
    first_failed: float
    label: str  # of the version in which it first failed
    reason: str
    source: Source
    words: tuple[str, ...] = ()  # the input's words that matched, when it matches an exclusion


class Covered(Struct, frozen=True, gc=False):
    """A should-trigger case that falls under an exclusion and has never failed."""

    case: str
    input: str
    passed: bool | None  # None when it has not been run
    words: tuple[str, ...] = ()


class NewExclusion(Struct, frozen=True):
    """An exclusion that a version added, with its matching failures."""

    clause: Exclusion
    failures: tuple[Failure, ...] = ()
    handoff: str | None = None
    handoff_state: HandoffState | None = None
    covered: tuple[Covered, ...] = ()
    near_misses: tuple[Failure, ...] = ()  # failures that came close to matching, closest first
    claimed: bool = False  # the old version claimed this class


class Leak(Struct, frozen=True):
    """A case's prompt or expected answer, newly quoted in the skill's own text."""

    case: str
    part: Literal["prompt", "answer"]
    text: str  # the words that the two share
    path: str
    line: int
    quoted: str = ""  # the whole prompt or answer


class Signals(Struct, frozen=True, gc=False):
    """None reads "not confirmed"."""

    scr: int = 0
    ncr: float | None = None
    fec: float | None = None
    pns: float | None = None


class Place(Struct, frozen=True, gc=False):
    """A stretch of a skill's text, in character offsets. It outlives any reader's wording of it."""

    path: str
    blob: str
    start: int
    end: int


class Gap(Struct, frozen=True):
    """One observed fact that a reviewer must answer in writing."""

    id: str
    kind: GapKind
    subject: str  # the exclusion's text, the case's id: the same fact has the same subject in any version
    text: str
    source: Source | None = None
    cases: tuple[str, ...] = ()
    place: Place | None = None  # of a fact about text; any other is known by its cases or its subject
    shared: str = ""  # equal for the gaps of one event that one answer covers; "" for a failing case
    finding: tuple[str, ...] = ()  # what its id digests, besides its kind and subject


class Alert(Struct, frozen=True):
    id: str
    level: Level
    evidence: Evidence
    summary: str  # one plain sentence
    gaps: tuple[Gap, ...]
    quote: str = ""  # where the commit message or a changed comment speaks of failing tests
    undone: bool = False  # a later version reversed the change
    handed_off: bool = False  # all that it narrows went to verified hand-offs
    advisory: bool = False  # it is shown, and lets a merge pass
    why: str = ""  # one sentence on why it blocks, or why not
    event: str = ""  # shared by the alerts that have one cause; the alert's own id when it stands alone
    moot: bool = False  # its skill has since been retired


class Tally(Struct, frozen=True, gc=False):
    passed: int
    total: int


class Claim(Struct, frozen=True):
    """Something that the commit message or changelog says about the evals."""

    text: str
    verdict: Literal["confirmed", "contradicted", "not_confirmed"]


class Progress(Struct, frozen=True):
    """The compact record: what was done, set against what it changed."""

    activity: str
    prior: str
    current: str
    kind: ProgressClass
    statement: str
    next_action: str
    edits: tuple[Edit, ...] = ()
    claims: tuple[Claim, ...] = ()
    headline_before: Tally | None = None
    headline_after: Tally | None = None
    noise: str = ""  # says when a difference is within noise, or a run too small to show one
    target_case: str | None = None  # the failing case that the next action names
    attempts: int | None = None  # versions that have tried it; None where history is cut off


class Version(Struct, frozen=True):
    """One commit's change to one skill, or in the pull-request view the net change."""

    skill_key: str  # the same through moves and renames; see `Skill.key`
    skill: str
    path: str
    kind: VersionKind
    commit: str
    time: float
    author: str
    message: str
    label: str
    objective: str  # the description
    progress: Progress
    blob: str | None  # of SKILL.md; None once retired
    content: str  # digest of the skill's files and its yardsticks
    previous_label: str | None = None
    previous_path: str | None = None
    previous_blob: str | None = None
    previous_content: str = ""
    exclusion_count: int = 0
    capability_count: int = 0
    case_count: int = 0
    exclusions_added: tuple[NewExclusion, ...] = ()
    exclusions_removed: tuple[Exclusion, ...] = ()
    capabilities_removed: tuple[Capability, ...] = ()
    suite_changes: tuple[SuiteChange, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    newly_passing: tuple[str, ...] = ()
    still_failing: tuple[str, ...] = ()  # should-trigger cases that failed before and do not pass now
    failures: tuple[Failure, ...] = ()  # every candidate for a match; filled only when SCR is 1 or more
    pointed_to_by: tuple[str, ...] = ()  # once retired: the skills that still hand off to it
    signals: Signals = Signals()
    alerts: tuple[Alert, ...] = ()
    content_v1: str = (
        ""  # as records of schema 1 have it: SKILL.md, and definitions in the formats of their time
    )
    previous_content_v1: str = ""
    stood: int = 0  # how many earlier edits had left the skill with this content
    repeats_v1: bool = False  # an earlier version made the same edit, as records of schema 1 see it
    files: tuple[FileChange, ...] = ()  # the skill's own files that changed
    emails: tuple[str, ...] = ()  # of its authors
    failing: tuple[str, ...] = ()  # cases that were failing before the change, or failed within it
    leaks: tuple[Leak, ...] = ()
    prior_outcomes: tuple[Outcome, ...] = ()  # the latest verdicts before it, where an alert may show them
    measurements: tuple[Measurement, ...] = ()  # from `workbench run`

    @property
    def subject_line(self) -> str:
        return self.message.partition("\n")[0]


class RunPoint(Struct, frozen=True, gc=False):
    """One run of a skill's cases, as a point in its history."""

    name: str  # as `Result.run` has it in the skill's windows
    time: float
    version: int  # which of the skill's versions it measured, from 0
    rate: float
    source: Source
    cases: Tally | None = None  # None for a report of totals
    checks: Tally | None = None


class Skill(Struct, frozen=True):
    """A skill across its history."""

    key: str  # the path of its first SKILL.md, with "#2" and so on if that path is used again
    name: str
    path: str
    paths: tuple[str, ...]  # every path that its SKILL.md has had
    retired: bool
    trend: Trend  # from history alone; a live exemption makes it "stagnant"
    cases: int = 0  # that it has now
    points: tuple[RunPoint, ...] = ()  # oldest first
    decline: str = ""  # when it is declining, the fall in a sentence
    failing: tuple[str, ...] = ()  # its cases that are failing now
    faults: tuple[Fault, ...] = ()  # what is broken now, since whenever
    mirrors: tuple[str, ...] = ()
    unread_evals: tuple[str, ...] = ()


class Report(Struct, frozen=True):
    """Everything that one scan found. `versions` are oldest first."""

    versions: tuple[Version, ...] = ()
    skills: tuple[Skill, ...] = ()
    problems: tuple[Problem, ...] = ()
    notices: tuple[str, ...] = ()  # about the library as a whole: shallow, no history, no skills
    head: str | None = None
    base: str | None = None  # the merge base, in the pull-request view
    settings: Settings = Settings()  # that it was judged under
    base_tip: str | None = None  # where the base stands now, in the pull-request view


class ScanProgress(Struct, frozen=True):
    """A scan's position within a stage, with any versions that have just been judged."""

    stage: str
    done: int
    total: int
    versions: tuple[Version, ...] = ()
