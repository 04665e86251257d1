"""Answers reading jobs: from the cache if it can, and on every core when there are many."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

import msgspec

from workbench.cache.snapshots import digest, encode
from workbench.cache.store import Store
from workbench.library.cat_file import MissingBlob
from workbench.library.contents import Contents
from workbench.model.compression import expanded
from workbench.model.findings import ScanProgress
from workbench.service.scanning.workers import TaskResult, in_parallel
from workbench.timeline.batching import lineages, shares_of
from workbench.timeline.jobs import Job, JobResult, Plan

if TYPE_CHECKING:
    from workbench.timeline.reading import JobRunner

_decode_jobs = msgspec.msgpack.Decoder(list[Job | None]).decode
_decode_batch = msgspec.msgpack.Decoder(list[msgspec.Raw]).decode
_decode_result = msgspec.msgpack.Decoder(JobResult).decode


class Readings:
    """A batch is stored whole, as a fork sends it: the versions of a file compress well together."""

    def __init__(self, library: Contents, store: Store, progress: Callable[[ScanProgress], None]) -> None:
        self._library = library
        self._store = store
        self._progress = progress
        self._known: dict[Job, JobResult] = {}
        self._awaited: set[Job] = set()
        self._arrivals: Iterator[None] = iter(())  # each step moves a batch from awaited to known
        self._unsaved: list[tuple[Sequence[Job], TaskResult[list[JobResult]]]] = []
        self.complete = True  # False once a blob was missing: such a scan must not be cached

    def __call__(self, job: Job) -> JobResult:
        while job in self._awaited:
            next(self._arrivals)
        if job not in self._known:
            self._load([job])
        if job not in self._known:
            self._keep([job], TaskResult(0, self._read([job])))
        return self._known[job]

    @contextmanager
    def ahead(
        self, plans: list[Plan], stage: str, instead: Callable[[Job], Job] | None = None
    ) -> Iterator[None]:
        """Have other processes do the jobs of these plans, about in the order in which they are needed."""
        files = lineages(plans)
        if instead:
            files = [list(map(instead, jobs)) for jobs in files]
        self._load(job for jobs in files for job in jobs)
        theirs, ours = shares_of(files, done=self._known)
        batches = theirs + ours
        self._awaited = {job for batch in batches for job in batch}
        total = len(self._awaited)

        def arrivals(answers: Iterator[TaskResult[list[JobResult]]]) -> Iterator[None]:
            for answer in answers:
                self._keep(batches[answer.task], answer)
                self._progress(ScanProgress(stage, total - len(self._awaited), total))
                yield

        def work(task: int) -> list[JobResult]:
            return self._read(batches[task])

        if batches:
            _ = self._reader  # loaded once, and not in every fork
        with in_parallel(self._library, work, len(batches), list[JobResult], own_from=len(theirs)) as answers:
            self._arrivals = arrivals(answers)
            yield
        self._awaited = set()

    def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, []
        contents, batches = {}, {}
        for jobs, answer in unsaved:
            listing = encode(
                [None if it.missing else job for job, it in zip(jobs, answer.value, strict=True)]
            )
            name = digest(listing)
            contents[name], batches[name] = listing, answer.packed
        self._store.put("readings", batches)
        self._store.put("jobs", contents)

    @cached_property
    def _stored(self) -> dict[Job | None, tuple[str, int]]:
        """For each job that the cache can answer, the name of a batch and a place in it."""
        listings = self._store.get_all("jobs").items()
        return {job: (name, place) for name, jobs in listings for place, job in enumerate(_decode_jobs(jobs))}

    @cached_property
    def _reader(self) -> "JobRunner":
        from workbench.timeline.reading import JobRunner  # the parsers, which cached readings do not need

        return JobRunner(self._library)

    def _load(self, jobs: Iterable[Job]) -> None:
        """Learn the results that the cache has for these."""
        wanted: dict[str, list[tuple[Job, int]]] = {}  # by batch
        for job in jobs if self._stored else ():
            if job in self._stored and job not in self._known:
                name, place = self._stored[job]
                wanted.setdefault(name, []).append((job, place))
        for name, packed in self._store.get("readings", wanted).items():
            results = _decode_batch(expanded(packed))
            self._known |= {job: _decode_result(results[place]) for job, place in wanted[name]}

    def _keep(self, jobs: Sequence[Job], answer: TaskResult[list[JobResult]]) -> None:
        self._known.update(zip(jobs, answer.value, strict=True))
        self._awaited.difference_update(jobs)
        self.complete &= not any(found.missing for found in answer.value)
        self._unsaved.append((jobs, answer))

    def _read(self, batch: Sequence[Job]) -> list[JobResult]:
        library = self._library
        if library.repository and len(batch) > 1:
            library.repository.read_ahead(job.blob for job in batch if job.blob not in library.loose_blobs)
        results = []
        for job in batch:
            try:
                results.append(self._reader.read(job))
            except MissingBlob as error:
                results.append(JobResult(error=str(error), missing=True))
        return results
