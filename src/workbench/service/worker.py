"""Work in a process of its own, so that the terminal UI never waits for it. See `messages.py`."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import msgpack
from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.findings import ScanProgress, Version
from workbench.model.process import decline_optional_imports
from workbench.service.messages import (
    BranchesDone,
    Done,
    DriftDone,
    EarlierDone,
    Failed,
    GateDone,
    Job,
    JobRequest,
    MatrixDone,
    Message,
    PlanDone,
    Progressed,
    PromptTry,
    QualityDone,
    RunDone,
    ScanDone,
    Versions,
    frame,
)
from workbench.service.narrowings import narrowings
from workbench.text.phrases import counted

if TYPE_CHECKING:
    from workbench.service.library import Library
    from workbench.service.runs.request import RunRequest

# -P keeps the current folder, which may be the reviewed repository, off the import path.
COMMAND = (sys.executable, "-P", "-m", "workbench.service.worker")

_BATCH = 100  # versions in a message: few enough to decode between two key presses
_PROGRESS_SECONDS = 0.25


Send = Callable[[Message], None]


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


def _matrix(library: "Library", request: JobRequest, send: Send) -> MatrixDone:
    library.scan(request.base, request.worktree, head=request.head)
    return MatrixDone(library.run_outcomes(request.about))


def _earlier(library: "Library", request: JobRequest, send: Send) -> EarlierDone:
    from workbench.service.review.state import review_state

    report = library.scan(head=request.base)
    versions = (version for version in report.versions if version.skill_key == request.about)
    return EarlierDone(narrowings(versions, review_state(library, report, request.now)))


def _branches(library: "Library", request: JobRequest, send: Send) -> BranchesDone:
    from workbench.service.review.branches import branches

    return BranchesDone(tuple(branches(library, request.base)))


def _gate(library: "Library", request: JobRequest, send: Send) -> GateDone:
    from workbench.service.review.gate import gate_verdict

    assert request.base is not None
    return GateDone(gate_verdict(library, request.base, request.worktree, request.now, request.head))


def _plan(library: "Library", request: JobRequest, send: Send) -> PlanDone:
    from workbench.running.bubblewrap import NoSandbox
    from workbench.service.runs.describing import describe, size_of
    from workbench.service.runs.equipment import sandbox_for
    from workbench.service.runs.planning import plan_run
    from workbench.service.runs.request import NoRunner, with_defaults

    try:
        wanted = with_defaults(library, _run_request(request))
        sandbox_for(library, wanted)
    except NoRunner:
        return PlanDone(needs_runner=True)
    except NoSandbox as lack:
        return PlanDone(no_sandbox=lack.cause)
    if request.order and request.order.prompt:
        trials = counted(wanted.min_trials or 1, "trial")
        lines = (
            f"Runner   the agent {wanted.agent}",
            f"Sandbox  {'none' if wanted.no_sandbox else 'bubblewrap'}",
            f"Trials   {trials} of each version",
        )
        return PlanDone((*lines, "Note     This is only a look: no record is kept."), not wanted.agent)
    plan = plan_run(library, wanted)
    return PlanDone(tuple(describe(plan)), settled=size_of(plan).settled)


def _run(library: "Library", request: JobRequest, send: Send) -> RunDone:
    from workbench.service.runs.executing import execute
    from workbench.service.runs.planning import plan_run
    from workbench.service.runs.prompts import try_prompt

    if request.order and request.order.prompt:
        answers = try_prompt(library, _run_request(request), request.order.prompt)
        return RunDone(
            tries=tuple(PromptTry(each.arm, each.taken, each.reason, each.transcript) for each in answers)
        )
    report = execute(
        plan_run(library, _run_request(request)),
        lambda done, total, words: send(Progressed(ScanProgress(words, done, total))),
    )
    return RunDone(tuple(measurement for _, measurement in report.measured), stopped=report.stopped)


def _run_request(request: JobRequest) -> "RunRequest":
    from workbench.service.runs.request import RunRequest

    order = request.order
    assert order is not None
    return RunRequest(
        skills=(order.skill,),
        base=request.base,
        head=request.head,
        worktree=request.worktree,
        without=order.without,
        command=order.command,
        agent=order.agent,
        no_sandbox=order.no_sandbox,
    )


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
    "matrix": _matrix,
    "earlier": _earlier,
    "branches": _branches,
    "gate": _gate,
    "plan": _plan,
    "run": _run,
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
