"""Which format a parsed document or a list of rows is in. File names are shared, so content decides."""

import re
from collections.abc import Callable, Iterable

from workbench.evals.formats import (
    dashboard,
    ethskills,
    evals_json,
    grading,
    inspect_log,
    own_results,
    promptfoo,
    skill_validator,
    triggers,
    uipath,
    vally,
)
from workbench.evals.reading import Reading
from workbench.evals.values import Row
from workbench.model.evals import EvalFile

DocumentReader = Callable[[Row, Reading], EvalFile | None]
RowReader = Callable[[Iterable[object], Reading], EvalFile]

# Both tables go from the most particular shape to the loosest.
_DOCUMENTS: tuple[tuple[Callable[[Row], bool], DocumentReader], ...] = (
    (uipath.is_result, uipath.read_result),
    (uipath.is_task, uipath.read_task),
    (skill_validator.is_results, skill_validator.read_results),
    (skill_validator.is_suite, skill_validator.read_suite),
    (vally.is_suite, vally.read_suite),
    (vally.is_task_list, vally.read_task_list),
    (vally.is_task, vally.read_task),
    (promptfoo.is_results, promptfoo.read_results),
    (promptfoo.is_config, promptfoo.read_config),
    (inspect_log.is_log, inspect_log.read),
    (dashboard.is_dashboard, dashboard.read),
    (ethskills.is_result, ethskills.read_result),
    (ethskills.is_task, ethskills.read_task),
    (triggers.is_loop, triggers.read_loop),
    (triggers.is_run, triggers.read_run),
    (grading.is_graded, grading.read),
    (evals_json.is_suite, evals_json.read),
)
_RESULT_ROWS: tuple[tuple[Callable[[Row], bool], RowReader], ...] = (
    (vally.is_trial, vally.read_trials),
    (promptfoo.is_row, promptfoo.read_rows),
    (triggers.is_outcome, triggers.read_outcomes),
    (grading.is_row, grading.read_rows),
)

_YAML_WORDS = (
    *(b"task_id", b"scenarios", b"stimuli", b"prompt", b"expect", b"skill_version"),
    *(b"should_trigger", b"assert"),
)
# Keys that, found together, give away an eval file that does not parse.
_SIGNATURES = (
    ("task_id", "success_criteria"),
    ("task_id", "initial_prompt"),
    ("task_id", "final_status"),
    ("scenarios", "prompt"),
    ("stimuli", "prompt"),
    ("evals", "prompt"),
    ("query", "should_trigger"),
    ("prompt", "expected_skill"),
    ("prompts", "providers"),
    ("skill", "input", "expect"),
    ("task", "variant", "skill_version"),
    ("case", "status"),
    ("passed", "evidence"),
    ("eval_id", "configuration"),
    ("evalId", "results"),
    ("gradingResult",),
    ("verdicts", "skillName"),
    ("evalName", "stimulus"),
    ("eval", "run_id", "task"),
    ("entries", "benches"),
)
_SIGNATURE_WITHIN_BYTES = 256 * 1024
_KEY = re.compile(rb"""\b(\w++)["']? ?:""")


def document_reader(document: Row, reading: Reading) -> DocumentReader | None:
    # Authors copy graded checks back into their definitions, which does not make those results.
    if reading.path.rpartition("/")[2] == "evals.json" and evals_json.is_suite(document):
        return evals_json.read
    return next((read for has_shape, read in _DOCUMENTS if has_shape(document)), None)


def row_reader(sample: list[Row], reading: Reading) -> RowReader | None:
    for has_shape, read in _RESULT_ROWS:
        if any(map(has_shape, sample)):
            return read
    if any(own_results.is_row(row, reading) for row in sample):
        return own_results.read
    if any(map(uipath.is_activation, sample)):
        return uipath.read_activations
    if any(map(promptfoo.is_test, sample)):
        return promptfoo.read_tests
    return evals_json.read_rows if any(evals_json.is_row(row, reading) for row in sample) else None


def is_definition_row(row: Row, reading: Reading) -> bool:
    return uipath.is_activation(row) or evals_json.is_row(row, reading)


def worth_parsing_as_yaml(data: bytes) -> bool:
    return any(word in data for word in _YAML_WORDS)


def resembles_evals(data: bytes) -> bool:
    top = data[:_SIGNATURE_WITHIN_BYTES].replace(b"\0", b"")
    keys = {key.decode() for key in _KEY.findall(top)}
    columns = {cell.strip(b' "\r') for cell in re.split(rb"[,;\t|]", top.partition(b"\n")[0].lower())}
    return any(map(keys.issuperset, _SIGNATURES)) or columns >= {b"case", b"status"}
