"""Measure the terminal UI through a real pseudo-terminal at 80x24.

python -m benchmarks.ui speed LIBRARY     first frame, key-to-paint, bytes sent; also with 50,000 alerts
python -m benchmarks.ui render LIBRARY... draw every version; exit 1 if any text is lost
"""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle, islice

from msgspec.structs import replace

from workbench.model.errors import Unreadable
from workbench.model.findings import ScanProgress, Version
from workbench.service import worker
from workbench.service.library import Library
from workbench.service.messages import (
    Message,
    Progressed,
    ScanDone,
    Versions,
    frame,
)
from workbench.text.safe import visible
from workbench.tui.document import Anchor, as_text, lay_out
from workbench.tui.findings import Findings
from workbench.tui.spans import cells
from workbench.tui.views import diff, evidence, gaps, history, record, signals
from workbench.tui.views.topic import Topic

MANY_ALERTS = 50_000
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("Queue")
Empty().run()
"""
CROWDED_APP = f"""
import pathlib, sys
from workbench.service import worker
from workbench.tui.launch import run
worker.COMMAND = (sys.executable, {__file__!r}, "crowd", sys.argv[1])
run(pathlib.Path(sys.argv[1]))
"""
UNSET = ("NO_COLOR", "PYTHONDONTWRITEBYTECODE")  # an installed package has its bytecode, as Textual does
DONE = b"need a person"


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor

    def read(self, patience: float) -> bytes:
        ready, _, _ = select.select([self.descriptor], [], [], patience)
        return os.read(self.descriptor, 1 << 20) if ready else b""

    def wait_for(self, words: bytes) -> None:
        seen = b""
        while words not in seen:
            if not (more := self.read(120)):
                sys.exit(f"{words!r} never appeared")
            seen = seen[-len(words) :] + more

    def drain(self, quiet: float) -> bytes:
        return b"".join(iter(lambda: self.read(quiet), b""))

    def move(self, key: bytes) -> tuple[float, bytes]:
        """Seconds until the cursor is drawn in its new row, and all that the key caused."""
        started, sent = time.perf_counter(), b""
        os.write(self.descriptor, key)
        while b"m> " not in sent and (more := self.read(1)):
            sent += more
        return time.perf_counter() - started, sent + self.drain(0.06)


@contextmanager
def running(*arguments: str) -> Iterator[Terminal]:
    """With an empty cache and no saved place."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        environment = {name: value for name, value in os.environ.items() if name not in UNSET}
        environment |= {f"XDG_{kind}_HOME": home for kind in ("CACHE", "STATE", "CONFIG")}
        environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        command = [sys.executable, *arguments]
        with subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
        ) as process:
            try:
                yield (terminal := Terminal(ours))
            finally:
                os.write(ours, b"q\x11")  # ctrl+q ends the empty app
                while process.poll() is None:
                    terminal.read(0.05)
    os.close(ours)
    os.close(theirs)


def first_frame(*arguments: str) -> float:
    started = time.perf_counter()
    with running(*arguments) as terminal:
        terminal.wait_for(b"Queue")
        return time.perf_counter() - started


def p95(seconds: list[float]) -> str:
    if len(seconds) < 2:
        return "too few keys"
    return (
        f"{statistics.quantiles(seconds, n=20, method='inclusive')[-1] * 1000:.0f} ms ({len(seconds)} keys)"
    )


def measure_keys(*arguments: str) -> None:
    with running(*arguments) as terminal:
        terminal.wait_for(DONE)
        terminal.drain(1)
        idle = [terminal.move(key) for key in [b"j"] * 30 + [b"k"] * 30]
        print(f"  key to paint, idle, p95:      {p95([seconds for seconds, _ in idle])}")
        print(f"  bytes a cursor move, largest: {max(len(sent) for _, sent in idle)}")
        os.write(terminal.descriptor, b"j" * 100)
        print(f"  bytes for 100 keys at once:   {len(terminal.drain(0.5))}")
        print(f"  bytes in 5 idle seconds:      {len(terminal.drain(5))}")
    with running(*arguments) as terminal:
        terminal.wait_for(b"[Diff]")
        busy = []
        for key in cycle([b"j", b"j", b"k", b"k"]):
            seconds, sent = terminal.move(key)
            if DONE in sent or len(busy) >= 400:
                break
            busy.append(seconds)
        print(f"  key to paint, scanning, p95:  {p95(busy)}")


def speed(library: str) -> None:
    apps = {library: ("-m", "workbench", library), f"{MANY_ALERTS} alerts": ("-c", CROWDED_APP, library)}
    for name, arguments in apps.items():
        pairs = [(first_frame("-c", EMPTY_APP), first_frame(*arguments)) for _ in range(7)]
        empty, ours = (min(column) for column in zip(*pairs, strict=True))
        print(f"{name}\n  first frame, best of 7:       {ours:.2f} s, {ours / empty:.2f}x an empty app's")
        measure_keys(*arguments)


def crowd(path: str) -> None:
    """Stand in for the worker: one small alert of the library's, again and again."""
    library = Library.open(path)
    report = library.scan()
    model = min(
        (each for each in report.versions if each.exclusions_added and each.alerts),
        key=lambda each: len(repr(each)),
    )
    alert = replace(model.alerts[0], undone=False, moot=False, advisory=False, event="")
    versions = tuple(
        replace(
            model,
            skill=f"skill-{number}",
            skill_key=str(number // 20),
            commit=f"{number:040}",
            alerts=(replace(alert, id=str(number)),),
        )
        for number in range(MANY_ALERTS)
    )
    batches = worker.batches(versions)
    for done, batch in enumerate(batches):
        send(Progressed(ScanProgress("Judging", done, len(batches), batch)))
        time.sleep(0.01)
    for batch in batches:
        send(Versions(batch))
    send(ScanDone(replace(report, versions=(), skills=())))


def send(message: Message) -> None:
    sys.stdout.buffer.write(frame(message))
    sys.stdout.buffer.flush()


def lost_text(library: Library, version: Version, drawn: str) -> list[str]:
    """The added and removed lines that a diff does not show. Found without our aligner."""
    body = "".join("".join(row[8:].split()) for row in drawn.split("\n"))  # less the line numbers and spaces
    lines: set[str] = set()
    for blobs in {(version.previous_blob, version.blob), *((each.old, each.new) for each in version.files)}:
        with suppress(Unreadable):
            old, new = (set(library.text(blob).split("\n")) if blob else set() for blob in blobs)
            lines |= old ^ new
    return [line for line in lines if "".join(visible(line).split()) not in body]


def render(path: str) -> bool:
    library = Library.open(path)
    findings = Findings(library.scan())
    faults, slowest = 0, (0.0, "")

    def text_of(blob: str | None) -> str:
        return library.text(blob) if blob else ""

    for version in findings.report.versions:
        name = f"{version.path} at {version.commit[:7]}"
        for alert in version.alerts or [None]:
            topic = Topic(version, findings.history(version.skill_key), alert)
            started = time.process_time()
            list(islice(lay_out(diff.diff(topic, text_of, False), 77), 40))
            slowest = max(slowest, (time.process_time() - started, name))
            for line in lost_text(library, version, as_text(diff.diff(topic, text_of, False), 77)):
                print(f"{name}: lost {visible(line[:80])}")
                faults += 1
            tabs = (
                signals.opening(topic),
                diff.diff(topic, text_of, True),
                evidence.evidence(topic),
            )
            for blocks in (*tabs, gaps.in_full(topic), record.in_full(version), history.timeline(topic)):
                if any(not isinstance(row, Anchor) and cells(row) > 77 for row in lay_out(blocks, 77)):
                    print(f"{name}: a row is too wide")
                    faults += 1
    print(f"{path}: {len(findings.report.versions)} versions, {faults} faults")
    print(f"  slowest diff to its first screen: {slowest[0] * 1000:.0f} ms of CPU, {slowest[1]}")
    return not faults


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["speed", library]:
            speed(library)
        case ["render", *libraries] if libraries:
            sys.exit(0 if all(list(map(render, libraries))) else 1)
        case ["crowd", library]:
            crowd(library)
        case _:
            sys.exit(__doc__)
