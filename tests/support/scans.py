"""Scanning a test repository through the Python API."""

from workbench.api import Library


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
