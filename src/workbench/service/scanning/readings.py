"""Answers reading jobs: from the cache if it can, and on every core when there are many."""

import hashlib
import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import msgspec

from workbench.cache.store import Store
from workbench.library.repository import MissingBlob
from workbench.model.cores import forkable_cores
from workbench.service.library import Library
from workbench.timeline.jobs import Job, Reading, SkillJob
from workbench.timeline.reading import Reader

FEWEST_PARALLEL_JOBS = 200
BATCH = 100

Answer = tuple[bytes, bool]  # an encoded reading, and whether it may be cached

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(Reading).decode
_forked_reader: Reader  # set before a fork, which hands it to the workers without pickling


class Readings:
    def __init__(self, library: Library, store: Store) -> None:
        self._library = library
        self._store = store
        self._reader = Reader(library.blob)
        self._known: dict[Job, Reading] = {}
        self._unsaved: dict[str, bytes] = {}
        self.complete = True  # False once a blob was missing: such a scan must not be cached

    def __call__(self, job: Job) -> Reading:
        if job not in self._known:
            self.fetch([job])
        return self._known[job]

    def fetch(
        self, jobs: Iterable[Job], progress: Callable[[int, int], None] = lambda done, total: None
    ) -> None:
        """Jobs on one file should be next to each other, in order, so that each blob is parsed once."""
        keys = {job: _key(job) for job in jobs if job not in self._known}
        cached = self._store.get("readings", keys.values())
        self._known |= {job: _decode(cached[key]) for job, key in keys.items() if key in cached}
        missing = [job for job, key in keys.items() if key not in cached]
        missing.sort(key=lambda job: not isinstance(job, SkillJob))  # the slowest first
        batches = [missing[start : start + BATCH] for start in range(0, len(missing), BATCH)]
        with self._answers(batches) as answers:
            for number, (batch, batch_answers) in enumerate(zip(batches, answers, strict=True)):
                for job, (encoded, cacheable) in zip(batch, batch_answers, strict=True):
                    self._known[job] = _decode(encoded)
                    self.complete &= cacheable
                    if cacheable:
                        self._unsaved[keys[job]] = encoded
                progress(number * BATCH + len(batch), len(missing))

    def save(self) -> None:
        self._store.put("readings", self._unsaved)
        self._unsaved = {}

    @contextmanager
    def _answers(self, batches: list[list[Job]]) -> Iterator[Iterator[list[Answer]]]:
        workers = forkable_cores() if len(batches) * BATCH > FEWEST_PARALLEL_JOBS else 1
        if workers == 1:
            yield (_answer(self._reader, batch) for batch in batches)
            return
        global _forked_reader
        _forked_reader = self._reader
        if self._library.repository:
            self._library.repository.close()  # each worker needs a pipe to git of its own
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"))
        try:
            yield pool.map(_answer_in_worker, map(_encode, batches))
        finally:
            pool.shutdown(cancel_futures=True)


def _answer_in_worker(batch: bytes) -> list[Answer]:
    return _answer(_forked_reader, msgspec.msgpack.decode(batch, type=list[Job]))


def _answer(reader: Reader, batch: list[Job]) -> list[Answer]:
    answers = []
    for job in batch:
        try:
            answers.append((_encode(reader.read(job)), True))
        except MissingBlob as error:
            answers.append((_encode(Reading(error=str(error))), False))
    return answers


def _key(job: Job) -> str:
    return hashlib.sha256(_encode(job)).hexdigest()[:32]
