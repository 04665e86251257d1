"""What a commit's SKILL.md changes do to skills: create, edit, move, retire or revive them."""

from collections.abc import Callable

from workbench.library.paths import file_name, folder_of, is_skill_file
from workbench.model.findings import VersionKind
from workbench.model.scope import Outline, ScopeChange
from workbench.model.timeline import History, Timeline
from workbench.timeline.draft import Draft
from workbench.timeline.jobs import Job, Plan, Reading, SkillJob
from workbench.timeline.lineage import SkillFile, pair_moves
from workbench.timeline.roster import Roster, names_of

ROOT_SKILL_NAME = "skill"  # for a SKILL.md at the root that declares no name


def apply_skill_files(
    draft: Draft, plan: Plan, roster: Roster, read: Callable[[Job], Reading], text: Callable[[str], str]
) -> None:
    gone, present = _readable_changes(draft, plan, roster, read)
    arrived = [file for file in present.values() if file.path not in roster.live]
    departed = (SkillFile(timeline.path, timeline.blob, timeline.name) for timeline in gone.values())
    moves = pair_moves(departed, arrived, text)
    for file in present.values():
        timeline = roster.live.get(file.path) or gone.pop(moves.get(file.path, ""), None)
        timeline = timeline or _retired_namesake(file, roster)
        if timeline:
            _update(draft, timeline, file, read(SkillJob(file.blob, timeline.blob)))
        else:
            _create(draft, file, read(plan.jobs[file.path]).outline or Outline())
    for timeline in gone.values():
        draft.names_lost |= dict.fromkeys(names_of(timeline), timeline)
        draft.reshaped.append(timeline)
        timeline.retired = True
        revision = draft.revision(timeline)
        revision.kind, revision.blob = "retired", None


def _readable_changes(
    draft: Draft, plan: Plan, roster: Roster, read: Callable[[Job], Reading]
) -> tuple[dict[str, Timeline], dict[str, SkillFile]]:
    """Skills whose file was deleted, and files that were written. An unreadable one changes nothing."""
    gone, present = {}, {}
    for change in plan.commit.changes:
        if not is_skill_file(change.path):
            continue
        if change.new is None:
            if change.path in roster.live:
                gone[change.path] = roster.live[change.path]
            continue
        reading = read(plan.jobs[change.path])
        if reading.outline is None:
            draft.problem(change.path, reading.error or "it cannot be read", blocking=True)
            continue
        name = reading.outline.name or file_name(folder_of(change.path)) or ROOT_SKILL_NAME
        present[change.path] = SkillFile(change.path, change.new, name)
    return gone, present


def _retired_namesake(file: SkillFile, roster: Roster) -> Timeline | None:
    """Deleting a skill and adding it back must not give it a clean slate."""
    timeline = roster.once_named(file.name, file.path)
    return timeline if timeline and timeline.retired else None


def _create(draft: Draft, file: SkillFile, outline: Outline) -> None:
    key = _unused_key(draft.history, file.path)
    timeline = Timeline(key, file.name, [file.path], [], file.blob, outline)
    timeline.names = sorted(names_of(timeline))
    draft.history.timelines[key] = timeline
    draft.reshaped.append(timeline)
    revision = draft.revision(timeline)
    revision.kind, revision.outline = "created", outline


def _update(draft: Draft, timeline: Timeline, file: SkillFile, reading: Reading) -> None:
    only_moved = file.blob == timeline.blob and file.path != timeline.path
    kind: VersionKind = "moved" if only_moved else "edited"
    former_names = names_of(timeline)
    if timeline.retired or (file.name, file.path) != (timeline.name, timeline.path):
        draft.reshaped.append(timeline)
    timeline.name, timeline.blob, timeline.retired = file.name, file.blob, False
    timeline.outline = reading.outline or timeline.outline
    if file.path != timeline.path:
        timeline.paths.append(file.path)
    timeline.names = sorted({*timeline.names, *names_of(timeline)})
    draft.names_lost |= dict.fromkeys(former_names - names_of(timeline), timeline)
    revision = draft.revision(timeline)
    revision.kind, revision.outline = kind, timeline.outline
    revision.change = reading.change or ScopeChange()
    revision.remarks += reading.remarks


def _unused_key(history: History, path: str) -> str:
    key, uses = path, 1
    while key in history.timelines:
        uses += 1
        key = f"{path}#{uses}"
    return key
