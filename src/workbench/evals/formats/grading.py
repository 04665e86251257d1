"""skill-creator's and agentskills.io's `grading.json` and `benchmark.json`.

Agents write these by hand, so their keys and nesting drift. Rather than list the shapes, the reader
walks down through lists of cases and keys that name an arm until it reaches graded checks or their totals.
"""

from collections.abc import Iterable, Iterator, Sequence

from workbench.evals import values
from workbench.evals.format import AsDocument, AsRows, Format
from workbench.evals.formats import workspace
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Result, Status, Total

_CHECK_LISTS = ("expectations", "assertion_results", "assertions", "assertion_details", "checks", "grades")
_CHECK_VERDICTS = ("passed", "pass", "met", "result", "status", "verdict")
_CHECK_TEXTS = ("text", "expectation", "assertion", "description", "name")
_CHECK_EVIDENCE = ("evidence", "reason", "reasoning", "explanation", "notes")
_GROUPS = (
    *("runs", "per_case", "per_eval", "evals", "eval_results", "results", "cases"),
    *("configurations", "configs"),
)
_DEPTH = 4

# What a trial inherits from the objects around it, with the keys that each may go by.
_CONTEXT = {
    "case": ("eval_id", "case_id", "case", "id", "eval", "eval_name", "name"),
    "arm": ("configuration", "config", "variant", "mode", "arm"),
    "trial": ("run_number", "run_index", "trial"),
    "input": ("prompt", "query"),
    "model": ("executor_model", "model"),
    "time": ("timestamp", "executor_start", "start_time"),
    "skill": ("skill_name", "skill"),
}


def is_graded(document: Row) -> bool:
    return "run_summary" in document or _has_grades(document, _DEPTH)


def is_row(row: Row, _: Reading | None = None) -> bool:
    return "status" not in row and _has_grades(row, 1) and any(key in row for key in _CONTEXT["case"])


def read_rows(rows: Iterable[object], reading: Reading) -> EvalFile:
    around = workspace.surroundings(reading)
    trials = (trial for row in rows for trial in _trials(mapping(row), _inherit({}, around), _DEPTH))
    return reading.results(
        "benchmark", reading.converted(trials, lambda row: _result(row, around["run"], reading))
    )


def read(document: Row, reading: Reading) -> EvalFile | None:
    around = workspace.surroundings(reading)
    context = _inherit(_inherit({}, around), mapping(document.get("metadata")))
    is_single = bool(_checks(document)) or reading.path.endswith("grading.json")
    if is_single and "eval_id" not in document and "case" in context:
        document = document | {"eval_id": context["case"]}  # an id from the metadata beats a name in here
    if is_single and "case" not in _inherit(context, document):
        context["case"] = reading.path.rpartition("/")[2].partition(".")[0]
    results = reading.each(
        _trials(document, context, _DEPTH), lambda row: _result(row, around["run"], reading)
    )
    if not results and (total := _total(document, context, reading)):
        return reading.totals("benchmark", [total])
    return reading.results("grading" if is_single else "benchmark", results)


def _total(document: Row, context: Row, reading: Reading) -> Total | None:
    arms = mapping(document.get("run_summary")).items()
    stated = next(
        (dig(arm, "pass_rate") for name, arm in arms if values.known_arm(name) == "with_skill"), None
    )
    rate = reading.optional(values.parse_score, stated.get("mean") if isinstance(stated, dict) else stated)
    if rate is None:
        return None
    time = reading.optional(parse_time, context.get("time"))
    return Total(rate, None, time, context.get("model"), values.skill_name(context.get("skill")))


def _has_grades(node: Row, depth: int) -> bool:
    if _checks(node) or ("eval_id" in node and _totals(node)):
        return True
    if any(key in node for key in _CONTEXT["case"]):
        compared = (mapping(node.get(arm)) for arm in ("with_skill", "without_skill"))
        if any(_totals(arm) or isinstance(first(arm, "passed", "pass"), bool) for arm in compared):
            return True
    inner = (child for key, value in node.items() for child in _children(key, value, sample=True))
    return depth > 0 and any(_has_grades(child, depth - 1) for child in inner)


def _checks(node: Row) -> Sequence[object]:
    """The list of graded checks, if the node has one. Definitions have the same lists, ungraded."""
    for key in _CHECK_LISTS:
        for check in head(node.get(key)):
            is_described = key != "checks" or "evidence" in check
            if is_described and values.known_status(first(check, *_CHECK_VERDICTS)):
                return listed(node[key])
    return ()


def _totals(node: Row) -> Row:
    holders = (node.get("result"), node.get("summary"), node)
    return next((holder for holder in holders if isinstance(holder, dict) and _is_totals(holder)), {})


def _is_totals(node: Row) -> bool:
    return text(node.get("pass_rate")) is not None or _has_counts(node)


def _has_counts(node: Row) -> bool:
    return text(first(node, "passed", "pass")) is not None and first(node, "total", "failed") is not None


def _children(key: object, value: object, sample: bool = False) -> Iterator[Row]:
    """The objects under one key that lead to trials, each told the arm or case that its key names."""
    if not (isinstance(value, dict) or values.is_list(value)):
        return
    if values.known_arm(key) and key != "skill":
        for child in [value] if isinstance(value, dict) else head(value) if sample else listed(value):
            yield mapping(child) | {"arm": key}
    elif key == "grading" and isinstance(value, dict):
        yield value
    elif key in _GROUPS and isinstance(value, dict):
        for name, child in value.items():
            if values.known_arm(name):
                yield from _children(name, child, sample)
            elif isinstance(child, dict):
                yield {"eval_id": workspace.case_id(str(name))} | child
    elif key in _GROUPS:
        for child in map(mapping, head(value) if sample else listed(value)):
            yield (
                child | {"arm": child["name"], "name": None} if values.known_arm(child.get("name")) else child
            )


def _inherit(context: Row, node: Row) -> Row:
    found = dict(context)
    for field, keys in _CONTEXT.items():
        usable = (value for key in keys if (value := text(node.get(key))) and not value.startswith("<"))
        # The aggregator leaves placeholders such as <model-name>; a prompt may well start with a tag.
        if value := text(first(node, *keys)) if field == "input" else next(usable, None):
            found[field] = value
    return found


def _trials(node: Row, context: Row, depth: int, is_root: bool = True) -> Iterator[Row]:
    """Every graded trial under the node, as its context with the node itself under `node`."""
    context = _inherit(context, node)
    has_children = False
    if depth and not _checks(node):
        for key, value in node.items():
            for child in _children(key, value):
                has_children = True
                yield from _trials(child, context, depth - 1, is_root=False)
    # Totals that belong to no case sum up an arm or the whole run.
    if (
        not has_children
        and ("case" in context or _checks(node))
        and (not is_root or _checks(node) or _totals(node))
    ):
        yield context | {"node": node}


def _result(trial: Row, run: str | None, reading: Reading) -> Result:
    status, score, reason = _outcome(trial["node"])
    passed, total = _check_counts(trial["node"])
    return Result(
        case=required(trial.get("case"), "eval_id"),
        status=status,
        input=trial.get("input"),
        reason=reason,
        time=reading.optional(parse_time, trial.get("time")),
        skill=values.skill_name(trial.get("skill")),
        arm=values.arm_of_variant(trial.get("arm")),
        model=trial.get("model"),
        trial=reading.optional(values.parse_count, trial.get("trial")),
        score=score,
        run=run,
        checks_passed=passed if total else None,
        checks_total=total or None,
    )


def _outcome(node: Row) -> tuple[Status, float | None, str | None]:
    """No verdict is recorded for a case: it passes when every one of its checks does."""
    if checks := [mapping(check) for check in _checks(node)]:
        verdicts = [values.known_status(first(check, *_CHECK_VERDICTS)) for check in checks]
        graded = [
            (check, verdict) for check, verdict in zip(checks, verdicts, strict=True) if verdict != "skip"
        ]
        if not graded:
            return "skip", None, "no check was graded"
        unmet = [check for check, verdict in graded if verdict != "pass"]
        reason = values.reason_text(*map(_explain, unmet))
        return "fail" if unmet else "pass", 1 - len(unmet) / len(graded), reason
    totals = _totals(node)
    if not totals:
        if error := node.get("error"):
            return "error", None, values.reason_text(error)
        return (
            values.parse_status(required(first(node, "passed", "pass", "status"), "graded checks")),
            None,
            None,
        )
    share = _share_passed(totals)
    if share is None:
        return "error", None, "no check was graded"
    return ("pass", share, None) if share == 1 else ("fail", share, f"{share:.0%} of the checks passed")


def _explain(check: Row) -> str:
    return ": ".join(filter(None, (text(first(check, *_CHECK_TEXTS)), text(first(check, *_CHECK_EVIDENCE)))))


def _check_counts(node: Row) -> tuple[int, int]:
    verdicts = [values.known_status(first(mapping(check), *_CHECK_VERDICTS)) for check in _checks(node)]
    if verdicts:
        return verdicts.count("pass"), len(verdicts) - verdicts.count("skip")
    return values.counts_in(_totals(node)) or (0, 0)


def _share_passed(totals: Row) -> float | None:
    """Counts come first, because a rate may be rounded or a percentage."""
    if (counts := values.counts_in(totals)) is None:
        return values.parse_score(totals.get("pass_rate"))
    return counts[0] / counts[1] if counts[1] else None


FORMATS = (
    Format(
        "grading",
        "results",
        "`grading.json`",
        "checks with `passed` and `evidence`",
        "Every check must pass. Case, arm and trial come from the folders and `eval_metadata.json`.",
        as_document=AsDocument(is_graded, read),
        signatures=(("passed", "evidence"),),
    ),
    Format(
        "benchmark",
        "results",
        "`benchmark.json`",
        "`runs` or `run_summary`",
        "Every check must pass. One without cases gives its totals.",
        as_rows=AsRows(is_row, read_rows),
        signatures=(("eval_id", "configuration"),),
        repeats="grading",
    ),
)
