"""What a commit does to each skill's cases."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from workbench.model.evals import Case
from workbench.model.timeline import Definitions
from workbench.timeline.jobs import JobResult
from workbench.timeline.materials import Materials
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.ownership import NO_FILE, may_change_hands, owned


def apply_definitions(commit: OpenCommit, evals: Mapping[str, JobResult], materials: Materials) -> None:
    files = commit.history.definitions
    affected = materials.affected(commit)
    updates = {path: files[path] for path in may_change_hands(files, commit.reshaped, commit.roster)}
    updates |= _written(commit, evals)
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
    traffic = _Traffic()
    for path, file in updates.items():
        old, new = files.get(path, NO_FILE), materials.attach(commit, path, file)
        if new != old or path in affected or new.companions:
            _replace(commit, path, old, new, evals.get(path), traffic)
    traffic.note_departures(commit)


def _names_the_same(one: Definitions, other: Definitions) -> bool:
    named, by_other = ([(case.skill, case.files) for case in file.cases] for file in (one, other))
    return named == by_other


def _written(commit: OpenCommit, evals: Mapping[str, JobResult]) -> dict[str, Definitions]:
    files, written = commit.history.definitions, {}
    for path in [path for path in {**commit.changes, **evals} if path in evals or path in files]:
        found, blob = evals.get(path), commit.tree.blobs.get(path, "")
        if found and found.error and path in files:  # unreadable is not deleted
            written[path] = replace(files[path], blob=blob, unread=True)
        elif found and found.cases:
            names = tuple(sorted({case.skill or "" for case in found.cases}))
            beside = tuple(other for other, _ in commit.plan.evals[path].companions)
            written[path] = Definitions(blob, found.cases, names, companions=beside)
        elif path in files:
            written[path] = NO_FILE
    return written


def _replace(
    commit: OpenCommit,
    path: str,
    old: Definitions,
    new: Definitions,
    found: JobResult | None,
    traffic: "_Traffic",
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
        if had != has or old.blob != new.blob or old_marks != marks:
            commit.revision(timeline).remarks += found.remarks if found else ()
        if had != has:
            commit.revision(timeline).definitions[path] = has
            traffic.note(key, had, has)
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


class _Traffic:
    """Cases that leave one skill's files and enter another's within a commit."""

    def __init__(self) -> None:
        self._left: list[tuple[str, Case]] = []
        self._entered: dict[str, str] = {}  # a skill's key, by a case's input and by its id

    def note(self, key: str, had: tuple[Case, ...], has: tuple[Case, ...]) -> None:
        old_inputs, new_inputs = {case.input for case in had}, {case.input for case in has}
        self._left += [(key, case) for case in had if case.input not in new_inputs]
        for case in has:
            if case.input not in old_inputs and not case.skipped:
                self._entered |= dict.fromkeys(_signs(case), key)

    def note_departures(self, commit: OpenCommit) -> None:
        for key, case in self._left:
            for sign in _signs(case):
                if (taker := self._entered.get(sign, key)) != key:
                    commit.revisions[key].departures[case.id] = commit.history.timelines[taker].name


def _signs(case: Case) -> list[str]:
    """Every suite has a case 1, so a number identifies nothing across skills."""
    return [sign for sign in (case.id, case.input) if sign and not sign.isdigit()]
