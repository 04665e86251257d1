"""Where the fold of a view starts: a stored history if one fits, and plans for the commits that it lacks."""

from collections.abc import Callable
from functools import cache

from msgspec import Struct

from workbench.cache import snapshots
from workbench.cache.store import Store
from workbench.library.contents import Contents
from workbench.library.history import Wanted, first_parent_commits
from workbench.model.timeline import History
from workbench.service.scanning.view import View
from workbench.service.scanning.workers import in_background
from workbench.timeline.jobs import Plan, is_wanted
from workbench.timeline.planning import plan_commits


class Start(Struct, frozen=True):
    history: History
    plans: list[Plan]


class _Checkpoint(Struct):
    conditions: str
    history: History


def resume(library: Contents, view: View, store: Store, meanwhile: Callable[[], object]) -> Start:
    """`meanwhile` is called if the whole history has to be listed, which another process then does."""
    end = view.base or view.head
    if end is None:
        return Start(History(), [])
    repository, wanted, owners = library.require_repository(), wanted_in(view), view.settings.owners
    for slot in _slots(view):
        checkpoint = snapshots.load(store, slot, _Checkpoint)
        if checkpoint is None or checkpoint.conditions != _conditions(view):
            continue
        history, last = checkpoint.history, checkpoint.history.moments[-1].commit
        if last == end:
            return Start(history, [])
        commits = first_parent_commits(repository, end, wanted, after=last) if repository.find(last) else []
        if commits and commits[0].parent == last:
            return Start(history, plan_commits(history, commits, owners))

    def from_the_beginning() -> Start:
        history = History()
        return Start(history, plan_commits(history, first_parent_commits(repository, end, wanted), owners))

    with in_background(library, from_the_beginning, Start) as start:
        meanwhile()
        return start()


def checkpoint(view: View, history: History) -> dict[str, bytes]:
    """The snapshot from which `resume` continues."""
    return {_slots(view)[0]: snapshots.compressed(_Checkpoint(_conditions(view), history))}


def wanted_in(view: View) -> Wanted:
    return cache(lambda path: is_wanted(path, view.settings.ignore))


def _conditions(view: View) -> str:
    return snapshots.digest(view.settings.owners, view.settings.ignore, view.cut_off_at)


def _slots(view: View) -> list[str]:
    """The views end at different commits, so each has its own checkpoint and may borrow the other."""
    return ["history to base", "history"] if view.base else ["history", "history to base"]
