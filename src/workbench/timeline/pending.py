"""A change of several commits. It is folded as one, but what happened along the way is not lost."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from workbench.evals.paths import may_hold_evals
from workbench.library.paths import file_name, folder_of, parents
from workbench.model.history import Commit, FileChange
from workbench.model.timeline import History, Interim, Revision, Run, Timeline
from workbench.timeline.builder import Builder
from workbench.timeline.jobs import Plan
from workbench.timeline.states import cases_of

# Plans the commits that follow a history, and reads ahead for them.
PlanCommits = Callable[[History, Sequence[Commit]], Iterable[Plan]]


def add_change(
    builder: Builder, commits: Sequence[Commit], net: Commit, plan: PlanCommits, under_review: bool
) -> None:
    """Fold `net`, which is `commits` squashed. A merge among them holds only what it changed by hand."""
    history = builder.history
    runs = _interim_runs(builder, commits, net, plan) if len(commits) > 1 else {}
    suites_before = {key: _suite_paths(history, it) for key, it in history.timelines.items()}
    for planned in plan(history, [net]):
        builder.add(planned, under_review, also_revised=runs.keys() if under_review else ())
    position = len(history.moments) - 1
    for path in runs.keys() & builder.roster.live.keys():
        timeline = builder.roster.live[path]
        earlier = [run for run in timeline.runs if run.position != position]
        timeline.runs = earlier + [replace(run, position=position) for run in runs[path]]
        timeline.last_touched = position
    for key, timeline in history.timelines.items():
        revision = timeline.revisions[-1]
        if revision.position == position and len(commits) > 1:
            paths = suites_before.get(key, set()) | _suite_paths(history, timeline)
            _credit(revision, [it for it in commits if _touches(builder, it, timeline, paths)], commits)


def _interim_runs(
    builder: Builder, commits: Sequence[Commit], net: Commit, plan: PlanCommits
) -> dict[str, list[Run]]:
    """The runs that each commit added, by the last path of their skill."""
    written = {change.path for commit in commits for change in commit.changes if change.new}
    if not any(map(may_hold_evals, written.difference(builder.history.definitions))):
        return {}
    scratch = Builder(_copy_without_past(builder.history), builder.settings, builder.read, builder.text)
    history = scratch.history
    for order, planned in enumerate(plan(history, list(_rebased(history, commits, net))), 1):
        scratch.add(planned)
        for timeline in history.timelines.values():
            if timeline.runs and timeline.runs[-1].interim is None:
                cases = tuple(case for file in cases_of(history, timeline).values() for case in file)
                interim = Interim(order, timeline.revisions[-1].own, cases)
                timeline.runs = [
                    run if run.interim else replace(run, interim=interim) for run in timeline.runs
                ]
    return {it.path: it.runs for it in history.timelines.values() if it.runs and not it.retired}


def _copy_without_past(history: History) -> History:
    timelines = {
        key: replace(it, revisions=it.revisions[-1:], runs=[], totals=[])
        for key, it in history.timelines.items()
    }
    light = replace(history, moments=history.moments[-1:], timelines=timelines)
    return msgspec.msgpack.decode(msgspec.msgpack.encode(light), type=History)


def _rebased(history: History, commits: Sequence[Commit], net: Commit) -> Iterator[Commit]:
    """The commits as if each had been made on top of the base and those before it, ending as `net` does."""
    base = dict(history.files)
    now: dict[str, str | None] = {}
    for commit in commits:
        wanted = {change.path: change.new for change in commit.changes}
        if commit is commits[-1]:
            wanted = {path: base.get(path) for path in now} | {it.path: it.new for it in net.changes}
        changes = (
            FileChange(path, now.get(path, base.get(path)), blob) for path, blob in sorted(wanted.items())
        )
        yield replace(commit, changes=tuple(change for change in changes if change.old != change.new))
        now |= wanted


def _suite_paths(history: History, timeline: Timeline) -> set[str]:
    files = [history.definitions[path] for path in timeline.material_marks]
    materials = {it.path for file in files for case in file.cases for it in case.materials}
    materials.update(*(file.companions for file in files))
    return {*timeline.definition_blobs, *materials, *(run.path for run in timeline.runs)}


def _touches(builder: Builder, commit: Commit, timeline: Timeline, suite: set[str]) -> bool:
    homes = {folder_of(path) for path in (*timeline.paths, *timeline.mirrors)}
    borrowed = {place.removesuffix("/") for place in builder.history.borrowed.get(timeline.key, ())}
    for change in (*commit.changes, *commit.symlinks):
        if change.path in suite or not borrowed.isdisjoint((change.path, *parents(change.path))):
            return True
        for folder in parents(change.path):
            if folder in homes or folder in suite:
                return True
            if folder in builder.roster.folders:
                break
            if file_name(folder).lower() in timeline.names:
                return True
    return False


def _credit(revision: Revision, touching: Sequence[Commit], commits: Sequence[Commit]) -> None:
    revision.messages = tuple(commit.message for commit in touching if commit.message)
    revision.emails = tuple(dict.fromkeys(commit.email for commit in touching or commits if commit.email))
    said = "\n".join(revision.messages)
    revision.siblings_named = tuple(name for name in revision.siblings_named if name in said)
