"""What a commit does to each skill's own files, and through them to its scope."""

import posixpath
from collections.abc import Container, Mapping
from functools import lru_cache, partial

from msgspec.structs import replace

from workbench.library.paths import file_name, folder_of
from workbench.model.history import FileChange
from workbench.model.scope import Quotation, ScopeChange
from workbench.model.timeline import Page, Revision, Timeline
from workbench.scope.whole import SkillFiles, skill_change, skill_outline
from workbench.text.quotations import new_quotations, not_spelt_in
from workbench.timeline.jobs import JobResult, PageJob
from workbench.timeline.layout import inside, is_markdown, is_own, is_record, relative_to
from workbench.timeline.open_commit import OpenCommit


def touched_skills(commit: OpenCommit) -> list[Timeline]:
    """The live skills whose own files, or whose mirrors, the commit may have changed."""
    roster = commit.roster
    touched = {timeline.key: timeline for timeline, _ in commit.items()}
    for path in commit.changes:
        folder = roster.folder_holding(path)
        if folder is not None and (is_markdown(path) or is_own(relative_to(folder, path), not folder)):
            touched[roster.folders[folder].key] = roster.folders[folder]
        # A skill that appears or goes inside another takes files from it, or leaves them to it.
        if commit.rearranged and folder and (outer := roster.folder_holding(folder)) is not None:
            touched[roster.folders[outer].key] = roster.folders[outer]
    return [timeline for timeline in touched.values() if not timeline.retired]


def own_files(commit: OpenCommit, skill_path: str) -> dict[str, str]:
    """Blobs by path from the skill's folder, where "" is its SKILL.md."""
    folder, blobs = folder_of(skill_path), commit.tree.blobs
    files = {"": blobs[skill_path]}
    for path in commit.tree.files_under(folder, without=commit.roster.claimed_folders):
        name = relative_to(folder, path)
        if path != skill_path and path not in commit.history.eval_files and is_own(name, not folder):
            files[name] = blobs[path]
    return files


def file_changes(skill_path: str, old: Mapping[str, str], new: Mapping[str, str]) -> tuple[FileChange, ...]:
    names = sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))
    return tuple(FileChange(path_of(skill_path, name), old.get(name), new.get(name)) for name in names)


def path_of(skill_path: str, name: str) -> str:
    return inside(folder_of(skill_path), name) if name else skill_path


def apply_own_files(commit: OpenCommit, timeline: Timeline) -> None:
    # An unreadable SKILL.md leaves the skill with its last readable one.
    old, new = timeline.files, own_files(commit, timeline.path) | {"": timeline.blob}
    new |= _linked_pages(commit, timeline, new)
    if old == new and timeline.key not in commit.revisions:
        return
    revision = commit.revision(timeline)
    revision.files = file_changes(timeline.path, old, new)
    if revision.files:
        revision.kind = "edited" if revision.kind == "moved" else revision.kind
    last = timeline.revisions[-1] if timeline.revisions else revision
    before = _scope_files(commit, timeline, last.path)
    changes = _read_pages(commit, timeline, revision, new)
    timeline.files, timeline.linked = new, _linked_others(commit, timeline, new)
    after = _scope_files(commit, timeline, timeline.path)
    outline = skill_outline(after)
    if (
        last is revision
        or outline != timeline.outline
        or (last.path, last.blob) != (timeline.path, timeline.blob)
    ):
        timeline.outline = revision.outline = outline
    if old:
        quotations = _quotations(commit, timeline, old, changes)
        revision.change = replace(skill_change(before, after, changes), quotations=quotations)


def _linked_pages(commit: OpenCommit, timeline: Timeline, own: Container[str]) -> dict[str, str]:
    """Markdown that SKILL.md links to is read by the agent, even in a folder of tests."""
    page = timeline.pages.get("")
    main = (
        page.outline
        if page and page.blob == timeline.blob
        else _read_page(commit, timeline, "", timeline.blob).outline
    )
    folder, linked = folder_of(timeline.path), {}
    for name in (_resolved("", link.target) for link in (main.links if main else ())):
        path = inside(folder, name)
        if name in own or not is_markdown(name) or is_record(name) or path not in commit.tree.blobs:
            continue
        is_anothers = commit.roster.folder_holding(path) != folder or commit.roster.is_in_copy(path)
        if not (is_anothers or path == timeline.path or path in commit.history.eval_files):
            linked[name] = commit.tree.blobs[path]
    return linked


def _linked_others(commit: OpenCommit, timeline: Timeline, own: Container[str]) -> list[str]:
    """What its links lead to that is there without being its own, such as a changelog."""
    folder, tree = folder_of(timeline.path), commit.tree
    targets = {
        _resolved(start, link.target)
        for name, page in timeline.pages.items()
        for link in page.outline.links
        for start in ("", folder_of(name))
    }
    return sorted(name for name in targets if name not in own and inside(folder, name) in tree.blobs)


@lru_cache(maxsize=16384)
def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(inside(folder, target))


def _read_page(commit: OpenCommit, timeline: Timeline, name: str, blob: str) -> JobResult:
    previous = timeline.pages[name].blob if name in timeline.pages else None
    planned = commit.plan.pages.get(path_of(timeline.path, name))
    # Without an earlier page to compare with, what was read ahead will do, whatever it was compared with.
    if previous is None and planned and planned.is_reference == bool(name):
        return commit.read(planned)
    return commit.read(PageJob(blob, previous, is_reference=bool(name)))


def _scope_files(commit: OpenCommit, timeline: Timeline, path: str) -> SkillFiles:
    outlines = {name: page.outline for name, page in timeline.pages.items()}
    paths, main_text = [*timeline.files, *timeline.linked], partial(commit.text, timeline.files.get("", ""))
    return SkillFiles(outlines, paths, file_name(folder_of(path)), main_text)


def _read_pages(
    commit: OpenCommit, timeline: Timeline, revision: Revision, files: Mapping[str, str]
) -> dict[str, ScopeChange]:
    """Bring `timeline.pages` up to date, and say what changed in each page that it had already."""
    pages = timeline.pages = {name: page for name, page in timeline.pages.items() if name in files}
    changes = {}
    for name, blob in files.items():
        if blob == timeline.files.get(name) or (name and not is_markdown(name)):
            continue
        found = _read_page(commit, timeline, name, blob)
        if found.outline is None:
            commit.problem(path_of(timeline.path, name), found.error or "it cannot be read", blocking=True)
            continue
        if name in pages:
            changes[name] = found.change or ScopeChange()
        pages[name] = Page(blob, found.outline)
        if revision.kind != "created":
            revision.remarks += found.remarks
    return changes


def _quotations(
    commit: OpenCommit, timeline: Timeline, old: Mapping[str, str], changes: Mapping[str, ScopeChange]
) -> tuple[Quotation, ...]:
    """Those that are new to the skill, and have not just moved from one of its files to another."""
    if not (timeline.definition_blobs or timeline.runs):
        return ()  # there is no case to quote
    found = {name: change.quotations for name, change in changes.items()}
    for name in timeline.pages.keys() - old.keys():
        if timeline.files[name] not in old.values():
            found[name] = new_quotations("", commit.text(timeline.files[name]))
    quotations = [replace(each, path=name) for name in sorted(found) for each in found[name]]
    quoting = {each.path for each in quotations}
    sources = [blob for name, blob in old.items() if blob != timeline.files.get(name) and quoting - {name}]
    return not_spelt_in(map(commit.text, sources), quotations) if sources else tuple(quotations)
