"""The order in which jobs are done, and the batches in which they are shared out.

The versions of a file mostly repeat each other, and a reader remembers what it has just parsed. So they are
read in a row, by one process.
"""

from collections.abc import Container, Iterable, Iterator

from workbench.timeline.jobs import Job, Plan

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


def batches_of(files: Iterable[list[Job]], done: Container[Job]) -> list[list[Job]]:
    """Each job that is not `done`, once. Only a long lineage is split.

    Batches shrink towards the end, so that little is left to fold, on one core, once the last is read.
    """
    wanted = list(_unseen(files, done))
    left = total = sum(map(len, wanted))
    batches: list[list[Job]] = [[]]
    for jobs in wanted:
        if total > FULL_BATCH and len(batches[-1]) >= min(max(left // _SHARES, SMALLEST_BATCH), FULL_BATCH):
            batches.append([])
        for job in jobs:
            if len(batches[-1]) == MOST_IN_A_BATCH:
                batches.append([])
            batches[-1].append(job)
        left -= len(jobs)
    return [batch for batch in batches if batch]


def _unseen(files: Iterable[list[Job]], done: Container[Job]) -> Iterator[list[Job]]:
    seen: set[Job] = set()
    for jobs in files:
        fresh = [job for job in dict.fromkeys(jobs) if job not in seen and job not in done]
        seen.update(fresh)
        yield fresh
