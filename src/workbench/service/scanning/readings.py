"""Answers reading jobs: from the cache if it can, and on every core when there are many."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from workbench.cache.store import Store
from workbench.library.cat_file import MissingBlob
from workbench.library.contents import Contents
from workbench.model.findings import ScanProgress
from workbench.service.scanning.workers import in_parallel
from workbench.timeline.jobs import Job, JobResult, Plan, reading_order

if TYPE_CHECKING:
    from workbench.timeline.reading import JobRunner

BATCH = 150
SAVED_AT_ONCE = 2000  # readings; all at once would double the memory that they take
MOST_STORED_ROWS = 200_000  # storing more would take several times the memory that reading them does

Answer = tuple[JobResult, bool]  # False if a blob was missing

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(JobResult).decode


class Readings:
    def __init__(self, library: Contents, store: Store, progress: Callable[[ScanProgress], None]) -> None:
        self._library = library
        self._store = store
        self._progress = progress
        self._known: dict[Job, JobResult] = {}
        self._awaited: dict[Job, str] = {}  # with their keys
        self._arrivals: Iterator[None] = iter(())  # each step moves a batch from awaited to known
        self._unsaved: dict[str, JobResult] = {}
        self.complete = True  # False once a blob was missing: such a scan must not be cached
        self.bulky = False  # True once a reading was too large to store

    def __call__(self, job: Job) -> JobResult:
        while job in self._awaited:
            next(self._arrivals)
        if job not in self._known:
            for key in self._not_cached([job]).values():
                self._keep(job, key, self._answer([job])[0])
        return self._known[job]

    def ahead(
        self, plans: list[Plan], stage: str, instead: Callable[[Job], Job] = lambda job: job
    ) -> Iterator[Plan]:
        """Each plan in turn, while the jobs of later ones are done in the background."""
        self._awaited = self._not_cached(list(map(instead, reading_order(plans))))
        missing = list(self._awaited)
        batches = [missing[start : start + BATCH] for start in range(0, len(missing), BATCH)]

        def arrivals(answers: Iterator[list[Answer]]) -> Iterator[None]:
            for batch, answered in zip(batches, answers, strict=True):
                for job, answer in zip(batch, answered, strict=True):
                    self._keep(job, self._awaited.pop(job), answer)
                self._progress(ScanProgress(stage, len(missing) - len(self._awaited), len(missing)))
                yield

        def work(index: int) -> list[Answer]:
            return self._answer(batches[index])

        if batches:
            self.load_parsers()  # once, and not in every worker
        with in_parallel(self._library, work, len(batches), list[Answer]) as answers:
            self._arrivals = arrivals(answers)
            self._store.prepare()  # slow the first time, and the workers are busy meanwhile
            yield from plans
        self._awaited = {}

    def load_parsers(self) -> object:
        return self._reader

    def save(self) -> None:
        unsaved, self._unsaved = list(self._unsaved.items()), {}
        for start in range(0, len(unsaved), SAVED_AT_ONCE):
            self._store.put(
                "readings", {key: _encode(it) for key, it in unsaved[start : start + SAVED_AT_ONCE]}
            )

    @cached_property
    def _reader(self) -> "JobRunner":
        from workbench.timeline.reading import JobRunner  # the parsers, which cached readings do not need

        return JobRunner(self._library)

    def _not_cached(self, jobs: Sequence[Job]) -> dict[Job, str]:
        """Load what the cache has, and return the rest with their keys."""
        keys = {job: hashlib.sha256(_encode(job)).hexdigest()[:32] for job in jobs if job not in self._known}
        cached = self._store.get("readings", keys.values())
        self._known |= {job: _decode(cached[key]) for job, key in keys.items() if key in cached}
        return {job: key for job, key in keys.items() if key not in cached}

    def _keep(self, job: Job, key: str, answer: Answer) -> None:
        found, complete = answer
        self._known[job] = found
        self.complete &= complete
        if len(found.results) > MOST_STORED_ROWS:
            self.bulky = True
        elif complete:
            self._unsaved[key] = found

    def _answer(self, batch: list[Job]) -> list[Answer]:
        library = self._library
        if library.repository and len(batch) > 1:
            library.repository.read_ahead(job.blob for job in batch if job.blob not in library.loose_blobs)
        answers: list[Answer] = []
        for job in batch:
            try:
                answers.append((self._reader.read(job), True))
            except MissingBlob as error:
                answers.append((JobResult(error=str(error)), False))
        return answers
