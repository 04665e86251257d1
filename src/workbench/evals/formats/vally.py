"""Vally's suites and trial results."""

from collections.abc import Iterable

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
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
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case, Result, Status

_TOOL_CHECKS = ("expect_tools", "reject_tools")


def is_suite(document: Row) -> bool:
    stimuli = document.get("stimuli")
    return stimuli == [] or any("prompt" in stimulus or "turns" in stimulus for stimulus in head(stimuli))


def is_trial(row: Row, _: Reading | None = None) -> bool:
    return row.get("type") == "trial-result" or ("gradeResult" in row and "trajectory" in row)


def read_suite(suite: Row, reading: Reading) -> EvalFile:
    settings = mapping(suite.get("config")) | mapping(suite.get("defaults"))
    trials = reading.optional(values.parse_count, settings.get("runs"))
    threshold = dig(suite, "scoring", "threshold")
    shared = merged(without(suite, "stimuli", "graders", "config", "defaults", *SUITE_LABELS), settings)

    def case(stimulus: Row) -> Case:
        prompt = required(values.prompt_text(first(stimulus, "prompt", "turns")), "prompt")
        skill = _tagged_skill(stimulus) or _tagged_skill(suite)
        own_threshold = dig(stimulus, "scoring", "threshold")
        found = Case(
            id=text(stimulus.get("name")) or prompt,
            input=prompt,
            should_trigger=_should_trigger(stimulus, skill, reading.path),
            skipped=values.is_skipped(stimulus) or values.is_skipped(suite),
            skill=skill,
            threshold=reading.optional(
                values.parse_number, threshold if own_threshold is None else own_threshold
            ),
            trials=reading.optional(values.parse_count, stimulus.get("runs")) or trials,
            line=reading.line,
        )
        constraints = mapping(stimulus.get("constraints"))
        checks = checks_under(stimulus, "graders", "rubric") + keyed_checks(constraints, *_TOOL_CHECKS)
        own = without(stimulus, "prompt", "expect_activation", "graders", "rubric")
        own["constraints"] = without(constraints, *_TOOL_CHECKS)
        is_pooled = found.threshold is not None and found.threshold < 1
        return defined(found, checks + checks_under(suite, "graders"), merged(shared, own), pooled=is_pooled)

    return reading.definitions(
        "vally", reading.each(reading.located(suite["stimuli"], "prompt", "- name"), case)
    )


def _tagged_skill(row: Row) -> str | None:
    tag = dig(row, "tags", "skill")
    return values.skill_name(next(iter(listed(tag)), tag))


def _should_trigger(stimulus: Row, skill: str | None, path: str) -> bool:
    """False when the stimulus bars its own skill. Barring a rival says nothing about this one."""
    if values.is_off(stimulus.get("expect_activation")):
        return False
    graders = [mapping(grader) for grader in listed(stimulus.get("graders"))]
    rules = [mapping(grader.get("config")) for grader in graders if grader.get("type") == "skill-invocation"]
    barred = {text(name) for rule in rules for name in listed(rule.get("disallowed"))}
    barred.update(map(text, listed(dig(stimulus, "constraints", "reject_skills"))))
    own = {skill} if skill else set(path.split("/")[:-1])
    if "*" in barred or barred & own:
        return False
    is_any_wanted = any(rule.get("required") for rule in rules) or dig(
        stimulus, "constraints", "expect_skills"
    )
    return bool(skill or is_any_wanted or not barred)


def read_trials(rows: Iterable[object], reading: Reading) -> EvalFile:
    return reading.results("vally-results", reading.converted(rows, lambda row: _trial(row, reading)))


def _trial(row: Row, reading: Reading) -> Result | None:
    if row.get("type", "trial-result") != "trial-result":
        return None
    stimulus = mapping(dig(row, "trajectory", "stimulus")) or mapping(row.get("stimulus"))
    metadata = mapping(dig(row, "trajectory", "metadata"))
    status, reason = _outcome(row)
    name = text(first(row, "stimulus", "stimulusName")) or text(stimulus.get("name"))
    passed, total = values.tally(dig(row, "gradeResult", "details"), "passed")
    return Result(
        case=required(name, "stimulus"),
        status=status,
        input=values.prompt_text(first(stimulus, "prompt", "turns")),
        reason=reason,
        time=reading.optional(parse_time, metadata.get("startedAt")),
        skill=_tagged_skill(stimulus) or _suite_folder(row.get("evalFilePath")),
        arm=values.arm_of_variant(row.get("variant")),
        model=text(metadata.get("model") or row.get("model")),
        trial=reading.optional(values.parse_count, row.get("trialIndex")),
        score=reading.optional(values.parse_score, dig(row, "gradeResult", "score")),
        suite=text(row.get("evalName")),
        checks_passed=passed,
        checks_total=total,
        line=reading.line,
    )


def _outcome(row: Row) -> tuple[Status, str | None]:
    """`status: success` only says that the trial ran. The grade decides."""
    ran = values.known_status(row.get("status"))
    if ran == "error" or ran == "skip":
        return ran, values.reason_text(dig(row, "error", "message"), row.get("error"), row.get("skipReason"))
    grade = mapping(row.get("gradeResult"))
    if grade.get("passed") is None:
        return "skip", "not graded"
    if values.parse_flag(grade["passed"]):
        return "pass", None
    details = map(mapping, listed(grade.get("details")))
    failed = [detail.get("evidence") for detail in details if not values.is_set(detail.get("passed"))]
    return "fail", values.reason_text(*failed) or values.reason_text(grade.get("evidence"))


def _suite_folder(path: object) -> str | None:
    folders = (text(path) or "").replace("\\", "/").split("/")[:-1]
    return (
        next((name for name in reversed(folders) if name not in ("evals", "eval", "tests", ".")), None)
        or None
    )


FORMATS = (
    Format(
        "vally",
        "definitions",
        "Vally",
        "`stimuli`",
        "The id is `name`. It is a negative case when `disallowed` or `reject_skills` names its skill.",
        as_document=AsDocument(is_suite, read_suite),
        yaml_words=(b"stimuli",),
        signatures=(("stimuli", "prompt"),),
    ),
    Format(
        "vally-results",
        "results",
        "Vally",
        "`type: trial-result`",
        "`gradeResult.passed` decides. An ungraded trial is a skip.",
        as_rows=AsRows(is_trial, read_trials),
        signatures=(("evalName", "stimulus"),),
    ),
)
