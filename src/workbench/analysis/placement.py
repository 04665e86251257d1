"""Which version of a skill a run measured."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from msgspec.structs import replace

from workbench.evals.formats import fuller_format
from workbench.model.results import PackedResults
from workbench.model.timeline import Moment, Run, Timeline

_SHORTEST_ID = 7


class Calendar:
    """Positions on the first-parent line, by commit, tag and time.

    `aliases` places commits that are not on the line; None marks one whose results concern another branch.
    """

    def __init__(
        self, moments: Sequence[Moment], tags: Mapping[str, str], aliases: Mapping[str, int | None]
    ) -> None:
        self.moments = moments
        positions: dict[str, int | None] = {moment.commit: at for at, moment in enumerate(moments)}
        positions |= aliases
        self._commits: dict[str, list[tuple[str, int | None]]] = {}
        for commit, position in positions.items():
            self._commits.setdefault(commit[:_SHORTEST_ID], []).append((commit, position))
        self._tagged = {tag: at for tag, commit in tags.items() if (at := positions.get(commit)) is not None}
        self._tags: dict[int, list[str]] = {}
        for tag, position in sorted(self._tagged.items()):
            self._tags.setdefault(position, []).append(tag)
        self._times = list(accumulate((moment.time for moment in moments), max))  # clocks can run backwards

    def tags_at(self, position: int) -> list[str]:
        return self._tags.get(position, [])

    def position_of(self, run: Run) -> int | None:
        """The commit that a run names, else the tag, else the commit that added it, else its time."""
        first = run.origin
        named = (first.commit or "").lower()
        for commit, position in self._commits.get(named[:_SHORTEST_ID], ()):
            if commit.startswith(named):
                return position
        if first.version in self._tagged:
            return self._tagged[first.version]
        if run.position is not None:
            return run.position
        return bisect_right(self._times, run.results.first.time or run.arrived) - 1

    def knows(self, commit: str | None) -> bool:
        return (commit or "").lower()[:_SHORTEST_ID] in self._commits


def place_runs(timeline: Timeline, calendar: Calendar) -> dict[int, list[Run]]:
    """Each revision's runs, by its index."""
    if not timeline.runs:
        return {}
    living = [index for index, revision in enumerate(timeline.revisions) if revision.kind != "retired"]
    positions = [timeline.revisions[index].position for index in living]
    declared = _declared_versions(timeline)
    placed: dict[int, list[Run]] = {}
    for run in _without_repeats(timeline.runs):
        first, position = run.origin, calendar.position_of(run)
        if position is None:
            continue
        index = living[max(0, bisect_right(positions, position) - 1)]
        if first.version and not calendar.knows(first.commit):
            named = [at for at in living if declared[at] == _bare(first.version)]
            index = max((at for at in named if at <= index), default=named[0] if named else index)
        for at, part in _split_by_arm(run, index):
            placed.setdefault(at, []).append(part)
    return placed


def _without_repeats(runs: Sequence[Run]) -> Iterator[Run]:
    """A summary keeps only the cases that its run's fuller files lack; none, if it gives them other ids."""
    repeated = {fuller_format(format) for format in {run.format for run in runs}}
    fuller: dict[tuple[str | None, str | None], set[str]] = {}
    for run in runs:
        if run.format in repeated and (name := run.origin.run):
            fuller.setdefault((run.format, name), set()).update(row.case for row in run.results)
    for run in runs:
        covered = fuller.get((fuller_format(run.format), run.origin.run))
        if not covered:
            yield run
            continue
        rest = PackedResults.of(row for row in run.results if row.case not in covered)
        if 0 < len(rest) < len(run.results):
            yield replace(run, results=rest)


def _split_by_arm(run: Run, index: int) -> Iterator[tuple[int, Run]]:
    """Trials of the old copy of a skill measure the version before."""
    if index and any(origin.arm == "old_skill" for origin in run.results.origins):
        old = PackedResults.of(
            replace(row, arm="with_skill") for row in run.results if row.arm == "old_skill"
        )
        yield index - 1, replace(run, results=old)
        run = replace(run, results=PackedResults.of(row for row in run.results if row.arm != "old_skill"))
    if run.results:
        yield index, run


def _declared_versions(timeline: Timeline) -> list[str]:
    versions: list[str] = []
    for revision in timeline.revisions:
        versions.append(_bare(revision.outline.version or "") if revision.outline else versions[-1])
    return versions


def _bare(version: str) -> str:
    return version.strip().lower().removeprefix("v")
