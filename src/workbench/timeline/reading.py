"""Doing a job: a pure function of the blobs that it names."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from workbench.evals.reader import read_eval_file
from workbench.evals.same_material import same_material
from workbench.library.cat_file import MissingBlob, TooLarge
from workbench.library.contents import Contents
from workbench.model import limits
from workbench.model.errors import OutOfMemory, Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.results import NO_RESULTS
from workbench.model.scope import Outline
from workbench.scope.change import compare
from workbench.scope.frontmatter import find_frontmatter, read_fields
from workbench.scope.reader import Document, read_reference, read_skill
from workbench.text.decoding import decode
from workbench.text.quotations import new_quotations
from workbench.text.testimony import markdown_remarks, yaml_remarks
from workbench.timeline.additions import new_rows, new_totals
from workbench.timeline.jobs import EvalJob, HeadingJob, Job, JobResult, MaterialJob, PageJob, PathAndBlob

T = TypeVar("T")

_HEADING = ("name", "description")


class JobRunner:
    """Remembers its last files, because one job's blob is usually the next one's `previous`."""

    def __init__(self, library: Contents) -> None:
        self._library, self._read_blob = library, library.blob
        self._page = lru_cache(maxsize=2)(self._load_page)
        self._evals = lru_cache(maxsize=3)(self._load_evals)

    def read(self, job: Job) -> JobResult:
        """Raises `MissingBlob` and `OutOfMemory`, the failures that are no facts about the file."""
        try:
            if isinstance(job, HeadingJob):
                return self._read_heading(job)
            if isinstance(job, PageJob):
                return self._read_page(job)
            return self._read_evals(job) if isinstance(job, EvalJob) else self._compare_material(job)
        except MissingBlob:
            raise
        except MemoryError:
            raise OutOfMemory(f"read {job.path}" if isinstance(job, EvalJob) else "read a skill") from None
        except TooLarge as error:
            return JobResult(error=f"{error}. Split it.")
        except Unreadable as error:
            return JobResult(error=str(error))

    def _read_page(self, job: PageJob) -> JobResult:
        old, old_remarks = (
            _earlier(self._page, job.previous, job.is_reference) if job.previous else (None, [])
        )
        (text, new), remarks = self._page(job.blob, job.is_reference)
        return JobResult(
            outline=new.outline,
            change=replace(compare(old[1], new), quotations=new_quotations(old[0], text)) if old else None,
            remarks=tuple(remark for remark in remarks if remark not in old_remarks),
        )

    def _read_heading(self, job: HeadingJob) -> JobResult:
        text = decode(self._read_blob(job.blob, limits.SKILL_BYTES))
        start, end, _ = find_frontmatter(text)
        return _heading(text[start:end], start, text.count("\n", 0, start) + 1)

    def _compare_material(self, job: MaterialJob) -> JobResult:
        old, new = (self._read_blob(blob, limits.CODE_BYTES) for blob in (job.previous, job.blob))
        return JobResult(same_material=same_material(job.path, old, new))

    def _read_evals(self, job: EvalJob) -> JobResult:
        if job.only_with and not self._mentions(job):
            return JobResult()
        new, remarks = self._evals(job.path, job.blob, job.companions)
        if new is None:
            return JobResult()
        if not (new.results or new.totals or remarks):  # nothing else depends on the earlier file
            return JobResult(format=new.format, cases=new.cases, warnings=new.warnings)
        old, old_remarks = (
            _earlier(self._evals, *job.previous, job.companions) if job.previous else (None, [])
        )
        only_moved = job.previous is not None and job.previous[1] == job.blob
        return JobResult(
            format=new.format,
            cases=new.cases,
            results=NO_RESULTS if only_moved else new_rows(old.results if old else NO_RESULTS, new.results),
            totals=() if only_moved else new_totals(old.totals if old else (), new.totals),
            remarks=tuple(remark for remark in remarks if remark not in old_remarks),
            warnings=new.warnings,
        )

    def _mentions(self, job: EvalJob) -> bool:
        """An archive or UTF-16 text cannot be searched, and shows by its NUL bytes."""
        blobs = (job.blob, *(blob for _, blob in job.companions))
        texts = (self._read_blob(blob, limits.RESULTS_BYTES).lower() for blob in blobs)
        return any(word.encode() in text for text in texts for word in ("\0", *job.only_with))

    def _load_page(self, blob: str, is_reference: bool) -> tuple[tuple[str, Document], list[str]]:
        text = decode(self._read_blob(blob, limits.SKILL_BYTES))
        return (text, read_reference(text) if is_reference else read_skill(text)), markdown_remarks(text)

    def _load_evals(
        self, path: str, blob: str, companions: tuple[PathAndBlob, ...]
    ) -> tuple[EvalFile | None, list[str]]:
        with self._library.stream(blob, limits.RESULTS_BYTES) as data:
            beside = {
                other: self._read_blob(its_blob, limits.RESULTS_BYTES) for other, its_blob in companions
            }
            found = read_eval_file(path, data, beside)
        return found, yaml_remarks(data) if found and found.cases and isinstance(data, bytes) else []


@lru_cache(maxsize=4)  # most edits leave the frontmatter alone
def _heading(frontmatter: str, offset: int, line: int) -> JobResult:
    fields = {it.key: it.text for it in read_fields(frontmatter, offset, line) if it.key in _HEADING}
    return JobResult(outline=Outline(fields.get("name") or None, fields.get("description", "")))


def _earlier(load: Callable[..., tuple[T, list[str]]], *file: object) -> tuple[T | None, list[str]]:
    """An unreadable earlier file was reported in its time, and now counts as none."""
    try:
        return load(*file)
    except MissingBlob:
        raise
    except Unreadable:
        return None, []
