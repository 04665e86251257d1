"""The reading that a commit calls for, planned ahead so that it can be cached and done in parallel."""

from collections.abc import Iterable

from msgspec import Struct

from workbench.evals.paths import companions, may_hold_evals
from workbench.library.paths import file_name, is_changelog, is_skill_file, matches, shared_parts
from workbench.model.evals import Case, Result
from workbench.model.history import Commit, FileChange
from workbench.model.records import REVIEW_FOLDER
from workbench.model.scope import Outline, ScopeChange

STRETCH = 600  # eval jobs

PathAndBlob = tuple[str, str]


class SkillJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    blob: str
    previous: str | None


class EvalJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    path: str
    blob: str
    previous: PathAndBlob | None  # the file that this one replaces or was moved from
    companions: tuple[PathAndBlob, ...] = ()


Job = SkillJob | EvalJob


class Reading(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a job found. `results` and `remarks` hold only what the previous file lacked."""

    outline: Outline | None = None
    change: ScopeChange | None = None
    format: str = ""
    cases: tuple[Case, ...] = ()
    results: tuple[Result, ...] = ()
    remarks: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None


class Plan(Struct, frozen=True):
    commit: Commit
    jobs: dict[str, Job]  # by path


def is_wanted(path: str, ignore: Iterable[str]) -> bool:
    if path.startswith(f"{REVIEW_FOLDER}/") or any(matches(path, glob) for glob in ignore):
        return False
    return is_skill_file(path) or is_changelog(path) or may_hold_evals(path)


def plan(commit: Commit, eval_blobs: dict[str, str]) -> Plan:
    """Commits must be planned in order, since each updates `eval_blobs`."""
    jobs: dict[str, Job] = {}
    evals = []
    for change in commit.changes:
        if is_skill_file(change.path):
            if change.new:
                jobs[change.path] = SkillJob(change.new, change.old)
        elif not is_changelog(change.path):
            evals.append(change)
    origins = _Origins(evals, eval_blobs)
    previous = {change.path: origins.of(change) for change in evals if change.new}
    eval_blobs.update((change.path, change.new) for change in evals if change.new)
    for path, origin in previous.items():
        beside = tuple((other, eval_blobs[other]) for other in companions(path) if other in eval_blobs)
        jobs[path] = EvalJob(path, eval_blobs[path], origin, beside)
    return Plan(commit, jobs)


def reading_order(plans: Iterable[Plan]) -> list[Job]:
    """Versions of one file go together, so that each is parsed once.

    Skills, the slowest, come first. Evals keep roughly to the order of history, so that the fold can start
    before they are all read.
    """
    jobs = [item for planned in plans for item in planned.jobs.items()]
    skills = [item for item in jobs if isinstance(item[1], SkillJob)]
    evals = [item for item in jobs if isinstance(item[1], EvalJob)]
    stretches = [skills, *(evals[start : start + STRETCH] for start in range(0, len(evals), STRETCH))]
    return [job for stretch in stretches for _, job in sorted(stretch, key=lambda item: item[0])]


class _Origins:
    """Finds the earlier file whose rows a changed file may repeat."""

    def __init__(self, changes: list[FileChange], last_blobs: dict[str, str]) -> None:
        self._last_blobs = last_blobs
        self._deleted: dict[str, list[PathAndBlob]] = {}  # by blob, and by file name
        for change in changes:
            if change.old and not change.new:
                for key in (change.old, file_name(change.path)):
                    self._deleted.setdefault(key, []).append((change.path, change.old))

    def of(self, change: FileChange) -> PathAndBlob | None:
        if change.old:
            return change.path, change.old
        if self._last_blobs.get(change.path) == change.new and change.new:
            return change.path, change.new  # a deletion undone
        moved = self._deleted.get(change.new or "") or self._deleted.get(file_name(change.path))
        if not moved:
            return None
        origin = max(moved[:50], key=lambda file: shared_parts(file[0], change.path))
        if len(moved) > 1:
            moved.remove(origin)  # keeps a move of thousands of same-named files linear
        return origin
