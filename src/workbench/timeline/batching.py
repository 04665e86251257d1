"""The order in which jobs are done, and the batches in which they are shared out.

The versions of a file mostly repeat each other, and a reader remembers what it has just parsed. So they are
read in a row, by one process.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import filterfalse

from workbench.timeline.jobs import Job, PageJob, Plan

FULL_BATCH = 60  # jobs; no more than these are not worth another process
SMALLEST_BATCH = 6
MOST_IN_A_BATCH = 200
_SHARES = 10  # a batch is also full once it has a tenth as many jobs as are left


def lineages(plans: Iterable[Plan]) -> list[list[Job]]:
    """The jobs of each file, through its moves.

    Files come in the order in which they appeared, so that the fold can start before all are read.
    """
    files: list[list[Job]] = []
    by_path: dict[str, list[Job]] = {}
    by_blob: dict[str | None, list[Job]] = {}

    def place(job: Job, path: str, previous: str | None) -> None:
        jobs = by_path.get(path) or by_blob.get(previous or job.blob) or []
        if not jobs:
            files.append(jobs)
        jobs.append(job)
        by_path[path] = by_blob[job.blob] = jobs

    for plan in plans:
        for path, page in plan.pages.items():
            place(page, path, page.previous)
        for path, evals in plan.evals.items():
            place(evals, path, evals.previous[1] if evals.previous else None)
    return files


def shares_of(files: Iterable[list[Job]], done: Container[Job]) -> tuple[list[list[Job]], list[list[Job]]]:
    """The batches of SKILL.md files, and those of all others, unless there are too few jobs to share.

    Each kind has patterns to compile and words to learn, which is paid once if one process keeps to it.
    """
    wanted = [jobs for jobs in _unseen(files, done) if jobs]
    if sum(map(len, wanted)) <= FULL_BATCH:
        return [], batches_of(wanted)
    return batches_of(list(filter(_is_skill, wanted))), batches_of(list(filterfalse(_is_skill, wanted)))


def batches_of(files: Sequence[list[Job]]) -> list[list[Job]]:
    """Only a long lineage is split.

    Batches shrink towards the end, so that little is left to fold, on one core, once the last is read.
    """
    left = total = sum(map(len, files))
    batches: list[list[Job]] = [[]]
    for jobs in files:
        if total > FULL_BATCH and len(batches[-1]) >= min(max(left // _SHARES, SMALLEST_BATCH), FULL_BATCH):
            batches.append([])
        for job in jobs:
            if len(batches[-1]) == MOST_IN_A_BATCH:
                batches.append([])
            batches[-1].append(job)
        left -= len(jobs)
    return [batch for batch in batches if batch]


def _is_skill(jobs: list[Job]) -> bool:
    return isinstance(jobs[0], PageJob) and not jobs[0].is_reference


def _unseen(files: Iterable[list[Job]], done: Container[Job]) -> Iterator[list[Job]]:
    """Each job that is not `done`, once."""
    seen: set[Job] = set()
    for jobs in files:
        fresh = [job for job in dict.fromkeys(jobs) if job not in seen and job not in done]
        seen.update(fresh)
        yield fresh
