"""The order in which jobs are done, and the batches in which they are shared out.

The versions of a file mostly repeat each other, and a reader remembers what it has just parsed. So they are
read in a row, by one process.
"""

from collections.abc import Container, Iterable

from workbench.timeline.jobs import Job, Plan

FEWEST_IN_A_BATCH = 60  # fewer jobs are not worth sending to another process
MOST_IN_A_BATCH = 200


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
    """Each job that is not `done`, once. Only a long lineage is split."""
    batches: list[list[Job]] = [[]]
    seen: set[Job] = set()
    for jobs in files:
        if len(batches[-1]) >= FEWEST_IN_A_BATCH:
            batches.append([])
        for job in jobs:
            if job not in seen and job not in done:
                seen.add(job)
                if len(batches[-1]) == MOST_IN_A_BATCH:
                    batches.append([])
                batches[-1].append(job)
    return [batch for batch in batches if batch]
