"""Skills as they stand at the end of a history."""

from workbench.model.evals import Case
from workbench.model.timeline import History, SkillState, Timeline
from workbench.timeline.own_files import path_of
from workbench.timeline.suites import cases_by_owner


def skill_states(history: History) -> dict[str, SkillState]:
    """Of the live skills, by key."""
    return {key: state_of(history, it) for key, it in history.timelines.items() if not it.retired}


def state_of(history: History, timeline: Timeline) -> SkillState:
    cases = cases_of(history, timeline)
    materials = {it.path for file in cases.values() for case in file for it in case.materials}
    # A folder of very many files is one material.
    folders = tuple(f"{path}/" for path in materials if path not in history.files)
    within = [path for path in history.files if path.startswith(folders)] if folders else []
    companions = [other for path in cases for other in history.definitions[path].companions]
    suite = sorted({*cases, *companions, *materials, *within})
    return SkillState(
        key=timeline.key,
        name=timeline.name,
        path=timeline.path,
        description=timeline.outline.description,
        own=timeline.revisions[-1].own,
        files={path_of(timeline.path, name): blob for name, blob in timeline.files.items()},
        suite_files={path: history.files[path] for path in suite if path in history.files},
        cases=cases,
    )


def cases_of(history: History, timeline: Timeline) -> dict[str, tuple[Case, ...]]:
    paths = sorted(timeline.definition_blobs)
    return {path: cases_by_owner(history.definitions[path])[timeline.key] for path in paths}
