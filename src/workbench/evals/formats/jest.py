"""Tests written for Jest or Vitest."""

from workbench.evals import paths
from workbench.evals.code.coded_test import coded_cases
from workbench.evals.format import Format
from workbench.evals.reading import Reading
from workbench.model.eval_file import EvalFile


def read(reading: Reading) -> EvalFile | None:
    if not paths.is_test_code(reading.path):
        return None
    from workbench.evals.code import script, script_tests

    return coded_cases("jest", script_tests.tests_in(script.parse(reading.path, reading.data)), reading)


FORMATS = (
    Format(
        "jest",
        "definitions",
        "Jest, Vitest",
        "`*.test.ts`, `*.spec.js` and the like",
        "The id is the title. See [tests written as code](#tests-written-as-code).",
        as_file=read,
        syntaxes=paths.SCRIPT_SYNTAXES,
    ),
)
