"""Spreading work over the cores, in forks that inherit all that this process knows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import msgspec

from workbench.library.contents import Contents
from workbench.model.process import forkable_cores

T = TypeVar("T")

_work: Callable[[int], Any]  # set before a fork, which hands it on without pickling


@contextmanager
def in_parallel(
    library: Contents, work: Callable[[int], T], count: int, kind: type[T]
) -> Iterator[Iterator[T]]:
    """`work(0)`, `work(1)` and so on, begun at once in the background where that is possible."""
    cores = min(forkable_cores(), count)
    if cores < 2:
        yield map(work, range(count))
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    global _work
    _work = work
    if library.repository:
        library.repository.close()  # each worker needs pipes to git of its own
    pool = None
    try:
        try:
            pool = ProcessPoolExecutor(cores, get_context("fork"))
            answers = map(msgspec.msgpack.Decoder(kind).decode, pool.map(_encoded_work, range(count)))
        except (OSError, NotImplementedError):  # a sandbox may allow no semaphores or processes
            answers = map(work, range(count))
        yield answers
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _encoded_work(index: int) -> bytes:
    return msgspec.msgpack.encode(_work(index))
