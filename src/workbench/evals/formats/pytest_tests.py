"""Tests written for pytest or unittest."""

from workbench.evals import paths
from workbench.evals.code.coded_test import coded_cases
from workbench.evals.format import Format
from workbench.evals.reading import Reading
from workbench.model.eval_file import EvalFile


def read(reading: Reading) -> EvalFile | None:
    if not paths.is_test_code(reading.path):
        return None
    from workbench.evals.code import python, python_tests

    return coded_cases("pytest", python_tests.tests_in(python.parse(reading.data)), reading)


FORMATS = (
    Format(
        "pytest",
        "definitions",
        "pytest",
        "`test_*.py`, `*_test.py`",
        "The id is the function's name, with its parameters as pytest prints them.",
        as_file=read,
        syntaxes=("py",),
    ),
)
