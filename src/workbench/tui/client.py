"""Everything that the UI asks of the library."""

import asyncio
import os
import signal
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from copy import copy
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Self

from msgspec import msgpack
from msgspec.structs import replace

from workbench.model.findings import Report
from workbench.model.records import RECORDS_FOLDER
from workbench.service import worker
from workbench.service.messages import (
    HEADER_BYTES,
    Done,
    Failed,
    Job,
    JobRequest,
    Message,
)

if TYPE_CHECKING:
    from workbench.service.library import Library
    from workbench.service.review.desk import Desk
    from workbench.service.review.signers import Identity


_TIDY_SECONDS = 20
_RECORDS = PurePosixPath(RECORDS_FOLDER).name


class LibraryClient:
    def __init__(
        self,
        path: Path,
        base: str | None = None,
        worktree: bool = False,
        results: tuple[Path, ...] = (),
        head: str | None = None,
    ) -> None:
        self.path = path.resolve()
        folders = tuple(os.fsencode(folder.resolve()) for folder in results)
        self.request = JobRequest(
            os.fsencode(self.path), base=base, worktree=worktree, results=folders, head=head
        )

    @cached_property
    def library(self) -> "Library":
        """For the UI's own thread. Its reader of blobs is not thread-safe: other threads call `open`."""
        return self.open()

    def open(self) -> "Library":
        return worker.open_library(self.request)

    def text(self, blob: str | None) -> str:
        return self.library.text(blob) if blob else ""

    def fingerprint(self) -> tuple[object, object]:
        """Of all that a scan reads, and of the records, which need no scan."""
        refs, *files = self.library.fingerprint()
        records = [each for each in files if isinstance(each, tuple) and each[0] == _RECORDS]
        return (refs, [each for each in files if each not in records]), records

    def desk(self, report: Report, clock: Callable[[], float]) -> "Desk":
        """Slow with many records, so call it in a thread."""
        from workbench.service.review.desk import Desk

        return Desk(self.open(), report, clock=clock)

    def identify(self, key: str | None) -> "Identity":
        """A dead agent makes this slow, so call it in a thread."""
        from workbench.service.review.signers import identify

        return identify(self.open(), key)

    def owned(self, reviewer: str, report: Report) -> frozenset[str]:
        """The keys of the reviewer's skills. Call it in a thread."""
        from workbench.service.review.owners import Ownership

        ownership = Ownership(self.open(), report.base, report.settings.policy)
        return frozenset(skill.key for skill in report.skills if ownership.is_mine(reviewer, skill.path))

    def viewing(self, base: str | None, head: str | None) -> Self:
        other = copy(self)
        other.request = replace(self.request, base=base, head=head, worktree=False)
        return other

    def asking(self, job: Job, about: str = "") -> JobRequest:
        return replace(self.request, job=job, about=about)

    async def answer(self, request: JobRequest) -> Done | Failed:
        async with aclosing(self.run(request)) as messages:
            last = [message async for message in messages][-1]
        assert isinstance(last, Done | Failed)
        return last

    async def run(self, request: JobRequest) -> AsyncGenerator[Message, None]:
        """The messages of one job in a worker process. Closing this ends the worker and its children."""
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *worker.COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        assert process.stdin and process.stdout and process.stderr
        complaints = asyncio.create_task(process.stderr.read())
        try:
            process.stdin.write(msgpack.encode(request))
            process.stdin.close()
            async for message in _messages(process.stdout):
                yield message
                if isinstance(message, Done | Failed):
                    return
        finally:
            if request.job == "run":
                await _let_it_tidy_up(process)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.stdout.read()  # the pipes must be empty before asyncio lets go of them
            await asyncio.gather(complaints, process.wait())
        last_words = complaints.result().decode(errors="replace").strip().rpartition("\n")[2]
        yield Failed(
            f"the {request.job} stopped unexpectedly: {last_words or f'exit status {process.returncode}'}"
        )


async def _let_it_tidy_up(process: asyncio.subprocess.Process) -> None:
    """Asked to stop, a run ends its trials' processes and stores the trials that have finished."""
    assert process.stdout
    with suppress(ProcessLookupError, TimeoutError):
        process.terminate()
        await asyncio.wait_for(process.stdout.read(), _TIDY_SECONDS)


async def _messages(stream: asyncio.StreamReader) -> AsyncGenerator[Message, None]:
    decoder: msgpack.Decoder[Message] = msgpack.Decoder(Message)
    with suppress(asyncio.IncompleteReadError):
        while True:
            size = int.from_bytes(await stream.readexactly(HEADER_BYTES))
            yield decoder.decode(await stream.readexactly(size))
