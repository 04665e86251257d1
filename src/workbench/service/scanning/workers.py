"""Spreading work over the cores, in forks that inherit all that this process knows.

The tasks are numbered, and whichever process is free takes the next. That includes this one, whenever it
would otherwise wait, so there are never more busy processes than cores.
"""

import os
import select
import signal
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain
from typing import BinaryIO, Generic, NoReturn, TypeVar

import msgspec

from workbench.cache.snapshots import compressed
from workbench.library.cat_file import widen
from workbench.library.contents import Contents
from workbench.model.compression import expanded
from workbench.model.process import forkable_cores

T = TypeVar("T")

_TICKET = struct.Struct("I")  # the place of a task in its queue
_MOST_TICKETS = 1024  # so many fit in the smallest pipe
_HEADER = struct.Struct("IQ")  # the number of a task, and the size of its answer


class TaskResult(Generic[T]):
    """What a task gave. A fork sends it packed, and that form can be stored as it is."""

    def __init__(self, task: int, value: T, packed: bytes | None = None) -> None:
        self.task, self.value, self._packed = task, value, packed

    @cached_property
    def packed(self) -> bytes:
        return self._packed or compressed(self.value)


@contextmanager
def in_parallel(
    library: Contents,
    work: Callable[[int], T],
    count: int,
    kind: type[T],
    forks: int | None = None,
    own_from: int = 0,
) -> Iterator[Iterator[TaskResult[T]]]:
    """`work(0)`, `work(1)` and so on, in the order in which they end.

    By default there is a fork for each task but one, as far as there are cores. This process begins at the
    task `own_from` and the forks at 0; either helps the other once its share is done.
    """
    forks = min(forkable_cores() - 1, count - 1 if forks is None else forks)
    if forks < 1:
        yield (TaskResult(task, work(task)) for task in range(count))
        return
    crew = _Crew(library, work, kind, range(own_from), range(own_from, count))
    try:
        with suppress(OSError):  # a sandbox may allow no more processes
            for _ in range(forks):
                crew.hire()
        yield crew.answers()
    finally:
        crew.dismiss()


@contextmanager
def in_background(library: Contents, work: Callable[[], T], kind: type[T]) -> Iterator[Callable[[], T]]:
    """Gives a function, to be called once, that waits for the answer."""
    with in_parallel(library, lambda _: work(), 1, kind, forks=1) as answers:
        yield lambda: next(answers).value


class _Queue:
    """Tasks that any process can take, each once: a pipe holds a ticket for each, or for each few."""

    def __init__(self, tasks: range) -> None:
        self._tasks, self._stride = tasks, len(tasks) // _MOST_TICKETS + 1
        self._tickets, issue = os.pipe()
        os.write(issue, b"".join(map(_TICKET.pack, range(0, len(tasks), self._stride))))
        os.close(issue)

    def __iter__(self) -> Iterator[int]:
        while ticket := os.read(self._tickets, _TICKET.size):
            (first,) = _TICKET.unpack(ticket)
            yield from self._tasks[first : first + self._stride]

    def close(self) -> None:
        """Leaves no task for the forks either."""
        while os.read(self._tickets, _TICKET.size * _MOST_TICKETS):
            pass
        os.close(self._tickets)


class _Crew(Generic[T]):
    def __init__(
        self, library: Contents, work: Callable[[int], T], kind: type[T], theirs: range, ours: range
    ) -> None:
        self._library, self._work, self._kind = library, work, kind
        self._forks: list[int] = []
        self._inboxes: dict[int, BinaryIO] = {}  # by file descriptor, for the forks that may yet answer
        self._poll = select.poll()
        self._owed = {*theirs, *ours}
        self._theirs, self._ours = _Queue(theirs), _Queue(ours)

    def hire(self) -> None:
        self._end_git()  # a fork needs pipes to git of its own
        reading, writing = os.pipe()
        inbox = self._inboxes[reading] = open(reading, "rb", buffering=0)  # noqa: SIM115
        self._poll.register(reading, select.POLLIN)
        widen(inbox)
        with open(writing, "wb") as outbox:
            if not (fork := os.fork()):
                self._serve(outbox)
            self._forks.append(fork)

    def answers(self) -> Iterator[TaskResult[T]]:
        owed, own = self._owed, chain(self._ours, self._theirs)
        while owed:
            answer = self._receive(wait=False)
            if answer is None and (task := next(own, None)) is not None:
                answer = TaskResult(task, self._work(task))
            # What a fork has failed to do is done here, where an error can be reported.
            answer = answer or self._receive(wait=True) or TaskResult(min(owed), self._work(min(owed)))
            owed.remove(answer.task)
            yield answer

    def dismiss(self) -> None:
        """A fork that is still at a task is told to stop, and ends its own git."""
        self._theirs.close()
        self._ours.close()
        for inbox in self._inboxes.values():
            inbox.close()
        for fork in self._forks:
            with suppress(ProcessLookupError, ChildProcessError):  # the program may reap all its children
                if self._owed:
                    os.kill(fork, signal.SIGTERM)
                os.waitpid(fork, 0)

    def _serve(self, outbox: BinaryIO) -> NoReturn:
        try:
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            for inbox in self._inboxes.values():
                inbox.close()  # or a write would not notice that the parent has gone
            for task in chain(self._theirs, self._ours):
                packed = compressed(self._work(task))
                outbox.write(_HEADER.pack(task, len(packed)) + packed)
                outbox.flush()
        finally:
            try:
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
                self._end_git()
            finally:
                os._exit(0)  # the parent's buffers and exit handlers are not ours

    def _receive(self, wait: bool) -> TaskResult[T] | None:
        """None if no answer is ready, or with `wait`, if none will come."""
        while self._inboxes and (ready := self._poll.poll(None if wait else 0)):
            descriptor = ready[0][0]
            try:
                task, size = _HEADER.unpack(_read(descriptor, _HEADER.size))
                packed = _read(descriptor, size)
            except EOFError:
                self._poll.unregister(descriptor)
                self._inboxes.pop(descriptor).close()
            else:
                return TaskResult(task, msgspec.msgpack.decode(expanded(packed), type=self._kind), packed)
        return None

    def _end_git(self) -> None:
        if self._library.repository:
            self._library.repository.close()


def _read(descriptor: int, size: int) -> bytes:
    pieces = []
    while size:
        pieces.append(os.read(descriptor, size))
        if not pieces[-1]:
            raise EOFError
        size -= len(pieces[-1])
    return b"".join(pieces)
