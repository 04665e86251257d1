"""waza's tasks, trigger tests and results."""

import contextlib
from collections.abc import Iterator

from msgspec.structs import replace

from workbench.evals import paths, values
from workbench.evals.format import AsDocument, Format
from workbench.evals.front_matter import yaml_mapping
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.evals.yardstick.definition import (
    SUITE_LABELS,
    checks_under,
    defined,
    keyed_checks,
    merged,
    without,
)
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.evals import NOT_TRIGGERED, WRONGLY_TRIGGERED, Arm, Case, Result
from workbench.text.decoding import decode

_SIDES = {"should_trigger_prompts": True, "should_not_trigger_prompts": False}


def is_task_list(document: Row) -> bool:
    return "skill" in document and "tasks" in document and ("graders" in document or "metrics" in document)


def is_task(document: Row) -> bool:
    return "id" in document and isinstance(dig(document, "inputs", "prompt"), str)


def read_tasks(document: Row, reading: Reading) -> EvalFile:
    """A suite's tasks are mostly globs. The files that they match are read on their own."""
    if is_task_list(document):
        tasks = [
            task for task in listed(document["tasks"]) if isinstance(task, dict) and "include" not in task
        ]
        suite, skill = document, values.skill_name(document["skill"])
    else:
        tasks, suite, skill = [document], _suite_above(reading), None
    return reading.definitions("vally-tasks", reading.each(tasks, lambda task: _task(task, suite, skill)))


def _suite_above(reading: Reading) -> Row:
    """A suite that cannot be read is reported under its own name, and its tasks change as they lose it."""
    for path in paths.companions(reading.path):
        with contextlib.suppress(Unreadable):
            suite = yaml_mapping(decode(reading.companions.get(path, b"")))
            return suite if "tasks" in suite else {}
    return {}


def _task(task: Row, suite: Row, skill: str | None) -> Case:
    prompt = required(text(dig(task, "inputs", "prompt") or task.get("prompt")), "prompt")
    expected = mapping(task.get("expected"))
    case = Case(
        id=text(first(task, "id", "name")) or prompt,
        input=prompt,
        should_trigger=not values.is_off(expected.get("should_trigger")),
        skipped=values.is_skipped(task),
        skill=skill,
        name=text(task.get("name")) or "",
    )
    shared = without(suite, "skill", "tasks", "graders", "metrics", *SUITE_LABELS)
    shared["metrics"] = {
        f"{dig(metric, 'name')} thresholds": without(mapping(metric), "name", "description")
        for metric in listed(suite.get("metrics"))
    }
    own = without(task, "prompt", "graders", "expected", "inputs")
    own["inputs"] = without(mapping(task.get("inputs")), "prompt")
    wanted = keyed_checks(expected, *without(expected, "should_trigger"))
    checks = checks_under(task, "graders") + wanted + checks_under(suite, "graders")
    return defined(case, checks, merged(shared, own))


def is_trigger_tests(document: Row) -> bool:
    return any(side in document for side in _SIDES)


def read_trigger_tests(document: Row, reading: Reading) -> EvalFile:
    shared = without(document, "skill", *_SIDES, *SUITE_LABELS)

    def case(row: Row) -> Case:
        prompt = required(text(row.get("prompt")), "prompt")
        skipped = values.is_skipped(row) or values.is_skipped(document)
        skill = values.skill_name(document.get("skill"))
        found = Case(prompt, prompt, row["should_trigger"], skipped, skill, line=reading.line)
        return defined(found, [], merged(shared, without(row, "prompt", "should_trigger", "reason")))

    rows = [
        (entry if isinstance(entry, dict) else {"prompt": entry}) | {"should_trigger": _SIDES[side]}
        for side, entries in document.items()
        if side in _SIDES
        for entry in listed(entries)
    ]
    return reading.definitions("waza-triggers", reading.each(reading.located(rows, "prompt"), case))


def is_results(document: Row) -> bool:
    has_tasks = any("test_id" in task and "status" in task for task in head(document.get("tasks")))
    return has_tasks or ("eval_id" in document and "trigger_results" in document)


def read_results(document: Row, reading: Reading) -> EvalFile:
    shared = Result(
        "",
        "skip",
        time=reading.optional(parse_time, document.get("timestamp")),
        skill=values.skill_name(document.get("skill")),
        model=text(dig(document, "config", "model_id")),
    )
    rows = [
        *_runs(document, "with_skill"),
        *_runs(mapping(document.get("baseline_outcome")), "without_skill"),
    ]
    results = reading.each(rows, lambda row: _run_result(row, shared, reading))
    results += reading.each(listed(document.get("trigger_results")), lambda row: _trigger_result(row, shared))
    return reading.results("waza-results", results)


def _runs(outcome: Row, arm: Arm) -> Iterator[Row]:
    for task in map(mapping, listed(outcome.get("tasks"))):
        for run in listed(task.get("runs")) or [{}]:
            yield {"status": task.get("status")} | mapping(run) | {"test_id": task.get("test_id"), "arm": arm}


def _run_result(run: Row, shared: Result, reading: Reading) -> Result:
    status = values.parse_status(run["status"])
    graded = {name: mapping(grade) for name, grade in mapping(run.get("validations")).items()}
    unmet = [(name, grade) for name, grade in graded.items() if not values.is_set(grade.get("passed"))]
    reasons = (": ".join(filter(None, (text(name), text(grade.get("feedback"))))) for name, grade in unmet)
    scores = [reading.optional(values.parse_score, grade.get("score")) for grade in graded.values()]
    known = [score for score in scores if score is not None]
    return replace(
        shared,
        case=required(text(run["test_id"]), "test_id"),
        status=status,
        reason=None if status == "pass" else values.reason_text(run.get("error_msg"), *reasons),
        arm=run["arm"],
        trial=reading.optional(values.parse_count, run.get("run_number")),
        score=sum(known) / len(known) if known else None,
        checks_passed=len(graded) - len(unmet) if graded else None,
        checks_total=len(graded) or None,
    )


def _trigger_result(row: Row, shared: Result) -> Result:
    prompt = required(text(row.get("prompt")), "prompt")
    wanted = values.parse_flag(row.get("should_trigger"))
    result = replace(shared, case=prompt, input=prompt, should_trigger=wanted, status="pass")
    if error := values.reason_text(row.get("error_msg")):
        return replace(result, status="error", reason=error)
    if values.parse_flag(row.get("did_trigger")) == wanted:
        return result
    return replace(result, status="fail", reason=NOT_TRIGGERED if wanted else WRONGLY_TRIGGERED)


FORMATS = (
    Format(
        "waza-results",
        "results",
        "waza",
        "`tasks` with `test_id` and `status`",
        "One result for each run and each trigger prompt.",
        as_document=AsDocument(is_results, read_results),
        signatures=(("eval_id", "test_id"),),
    ),
    Format(
        "vally-tasks",
        "definitions",
        "waza's tasks",
        "`id` and `inputs.prompt`",
        "The `eval.yaml` above `tasks/` gives their defaults and graders.",
        as_document=AsDocument(lambda document: is_task_list(document) or is_task(document), read_tasks),
        yaml_words=(b"prompt",),
    ),
    Format(
        "waza-triggers",
        "definitions",
        "waza's triggers",
        "`should_trigger_prompts`",
        "The id is the prompt.",
        as_document=AsDocument(is_trigger_tests, read_trigger_tests),
        yaml_words=(b"prompt",),
        signatures=(("should_trigger_prompts",), ("should_not_trigger_prompts",)),
    ),
)
