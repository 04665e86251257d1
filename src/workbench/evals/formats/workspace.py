"""What the folders and neighbours of a skill-creator file say about the result in it."""

import re

from workbench.evals import paths, values
from workbench.evals.json_loading import load_json
from workbench.evals.reading import Reading
from workbench.evals.values import Row
from workbench.model.errors import Unreadable
from workbench.text.decoding import decode

_ITERATION = re.compile(r"iteration[-_]?\w+", re.IGNORECASE)
_TRIAL = re.compile(r"(?:run|trial)[-_]?(\d{1,6})")
_NUMBERED_CASE = re.compile(r"eval[-_]?(\d{1,9})(?:[-_].*)?")
_ARM_SUFFIX = re.compile(r"[-_.]((?:with|without|old|new|no)[-_]skill|baseline)$")


def surroundings(reading: Reading) -> Row:
    """Fields that the file may leave unsaid, under the keys it would use, and its `run`."""
    found = _from_path(reading.path)
    for path in reversed(paths.companions(reading.path)):
        if path in reading.companions:
            try:
                found |= values.mapping(load_json(decode(reading.companions[path]).encode()))
            except Unreadable as error:
                reading.warn(f"{path} cannot be read: {error.cause}")
    return found | {"run": run_of(reading.path)}


def case_id(name: str) -> str:
    """The id in `evals.json` that a folder such as `eval-3-merged-cells` stands for."""
    numbered = _NUMBERED_CASE.fullmatch(name)
    return str(int(numbered[1])) if numbered else name.removeprefix("eval-") or name


def run_of(path: str) -> str | None:
    """The iteration's folder, which its grading files and its benchmark share."""
    *folders, name = path.split("/")
    for depth in range(len(folders), 0, -1):
        if _ITERATION.fullmatch(folders[depth - 1]):
            return "/".join(folders[:depth])
    if name == "benchmark.json":
        return "/".join(folders) or None
    grading = paths.GRADING_NAME.fullmatch(name)
    if grading is None:
        return None
    is_case_passed = bool(grading[1])
    while folders and (_is_arm_or_trial(folders[-1]) or not is_case_passed):
        is_case_passed |= not _is_arm_or_trial(folders.pop())
    return "/".join(folders) or None


def _is_arm_or_trial(folder: str) -> bool:
    return bool(_TRIAL.fullmatch(folder) or values.known_arm(folder) or folder == "outputs")


def _from_path(path: str) -> Row:
    *folders, name = path.split("/")
    found: Row = {}
    for folder in folders:
        if folder.endswith("-workspace"):
            found["skill_name"] = folder.removesuffix("-workspace")
    grading = paths.GRADING_NAME.fullmatch(name)
    run = run_of(path)
    below_run = folders[run.count("/") + 1 :] if run else folders[-3 if grading else -1 :]
    # The arm's folder may be above the case's or below it, and either may be part of the file's name.
    for part in [*below_run, *filter(None, [grading and grading[1]])]:
        if trial := _TRIAL.fullmatch(part):
            found["run_number"] = trial[1]
        elif values.known_arm(part):
            found["configuration"] = part
        elif grading and part != "outputs":
            if suffix := _ARM_SUFFIX.search(part):
                found["configuration"], part = suffix[1], part[: suffix.start()]
            found["eval_id"] = case_id(part)
    return found
