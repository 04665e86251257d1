"""One module for each tool. Each lists its `FORMATS`, which recognise and read their own files."""

from workbench.evals.format import Format
from workbench.evals.formats import (
    dashboard,
    ethskills,
    evals_json,
    grading,
    inspect_log,
    jest,
    junit,
    own_results,
    plugin_eval,
    promptfoo,
    promptfoo_results,
    pytest_tests,
    skill_validator,
    tessl,
    totals,
    triggers,
    uipath,
    vally,
    waza,
)

# The first to recognise a file reads it, so these go from the most particular shape to the loosest.
FORMATS: tuple[Format, ...] = tuple(
    format
    for module in (
        *(uipath, skill_validator, vally, waza, plugin_eval, promptfoo_results, promptfoo, inspect_log),
        *(dashboard, junit, ethskills, triggers, grading, own_results, evals_json, tessl, jest, pytest_tests),
        totals,
    )
    for format in module.FORMATS
)


def fuller_format(name: str) -> str | None:
    """The format whose files a file of this format only repeats, when both come from one run."""
    return next((format.repeats for format in FORMATS if format.name == name), "") or None
