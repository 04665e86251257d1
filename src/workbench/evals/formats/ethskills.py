"""ethskills' tasks and per-run `result.yaml` files."""

import re

from workbench.evals import values
from workbench.evals.format import AsDocument, Format
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time
from workbench.evals.values import Row, mapping, text
from workbench.evals.yardstick.definition import checks_under, defined, without
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case, Result

_TRIAL = re.compile(r"[-_](\d{1,4})$")
# Read from the text, because YAML takes the commit ids 0123456 and 12e3456 for numbers.
_COMMIT = re.compile(rb"""skill_version["']?: *+["']?([0-9a-f]{4,64})(?![\w.])""")


def is_task(document: Row) -> bool:
    return "skill" in document and "input" in document and "expect" in document


def is_result(document: Row) -> bool:
    return "task" in document and "variant" in document and "skill_version" in document


def read_task(document: Row, reading: Reading) -> EvalFile:
    def case(task: Row) -> Case:
        found = Case(
            id=reading.path.rpartition("/")[2].rsplit(".", 1)[0],
            input=required(values.prompt_text(task["input"]), "input"),
            skipped=values.is_skipped(task),
            skill=values.skill_name(task["skill"]),
            trials=reading.optional(values.parse_count, task.get("runs")),
            line=1,
        )
        return defined(found, checks_under(task, "expect"), without(task, "skill", "input", "expect"))

    return reading.definitions("ethskills-task", reading.each([document], case))


def read_result(document: Row, reading: Reading) -> EvalFile:
    def result(row: Row) -> Result:
        verdict = row.get("pass")
        unmet = [
            name for name, met in mapping(row.get("expects")).items() if values.known_status(met) == "fail"
        ]
        checks = len(mapping(row.get("expects")))
        found = _COMMIT.search(reading.data)
        commit = found[1].decode() if found else None
        trial = _TRIAL.search(text(row.get("run")) or "")
        # Every trial has its own folder, so the trials of a task on one commit make the run.
        task_folder = "/".join(reading.path.split("/")[:-2])
        return Result(
            case=required(text(row["task"]), "task"),
            status="skip" if verdict is None else values.parse_status(verdict),
            reason="not graded"
            if verdict is None
            else values.reason_text(*(f"{name} not met" for name in unmet)),
            time=reading.optional(parse_time, row.get("created")),
            commit=commit,
            arm=values.arm_of_variant(row["variant"]),
            model=text(row.get("model")),
            trial=int(trial[1]) if trial else None,
            run=f"{task_folder}@{commit}" if commit else task_folder or None,
            checks_passed=checks - len(unmet) if checks else None,
            checks_total=checks or None,
        )

    return reading.results("ethskills-result", reading.each([document], result))


FORMATS = (
    Format(
        "ethskills-result",
        "results",
        "ethskills `result.yaml`",
        "`task`, `variant` and `skill_version`",
        "`pass` decides. An ungraded run is a skip.",
        as_document=AsDocument(is_result, read_result),
        yaml_words=(b"skill_version",),
        signatures=(("task", "variant", "skill_version"),),
    ),
    Format(
        "ethskills-task",
        "definitions",
        "ethskills",
        "`skill`, `input` and `expect`",
        "The id is the file's stem.",
        as_document=AsDocument(is_task, read_task),
        yaml_words=(b"expect",),
        signatures=(("skill", "input", "expect"),),
    ),
)
