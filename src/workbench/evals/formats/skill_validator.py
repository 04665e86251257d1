"""skill-validator's `eval.yaml` scenarios and its verdicts."""

from workbench.evals import values
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time, time_in_name
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.model.evals import Arm, Case, EvalFile, Result, Status

_CHECKS = ("assertions", "rubric", "expect_tools", "reject_tools")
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
    def case(scenario: Row) -> Case:
        prompt = required(values.prompt_text(scenario.get("prompt")), "prompt")
        return Case(
            id=text(first(scenario, "name", "id")) or prompt,
            input=prompt,
            should_trigger=reading.optional(values.parse_flag, scenario.get("expect_activation"))
            is not False,
            skipped=values.is_skipped(scenario) or values.is_skipped(document),
            skill=values.skill_name(first(document, "skill_name", "skill")),
            checks=values.count_of(scenario, *_CHECKS),
            trials=reading.optional(
                values.parse_count, scenario.get("runs") or dig(document, "config", "runs")
            ),
            line=reading.line,
        )

    scenarios = reading.located(listed(document["scenarios"]), "name", "prompt")
    return reading.definitions("skill-validator", reading.each(scenarios, case))


def read_results(document: Row, reading: Reading) -> EvalFile:
    """A verdict's own `passed` says whether the skill beat the baseline, so it is not read."""
    time = reading.optional(parse_time, document.get("timestamp")) or time_in_name(reading.path)
    folders = reading.path.split("/")[:-1]
    # One run writes results.json and, a folder down, a verdict.json for each skill.
    run = (
        "/".join(folders if "verdicts" in document else folders[:-1]) if time_in_name(reading.path) else None
    )

    def results(scenario: Row, skill: str | None) -> list[Result]:
        case = required(text(first(scenario, "scenarioName", "name")), "scenarioName")
        wanted = reading.optional(values.parse_flag, scenario.get("expectActivation"))
        found = []
        for arm, (run_keys, activation_keys) in _ARMS.items():
            if trial := mapping(first(scenario, *run_keys)):
                missed = wanted is not False and dig(first(scenario, *activation_keys), "activated") is False
                status, reason = ("fail", "the skill was not activated") if missed else _outcome(trial)
                judged = reading.optional(values.parse_number, dig(trial, "judgeResult", "overallScore"))
                found.append(
                    Result(
                        case=case,
                        status=status,
                        reason=reason,
                        time=time,
                        skill=skill,
                        should_trigger=wanted,
                        arm=arm,
                        model=text(document.get("model")),
                        score=None if judged is None else min(max(judged / _JUDGE_SCALE, 0.0), 1.0),
                        run=run,
                    )
                )
        return required(found or None, "run of any arm")

    scenarios = (
        mapping(scenario) | {"skillName": dig(verdict, "skillName")}
        for verdict in listed(document.get("verdicts", [document]))
        for scenario in listed(dig(verdict, "scenarios"))
    )
    by_scenario = reading.each(scenarios, lambda row: results(row, values.skill_name(row["skillName"])))
    return reading.results("skill-validator-results", (result for arms in by_scenario for result in arms))


def _outcome(trial: Row) -> tuple[Status, str | None]:
    metrics = mapping(trial.get("metrics"))
    if metrics.get("timedOut"):
        return "error", "timed out"
    checks = map(mapping, listed(metrics.get("assertionResults")))
    failed = values.reason_text(*(check.get("message") for check in checks if check.get("passed") is False))
    if values.is_set(required(metrics.get("taskCompleted"), "taskCompleted")):
        # One completed trial sets the flag, while the checks are those of the last trial.
        return "pass", failed and f"the last trial failed: {failed}"
    reason = values.reason_text(failed, dig(trial, "judgeResult", "overallReasoning"))
    return "error" if metrics.get("errorCount") else "fail", reason
