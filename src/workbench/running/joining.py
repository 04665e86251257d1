"""Which of a command's result rows belong to which case, and what they add up to in one trial."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePosixPath

from workbench.model.evals import Case, Result
from workbench.running.backend import Observation, Trial

_PARAMETERS = re.compile(r"\[.*\]$")
_QUALIFIER = re.compile(r"::| > | › |\.")


def observations(
    trial: Trial, rows: Sequence[Result], pass_score: float, silence: str
) -> Iterator[Observation]:
    """One for each case, in their order. `silence` is the reason given for a case without a row."""
    ours = {trial.skill.lower(), PurePosixPath(trial.folder).name.lower()}
    others = {name.lower() for name in trial.skills} - ours
    rows = [row for row in rows if row.arm == "with_skill" and (row.skill or "").lower() not in others]
    by_id = _index(rows, lambda row: row.case)
    by_input = _index(rows, lambda row: _folded(row.input or ""))
    by_title = _index(rows, lambda row: _title(row.case))
    for case in trial.cases:
        named = by_id.get(case.id) or by_id.get(case.name) or []
        asked = by_input.get(_folded(case.input), [])
        found = [row for row in named if row in asked] or named or asked or by_title.get(_title(case.id))
        yield _combined(case, found, pass_score) if found else Observation(case.id, "error", silence)


def _combined(case: Case, rows: Sequence[Result], pass_score: float) -> Observation:
    """Several rows of one call are not independent, so they make one trial, which passes if all do."""
    model = ", ".join(sorted({row.model for row in rows if row.model})) or None
    ran = [row for row in rows if row.status != "skip"]
    for row in ran:
        if (row.score or 0) < pass_score if row.score_only else row.status == "fail":
            return Observation(case.id, "fail", row.reason or "", model=model)
    for row in ran:
        if row.status == "error":
            return Observation(case.id, "error", row.reason or "the command reported an error")
    if not ran:
        return Observation(case.id, "error", "the command skipped this case")
    return Observation(case.id, "pass", model=model)


def _index(rows: Sequence[Result], key: Callable[[Result], str]) -> dict[str, list[Result]]:
    index: dict[str, list[Result]] = {}
    for row in rows:
        if name := key(row):
            index.setdefault(name, []).append(row)
    return index


def _title(name: str) -> str:
    """A test's own name, without its module, class or parameters."""
    return _QUALIFIER.split(_PARAMETERS.sub("", name))[-1]


def _folded(text: str) -> str:
    return " ".join(text.split())
