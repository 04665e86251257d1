"""Doing a job: a pure function of the blobs that it names."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from workbench.evals.reader import read_eval_file
from workbench.library.cat_file import MissingBlob
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.evals import EvalFile, Result
from workbench.scope.change import compare
from workbench.scope.reader import Document, read_skill
from workbench.text.decoding import decode
from workbench.text.testimony import markdown_remarks, yaml_remarks
from workbench.timeline.jobs import EvalJob, Job, PathAndBlob, Reading, SkillJob

ReadBlob = Callable[[str, int], bytes]
T = TypeVar("T")


class Reader:
    """Remembers its last files, because one job's blob is usually the next one's `previous`."""

    def __init__(self, read_blob: ReadBlob) -> None:
        self._read_blob = read_blob
        self._skill = lru_cache(maxsize=2)(self._load_skill)
        self._evals = lru_cache(maxsize=3)(self._load_evals)

    def read(self, job: Job) -> Reading:
        """Raises `MissingBlob`, the one failure that is not a fact about the file."""
        try:
            return self._read_skill(job) if isinstance(job, SkillJob) else self._read_evals(job)
        except MissingBlob:
            raise
        except Unreadable as error:
            return Reading(error=str(error))

    def _read_skill(self, job: SkillJob) -> Reading:
        old, old_remarks = _earlier(self._skill, job.previous) if job.previous else (None, [])
        new, remarks = self._skill(job.blob)
        return Reading(
            outline=new.outline,
            change=compare(old, new) if old else None,
            remarks=tuple(remark for remark in remarks if remark not in old_remarks),
        )

    def _read_evals(self, job: EvalJob) -> Reading:
        new, remarks = self._evals(job.path, job.blob, job.companions)
        if new is None:
            return Reading()
        earlier = job.previous if new.results or remarks else None  # nothing else depends on it
        old, old_remarks = _earlier(self._evals, *earlier, job.companions) if earlier else (None, [])
        only_moved = job.previous is not None and job.previous[1] == job.blob
        return Reading(
            format=new.format,
            cases=new.cases,
            results=() if only_moved else new_rows(old.results if old else (), new.results),
            remarks=tuple(remark for remark in remarks if remark not in old_remarks),
            warnings=new.warnings,
        )

    def _load_skill(self, blob: str) -> tuple[Document, list[str]]:
        text = decode(self._read_blob(blob, limits.SKILL_BYTES))
        return read_skill(text), markdown_remarks(text)

    def _load_evals(
        self, path: str, blob: str, companions: tuple[PathAndBlob, ...]
    ) -> tuple[EvalFile | None, list[str]]:
        data = self._read_blob(blob, limits.RESULTS_BYTES)
        beside = {other: self._read_blob(its_blob, limits.RESULTS_BYTES) for other, its_blob in companions}
        found = read_eval_file(path, data, beside)
        return found, yaml_remarks(data) if found and found.cases else []


def _earlier(load: Callable[..., tuple[T, list[str]]], *file: object) -> tuple[T | None, list[str]]:
    """An unreadable earlier file was reported in its time, and now counts as none."""
    try:
        return load(*file)
    except MissingBlob:
        raise
    except Unreadable:
        return None, []


def new_rows(old: tuple[Result, ...], new: tuple[Result, ...]) -> tuple[Result, ...]:
    """The rows that a changed file adds.

    A file that keeps every old row was appended to. One that drops any was written afresh, so its rows are
    new even where they repeat an old outcome, unless they carry their own time.
    """
    if not old:
        return new
    unmatched = Counter(map(_identity, old))
    repeats = []
    for row in new:
        identity = _identity(row)
        repeats.append(unmatched[identity] > 0)
        unmatched[identity] -= 1
    appended = sum(repeats) == len(old)
    return tuple(
        row for row, repeat in zip(new, repeats, strict=True) if not (repeat and (appended or row.time))
    )


def _identity(row: Result) -> Result:
    """A row without what changes when its file is reordered or moved."""
    return replace(row, line=None, run=None)
