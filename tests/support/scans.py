"""Scanning a test repository through the Python API."""

from workbench.api import Library
from workbench.cache.analyser import analyser_version
from workbench.cache.store import Store
from workbench.service.scanning.gathering import Gatherer
from workbench.service.scanning.resuming import resume
from workbench.service.scanning.view import pin_view


def scan(repo, **options):
    return Library.open(repo.path).scan(**options)


def latest(repo, **options):
    return scan(repo, **options).versions[-1]


def levels(version):
    return [alert.level.value for alert in version.alerts]


def alert(version, level):
    return next(alert for alert in version.alerts if alert.level == level)


def suite_changes(version):
    return [(change.case, change.change) for change in version.suite_changes]


def history(repo, base=None, worktree=False):
    """The facts that a scan gathers, before any rule judges them."""
    library = Library.open(repo.path)
    view = pin_view(library.contents, library.settings(base), base, None, worktree, (), False)
    store = Store(library.location, analyser_version())
    start = resume(library.contents, view, store, lambda: None)
    return Gatherer(library.contents, view, store, lambda _: None).gather(start)[0]


def timeline(repo, **options):
    """Of the first skill."""
    return next(iter(history(repo, **options).timelines.values()))
