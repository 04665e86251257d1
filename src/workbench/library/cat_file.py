"""Blobs from one long-lived `git cat-file --batch`."""

import fcntl
import os
import subprocess
import weakref
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import IO

from workbench.model import limits
from workbench.model.errors import Unreadable

MOST_AHEAD = 200  # their ids must fit in a pipe, or git and we would wait for each other


class MissingBlob(Unreadable):
    """Unlike other reasons for not reading a file, a fetch can change this one."""


class TooLarge(Unreadable):
    def __init__(self, size: int, limit: int) -> None:
        super().__init__(f"at {size:,} bytes it is over the limit of {limit // limits.MIB} MiB")
        self.size = size


class CatFile:
    """Git starts with the first request, and ends at the latest with this object or the program."""

    def __init__(self, start: Callable[[], subprocess.Popen[bytes]]) -> None:
        self._start = start
        self._git: _Conversation | None = None
        self.expected: deque[str] = deque()

    def expect(self, blobs: Iterable[str]) -> None:
        """Have git unpack these, in this order, while the caller works."""
        wanted = list(blobs)[:MOST_AHEAD]
        if len(self.expected) > MOST_AHEAD:
            self.close()
        questions = self._running().questions
        questions.write("".join(f"{blob}\n" for blob in wanted).encode())
        questions.flush()
        self.expected += wanted

    def read(self, blob: str, limit: int) -> bytes:
        """Passes over any blobs that were expected before this one."""
        while self.expected and self.expected[0] != blob:
            with suppress(Unreadable):
                self._next(limits.SKILL_BYTES)
        if not self.expected:
            self.expect([blob])
        return self._next(limit)

    def close(self) -> None:
        if self._git:
            self._git.end()
        self._git = None
        self.expected.clear()

    def _running(self) -> "_Conversation":
        self._git = self._git or _Conversation(self._start())
        return self._git

    def _next(self, limit: int) -> bytes:
        self.expected.popleft()
        answers = self._running().answers
        header = answers.readline().split()
        if header[1:2] != [b"blob"]:
            self.close()
            raise MissingBlob(
                "its content is not in this clone", "Clone without --filter, or run `git fsck`."
            )
        size = int(header[2])
        if size > limit:
            self.close()
            raise TooLarge(size, limit)
        data = answers.read(size)
        answers.read(1)  # a line feed ends each answer
        return data


class _Conversation:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        self.questions, self.answers = process.stdin, process.stdout
        self.end = weakref.finalize(self, _end, process, os.getpid())
        widen(self.answers)


def _end(process: subprocess.Popen[bytes], parent: int) -> None:
    if os.getpid() == parent:  # a fork inherits the object, but git still serves the parent
        with suppress(OSError), process:  # leaving it closes the pipes and waits
            process.kill()


def widen(pipe: IO[bytes]) -> None:
    """Let the writer get further ahead of the reader. Only Linux can."""
    with suppress(AttributeError, OSError):
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, limits.MIB)
