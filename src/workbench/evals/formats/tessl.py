"""Tessl's scenarios: `task.md` and `criteria.json` in a folder."""

from workbench.evals import values
from workbench.evals.format import AsDocument, Format
from workbench.evals.json_loading import load_json
from workbench.evals.reading import Reading
from workbench.evals.values import Row, head, mapping
from workbench.evals.yardstick.definition import checks_under, defined, merged, without
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case
from workbench.text.decoding import decode


def is_criteria(document: Row) -> bool:
    is_weighted = any("max_score" in item for item in head(document.get("checklist")))
    return is_weighted or (document.get("type") == "weighted_checklist" and "checklist" in document)


def read(criteria: Row, reading: Reading) -> EvalFile | None:
    folder = reading.path.rpartition("/")[0]
    task = reading.companion(f"{folder}/task.md", decode)
    if task is None:
        return None  # a rubric for something else, or a scenario that has lost its task and cannot run
    if not task.strip():
        raise Unreadable("the task.md beside it is empty")
    scenario = reading.companion(f"{folder}/scenario.json", lambda data: load_json(decode(data).encode()))
    fields = merged(mapping(scenario), without(criteria, "checklist"))
    case = Case(folder.rpartition("/")[2], task.strip(), skipped=values.is_skipped(fields), line=1)
    found = defined(case, checks_under(criteria, "checklist"), fields, pooled=True)
    return reading.definitions("tessl", [found])


FORMATS = (
    Format(
        "tessl",
        "definitions",
        "Tessl",
        "`criteria.json` with a `checklist`, beside `task.md`",
        "The id is the folder's name, and `max_score` is a check's weight.",
        as_document=AsDocument(is_criteria, read),
        signatures=(("checklist", "max_score"),),
    ),
)
