"""What a commit does to each skill's eval definitions."""

from collections.abc import Iterable, Mapping

from workbench.model.evals import Case
from workbench.model.history import FileChange
from workbench.model.timeline import Definitions, History
from workbench.timeline.draft import Draft
from workbench.timeline.jobs import Reading
from workbench.timeline.roster import Roster

FEW_SKILLS = 20  # past this, resolving every file is quicker than searching for the names

_NO_FILE = Definitions("", (), {}, "")


def apply_definitions(
    draft: Draft, changes: Iterable[FileChange], readings: Mapping[str, Reading], roster: Roster
) -> None:
    files = draft.history.definitions
    updates = {path: (files[path].blob, files[path].cases) for path in _may_change_hands(draft, roster)}
    for change in changes:
        reading = readings.get(change.path, Reading())
        if reading.error and change.path in files:
            updates[change.path] = change.new or "", files[change.path].cases  # unreadable is not deleted
        elif reading.cases or change.path in files:
            updates[change.path] = change.new or "", reading.cases
    traffic = _Traffic()
    for path, (blob, cases) in updates.items():
        old = files.get(path, _NO_FILE)
        names = sorted({case.skill or "" for case in cases})
        owners = _owners(draft.history, roster, path, names, old)
        new = Definitions(blob, cases, owners, " ".join([path, *names]).lower())
        if new != old:
            _replace(draft, path, old, new, readings.get(path), traffic)
    traffic.note_departures(draft)


def _may_change_hands(draft: Draft, roster: Roster) -> list[str]:
    """The files whose owner may differ now that some skills have come, gone, moved or been renamed."""
    files = draft.history.definitions
    if not draft.reshaped:
        return []
    if len(draft.reshaped) > FEW_SKILLS or not roster.goes_by_name(draft.reshaped):
        return list(files)
    names = {name for timeline in draft.reshaped for name in timeline.names}
    keys = {timeline.key for timeline in draft.reshaped}
    return [
        path
        for path, file in files.items()
        if not keys.isdisjoint(file.owners.values()) or any(name in file.mentions for name in names)
    ]


def _owners(
    history: History, roster: Roster, path: str, names: Iterable[str], old: Definitions
) -> dict[str, str]:
    """A file keeps an owner that no rule gives it any more, as when the only skill gains a sibling."""
    owners = {}
    for name in names:
        owner = roster.owner(path, name) or history.timelines.get(old.owners.get(name, ""))
        if owner and not owner.retired:
            owners[name] = owner.key
    return owners


def _replace(
    draft: Draft, path: str, old: Definitions, new: Definitions, reading: Reading | None, traffic: "_Traffic"
) -> None:
    before, after = _by_owner(old), _by_owner(new)
    for key in sorted(before.keys() | after.keys()):
        timeline = draft.history.timelines[key]
        had, has = before.get(key, ()), after.get(key, ())
        if has:
            timeline.definition_blobs[path] = new.blob
        else:
            del timeline.definition_blobs[path]
        if had != has or old.blob != new.blob:
            revision = draft.revision(timeline)
            revision.remarks += reading.remarks if reading else ()
        if had != has:
            draft.revision(timeline).definitions[path] = has
            traffic.note(key, had, has)
    if new.cases:
        draft.history.definitions[path] = new
    else:
        del draft.history.definitions[path]


def _by_owner(file: Definitions) -> dict[str, tuple[Case, ...]]:
    owned: dict[str, list[Case]] = {}
    for case in file.cases:
        if key := file.owners.get(case.skill or ""):
            owned.setdefault(key, []).append(case)
    return {key: tuple(cases) for key, cases in owned.items()}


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

    def note_departures(self, draft: Draft) -> None:
        for key, case in self._left:
            for sign in _signs(case):
                if (taker := self._entered.get(sign, key)) != key:
                    draft.revisions[key].departures[case.id] = draft.history.timelines[taker].name


def _signs(case: Case) -> list[str]:
    """Every suite has a case 1, so a number identifies nothing across skills."""
    return [sign for sign in (case.id, case.input) if sign and not sign.isdigit()]
