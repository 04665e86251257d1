"""What a commit does to each skill's own files, and through them to its scope."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cache, partial

from msgspec.structs import replace

from workbench.library.paths import file_name, folder_of, is_changelog
from workbench.model.history import FileChange
from workbench.model.scope import Link, Quotation, ScopeChange
from workbench.model.timeline import Page, Revision, Timeline
from workbench.scope.whole import SkillFiles, skill_change, skill_outline
from workbench.text.quotations import new_quotations, not_spelt_in
from workbench.timeline.jobs import JobResult, PageJob
from workbench.timeline.layout import inside, is_markdown, is_own, relative_to
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.reach import Reach


def touched_skills(commit: OpenCommit) -> list[Timeline]:
    """The live skills whose own files, or whose mirrors, the commit may have changed."""
    touched = {timeline.key: timeline for timeline, _ in commit.items()}
    for folder in _touched_folders(commit):
        touched[commit.roster.folders[folder].key] = commit.roster.folders[folder]
    touched |= {key: commit.history.timelines[key] for key in _touched_borrowers(commit)}
    return [timeline for timeline in touched.values() if not timeline.retired]


def _touched_folders(commit: OpenCommit) -> Iterator[str]:
    roster = commit.roster
    for path in (*commit.changes, *(link.path for link in commit.plan.commit.symlinks)):
        folder = roster.folder_holding(path)
        if folder is not None and (
            is_markdown(path) or is_changelog(path) or is_own(relative_to(folder, path), not folder)
        ):
            yield folder
        # The skills around it may read a page of this one, and gain or lose files when it comes or goes.
        while folder and (commit.rearranged or is_markdown(path)):
            if (folder := roster.folder_holding(folder)) is not None:
                yield folder


def _touched_borrowers(commit: OpenCommit) -> Iterator[str]:
    """The keys of those that read files from elsewhere."""
    yield from commit.roster.overlays if commit.rearranged else ()
    for key, places in commit.history.borrowed.items():
        starts = tuple(place.removesuffix("/") for place in places)
        if commit.plan.commit.symlinks or any(path.startswith(starts) for path in commit.changes):
            yield key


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
    path = inside(folder_of(skill_path), name) if name else skill_path
    return posixpath.normpath(path) if name.startswith("../") else path


def apply_own_files(commit: OpenCommit, timeline: Timeline) -> None:
    reach, changelogs = _reach(commit, timeline), _changelogs(commit, timeline)
    old, new = timeline.files, reach.files
    if (old, timeline.changelogs) == (new, changelogs) and timeline.key not in commit.revisions:
        return
    revision = commit.revision(timeline)
    revision.files = file_changes(timeline.path, timeline.changelogs | old, changelogs | new)
    if revision.files:
        revision.kind = "edited" if revision.kind == "moved" else revision.kind
    last = timeline.revisions[-1] if timeline.revisions else revision
    before = _scope_files(commit, timeline, last.path)
    changes = _read_pages(commit, timeline, revision, reach)
    timeline.files, timeline.changelogs, timeline.linked = new, changelogs, sorted(reach.others - new.keys())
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


def _reach(commit: OpenCommit, timeline: Timeline) -> Reach:
    def links_of(name: str, blob: str) -> tuple[Link, ...]:
        page = timeline.pages.get(name)
        outline = (
            page.outline if page and page.blob == blob else _read_page(commit, timeline, name, blob).outline
        )
        return outline.links if outline else ()

    # An unreadable SKILL.md leaves the skill with its last readable one.
    reach = Reach(commit, timeline, own_files(commit, timeline.path) | {"": timeline.blob})
    reach.add_overlays()
    reach.add_symlinks()
    reach.add_linked(links_of)
    commit.history.borrowed.pop(timeline.key, None)
    if reach.watched:
        commit.history.borrowed[timeline.key] = reach.watched
    return reach


def _changelogs(commit: OpenCommit, timeline: Timeline) -> dict[str, str]:
    folder = folder_of(timeline.path)
    paths = filter(is_changelog, commit.tree.files_under(folder, without=commit.roster.claimed_folders))
    names = {relative_to(folder, path): commit.tree.blobs[path] for path in paths}
    # Only where a page would be the skill's own: one among tests or results tells of those.
    return {
        name: blob for name, blob in names.items() if is_own(inside(folder_of(name), "page.md"), not folder)
    }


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
    commit: OpenCommit, timeline: Timeline, revision: Revision, reach: Reach
) -> dict[str, ScopeChange]:
    """Bring `timeline.pages` up to date, and say what changed in each page that it had already."""
    files = {name: blob for name, blob in reach.files.items() if reach.is_page(name)}
    pages = timeline.pages = {name: page for name, page in timeline.pages.items() if name in files}
    changes = {}
    for name, blob in files.items():
        if blob == timeline.files.get(name):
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
    former = {name: blob for name, blob in old.items() if blob != timeline.files.get(name)}
    text = cache(commit.text)
    if added := [
        name for name in timeline.pages.keys() - old.keys() if timeline.files[name] not in old.values()
    ]:
        moved = {line for blob in former.values() for line in text(blob).split("\n")}
        found |= {name: new_quotations("", text(timeline.files[name]), moved) for name in added}
    quotations = [replace(each, path=name) for name in sorted(found) for each in found[name]]
    quoting = {each.path for each in quotations}
    sources = [blob for name, blob in former.items() if quoting - {name}]
    return not_spelt_in(map(text, sources), quotations) if sources else tuple(quotations)
