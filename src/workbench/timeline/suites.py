"""What a commit does to each skill's cases."""

from collections.abc import Iterable, Mapping
from operator import attrgetter, itemgetter

from msgspec import Struct
from msgspec.structs import replace

from workbench.model.evals import Case
from workbench.model.timeline import Definitions
from workbench.timeline.jobs import JobResult
from workbench.timeline.materials import Materials
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.ownership import NO_FILE, may_change_hands, owned, skills_named

_NAMING = attrgetter("skill", "files")  # all that decides which files a case may name


class _Redefinition(Struct, frozen=True, gc=False):
    """A skill's cases in one file, before and after a commit."""

    key: str
    had: tuple[Case, ...]
    has: tuple[Case, ...]


def apply_definitions(commit: OpenCommit, evals: Mapping[str, JobResult], materials: Materials) -> None:
    files = commit.history.definitions
    affected = materials.affected(commit)
    updates = {path: files[path] for path in may_change_hands(files, commit.reshaped, commit.roster)}
    updates |= _written(commit, evals)
    if not (updates or affected):
        return
    for path, file in updates.items():
        updates[path] = owned(
            commit.history.timelines,
            commit.roster,
            path,
            file,
            files.get(path, NO_FILE),
            not commit.rearranged,
        )
    # A file that has not changed, and stays with skills that have not, needs no second look.
    reshaped = {timeline.key for timeline in commit.reshaped}
    updates = {
        path: file
        for path, file in updates.items()
        if path in evals or file != files[path] or not reshaped.isdisjoint(file.owners.values())
    }
    for path, file in updates.items():
        if commit.rearranged or not _names_the_same(file, files.get(path, NO_FILE)):
            affected |= materials.watch(path, file)
    updates |= {path: files[path] for path in sorted(affected.difference(updates))}
    traffic: list[_Redefinition] = []
    for path, file in updates.items():
        old, new = files.get(path, NO_FILE), materials.attach(commit, path, file)
        if new != old or path in affected or new.companions:
            _replace(commit, path, old, new, evals.get(path), traffic)
    _note_departures(commit, traffic)


def _names_the_same(one: Definitions, other: Definitions) -> bool:
    return list(map(_NAMING, one.cases)) == list(map(_NAMING, other.cases))


def _written(commit: OpenCommit, evals: Mapping[str, JobResult]) -> dict[str, Definitions]:
    files, written = commit.history.definitions, {}
    for path in [path for path in {**commit.changes, **evals} if path in evals or path in files]:
        found, blob = evals.get(path), commit.tree.blobs.get(path, "")
        if found and found.error and path in files:  # unreadable is not deleted
            written[path] = replace(files[path], blob=blob, unread=True)
        elif found and found.cases:
            beside = tuple(map(itemgetter(0), commit.plan.evals[path].companions))
            written[path] = Definitions(blob, found.cases, skills_named(found.cases), companions=beside)
        elif path in files:
            written[path] = NO_FILE
    return written


def _replace(
    commit: OpenCommit,
    path: str,
    old: Definitions,
    new: Definitions,
    found: JobResult | None,
    traffic: list[_Redefinition],
) -> None:
    before, after = cases_by_owner(old), cases_by_owner(new)
    for key in sorted(before.keys() | after.keys()):
        timeline = commit.history.timelines[key]
        had, has = before.get(key, ()), after.get(key, ())
        timeline.definition_blobs.pop(path, None)
        if has:
            timeline.definition_blobs[path] = new.blob
        old_marks, marks = (
            timeline.material_marks.pop(path, []),
            _marks(commit, has, new.companions) if has else [],
        )
        if marks:
            timeline.material_marks[path] = marks
        redefined = had != has
        if redefined or old.blob != new.blob or old_marks != marks:
            revision = commit.revision(timeline)
            revision.remarks += found.remarks if found else ()
            if redefined:
                revision.definitions[path] = has
                traffic.append(_Redefinition(key, had, has))
    if new.cases:
        commit.history.definitions[path] = new
    else:
        commit.history.definitions.pop(path, None)


def _marks(commit: OpenCommit, cases: Iterable[Case], companions: Iterable[str]) -> list[str]:
    """What other files add to a skill's content: real blobs, since `Material.blob` depends on history."""
    blobs = commit.tree.blobs
    marks = {blobs.get(path, "") for path in companions}
    for case in cases:
        for it in case.materials:
            if it.role != "unread":
                marks.add(f"unselected {case.id}" if it.role == "selection" else blobs.get(it.path, it.blob))
    return sorted(marks)


def cases_by_owner(file: Definitions) -> dict[str, tuple[Case, ...]]:
    if len(file.names) == len(file.owners) == 1:
        return dict.fromkeys(file.owners.values(), file.cases)
    by_key: dict[str, list[Case]] = {}
    for case in file.cases:
        if key := file.owners.get(case.skill or ""):
            by_key.setdefault(key, []).append(case)
    return {key: tuple(cases) for key, cases in by_key.items()}


def _note_departures(commit: OpenCommit, traffic: list[_Redefinition]) -> None:
    """Of the cases that leave one skill's files and enter another's."""
    if len({it.key for it in traffic}) < 2:
        return
    left = [(it.key, case) for it in traffic for case in _lacking(it.had, it.has)]
    entered = [(it.key, case) for it in traffic for case in _lacking(it.has, it.had)] if left else []
    takers = {sign: key for key, case in entered if not case.skipped for sign in _signs(case)}
    for key, case in left:
        for sign in _signs(case):
            if (taker := takers.get(sign, key)) != key:
                commit.revisions[key].departures[case.id] = commit.history.timelines[taker].name


def _lacking(cases: tuple[Case, ...], others: tuple[Case, ...]) -> list[Case]:
    """Those whose input none of the others has."""
    inputs = {case.input for case in others}
    return [case for case in cases if case.input not in inputs]


def _signs(case: Case) -> list[str]:
    """Every suite has a case 1, so a number identifies nothing across skills."""
    return [sign for sign in (case.id, case.input) if sign and not sign.isdigit()]
