"""A pytest plug-in for `make mutants`, which runs tests once for each of a thousand mutants."""

import os


def pytest_collection_modifyitems(items):
    """Only the gate's own mutants are worth a git repository. The rules must fall to the quick tests."""
    mutant = os.environ.get("MUTANT_UNDER_TEST", "")
    if mutant.startswith(("workbench.review.", "workbench.analysis.")):
        items[:] = [item for item in items if "repo" not in item.fixturenames]
