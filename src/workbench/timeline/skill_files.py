"""What a commit's SKILL.md changes do to skills: create, edit, move, mirror, retire or revive them."""

from collections.abc import Iterable
from functools import lru_cache

from workbench.library.paths import file_name, folder_of, is_skill_file
from workbench.model.scope import Outline
from workbench.model.timeline import Mirror, Timeline
from workbench.text.words import terms
from workbench.timeline import copies
from workbench.timeline.jobs import PageJob
from workbench.timeline.lineage import SkillEntry, entry_for, pair_by_content, pair_moves, unused_key
from workbench.timeline.open_commit import OpenCommit
from workbench.timeline.roster import OVERLAY, PAGE, names_of

# The share of their descriptions' words that makes a new skill worth comparing with a retired one.
RELATED = 0.3


def apply_skill_files(commit: OpenCommit) -> dict[str, SkillEntry]:
    """Returns every readable file called SKILL.md that the commit wrote, whether or not it is a skill."""
    live = commit.roster.live
    changed = [change for change in commit.changes.values() if is_skill_file(change.path)]
    gone = {change.path: live[change.path] for change in changed if not change.new and change.path in live}
    outlines = _readable(commit, (change.path for change in changed if change.new))
    written = {path: entry_for(path, commit.tree.blobs[path], it.name) for path, it in outlines.items()}
    for change in changed:
        commit.rearranged |= commit.history.copies.pop(change.path, None) is not None
        mirrored = commit.roster.mirrored.get(change.path)
        renamed = (
            change.path in written and mirrored and written[change.path].name not in _names(mirrored, written)
        )
        if mirrored and (renamed or not change.new):
            del mirrored.mirrored[change.path]
            commit.rearranged = True
    arrived = []
    for path, entry in written.items():
        if path in live:
            _update(commit, live[path], entry)
        elif path not in commit.roster.mirrored or path not in commit.roster.mirrored[path].mirrored:
            arrived.append(entry)
    if arrived or gone:
        commit.rearranged = True
        _rearrange(commit, gone, _without_copies(commit, arrived, gone, outlines), outlines)
    return written


def _names(source: Timeline, written: dict[str, SkillEntry]) -> set[str]:
    """A mirror may follow its source to a new name in the same commit."""
    return {source.name, written[source.path].name if source.path in written else source.name}


def _readable(commit: OpenCommit, paths: Iterable[str]) -> dict[str, Outline]:
    """An unreadable file changes nothing."""
    outlines = {}
    for path in paths:
        found = commit.read(commit.plan.pages[path])
        if found.outline is not None:
            outlines[path] = found.outline
        else:
            blocking = not copies.is_fixture(path, commit.roster.folders)
            commit.problem(path, found.error or "it cannot be read", blocking)
    return outlines


def _without_copies(
    commit: OpenCommit, arrived: list[SkillEntry], gone: dict[str, Timeline], outlines: dict[str, Outline]
) -> list[SkillEntry]:
    if not arrived:
        return []
    live, wanted = commit.roster.live, {name for entry in arrived for name in _aliases(entry)}
    folders = {*map(folder_of, live.keys() - gone.keys()), *(folder_of(entry.path) for entry in arrived)}
    staying = [
        _entry(it) for path, it in live.items() if path not in gone and not wanted.isdisjoint(it.names)
    ]
    namesakes: dict[str, list[SkillEntry]] = {}
    for entry in staying:
        for name in _aliases(entry):
            namesakes.setdefault(name, []).append(entry)
    described = {entry.path for entry in staying if live[entry.path].outline.description}
    described.update(path for path, outline in outlines.items() if outline.name or outline.description)
    skills = []
    for entry in sorted(arrived, key=lambda it: (it.path not in described, copies.original_first(it))):
        others = [other for name in _aliases(entry) for other in namesakes.get(name, ())]
        if copies.is_page(entry.path, outlines[entry.path], folders):
            commit.history.copies[entry.path] = PAGE
        elif copies.is_fixture(entry.path, folders):
            commit.history.copies[entry.path] = "a fixture"
        elif whole := next((it for it in others if _is_overlay(entry, it, described)), None):
            commit.history.copies[entry.path] = OVERLAY + whole.path
        elif kind := copies.kind_of_copy(entry, others, commit.text):
            commit.history.copies[entry.path] = kind
        else:
            skills.append(entry)
            for name in _aliases(entry):
                namesakes.setdefault(name, []).append(entry)
    return sorted(skills, key=copies.source_first)


def _is_overlay(entry: SkillEntry, other: SkillEntry, described: set[str]) -> bool:
    """Text without frontmatter that a generator lays over the skill of the same name."""
    return entry.path not in described and other.path in described and not copies.may_be_mirror(entry, other)


@lru_cache(maxsize=8192)
def _aliases(entry: SkillEntry) -> list[str]:
    return list(filter(None, dict.fromkeys([entry.name.lower(), file_name(folder_of(entry.path)).lower()])))


def _rearrange(
    commit: OpenCommit, gone: dict[str, Timeline], arrived: list[SkillEntry], outlines: dict[str, Outline]
) -> None:
    # A skill whose source is deleted lives on in its mirror, unless the source only moved.
    stranded = [_stranded(commit, path) for timeline in gone.values() for path in timeline.mirrors]
    heirs = sorted(stranded, key=copies.source_first)
    for candidates in (arrived, heirs):
        moves = pair_moves(map(_entry, gone.values()), candidates, commit.text)
        for entry in candidates:
            if entry.path in moves:
                _update(commit, gone.pop(moves[entry.path]), entry)
    placed = {timeline.path for timeline in commit.reshaped}
    sources: dict[str, list[Timeline]] = {}
    names = {entry.name for entry in arrived}
    for timeline in commit.roster.live.values():
        if timeline.name in names and timeline.path not in gone:
            sources.setdefault(timeline.name, []).append(timeline)
    for entry in (entry for entry in arrived if entry.path not in placed):
        namesakes = sources.setdefault(entry.name, [])
        if source := next((it for it in namesakes if copies.is_mirror(entry, _entry(it), commit.text)), None):
            source.mirrored[entry.path] = Mirror()
        else:
            namesakes.append(_revive_or_create(commit, entry, outlines[entry.path]))
    for timeline in gone.values():
        commit.names_lost |= dict.fromkeys(names_of(timeline), timeline)
        commit.reshaped.append(timeline)
        timeline.retired, timeline.mirrored = True, {}
        revision = commit.revision(timeline)
        revision.kind, revision.blob = "retired", None


def _stranded(commit: OpenCommit, path: str) -> SkillEntry:
    blob = commit.tree.blobs[path]
    return entry_for(path, blob, (commit.read(PageJob(blob, None)).outline or Outline()).name)


def _entry(timeline: Timeline) -> SkillEntry:
    return SkillEntry(timeline.path, timeline.blob, timeline.name)


def _revive_or_create(commit: OpenCommit, entry: SkillEntry, outline: Outline) -> Timeline:
    """Deleting a skill and adding it back, under any name, must not give it a clean slate."""
    timeline = commit.roster.once_named(entry.name, entry.path)
    if not (timeline and timeline.retired):
        timeline = _retired_twin(commit, entry, outline)
    if timeline:
        _update(commit, timeline, entry)
        return timeline
    key = unused_key(commit.history.timelines, entry.path)
    timeline = commit.history.timelines[key] = Timeline(
        key, entry.name, [entry.path], [], entry.blob, outline
    )
    timeline.names = sorted(names_of(timeline))
    commit.reshaped.append(timeline)
    commit.revision(timeline).kind = "created"
    return timeline


def _retired_twin(commit: OpenCommit, entry: SkillEntry, outline: Outline) -> Timeline | None:
    retired = [timeline for timeline in commit.roster.retired if timeline.retired]
    words = _gist(outline.description) if retired else frozenset()
    related = {
        timeline.key: timeline
        for timeline in retired
        if len(words & _gist(timeline.outline.description)) >= RELATED * len(words)
        or timeline.path == entry.path
    }
    olds = [SkillEntry(key, timeline.blob, timeline.name) for key, timeline in related.items()]
    return related.get(pair_by_content(olds, [entry], commit.text).get(entry.path, "")) if olds else None


@lru_cache(maxsize=4096)
def _gist(description: str) -> frozenset[str]:
    return frozenset(terms(description))


def _update(commit: OpenCommit, timeline: Timeline, entry: SkillEntry) -> None:
    only_moved = entry.blob == timeline.blob and entry.path != timeline.path
    former_names = names_of(timeline)
    if timeline.retired or (entry.name, entry.path) != (timeline.name, timeline.path):
        commit.reshaped.append(timeline)
        commit.rearranged = True
    timeline.name, timeline.blob, timeline.retired = entry.name, entry.blob, False
    if entry.path != timeline.path:
        timeline.paths.append(entry.path)
        timeline.mirrored.pop(entry.path, None)
    timeline.names = sorted({*timeline.names, *names_of(timeline)})
    commit.names_lost |= dict.fromkeys(former_names - names_of(timeline), timeline)
    commit.revision(timeline).kind = "moved" if only_moved else "edited"
