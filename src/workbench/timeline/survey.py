"""What a history holds for each skill, and what it left out."""

from collections import Counter
from collections.abc import Iterable

from workbench.library.paths import file_name, folder_of, parents
from workbench.model.errors import Problem
from workbench.model.survey import EvalSource, SkillSurvey, Survey
from workbench.model.timeline import History, Timeline
from workbench.timeline.layout import EVAL_FOLDERS
from workbench.timeline.problems import file_problems, left_out
from workbench.timeline.roster import Roster
from workbench.timeline.states import state_of
from workbench.timeline.tree import Tree


def survey_of(history: History, more_problems: Iterable[Problem]) -> Survey:
    live = sorted((it for it in history.timelines.values() if not it.retired), key=lambda it: it.path)
    return Survey(
        skills=tuple(_skill(history, timeline) for timeline in live),
        copies=dict(sorted(history.copies.items())),
        left_out=tuple(left_out(history)),
        problems=(*more_problems, *file_problems(history)),
    )


def _skill(history: History, timeline: Timeline) -> SkillSurvey:
    state = state_of(history, timeline)
    rows: Counter[tuple[str, str]] = Counter()
    for run in timeline.runs:
        rows[run.path, run.format] += len(run.results)
    for report in timeline.totals:
        rows[report.path, "totals"] += len(report.rates)
    formats = history.eval_files
    return SkillSurvey(
        key=state.key,
        name=state.name,
        path=state.path,
        files=tuple(sorted(state.files)),
        mirrors=tuple(timeline.mirrors),
        definitions=tuple(
            EvalSource(path, formats.get(path, ""), len(it)) for path, it in state.cases.items()
        ),
        materials=tuple(path for path in state.suite_files if path not in state.cases),
        results=tuple(EvalSource(*source, count) for source, count in sorted(rows.items())),
        unread_evals=tuple(timeline.unread_evals),
    )


def note_unread_evals(history: History, tree: Tree, roster: Roster) -> None:
    """Give each skill its folders of evals in which no file was read, tried, or used by a case."""
    used = {it.path for file in history.definitions.values() for case in file.cases for it in case.materials}
    known = {folder for path in (*history.eval_files, *history.problems, *used) for folder in parents(path)}
    shared = [inner for top in filter(_is_for_evals, tree.folders_in("")) for inner in tree.folders_in(top)]
    outside: dict[str, list[str]] = {}
    for folder in shared:
        if folder not in roster.claimed_folders and (skill := roster.named(file_name(folder), folder)):
            outside.setdefault(skill.key, []).append(folder)
    for timeline in roster.retired:
        timeline.unread_evals = []
    for timeline in roster.live.values():
        within = filter(_is_for_evals, tree.folders_in(folder_of(timeline.path)))
        timeline.unread_evals = [
            folder
            for folder in (*within, *outside.get(timeline.key, ()))
            if folder not in known
            and folder not in roster.claimed_folders
            and any(map(_may_be_an_eval, tree.files_under(folder, without=roster.claimed_folders)))
        ]


def _is_for_evals(folder: str) -> bool:
    return file_name(folder).lower() in EVAL_FOLDERS


def _may_be_an_eval(path: str) -> bool:
    return not file_name(path).lower().startswith((".", "readme"))
