"""A pytest plug-in for `make mutants`, which runs tests once for each of a thousand mutants.

mutmut picks the tests that reach a mutant's function, quickest first, and stops at the first failure.
Nearly every test of the gate reaches nearly all of its functions, so this orders them by the lines they run.
"""

import ast
import linecache
import os
from collections import Counter
from pathlib import Path

import pytest

_GATE = "*/workbench/service/review/*"
_LINES_BY_TEST = "mutation/lines"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """In mutmut's first pass, note the lines that each test runs: by text, since their numbers shift."""
    if os.environ.get("MUTANT_UNDER_TEST") != "stats":
        return (yield)
    from coverage import Coverage

    coverage = Coverage(data_file=None, include=_GATE, config_file=False)
    coverage.set_option("run:disable_warnings", ["no-data-collected"])
    with coverage.collect():
        result = yield
    data, cache = coverage.get_data(), item.config.cache
    lines = {
        linecache.getline(file, line).strip() for file in data.measured_files() for line in data.lines(file)
    }
    cache.set(_LINES_BY_TEST, cache.get(_LINES_BY_TEST, {}) | {item.nodeid: sorted(lines)})
    return result


def pytest_collection_modifyitems(config, items):
    mutant = os.environ.get("MUTANT_UNDER_TEST", "")
    if mutant.startswith("workbench.service."):
        items[:] = _likeliest_first(items, mutant, config.cache.get(_LINES_BY_TEST, {}))
    elif mutant.startswith("workbench."):  # the rules must fall to the tests that need no git
        items[:] = [item for item in items if "repo" not in item.fixturenames]


def _likeliest_first(items, mutant, lines_by_test):
    """First the tests that run the changed line, and of those the ones that take a rare path around it."""
    original, mutated = _body(mutant.rpartition("_")[0] + "_orig"), _body(mutant)
    changed = next((old for old, new in zip(original, mutated, strict=False) if old != new), None)
    ran = {item: set(original).intersection(lines_by_test.get(item.nodeid, original)) for item in items}
    runs = Counter(line for lines in ran.values() for line in lines)
    rarity = {item: min(map(runs.get, lines), default=len(items)) for item, lines in ran.items()}
    return sorted(items, key=lambda item: (changed not in ran[item], rarity[item]))


def _body(mutant):
    """The lines of one of the copies that mutmut has made of a function."""
    module, _, name = mutant.rpartition(".")
    source = Path("src", *module.split(".")).with_suffix(".py").read_text()
    function = next(node for node in ast.walk(ast.parse(source)) if getattr(node, "name", "") == name)
    return [line.strip() for line in source.splitlines()[function.lineno : function.end_lineno]]
