"""Blobs from one long-lived `git cat-file --batch`.

GitPython starts and ends the process. Its own reader is not used: it refuses SHA-256 ids, cannot skip a huge
blob, and waits for each answer before it asks the next question.
"""

import fcntl
import subprocess
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from typing import IO, TYPE_CHECKING, Any

from workbench.model import limits
from workbench.model.errors import Unreadable

if TYPE_CHECKING:
    from git import Git

MOST_AHEAD = 200  # their ids must fit in a pipe, or git and we would wait for each other


class MissingBlob(Unreadable):
    """Unlike other reasons for not reading a file, a fetch can change this one."""


class TooLarge(Unreadable):
    def __init__(self, size: int, limit: int) -> None:
        super().__init__(f"at {size:,} bytes it is over the limit of {limit // limits.MIB} MiB", "Split it.")
        self.size = size


class CatFile:
    def __init__(self, commands: "Git") -> None:
        self._commands = commands
        self._process: Any = None
        self.expected: deque[str] = deque()

    def expect(self, blobs: Iterable[str]) -> None:
        """Have git unpack these, in this order, while the caller works."""
        wanted = list(blobs)[:MOST_AHEAD]
        if len(self.expected) > MOST_AHEAD:
            self._stop()
        process = self._process = self._process or self._start()
        process.stdin.write("".join(f"{blob}\n" for blob in wanted).encode())
        process.stdin.flush()
        self.expected += wanted

    def read(self, blob: str, limit: int) -> bytes:
        """Passes over any blobs that were expected before this one."""
        while self.expected and self.expected[0] != blob:
            with suppress(Unreadable):
                self._next(limits.SKILL_BYTES)
        if not self.expected:
            self.expect([blob])
        return self._next(limit)

    def _next(self, limit: int) -> bytes:
        self.expected.popleft()
        answers = self._process.stdout
        header = answers.readline().split()
        if header[1:2] != [b"blob"]:
            self._stop()
            raise MissingBlob(
                "its content is not in this clone", "Clone without --filter, or run `git fsck`."
            )
        size = int(header[2])
        if size > limit:
            self._stop()
            raise TooLarge(size, limit)
        data: bytes = answers.read(size)
        answers.read(1)  # a line feed ends each answer
        return data

    def _start(self) -> Any:
        process = self._commands.cat_file("--batch", istream=subprocess.PIPE, as_process=True)
        widen(process.stdout)
        return process

    def _stop(self) -> None:
        self._process = None  # GitPython ends it with its last reference
        self.expected.clear()


def widen(pipe: IO[bytes]) -> None:
    """Let git get further ahead of its reader. Only Linux can."""
    with suppress(AttributeError, OSError):
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, limits.MIB)
