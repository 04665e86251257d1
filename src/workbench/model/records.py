"""What a reviewer writes and signs. `Record` is a stored format: see docs/ledger.md."""

from typing import Literal

from msgspec import Struct

from workbench.model.findings import Place

SCHEMA = 2  # that is written; every earlier one is read
DIGESTS = 2  # 1 covers SKILL.md and the definitions in the formats of its time; 2 is `Version.content`
SHORT_ID = 12  # digits of a record's id that are shown

REVIEW_FOLDER = ".review"
RECORDS_FOLDER = f"{REVIEW_FOLDER}/records"
ALLOWED_SIGNERS = f"{REVIEW_FOLDER}/allowed_signers"
REVOKED_KEYS = f"{REVIEW_FOLDER}/revoked_keys"
CONFIG = f"{REVIEW_FOLDER}/config.yaml"
GUARDED_FILES = (ALLOWED_SIGNERS, REVOKED_KEYS, CONFIG)  # a change to these needs a signed record

RecordKind = Literal[
    "ack",
    "dispute",
    "match",
    "accept",
    "roadmap",
    "exempt",
    "override",
    "act",
    "reject",
    "endorse",
    "verdict",
    "revoke",
    "trust",
    "backlog",
]
ANSWERS: tuple[RecordKind, ...] = ("ack", "dispute")
DECISIONS: tuple[RecordKind, ...] = ("accept", "roadmap", "exempt", "override", "act", "reject")
ON_ALERTS: tuple[RecordKind, ...] = (*DECISIONS, "match", "endorse")


class Fact(Struct, frozen=True, omit_defaults=True):
    """A gap as it was signed. Schema 1 has only its kind and subject, in the words of that day's reader."""

    kind: str
    subject: str
    place: Place | None = None
    cases: tuple[str, ...] = ()


class CaseRef(Struct, frozen=True, gc=False):
    id: str
    input: str = ""


class About(Struct, frozen=True, omit_defaults=True):
    """The finding that a record speaks of. It names content, never a commit."""

    skill: str
    path: str
    before: str  # digests of the skill's content
    after: str
    alert: str
    level: str
    finding: str  # the alert or the gap in words, as the signer read it
    gap: str | None = None
    facts: tuple[Fact, ...] = ()
    digests: int = 1  # what `before` and `after` cover; see `DIGESTS`
    stood: int = 0  # see `Version.stood`
    results: str = ""  # a digest of the verdicts that the signer saw
    beside: tuple[str, ...] = ()  # the levels of the version's other alerts


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The signed part of a ledger file."""

    schema: int
    kind: RecordKind
    signer: str
    time: str  # UTC, as the signer's clock had it
    seen: tuple[str, ...]  # the skill's latest records; each names those before it
    about: About | None = None
    fields: dict[str, str] = {}  # what the reviewer wrote; `review.fields` says what each kind needs
    cases: tuple[CaseRef, ...] = ()
    target: str | None = None  # the record that is revoked, endorsed or given a verdict
    supersedes: tuple[str, ...] = ()  # the earlier decisions that a decision replaces
    covers: tuple[str, ...] = ()  # backlog: alert ids. trust: records by keys that are no longer listed
    files: dict[str, str] = {}  # trust: the digest of each guarded file
    acceptable: bool = False  # accept, act: the signals allowed it when it was signed
    commit: str = ""  # that the signer had in view; it binds nothing, and only says what to diff from


class Draft(Struct, frozen=True):
    """A record as it is being written. `target` is the id of a gap, alert or record, or a unique prefix."""

    kind: RecordKind
    target: str
    fields: dict[str, str] = {}
    cases: tuple[str, ...] = ()
