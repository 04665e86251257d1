"""What the ledger says about a library at one moment."""

from collections.abc import Mapping
from datetime import date
from typing import Literal

from msgspec import Struct

from workbench.model.errors import Problem
from workbench.model.findings import Alert, Gap, Level, Signals, Skill, Trend, Version
from workbench.model.history import FileChange
from workbench.model.records import SHORT_ID, About, Draft, Record, RecordKind

AlertState = Literal["open", "settled", "rejected", "reopened"]

# `vouched`: its key is no longer listed, but a trusted reviewer kept the record when the key was removed.
SignatureState = Literal["good", "vouched", "untrusted", "revoked_key", "bad", "edited", "unreadable"]

CommitmentStatus = Literal[
    "live",
    "expired",
    "extended",  # an override carries it on
    "stacked",  # another override on the same gap does not name it, or it does not name that one
    "unresolved",  # it ran out and cannot be extended by its own kind
    "met",  # a roadmap's case passes; an action's exit was reached
    "confirmed",
    "refuted",
    "inconclusive",
    "replaced",
    "stale",  # the content that it was signed for has been edited since
    "invalid",  # signed, but against the rules
]


class LedgerEntry(Struct, frozen=True):
    """One file of the ledger. `record` is None when it cannot be read."""

    id: str
    path: str
    record: Record | None
    signature: SignatureState
    problem: str = ""  # why it does not count
    fingerprint: str = ""
    committed: bool = True
    revoked_by: str | None = None
    stale: bool = False  # the content that it was signed for has been edited since
    breach: str = ""  # why the policy bars it

    @property
    def short_id(self) -> str:
        return self.id[:SHORT_ID]

    @property
    def sound(self) -> bool:
        return self.signature in ("good", "vouched") and not self.problem


class Signed(Struct, frozen=True):
    """A complete record with a trusted signature."""

    id: str
    record: Record

    @property
    def short_id(self) -> str:
        return self.id[:SHORT_ID]

    @property
    def about(self) -> About:
        """For the kinds that the ledger admits only with one."""
        assert self.record.about is not None
        return self.record.about


class GapReview(Struct, frozen=True):
    gap: Gap
    answers: tuple[Signed, ...] = ()  # acknowledgements and disputes, oldest first; the last one stands
    stale: Signed | None = None  # an answer to the same fact before an edit, to offer for signing again
    new: bool = False  # the alert was decided before the workbench saw this fact

    @property
    def answer(self) -> Signed | None:
        return self.answers[-1] if self.answers else None

    @property
    def state(self) -> Literal["open", "acknowledged", "disputed"]:
        if not self.answers:
            return "open"
        return "disputed" if self.answers[-1].record.kind == "dispute" else "acknowledged"


class AlertReview(Struct, frozen=True):
    """Where one alert stands."""

    version: Version
    alert: Alert
    state: AlertState
    gaps: tuple[GapReview, ...]
    signals: Signals  # as corrected by disputes and added matches; `version.signals` are as measured
    level: Level | None  # as corrected; None when the corrected signals raise no alert
    needs: str  # "" once settled
    accept_refusal: str = ""  # why a plain accept is not enough
    decision: Signed | None = None  # the one that settles or rejects it
    standing: tuple[Signed, ...] = ()  # decisions that no later one has replaced, in force or not
    lapsed: str = ""  # why the latest of those is not in force
    matches: tuple[Signed, ...] = ()
    stale: Signed | None = None  # a decision made before an edit, to offer for signing again
    rejections: tuple[Signed, ...] = ()  # of this content, or of an earlier push whose facts it still holds
    awaiting: Signed | None = None  # a decision that lacks only the signers that the policy asks for
    advisory: bool = False  # `alert.advisory`, as the ledger changes it
    why: str = ""  # likewise `alert.why`

    @property
    def new_gaps(self) -> tuple[Gap, ...]:
        """The unanswered facts that its decision did not know of."""
        return tuple(review.gap for review in self.gaps if review.new and not review.answers)

    @property
    def open_gaps(self) -> tuple[Gap, ...]:
        return tuple(review.gap for review in self.gaps if not review.answers)

    @property
    def corrected(self) -> bool:
        return self.signals != self.version.signals


class SinceSigned(Struct, frozen=True):
    """What has become of an alert since an edit made its sign-off stale."""

    records: tuple[Signed, ...]  # the stale answers, then the stale decision
    commit: str | None  # that was signed for; None when this clone does not have it
    changes: tuple[FileChange, ...]  # of the skill and its cases, since that commit
    untouched: tuple[Gap, ...]  # unanswered gaps that are the very facts which were answered
    touched: tuple[Gap, ...]  # the other unanswered gaps
    drafts: tuple[Draft, ...]  # that sign the untouched gaps again, and the decision if no other is left


class Commitment(Struct, frozen=True):
    """An override, exemption, roadmap or action: a decision with something still to come."""

    signed: Signed
    skill_key: str  # its SKILL.md path when the report does not hold the skill
    status: CommitmentStatus
    holds: bool  # it settles its alert now
    detail: str  # the status in a sentence
    due: date | None = None  # its last day, while it runs
    related: tuple[str, ...] = ()  # other overrides on the same gap; a roadmap's verdict
    attempts: int | None = None  # of an action; None is "not confirmed"

    @property
    def kind(self) -> str:
        return self.signed.record.kind


class ReviewState(Struct, frozen=True):
    """The fold of a ledger over a report."""

    now: float
    alerts: Mapping[str, AlertReview]  # by alert id, each worked out on first use
    states: Mapping[str, AlertState] = {}  # only the alerts that records speak of; see `state_of`
    entries: tuple[LedgerEntry, ...] = ()  # oldest first
    commitments: tuple[Commitment, ...] = ()  # oldest first
    stagnant: frozenset[str] = frozenset()  # keys of the skills with a live exemption
    problems: tuple[Problem, ...] = ()  # of the ledger and the trust files
    weights: Mapping[str, tuple[bool, str]] = {}  # advisory and why, of the alerts that records bear on

    def is_advisory(self, alert: Alert) -> bool:
        return self.weights.get(alert.id, (alert.advisory, ""))[0]

    def why(self, alert: Alert) -> str:
        """One sentence on why it blocks, or why not."""
        return self.weights.get(alert.id, (False, alert.why))[1]

    def state_of(self, alert_id: str) -> AlertState:
        return self.states.get(alert_id, "open")

    def trend_of(self, skill: Skill) -> Trend:
        return "stagnant" if skill.key in self.stagnant else skill.trend

    @property
    def uncommitted(self) -> tuple[LedgerEntry, ...]:
        return tuple(entry for entry in self.entries if not entry.committed)

    @property
    def falling_due(self) -> list[Commitment]:
        """What still runs, soonest first; those without a date come last."""
        running = [each for each in self.commitments if each.due or each.status == "live"]
        return sorted(running, key=lambda each: each.due or date.max)


class FormField(Struct, frozen=True):
    """One thing that a form asks for. The command's flag is `--` and the name, with dashes."""

    name: str
    label: str
    help: str
    shape: Literal["text", "reference", "date", "limit", "choice", "cases", "record", "gap"] = "text"
    required: bool = True
    choices: tuple[str, ...] = ()


class FieldError(Struct, frozen=True):
    field: str
    message: str  # names the field


class Option(Struct, frozen=True):
    """Whether a kind of record can be signed for an alert now."""

    kind: RecordKind
    available: bool
    reason: str  # why not; or, when it is available, what it will do


class Questions(Struct, frozen=True):
    probe: str
    explanation: str
    follow_up: str


class WalkthroughStep(Struct, frozen=True):
    """One step of the walk through an override, exemption, roadmap or action."""

    title: str
    text: str
