"""Results that are kept outside the tree: on another branch, or in a folder."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from workbench.evals.paths import may_hold_evals
from workbench.library.contents import Contents
from workbench.library.files import Files, read_file
from workbench.library.history import first_parent_commits, tree_changes
from workbench.library.paths import matches, printable
from workbench.model.history import UNCOMMITTED, Commit
from workbench.model.results import NO_RESULTS
from workbench.model.timeline import History, Run
from workbench.service.scanning.readings import Readings
from workbench.service.scanning.view import ResultBranch, ResultFolder, View
from workbench.timeline.planning import plan_commits
from workbench.timeline.runs import Arrival


def outside_results(library: Contents, view: View, readings: Readings) -> Iterator[list[Arrival]]:
    """The files that came together, oldest first for each source."""
    for branch in view.result_branches:
        yield from _on_branch(library, branch, readings)
    for folder in view.result_folders:
        yield from _in_folder(library, folder, readings)


def _on_branch(library: Contents, branch: ResultBranch, readings: Readings) -> Iterator[list[Arrival]]:
    wanted = cache(lambda path: matches(path, branch.glob) and may_hold_evals(path))
    commits = first_parent_commits(library.require_repository(), branch.commit, wanted)
    plans = plan_commits(History(), commits)
    with readings.ahead(plans, f"Reading results on {branch.ref}"):
        for planned in plans:
            time, commit = planned.commit.time, planned.commit.id
            yield [
                (Run(path, "", time, commit, None, NO_RESULTS), readings(job))
                for path, job in planned.evals.items()
            ]


def _in_folder(library: Contents, folder: ResultFolder, readings: Readings) -> Iterator[list[Arrival]]:
    parent = Path(os.fsdecode(folder.parent))
    listed = {os.fsdecode(file.path): file for file in folder.files}
    listed = {path: file for path, file in listed.items() if may_hold_evals(path)}
    files = Files({path: str(parent / path) for path in listed}, read_file)
    times = {printable(path): file.modified for path, file in listed.items()}
    blobs = {path: library.loose_blobs.add(files, path) for path in listed}
    commit = Commit(UNCOMMITTED, 0, "", "", tree_changes({}, blobs))
    (planned,) = plan_commits(History(), [commit])
    with readings.ahead([planned], "Reading results"):
        jobs = planned.evals.items()
        yield [(Run(path, "", times[path], None, None, NO_RESULTS), readings(job)) for path, job in jobs]
