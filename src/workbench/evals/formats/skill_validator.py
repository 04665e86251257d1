"""skill-validator's `eval.yaml` scenarios and its verdicts."""

from collections.abc import Iterator

from msgspec.structs import replace

from workbench.evals import values
from workbench.evals.format import AsDocument, Format
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time, time_in_name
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
from workbench.model.evals import NOT_ACTIVATED, Arm, Case, Result, Status

_CHECKS = ("assertions", "rubric")
_TOOL_CHECKS = ("expect_tools", "reject_tools")
_JUDGE_SCALE = 5
# Each arm's keys for its run and for whether the skill was activated, newest spelling first.
_ARMS: dict[Arm, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "with_skill": (("skilledIsolated", "withSkill"), ("skillActivationIsolated", "skillActivation")),
    "without_skill": (("baseline",), ()),
    "other": (("skilledPlugin",), ("skillActivationPlugin",)),
}


def is_suite(document: Row) -> bool:
    scenarios = document.get("scenarios")
    is_emptied = "scenarios" in document and not scenarios and document.keys() <= {"scenarios", "config"}
    return is_emptied or any("prompt" in scenario for scenario in head(scenarios))


def is_results(document: Row) -> bool:
    verdicts = head(document.get("verdicts")) or [document]
    is_empty = document.get("verdicts") == [] and "judgeModel" in document
    return is_empty or any("skillName" in verdict and "scenarios" in verdict for verdict in verdicts)


def read_suite(document: Row, reading: Reading) -> EvalFile:
    shared = without(document, "scenarios", "config", "skill", "skill_name", *SUITE_LABELS)

    def case(scenario: Row) -> Case:
        prompt = required(values.prompt_text(scenario.get("prompt")), "prompt")
        found = Case(
            id=text(first(scenario, "name", "id")) or prompt,
            input=prompt,
            should_trigger=reading.optional(values.parse_flag, scenario.get("expect_activation"))
            is not False,
            skipped=values.is_skipped(scenario) or values.is_skipped(document),
            skill=values.skill_name(first(document, "skill_name", "skill")),
            trials=reading.optional(
                values.parse_count, scenario.get("runs") or dig(document, "config", "runs")
            ),
            line=reading.line,
        )
        checks = checks_under(scenario, *_CHECKS) + keyed_checks(scenario, *_TOOL_CHECKS)
        own = without(scenario, "prompt", "expect_activation", *_CHECKS, *_TOOL_CHECKS)
        return defined(found, checks, merged(shared, mapping(document.get("config")), own))

    scenarios = reading.located(listed(document["scenarios"]), "name", "prompt")
    return reading.definitions("skill-validator", reading.each(scenarios, case))


def read_results(document: Row, reading: Reading) -> EvalFile:
    """A verdict's own `passed` says whether the skill beat the baseline, so it is not read."""
    time = reading.optional(parse_time, document.get("timestamp")) or time_in_name(reading.path)
    is_whole_run = "verdicts" in document
    # A run's folder holds results.json and, one level down, the same again as a verdict.json per skill.
    run = (
        "/".join(reading.path.split("/")[: -1 if is_whole_run else -2])
        if time_in_name(reading.path)
        else None
    )
    shared = Result("", "skip", time=time, model=text(document.get("model")), run=run)
    scenarios = (
        mapping(scenario) | {"skillName": dig(verdict, "skillName")}
        for verdict in listed(document.get("verdicts", [document]))
        for scenario in listed(dig(verdict, "scenarios"))
    )
    by_scenario = reading.each(
        scenarios, lambda row: required(list(_arms(row, shared, reading)) or None, "arm")
    )
    format = "skill-validator-results" if is_whole_run else "skill-validator-verdict"
    return reading.results(format, (result for arms in by_scenario for result in arms))


def _arms(scenario: Row, shared: Result, reading: Reading) -> Iterator[Result]:
    wanted = reading.optional(values.parse_flag, scenario.get("expectActivation"))
    for arm, (run_keys, activation_keys) in _ARMS.items():
        if trial := mapping(first(scenario, *run_keys)):
            activation = mapping(first(scenario, *activation_keys))
            is_missed = wanted is not False and values.is_off(activation.get("activated"))
            status, reason = ("fail", NOT_ACTIVATED) if is_missed else _outcome(trial)
            judged = reading.optional(values.parse_number, dig(trial, "judgeResult", "overallScore"))
            passed, total = values.tally(dig(trial, "metrics", "assertionResults"), "passed")
            yield replace(
                shared,
                case=required(text(first(scenario, "scenarioName", "name")), "scenarioName"),
                status=status,
                reason=reason,
                skill=values.skill_name(scenario["skillName"]),
                should_trigger=wanted,
                arm=arm,
                score=None if judged is None else min(max(judged / _JUDGE_SCALE, 0.0), 1.0),
                checks_passed=passed,
                checks_total=total,
            )


def _outcome(trial: Row) -> tuple[Status, str | None]:
    metrics = mapping(trial.get("metrics"))
    if values.is_set(metrics.get("timedOut")):
        return "error", "timed out"
    checks = map(mapping, listed(metrics.get("assertionResults")))
    failed = values.reason_text(
        *(check.get("message") for check in checks if values.is_off(check.get("passed")))
    )
    if values.is_set(required(metrics.get("taskCompleted"), "taskCompleted")):
        # One completed trial sets the flag, while the checks are those of the last trial.
        return "pass", failed and f"the last trial failed: {failed}"
    reason = values.reason_text(failed, dig(trial, "judgeResult", "overallReasoning"))
    return "error" if values.is_set(metrics.get("errorCount")) else "fail", reason


FORMATS = (
    Format(
        "skill-validator-results",
        "results",
        "skill-validator `results.json`",
        "`verdicts` with `scenarios`",
        "`taskCompleted` decides. The verdict's `passed`, and this tool's JUnit, only compare arms.",
        as_document=AsDocument(is_results, read_results),
        signatures=(("verdicts", "skillName"),),
    ),
    Format(
        "skill-validator-verdict",
        "results",
        "skill-validator `verdict.json`",
        "`skillName` and `scenarios`",
        "One skill's part of the same.",
        repeats="skill-validator-results",
    ),
    Format(
        "skill-validator",
        "definitions",
        "skill-validator",
        "`scenarios` with prompts",
        "The id is `name`. `expect_activation: false` makes a negative case.",
        as_document=AsDocument(is_suite, read_suite),
        yaml_words=(b"scenarios",),
        signatures=(("scenarios", "prompt"),),
    ),
)
