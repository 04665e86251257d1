"""The digests that records of schema 1 hold, which must come out as they did in release 0.1.

That release took every file called SKILL.md for a skill, knew fewer eval formats and read no other file. So
its view of the library is folded apart from today's, with nothing but names and blobs.
"""

import re
from collections.abc import Mapping

from workbench.library.paths import is_skill_file, remembered
from workbench.model.scope import Outline
from workbench.model.settings import Owner
from workbench.model.timeline import Definitions, Schema1View, Timeline
from workbench.timeline.digests import digest_of
from workbench.timeline.jobs import JobResult
from workbench.timeline.lineage import SkillEntry, pair_moves, unused_key
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.ownership import NO_FILE, may_change_hands, owned, skills_named
from workbench.timeline.roster import Roster, names_of

_NO_OUTLINE = Outline()

_FORMATS = frozenset(
    {"evals.json", "trigger-set", "promptfoo", "skill-validator", "vally", "vally-tasks", "ethskills-task"}
    | {"uipath-task", "uipath-activation"}
)
_OPENED = re.compile(r"\.(?:(?:nd)?json|jsonl|ya?ml|[ct]sv)(?:\.(?:disabled?|skip|skipped|off|ignored?))?$")
_EVAL_FOLDERS = ("evals", "eval", "evaluations", "evaluation")
_MATERIAL_FOLDERS = (
    "fixtures",
    "fixture",
    "__fixtures__",
    "testdata",
    "files",
    "outputs",
    "references",
    "templates",
)
_SUITE_NAME = re.compile(
    r"(?:(?:evals|eval_queries)\.json|(?:promptfooconfig|(?:.*[.-])?eval(?:\.vally)?)\.ya?ml)(?:\.\w+)?"
)


class Schema1Fold:
    def __init__(self, view: Schema1View, owners: tuple[Owner, ...]) -> None:
        self._view = view
        self._owners = owners
        self._roster = Roster(view.skills.values(), owners)
        self._keys = {skill.path: skill.key for skill in sorted(view.skills.values(), key=_live_last)}
        self._before: dict[str, str] = {}  # the digests that the latest commit replaced, by key
        self._now: dict[str, str] = {}  # likewise those that are known to stand

    def add(
        self, commit: OpenCommit, written: Mapping[str, SkillEntry], evals: Mapping[str, JobResult]
    ) -> None:
        self._before = {}
        reshaped = self._apply_skills(commit, written)
        if reshaped and not self._roster.admit(reshaped):
            self._roster = Roster(self._view.skills.values(), self._owners)
        self._apply_definitions(commit, evals, reshaped)

    def contents(self, path: str) -> tuple[str, str]:
        """The digest of the skill at `path` before the latest commit, and after it."""
        skill = self._view.skills[self._keys[path]]
        after = self._now[skill.key] = self._now.get(skill.key) or _content(skill)
        return self._before.get(skill.key, after), after

    def _touch(self, skill: Timeline) -> None:
        if skill.key not in self._before:
            self._before[skill.key] = self._now.pop(skill.key, "") or _content(skill)

    def _apply_skills(self, commit: OpenCommit, written: Mapping[str, SkillEntry]) -> list[Timeline]:
        live = self._roster.live
        deleted = (path for path, change in commit.changes.items() if not change.new and is_skill_file(path))
        gone = {path: live[path] for path in deleted if path in live}
        departed = (SkillEntry(skill.path, skill.blob, skill.name) for skill in gone.values())
        moves = pair_moves(departed, (it for it in written.values() if it.path not in live), commit.text)
        reshaped = []
        for entry in written.values():
            skill = live.get(entry.path) or gone.pop(moves.get(entry.path, ""), None) or self._new(entry)
            self._touch(skill)
            if skill.retired or (entry.name, entry.path) != (skill.name, skill.path):
                reshaped.append(skill)
            skill.name, skill.paths, skill.blob, skill.retired = entry.name, [entry.path], entry.blob, False
            skill.names = sorted({*skill.names, *names_of(skill)})
            self._keys[entry.path] = skill.key
        for skill in gone.values():
            self._touch(skill)
            skill.retired = True
        return [*reshaped, *gone.values()]

    def _new(self, entry: SkillEntry) -> Timeline:
        """A retired namesake, or else a skill that is yet to be brought to life."""
        namesake = self._roster.once_named(entry.name, entry.path)
        if namesake and namesake.retired:
            return namesake
        key = unused_key(self._view.skills, entry.path)
        skill = self._view.skills[key] = Timeline(key, entry.name, [entry.path], [], "", _NO_OUTLINE, True)
        self._before[key] = ""
        return skill

    def _apply_definitions(
        self, commit: OpenCommit, evals: Mapping[str, JobResult], reshaped: list[Timeline]
    ) -> None:
        files = self._view.definitions
        updates = {
            path: (files[path].blob, files[path].names)
            for path in may_change_hands(files, reshaped, self._roster)
        }
        for path, change in commit.changes.items():
            found = evals.get(path)
            if found and found.error and path in files:
                updates[path] = change.new or "", files[path].names
            elif found and found.cases and _was_read(path, found.format):
                updates[path] = change.new or "", skills_named(found.cases)
            elif path in files:
                updates[path] = "", ()
        skills = self._view.skills
        for path, (blob, names) in updates.items():
            old = files.pop(path, NO_FILE)
            new = owned(skills, self._roster, path, Definitions(blob, (), names), old, not reshaped)
            for key in old.owners.values():
                self._touch(skills[key])
                skills[key].definition_blobs.pop(path, None)
            for key in new.owners.values():
                self._touch(skills[key])
                skills[key].definition_blobs[path] = blob
            if new.names:
                files[path] = new


@remembered
def _was_read(path: str, format: str) -> bool:
    *folders, name = path.lower().split("/")
    telling = [folder for folder in folders if folder in _EVAL_FOLDERS or folder in _MATERIAL_FOLDERS]
    is_material = bool(telling) and telling[-1] in _MATERIAL_FOLDERS and not _SUITE_NAME.fullmatch(name)
    return format in _FORMATS and _OPENED.search(name) is not None and not is_material


def _live_last(skill: Timeline) -> bool:
    return not skill.retired


def _content(skill: Timeline) -> str:
    return digest_of(["" if skill.retired else skill.blob, *sorted(skill.definition_blobs.values())])
