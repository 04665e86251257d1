"""What the gate, the audit and the roll-up report."""

from typing import Literal

from msgspec import Struct

from workbench.model.findings import Trend
from workbench.model.review import AlertReview, Commitment

# The first three need a person; with the others the gate cannot verify.
BlockerKind = Literal["alert", "roadmap", "trust", "ledger", "unreadable", "history"]


class Blocker(Struct, frozen=True):
    kind: BlockerKind
    path: str
    message: str
    commands: tuple[str, ...] = ()  # shell commands that supply what is missing
    alert: str | None = None

    @property
    def exit_status(self) -> int:
        return 1 if self.kind in ("alert", "roadmap", "trust") else 2


class GateResult(Struct, frozen=True):
    base: str  # as it was named
    reviews: tuple[AlertReview, ...]  # every alert of the net change, worst first
    blockers: tuple[Blocker, ...]
    notes: tuple[str, ...] = ()

    @property
    def exit_status(self) -> int:
        return max((blocker.exit_status for blocker in self.blockers), default=0)

    @property
    def headline(self) -> str:
        count = sum(blocker.exit_status == self.exit_status for blocker in self.blockers)
        if self.exit_status == 2:
            return f"cannot verify: {count} {'fault' if count == 1 else 'faults'}"
        return f"{count} {'needs' if count == 1 else 'need'} a person" if count else "passes"


class Coverage(Struct, frozen=True):
    gaps: int = 0
    answered: int = 0
    alerts: int = 0
    settled: int = 0


class VersionRollup(Struct, frozen=True):
    label: str
    commit: str
    coverage: Coverage
    reviews: tuple[AlertReview, ...]


class SkillRollup(Struct, frozen=True):
    key: str
    name: str
    path: str
    trend: Trend
    coverage: Coverage
    blockers: tuple[str, ...]
    versions: tuple[VersionRollup, ...]  # those with alerts, oldest first


class Rollup(Struct, frozen=True):
    """Coverage and blockers from gap to library. It holds no score and ranks nobody."""

    coverage: Coverage
    skills: tuple[SkillRollup, ...]  # by name
    falling_due: tuple[Commitment, ...]
    unresolved: tuple[Commitment, ...]
    records: int
    uncommitted: int
    ledger_problems: int


class Checkup(Struct, frozen=True):
    """One thing that `doctor` looked at."""

    topic: str
    state: Literal["ok", "warning", "problem"]
    message: str
    remedy: str = ""


class TrustedKey(Struct, frozen=True):
    name: str
    key: str  # its fingerprint
    revoked: bool
    runner: bool  # it signs runs and nothing else
