"""The gate over 1,000 records against the same gate with none: `python -m benchmarks.gate`.

Figures are CPU time of the command and its children, the median of alternating runs.
"""

import os
import resource
import statistics
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace

from tests.support.repos import Repo
from tests.support.reviews import NOTE, Reviewed
from workbench.model.records import Draft
from workbench.review.compose import identified
from workbench.service.review import signers

RECORDS = 1000
RUNS = 5
TARGET = 3


def library(folder: Path, records: int) -> Repo:
    """A change under review, with a chain of signed acknowledgements."""
    change = Reviewed.with_open_change(Repo.create(folder / f"with-{records}"), folder)
    if records:
        batch = change.prepare(Draft("ack", change.alert().gaps[0].id, NOTE))
        chain = list(batch.records)
        while len(chain) < records:
            chain.append(identified(replace(chain[-1].record, seen=(chain[-1].id,))))
        signers.sign(change.library, replace(batch, records=tuple(chain)))
        change.repo.commit(message="Review")
    return change.repo


def gate_seconds(repo: Repo, cache: Path) -> float:
    os.environ["XDG_CACHE_HOME"] = str(cache)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = repo.workbench("gate", "--base", "main")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 1:
        sys.exit(f"the gate should need a person, but it exited {done.returncode}: {done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    ratios = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "gitconfig").write_text("[user]\nname = Benchmark\nemail = benchmark@example.org\n")
        os.environ["GIT_CONFIG_GLOBAL"] = str(folder / "gitconfig")
        os.environ["XDG_CACHE_HOME"] = os.environ["XDG_STATE_HOME"] = str(folder / "user")
        repos = library(folder, 0), library(folder, RECORDS)
        for title in ("empty cache", "warm cache"):  # the second pass reuses the caches of the first
            runs = [
                [gate_seconds(repo, folder / f"{repo.path.name}-{n}") for repo in repos] for n in range(RUNS)
            ]
            none, many = map(statistics.median, zip(*runs, strict=True))
            ratios.append(many / none)
            print(f"{title}: {none:.2f} s with no records, {many:.2f} s with {RECORDS:,}: {ratios[-1]:.1f}x")
    return int(max(ratios) >= TARGET)


if __name__ == "__main__":
    sys.exit(main())
