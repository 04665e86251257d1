"""What the terminal UI and its worker say to each other.

The UI writes one `JobRequest` to the worker's standard input. The worker answers on standard output, each
message as a four-byte length and that much MessagePack. The last one is a `Done` or a `Failed`.
"""

from typing import Literal

from msgspec import Struct, msgpack

from workbench.model.discrimination import QualityReport
from workbench.model.drift import DriftReport, Repair
from workbench.model.errors import WorkbenchError
from workbench.model.evals import Outcome
from workbench.model.findings import Report, ScanProgress, Version
from workbench.model.oversight import Branch, GateVerdict
from workbench.model.runs import Measurement, RunArm
from workbench.service.narrowings import Narrowing

HEADER_BYTES = 4

Job = Literal["scan", "drift", "quality", "matrix", "earlier", "branches", "gate", "plan", "run"]


class RunOrder(Struct, frozen=True):
    """What to run, beyond the view. With no program named, the user's own settings name it."""

    skill: str  # its path
    without: str | None = None  # the gap of an exclusion
    prompt: str = ""  # to try, in place of the skill's cases
    command: str | None = None
    agent: str | None = None
    no_sandbox: bool = False


class JobRequest(Struct, frozen=True):
    """Paths are bytes, because they need not be valid Unicode."""

    path: bytes
    job: Job = "scan"
    base: str | None = None
    worktree: bool = False
    results: tuple[bytes, ...] = ()
    head: str | None = None
    about: str = ""  # for a job on one skill, its key
    now: float | None = None  # by the UI's clock, for the jobs that read the ledger
    order: RunOrder | None = None


class Progressed(Struct, frozen=True, tag=True):
    """Its versions are provisional: the finished report may add to their alerts."""

    progress: ScanProgress


class Versions(Struct, frozen=True, tag=True):
    """The next part of the finished report."""

    versions: tuple[Version, ...]


class ScanDone(Struct, frozen=True, tag=True):
    report: Report  # without its versions, which came before


class DriftDone(Struct, frozen=True, tag=True):
    report: DriftReport
    repair: Repair


class QualityDone(Struct, frozen=True, tag=True):
    report: QualityReport


class MatrixDone(Struct, frozen=True, tag=True):
    runs: tuple[tuple[Outcome, ...], ...]  # one for each of the skill's points


class EarlierDone(Struct, frozen=True, tag=True):
    narrowings: tuple[Narrowing, ...]  # of one skill, on the base


class BranchesDone(Struct, frozen=True, tag=True):
    branches: tuple[Branch, ...]


class GateDone(Struct, frozen=True, tag=True):
    verdict: GateVerdict


class PlanDone(Struct, frozen=True, tag=True):
    lines: tuple[str, ...] = ()
    needs_runner: bool = False  # the reviewer has yet to name a program that can do it
    no_sandbox: str = ""  # why there is none, if there is none
    settled: bool = False  # earlier runs leave nothing to try


class PromptTry(Struct, frozen=True):
    arm: RunArm
    taken: bool | None  # None after an error
    reason: str
    transcript: str


class RunDone(Struct, frozen=True, tag=True):
    measurements: tuple[Measurement, ...] = ()
    tries: tuple[PromptTry, ...] = ()
    stopped: str = ""  # why it ended early


class Failed(Struct, frozen=True, tag=True):
    cause: str
    remedy: str = ""
    opened: bool = True  # False when the path is no library at all

    @property
    def error(self) -> WorkbenchError:
        return WorkbenchError(self.cause, self.remedy)


Done = (
    ScanDone
    | DriftDone
    | QualityDone
    | MatrixDone
    | EarlierDone
    | BranchesDone
    | GateDone
    | PlanDone
    | RunDone
)
Message = Progressed | Versions | Done | Failed


def frame(message: Message) -> bytes:
    body = msgpack.encode(message)
    return len(body).to_bytes(HEADER_BYTES) + body
