"""What a history could not read or join, said once for each cause."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from workbench.library.paths import file_name, folder_of
from workbench.model.errors import Problem
from workbench.model.settings import Owner
from workbench.model.survey import UNKNOWN_SKILL, LeftOut
from workbench.model.timeline import History
from workbench.text.phrases import counted, listed
from workbench.timeline.layout import is_code

FEW_ALIKE = 3  # more files than this with one complaint are reported together

_REMEDY = "Name one under `owners` in the settings, or `ignore` the files; `workbench doctor` shows how."


def problems_of(history: History) -> list[Problem]:
    gathered = [
        Problem(each.paths[0], each.cause + _others(len(each.paths)), each.commit)
        for each in left_out(history)
    ]
    return sorted([*file_problems(history), *gathered], key=lambda problem: problem.path)


def file_problems(history: History) -> list[Problem]:
    """One that blocks is always named by itself."""
    alike: dict[str | tuple[str], list[Problem]] = {}
    for problem in history.problems.values():
        kind = (problem.path,) if problem.blocking else re.sub(r"\d+", "", problem.message)
        alike.setdefault(kind, []).append(problem)
    problems = list(_lagging_mirrors(history))
    for group in alike.values():
        together = replace(group[-1], message=group[-1].message + _others(len(group)))
        problems += group if len(group) <= FEW_ALIKE else [together]
    return problems


def left_out(history: History) -> list[LeftOut]:
    found = []
    misnamed = {path: each for path, each in history.unjoined.items() if each.skills}
    nameless = {path: each for path, each in history.unjoined.items() if not each.skills}
    for files in filter(None, (misnamed, nameless)):
        names = sorted({name for each in files.values() for name in each.skills})
        why = f": no skill here was ever named {listed(names)}" if names else " for want of a skill"
        cause = f"{counted(sum(each.rows for each in files.values()), 'result')} left out{why}. {_REMEDY}"
        found.append(_with_settings(cause, files, files[min(files)].commit))
    # Most tests that are written as code are not about any skill.
    unowned = [path for path, file in history.definitions.items() if not (file.owners or is_code(path))]
    if unowned:
        found.append(_with_settings(f"its cases belong to no skill. {_REMEDY}", unowned, None))
    if unread := sorted(folder for each in history.timelines.values() for folder in each.unread_evals):
        cause = "no case or result could be read in this folder. Use a format that is read, or `ignore` it."
        found.append(LeftOut(cause, tuple(unread), ignore=tuple(f"{folder}/*" for folder in unread)))
    return found


def _with_settings(cause: str, paths: Iterable[str], commit: str | None) -> LeftOut:
    by_top_folder: dict[str, list[str]] = {}
    for path in sorted(paths):
        by_top_folder.setdefault(path.partition("/")[0], []).append(path)
    globs = tuple(map(_glob_for, by_top_folder.values()))
    owners = tuple(Owner(glob, UNKNOWN_SKILL) for glob in globs)
    return LeftOut(cause, tuple(sorted(paths)), owners, globs, commit)


def _glob_for(paths: list[str]) -> str:
    """Runs are often numbered, so it leaves room for the next."""
    endings = {file_name(path).rpartition(".")[2] for path in paths}
    folder = posixpath.commonpath([folder_of(path) for path in paths])
    if not folder:
        return paths[0]
    return re.sub(r"/[^/]*\d$", "", folder).replace("[", "[[]") + (
        f"/*.{min(endings)}" if len(endings) == 1 else "/*"
    )


def _lagging_mirrors(history: History) -> Iterator[Problem]:
    lagging = {
        path: timeline.path
        for timeline in history.timelines.values()
        for path, mirror in timeline.mirrored.items()
        if mirror.behind
    }
    for path, source in lagging.items():
        yield Problem(path, f"this mirror has fallen behind {source}. Generate it again.")


def _others(count: int) -> str:
    return f" The same holds for {counted(count - 1, 'other path')}." if count > 1 else ""
