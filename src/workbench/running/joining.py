"""Which of a command's result rows belong to which case, and what they add up to in one trial."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from workbench.model.evals import Case, Result
from workbench.running.backend import Observation, Trial
from workbench.text.words import words

_PARAMETER = re.compile(r"\[(.*)\]$")
_QUALIFIER = re.compile(r"::| > | › ")
_NUMBERED = re.compile(r"(?:eval|case|test)[-_ ]?0*(\d+)(?:[-_ ].*)?", re.IGNORECASE)


def observations(
    trial: Trial, rows: Sequence[Result], pass_score: float, silence: str
) -> Iterator[Observation]:
    """One for each case, in their order. `silence` is the reason given for a case without a row."""
    ours = {trial.skill.lower(), PurePosixPath(trial.folder).name.lower()}
    others = {name.lower() for name in trial.skills} - ours
    rows = [row for row in rows if row.arm == "with_skill" and (row.skill or "").lower() not in others]
    by_name: dict[str, list[Result]] = {}
    by_input: dict[str, list[Result]] = {}
    wanted = {case.id for case in trial.cases}
    for row in rows:
        for name in _names(row.case):
            by_name.setdefault(name, []).append(row)
        if row.input and row.case not in wanted:
            by_input.setdefault(_folded(row.input), []).append(row)
    for case in trial.cases:
        named = by_name.get(case.id) or by_name.get(case.name) or by_input.get(_folded(case.input), [])
        found = _likeliest(named, case, trial.case_paths[case.id])
        yield _combined(case, found, pass_score) if found else Observation(case.id, "error", silence)


def _names(name: str) -> set[str]:
    """Runners call the case "route" `tests.maps::route[wet]`, and case 3 "eval-3"."""
    number = _NUMBERED.fullmatch(name)
    parameter = _PARAMETER.search(name)
    tails = (name[found.end() :] for found in _QUALIFIER.finditer(name))
    names = {name, *tails, *([number[1]] if number else []), *([parameter[1]] if parameter else [])}
    return names | {_PARAMETER.sub("", each) for each in names}


def _likeliest(rows: Sequence[Result], case: Case, path: str) -> list[Result]:
    """Two suites or classes may each have a case of this name."""
    place = set(words(f"{path} {case.name}"))

    def fit(row: Result) -> tuple[bool, bool, int]:
        shared = place.intersection(words(f"{row.suite or ''} {_PARAMETER.sub('', row.case)}"))
        return row.case == case.id, _folded(row.input or "") == _folded(case.input) != "", len(shared)

    best = max(map(fit, rows), default=None)
    return [row for row in rows if fit(row) == best]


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


def _folded(text: str) -> str:
    return " ".join(text.split())
