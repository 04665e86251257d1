"""Throwaway folders, and programs that run in them without the user's files or variables."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from workbench.library.cat_file import TooLarge
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.running.bubblewrap import confinement

OUTPUT_BYTES = 16 * limits.MIB
TRIAL_SECONDS = 600
_REAPER = Path(__file__).with_name("reaper.py")
_HARMLESS_VARIABLES = ("PATH", "LANG", "LC_ALL", "TZ")
_POLL_SECONDS = 0.02


class TrialCancelled(Exception):
    """The run is ending. The trial counts for nothing."""


@dataclass(frozen=True)
class Finished:
    status: int
    stdout: str
    stderr: str
    timed_out: bool = False
    is_cut: bool = False  # `stdout` lacks its middle

    @property
    def last_words(self) -> str:
        """The end of what it printed, for a message."""
        lines = (self.stderr.strip() or self.stdout.strip()).splitlines()[-5:]
        return " ".join(" ".join(lines).split())[-500:]


@dataclass(frozen=True)
class Sandbox:
    """What holds for every program of one run."""

    bubblewrap: str | None  # the program; None leaves trials unconfined
    variables: Mapping[str, str] = field(default_factory=dict)  # those that the user passed by name
    readable: Sequence[Path] = ()
    secrets: Sequence[Path] = ()  # hidden even inside a readable folder
    network: bool = True
    seconds: float = TRIAL_SECONDS  # for each program
    cancelled: threading.Event = field(default_factory=threading.Event)

    @contextmanager
    def room(self) -> "Iterator[Room]":
        # The outer folder is never shown to a program, so it stays private whatever that does to its own.
        outer = Path(tempfile.mkdtemp(prefix="workbench-")).resolve()
        try:
            yield Room(self, outer / "trial")
        finally:
            _remove(outer)


class Room:
    """One throwaway folder, with the same path inside the sandbox and out.

    Fill it before the first `run`. After that it may hold links to anywhere: read it only through `read`.
    """

    def __init__(self, sandbox: Sandbox, folder: Path) -> None:
        self._sandbox = sandbox
        self.folder = folder
        self.work = folder / "work"  # where programs start
        self.home = folder / "home"
        self.out = folder / "out"
        for place in (self.work, self.home, self.out, folder / "tmp"):
            place.mkdir(parents=True)

    def run(
        self,
        argv: Sequence[str],
        environment: Mapping[str, str] | None = None,
        readable: Sequence[Path] = (),
        stdin: str = "",
        seconds: float | None = None,
        until: Callable[[Finished], bool] | None = None,
    ) -> Finished:
        """Returns, or raises `TrialCancelled`, only when every process of the program has ended.

        `until` is shown the output so far, about once a second. When it says so, the program is ended.
        """
        sandbox = self._sandbox
        if sandbox.cancelled.is_set():
            raise TrialCancelled
        if sandbox.bubblewrap:
            shown = [*sandbox.readable, *readable]
            options = confinement(self.folder, self.work, shown, sandbox.secrets, sandbox.network)
            argv = [sandbox.bubblewrap, *options, "--", *argv]
        variables = {name: os.environ[name] for name in _HARMLESS_VARIABLES if name in os.environ}
        variables |= {**sandbox.variables, "HOME": str(self.home), "TMPDIR": str(self.folder / "tmp")}
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as out,
            tempfile.TemporaryFile() as err,
        ):
            given.write(stdin.encode(errors="replace"))
            given.seek(0)

            def has_said_enough() -> bool:
                return until is not None and until(Finished(0, _printed(out), _printed(err)))

            with _reaped(argv, self.work, {**variables, **(environment or {})}, (given, out, err)) as process:
                in_time = self._wait(process, seconds or sandbox.seconds, has_said_enough)
            is_cut = os.fstat(out.fileno()).st_size > OUTPUT_BYTES
            return Finished(
                process.returncode, _printed(out), _printed(err), timed_out=not in_time, is_cut=is_cut
            )

    def read(self, path: Path, limit: int = OUTPUT_BYTES) -> bytes | None:
        """A regular file that a program left; None for anything else. Raises `Unreadable` if too large."""
        try:
            if not self._holds(path) or not stat.S_ISREG((about := path.lstat()).st_mode):
                return None
            if about.st_size > limit:
                raise TooLarge(about.st_size, limit)
            return path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise Unreadable(error.strerror or str(error)) from None

    def files(self, folder: Path) -> Iterator[Path]:
        """What lies under a folder, without entering a link."""
        waiting = [folder] if self._holds(folder) else []
        while waiting:
            with suppress(OSError), os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(Path(entry))
                    else:
                        yield Path(entry)

    def _holds(self, path: Path) -> bool:
        return path.is_relative_to(self.folder) and os.path.realpath(path) == str(path)

    def _wait(self, process: subprocess.Popen[bytes], seconds: float, is_done: Callable[[], bool]) -> bool:
        """False when the time ran out."""
        started = looked = time.monotonic()
        while process.poll() is None:
            if self._sandbox.cancelled.wait(_POLL_SECONDS):
                raise TrialCancelled
            now = time.monotonic()
            if now - started > seconds:
                return False
            if now - looked > 1:
                if is_done():
                    break
                looked = time.monotonic()
        return True


@contextmanager
def _reaped(
    argv: Sequence[str], folder: Path, variables: Mapping[str, str], streams: Sequence[IO[bytes]]
) -> Iterator[subprocess.Popen[bytes]]:
    theirs, ours = os.pipe()
    with open(theirs, "rb"), open(ours, "wb") as lifeline:
        process = subprocess.Popen(
            [sys.executable, "-I", "-S", _REAPER, str(theirs), *argv],
            cwd=folder,
            env=variables,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            pass_fds=[theirs],
            start_new_session=True,  # without our terminal, which a program could type into
        )
        try:
            yield process
        finally:
            lifeline.close()
            process.wait()


def _printed(stream: IO[bytes]) -> str:
    """All of it, or its start and its end. The file's position is the program's too, so it is not moved."""
    file, half = stream.fileno(), OUTPUT_BYTES // 2
    size = os.fstat(file).st_size
    if size <= OUTPUT_BYTES:
        return os.pread(file, size, 0).decode(errors="replace")
    return (os.pread(file, half, 0) + b"\n[...]\n" + os.pread(file, half, size - half)).decode(
        errors="replace"
    )


def _remove(folder: Path) -> None:
    """A program may leave folders that are read-only, or nested deeper than Python can follow."""
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        for command in (["chmod", "-R", "u+rwX"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL)
