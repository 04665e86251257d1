"""`claude plugin eval`: a folder for each case, and `aggregate-result.json`."""

import re
from collections.abc import Iterator

from workbench.evals import paths, values
from workbench.evals.format import AsDocument, Format
from workbench.evals.front_matter import fields_and_body, yaml_mapping
from workbench.evals.reading import Reading, required
from workbench.evals.times import parse_time, time_in_name
from workbench.evals.values import Row, dig, first, head, listed, mapping, text
from workbench.evals.yardstick.definition import checks_under, defined, merged, without
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Arm, Case, Result, Status
from workbench.text.decoding import decode

_ARMS: dict[str, Arm] = {"with": "with_skill", "without": "without_skill"}
_PATTERN_SYNTAX = re.compile(r'\\.|\[[^]]*\]|\(\?\w*:?|"skill"')
_SKILL_NAME = re.compile(r"[a-z0-9][a-z0-9-]+(?![\w-]*:)")


def read_case(reading: Reading) -> EvalFile | None:
    """A case may have both files, and is then read with its `case.yaml`."""
    if reading.name not in ("case.yaml", "prompt.md") or not paths.is_among_evals(reading.path):
        return None
    folder = reading.path.rpartition("/")[0]
    if reading.name == "case.yaml":
        written = yaml_mapping(decode(reading.data))
        front, body = reading.companion(f"{folder}/prompt.md", fields_and_body) or ({}, "")
    elif f"{folder}/case.yaml" in reading.companions:
        return None
    else:
        written, (front, body) = {}, fields_and_body(reading.data)
    fields = merged(without(written, "execution"), mapping(written.get("execution")), front)
    graders = [*checks_under(fields, "graders"), *_grader_files(f"{folder}/graders/", reading)]
    prompt = body or text(fields.get("prompt"))
    if not ("execution" in written or (prompt and (graders or front))):
        return None
    if not prompt:
        raise Unreadable("it has no prompt", "Give `execution.prompt`, or put a prompt.md beside it.")
    activations = [
        g for g in map(mapping, graders) if (g.get("type"), g.get("tool")) == ("tool_used", "Skill")
    ]
    wanted = [grader for grader in activations if text(grader.get("max")) != "0"]
    case = Case(
        id=text(fields.get("name")) or folder.rpartition("/")[2],
        input=prompt,
        should_trigger=bool(wanted) or not activations,
        skipped=values.is_skipped(fields),
        skill=next(filter(None, map(_skill_in, wanted or activations)), None),
        trials=reading.optional(values.parse_count, fields.get("runs")),
        line=1,
        name=folder.rpartition("/")[2],
    )
    rest = without(fields, "prompt", "graders", "schema_version")
    return reading.definitions("plugin-eval", [defined(case, graders, rest)])


def _grader_files(folder: str, reading: Reading) -> Iterator[Row]:
    for path in sorted(reading.companions):
        if path.startswith(folder):
            front, body = reading.companion(path, fields_and_body) or ({}, "")
            key = "pattern" if front.get("type") == "regex" else "criteria"
            # Under a grader whose frontmatter says it all, the body is a note.
            is_note = key in front or front.get("type") in ("tool_used", "tool_order", "file_exists")
            yield {
                "name": path.removeprefix(folder).removesuffix(".md"),
                "note" if is_note else key: body,
            } | front


def _skill_in(grader: Row) -> str | None:
    """The one skill that the grader's pattern names."""
    names = _SKILL_NAME.findall(_PATTERN_SYNTAX.sub(" ", text(grader.get("input_match")) or ""))
    return names[0] if len(names) == 1 else None


def is_results(document: Row) -> bool:
    return any(isinstance(dig(case, "arms", "with"), list) for case in head(document.get("cases"))) or (
        "cases" in document and dig(document, "aggregates", "casesTotal") is not None
    )


def read_results(document: Row, reading: Reading) -> EvalFile:
    time = reading.optional(parse_time, document.get("startedAt")) or time_in_name(reading.path)
    mark = reading.optional(values.parse_score, dig(document, "suite", "threshold"))

    def result(row: Row) -> Result:
        case, run = row["case"], row["run"]
        graders = [g for g in map(mapping, listed(run.get("graders"))) if not values.is_off(g.get("scored"))]
        unmet = [grader for grader in graders if not values.is_set(grader.get("passed"))]
        score = reading.optional(values.parse_score, run.get("score"))
        status = _status(run, score, 1 if mark is None else mark)
        reasons = (": ".join(filter(None, (text(g.get("name")), text(g.get("explanation"))))) for g in unmet)
        return Result(
            case=required(text(case.get("name")), "name"),
            status=status,
            input=text(case.get("promptMarkdown")),
            reason=None if status == "pass" else values.reason_text(run.get("error"), *reasons),
            time=time,
            arm=row["arm"],
            model=text(dig(document, "suite", "modelOverride") or case.get("model")),
            trial=row["trial"],
            score=None if status == "error" else score,
            checks_passed=len(graders) - len(unmet) if graders else None,
            checks_total=len(graders) or None,
        )

    rows = (
        {"case": case, "arm": arm, "trial": trial, "run": mapping(run)}
        for case in map(mapping, listed(document.get("cases")))
        for key, arm in _ARMS.items()
        for trial, run in enumerate(listed(dig(case, "arms", key)), 1)
    )
    return reading.results("plugin-eval-results", reading.converted(rows, result))


def _status(run: Row, score: float | None, mark: float) -> Status:
    if run.get("error") or values.is_set(run.get("skippedPaidGraders")):
        return "error"
    if score is None:
        return values.parse_status(required(first(run, "passed"), "score"))
    return "pass" if round(score, 6) >= mark else "fail"


FORMATS = (
    Format(
        "plugin-eval",
        "definitions",
        "`claude plugin eval`",
        "a folder under `evals` with `case.yaml` or `prompt.md`",
        "The id is `name`, else the folder's. `graders/*.md` are checks. A `Skill` grader with `max: 0` "
        "makes it a negative case.",
        as_file=read_case,
        syntaxes=("yaml", "md"),
    ),
    Format(
        "plugin-eval-results",
        "results",
        "`claude plugin eval`",
        "`cases` with `arms`",
        "A run passes when its score reaches the suite's threshold.",
        as_document=AsDocument(is_results, read_results),
        signatures=(("cases", "arms", "graders"),),
    ),
)
