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
    line: int | None = None
    clears: tuple[str, ...] = ()  # what the author can do instead of asking for a review
    signers: tuple[str, ...] = ()  # who can run `commands`, the skill's owners first

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path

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
    def advisory(self) -> tuple[AlertReview, ...]:
        """The alerts that are not settled, and let the change pass all the same."""
        blocking = {blocker.alert for blocker in self.blockers}
        return tuple(
            each for each in self.reviews if each.state != "settled" and each.alert.id not in blocking
        )

    @property
    def headline(self) -> str:
        count = sum(blocker.exit_status == self.exit_status for blocker in self.blockers)
        if self.exit_status == 2:
            return f"cannot verify: {count} {'fault' if count == 1 else 'faults'}"
        return f"{count} {'needs' if count == 1 else 'need'} a person" if count else "passes"


class GateVerdict(Struct, frozen=True):
    """A `GateResult` in brief."""

    exit_status: int
    headline: str
    reasons: tuple[str, ...] = ()
    advisory: int = 0
    uncommitted: int = 0  # records in the working tree that the gate does not count
    only_uncommitted: bool = False  # it would pass with those committed


class Branch(Struct, frozen=True):
    """A branch or a fetched pull request that the base has not merged."""

    ref: str  # as `--head` takes it
    base: str
    commit: str
    subject: str
    author: str
    time: float
    checked_out: bool = False


class CommitPlan(Struct, frozen=True):
    """One commit of records and nothing else. Nothing has been written yet."""

    branch: str  # the local branch that gets it
    parent: str
    tip: str | None  # where that branch is now; None when it is to be made
    paths: tuple[str, ...]
    message: str
    push: str  # the command that publishes it; "" without a remote
    to_base: bool
    borrowed: dict[str, str] = {}  # the blob of each path that is taken from another commit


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
