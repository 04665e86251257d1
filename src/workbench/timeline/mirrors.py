"""Generated copies of a skill. An agent may load any of them, so what is written in one alone counts too."""

import posixpath
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from workbench.library.paths import folder_of
from workbench.model.history import FileChange
from workbench.model.scope import Capability, Exclusion, Fault, Quotation, ScopeChange
from workbench.model.timeline import Mirror, Revision, Timeline
from workbench.scope.claims import claims
from workbench.timeline.jobs import PageJob
from workbench.timeline.layout import is_markdown, relative_to
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.own_files import own_files, path_of

Placed = TypeVar("Placed", Capability, Exclusion, Fault, Quotation)


def apply_mirror(commit: OpenCommit, timeline: Timeline, path: str, mirror: Mirror) -> None:
    """Call it once the source's own files are up to date."""
    source, files = timeline.files, own_files(commit, path)
    # Generators leave files out, so a new mirror is compared with the source only where it has a file.
    old = mirror.files or {name: source[name] for name in files.keys() & source.keys()}
    edited = sorted(name for name in old.keys() | files.keys() if old.get(name) != files.get(name))
    alone = [name for name in edited if files.get(name) != source.get(name)]
    strays = sorted(name for name in {*mirror.strays, *alone} if files.get(name) != source.get(name))
    moved_on = (name for name in files if path_of(timeline.path, name) in commit.changes)
    mirror.behind = sorted(
        name for name in {*mirror.behind, *moved_on}.difference(edited) if files.get(name) != source.get(name)
    )
    if strays != mirror.strays:
        commit.revision(timeline)
    mirror.files, mirror.strays = files, strays
    for name in alone:
        change = FileChange(path_of(path, name), old.get(name) or source.get(name), files.get(name))
        revision = commit.revision(timeline)
        revision.files += (change,)
        if change.new and is_markdown(change.path):
            job = PageJob(change.new, change.old, is_reference=bool(name))
            _add_scope(commit, timeline, revision, change.path, job)


def is_mirrored_file(commit: OpenCommit, path: str) -> bool:
    """Whether the file lies in a mirror and the source has one of the same name."""
    folder = commit.roster.folder_holding(path) if commit.roster.mirrored else None
    if folder is None:
        return False
    original = path_of(commit.roster.folders[folder].path, relative_to(folder, path))
    return original != path and (original in commit.tree.blobs or original in commit.history.eval_blobs)


def _add_scope(commit: OpenCommit, timeline: Timeline, revision: Revision, path: str, job: PageJob) -> None:
    """Add to the revision what the mirror's page gives up and the source does not."""
    found = commit.read(job)
    if found.outline is None:
        commit.problem(path, found.error or "it cannot be read", blocking=True)
        return
    own = found.change or ScopeChange(exclusions_added=found.outline.exclusions)
    known, outline = revision.change, timeline.outline
    name = posixpath.relpath(f"/{path}", f"/{folder_of(timeline.path)}")

    def unlike(items: Iterable[Placed], others: Iterable[Placed]) -> tuple[Placed, ...]:
        texts = {other.text for other in others}
        return tuple(replace(item, path=name) for item in items if item.text not in texts)

    lost = [] if job.is_reference else [it for it in own.capabilities_removed if claims(outline, it.text)]
    revision.change = replace(
        known,
        exclusions_added=known.exclusions_added
        + unlike(own.exclusions_added, outline.exclusions + known.exclusions_added),
        capabilities_removed=known.capabilities_removed + unlike(lost, known.capabilities_removed),
        faults_added=known.faults_added + unlike(own.faults_added, outline.faults + known.faults_added),
        quotations=known.quotations + unlike(own.quotations, known.quotations),
        tools_added=tuple(dict.fromkeys(known.tools_added + own.tools_added)),
    )
