"""Analysis in a process of its own, so that the terminal UI never waits for it.

The parent writes one `JobRequest` to standard input. The worker answers with messages on standard output,
each as a four-byte length and that much MessagePack. The last one is a `Done` or a `Failed`.
"""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct, msgpack
from msgspec.structs import replace

from workbench.model.discrimination import QualityReport
from workbench.model.drift import DriftReport, Repair
from workbench.model.errors import WorkbenchError
from workbench.model.evals import Outcome
from workbench.model.findings import Report, ScanProgress, Version
from workbench.model.process import decline_optional_imports

if TYPE_CHECKING:
    from workbench.service.library import Library

# -P keeps the current folder, which may be the reviewed repository, off the import path.
COMMAND = (sys.executable, "-P", "-m", "workbench.service.worker")
HEADER_BYTES = 4

_BATCH = 100  # versions in a message: few enough to decode between two key presses
_PROGRESS_SECONDS = 0.25

Job = Literal["scan", "drift", "quality", "matrix"]


class JobRequest(Struct, frozen=True):
    """Paths are bytes, because they need not be valid Unicode."""

    path: bytes
    job: Job = "scan"
    base: str | None = None
    worktree: bool = False
    results: tuple[bytes, ...] = ()
    head: str | None = None
    about: str = ""  # for a job on one skill, its key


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


class Failed(Struct, frozen=True, tag=True):
    cause: str
    remedy: str = ""
    opened: bool = True  # False when the path is no library at all


Done = ScanDone | DriftDone | QualityDone | MatrixDone
Message = Progressed | Versions | Done | Failed
Send = Callable[[Message], None]


def frame(message: Message) -> bytes:
    body = msgpack.encode(message)
    return len(body).to_bytes(HEADER_BYTES) + body


def open_library(request: JobRequest) -> "Library":
    from workbench.service.library import Library

    return Library.open(os.fsdecode(request.path), [Path(os.fsdecode(each)) for each in request.results])


def serve(request: JobRequest, send: Send) -> None:
    library = None
    try:
        library = open_library(request)
        send(_JOBS[request.job](library, request, send))
    except WorkbenchError as error:
        cause = error.cause.encode(errors="backslashreplace").decode()
        send(Failed(cause, error.remedy, opened=library is not None))


def _scan(library: "Library", request: JobRequest, send: Send) -> ScanDone:
    report = library.scan(request.base, request.worktree, progress=_throttled(send), head=request.head)
    for batch in batches(report.versions):
        send(Versions(batch))
    return ScanDone(replace(report, versions=()))


def _drift(library: "Library", request: JobRequest, send: Send) -> DriftDone:
    from workbench.service import drift

    report = drift.check(library)
    return DriftDone(report, drift.repair(library, report.violations))


def _quality(library: "Library", request: JobRequest, send: Send) -> QualityDone:
    from workbench.service.discrimination import quality_report

    report = _throttled(send)
    return QualityDone(quality_report(library, progress=lambda step: report(replace(step, versions=()))))


def _throttled(send: Send) -> Callable[[ScanProgress], None]:
    """A few updates a second; a scan that ends before the first one shows only its result."""
    waiting: list[Version] = []
    last = time.monotonic()

    def report(progress: ScanProgress) -> None:
        nonlocal last
        waiting.extend(progress.versions)
        if time.monotonic() - last >= _PROGRESS_SECONDS:
            for batch in batches(tuple(waiting)) or [()]:
                send(Progressed(replace(progress, versions=batch)))
            waiting.clear()
            last = time.monotonic()

    return report


def batches(versions: tuple[Version, ...]) -> list[tuple[Version, ...]]:
    return [versions[start : start + _BATCH] for start in range(0, len(versions), _BATCH)]


_JOBS: dict[Job, Callable[["Library", JobRequest, Send], Done]] = {
    "scan": _scan,
    "drift": _drift,
    "quality": _quality,
}


def main() -> None:
    decline_optional_imports()
    os.nice(5)  # keys come first on a small machine
    request = msgpack.decode(sys.stdin.buffer.read(), type=JobRequest)
    with os.fdopen(os.dup(1), "wb") as channel:
        os.dup2(2, 1)  # a stray print must not land inside a frame

        def send(message: Message) -> None:
            channel.write(frame(message))
            channel.flush()

        serve(request, send)


if __name__ == "__main__":
    main()
