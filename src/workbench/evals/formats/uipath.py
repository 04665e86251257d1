"""UiPath's tasks, activation rows and per-trial `task.json` results."""

import re
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time
from workbench.evals.values import BadValue, Row, dig, first, listed, mapping, text
from workbench.evals.yardstick.definition import checks_under, defined, mentions, without
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case, Result, Status

_ROW_FIELD = re.compile(r"\$\{row\.(\w++)\}")
_STATUSES: dict[str, Status] = {"buildfailed": "error", "notgraded": "skip", "timeout": "fail"}


def is_task(document: Row) -> bool:
    return "task_id" in document and ("success_criteria" in document or "initial_prompt" in document)


def is_activation(row: Row, _: Reading | None = None) -> bool:
    return "expected_skill" in row and ("prompt" in row or "query" in row)


def is_result(document: Row) -> bool:
    return "task_id" in document and "final_status" in document


def read_task(task: Row, reading: Reading) -> EvalFile:
    cases = reading.each([task], partial(_task, reading))
    dataset = mapping(task.get("dataset"))
    if cases and listed(dataset.get("rows")):
        prefix = "" if _only_activation(task.get("success_criteria"), "type") else f"{cases[0].id}/"
        cases = _expand(cases[0], task, prefix, reading)
    elif cases and _ROW_FIELD.fullmatch(cases[0].input):
        # The prompts are in other files. Left as it is, the template would be one input that tasks share.
        cases = [replace(cases[0], input=f"(the dataset of {cases[0].id})")]
    return reading.definitions("uipath-task", cases)


def _task(reading: Reading, task: Row) -> Case:
    checks = checks_under(task, "success_criteria")
    should_trigger, marks = _in_criteria(listed(task.get("success_criteria")))
    # A simulated user opens the conversation of a task that has no prompt.
    prompt = task.get("initial_prompt") or dig(task, "simulation", "goal") or task.get("description")
    trials = task.get("repeats") or dig(task, "simulation", "n_trials")
    found = Case(
        id=required(text(task["task_id"]), "task_id"),
        input=values.prompt_text(prompt) or "",
        should_trigger=should_trigger,
        skipped=values.is_skipped(task),
        threshold=_lowest(marks, reading),
        trials=reading.optional(values.parse_count, trials),
        line=reading.data.count(b"\n", 0, max(reading.data.find(b"task_id:"), 0)) + 1,
    )
    return defined(found, checks, _fields(task))


def _fields(task: Row) -> Row:
    fields = without(task, "task_id", "initial_prompt", "success_criteria")
    return fields | {"dataset": without(task["dataset"], "rows")} if mapping(task.get("dataset")) else fields


def _only_activation(criteria: object, type_key: str) -> bool:
    """Whether the task only runs activation rows, which go by their own ids and not by `<task>/<row>`."""
    return {text(dig(check, type_key)) for check in listed(criteria)} == {"skill_triggered"}


def _expects_silence(check: Row) -> bool:
    return check.get("expected_skill") == "" or values.is_off(check.get("expected"))


def _in_criteria(criteria: Iterable[object]) -> tuple[bool, list[object]]:
    """Whether the skill should trigger, and the pass marks."""
    silences = []
    marks: list[object] = []
    for check in criteria:
        if isinstance(check, dict):
            if check.get("type") == "skill_triggered":
                silences.append(_expects_silence(check))
            if "pass_threshold" in check:
                marks.append(check["pass_threshold"])
            if "suite_thresholds" in check:
                marks += mapping(check["suite_thresholds"]).values()
    return not silences or not all(silences), marks


def _lowest(marks: list[object], reading: Reading) -> float | None:
    lowest = None
    for mark in marks:
        number = (
            mark if type(mark) is float and 0 <= mark <= 1 else reading.optional(values.parse_number, mark)
        )
        if number is not None and (lowest is None or number < lowest):
            lowest = number
    return lowest


def _expand(task: Case, document: Row, prefix: str, reading: Reading) -> list[Case]:
    """One case for each row of an inline dataset, under the id that its results have."""
    id_field = text(document["dataset"].get("id_field")) or "id"
    checks, shared = checks_under(document, "success_criteria"), _fields(document)
    fields = _ROW_FIELD.findall(task.input)
    room = limits.YAML_BYTES

    def case(row: Row) -> Case:
        nonlocal room
        filling = {field: text(row.get(field)) or "" for field in fields}
        room -= len(task.id) + len(task.input) + sum(len(filling[field]) for field in fields)
        if room < 0:
            raise Unreadable(f"its dataset expands to more than {limits.YAML_BYTES // limits.MIB} MiB")
        prompt = _ROW_FIELD.sub(lambda found: filling[found[1]], task.input)
        found = replace(task, id=prefix + required(text(row.get(id_field)), id_field), input=prompt)
        # A value that fills the prompt is compared there, unless a check uses it too.
        spent = [field for field in fields if not mentions(task, f"${{row.{field}}}")]
        own = without(row, id_field, *spent)
        return defined(found, checks, shared | {"row": own}) if own else found

    return reading.each(document["dataset"]["rows"], case)


def read_activations(rows: Iterable[object], reading: Reading) -> EvalFile:
    def case(row: Row) -> Case:
        prompt = required(text(first(row, "prompt", "query")), "prompt")
        if "expected_skill" not in row:
            raise BadValue("it has no expected_skill")
        expected = row["expected_skill"]
        skill = values.skill_name(next(iter(listed(expected)), expected))
        skill = None if skill == "none" else skill
        found = Case(
            id=text(row.get("id")) or prompt,
            input=prompt,
            should_trigger=skill is not None and not values.is_off(row.get("should_trigger")),
            skipped=values.is_skipped(row),
            skill=skill,
            line=reading.line,
        )
        rest = without(row, "prompt", "query", "expected_skill", "should_trigger")
        return defined(found, [{"expected_skill": expected}], rest)

    return reading.definitions("uipath-activation", reading.each(rows, case))


def read_result(document: Row, reading: Reading) -> EvalFile:
    return reading.results("uipath-result", reading.each([document], lambda row: _result(row, reading)))


def _result(row: Row, reading: Reading) -> Result:
    ending = values.folded(row["final_status"])
    ran_out = "exhausted" in ending or "exceeded" in ending
    status = "fail" if ran_out else _STATUSES.get(ending) or values.parse_status(row["final_status"])
    criteria = first(row, "success_criteria_results", "criteria_results", "success_criteria")
    checks = [mapping(check) for check in listed(criteria)]
    details = [
        first(check, "details", "error", "description") for check in checks if _fell_short(check, reading)
    ]
    case = required(text(row["task_id"]), "task_id")
    run, trial = _run_and_trial(reading.path, case)
    if _only_activation(criteria, "criterion_type"):
        case = case.rpartition("/")[2] or case
    return Result(
        case=case,
        status=status,
        reason=None
        if status == "pass"
        else values.reason_text(row.get("error_message"), *details) or text(row["final_status"]),
        time=reading.optional(parse_time, row.get("started_at")),
        arm=values.arm_of_variant(row.get("variant_id")),
        model=text(row.get("model_used")),
        trial=trial,
        score=reading.optional(values.parse_score, row.get("weighted_score")),
        run=run,
        checks_passed=len(checks) - len(details) if checks else None,
        checks_total=len(checks) or None,
    )


def _fell_short(check: Row, reading: Reading) -> bool:
    score = reading.optional(values.parse_number, check.get("score"))
    if score is None or "passed" in check:
        return values.is_off(check.get("passed"))
    mark = reading.optional(values.parse_number, check.get("pass_threshold"))
    return score < (1 if mark is None else mark)


def _run_and_trial(path: str, case: str) -> tuple[str | None, int | None]:
    """From `<run>/<variant>/<task>/<NN>/task.json`, where the task of a dataset row is two folders."""
    folders = path.split("/")[:-1]
    is_numbered = folders and folders[-1].isascii() and folders[-1].isdigit() and len(folders[-1]) < 6
    trial = int(folders.pop()) if is_numbered else None
    task = case.split("/")
    depth = len(task) if folders[-len(task) :] == task else 1
    return "/".join(folders[: -depth - 1]) or None, trial


FORMATS = (
    Format(
        "uipath-result",
        "results",
        "UiPath `task.json`",
        "`task_id` and `final_status`",
        "Running out of time, turns or budget fails, as it does in the runner.",
        as_document=AsDocument(is_result, read_result),
        signatures=(("task_id", "final_status"),),
    ),
    Format(
        "uipath-task",
        "definitions",
        "UiPath task",
        "`task_id` and `success_criteria`",
        "The id is `task_id`, or `<task>/<row>` for an inline dataset. It is a negative case when every "
        "`skill_triggered` check expects no skill.",
        as_document=AsDocument(is_task, read_task),
        yaml_words=(b"task_id",),
        signatures=(("task_id", "success_criteria"), ("task_id", "initial_prompt")),
    ),
    Format(
        "uipath-activation",
        "definitions",
        "UiPath activation",
        "rows with `expected_skill`",
        "The id is `id`. An empty `expected_skill` makes a negative case.",
        as_rows=AsRows(is_activation, read_activations, is_activation),
        signatures=(("prompt", "expected_skill"),),
    ),
)
