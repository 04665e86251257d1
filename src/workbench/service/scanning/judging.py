"""From a history to a report, judging again only the skills whose facts have changed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from workbench.analysis.arms.pool import Pool
from workbench.analysis.events import with_events
from workbench.analysis.judge import LibraryFacts, judge
from workbench.analysis.placement import Calendar
from workbench.cache.snapshots import digest
from workbench.library.contents import Contents
from workbench.model.drift import Violation
from workbench.model.errors import OutOfMemory
from workbench.model.findings import Report, ScanProgress, Skill, Version
from workbench.model.timeline import History, Timeline
from workbench.service.scanning.case_packs import Packs, with_cases, without_cases
from workbench.service.scanning.stored import StoredReport
from workbench.service.scanning.view import View
from workbench.service.scanning.workers import in_parallel
from workbench.text.phrases import counted
from workbench.timeline.problems import problems_of

WORTH_A_PROCESS = 300  # revisions and changed files of cases
BATCH_WEIGHT = 30  # likewise; small, so that no core waits long for the last batch

NO_HISTORY = "These files are not committed to git, so there is no history to compare."
SHALLOW = "This is a shallow clone, so older versions are missing. Run `git fetch --unshallow`."

Judged = tuple[Skill, list[Version], bytes]  # with the versions that the view shows, and their cases


class Judging:
    def __init__(
        self,
        library: Contents,
        view: View,
        history: History,
        calendar: Calendar,
        violations: Sequence[Violation],
    ) -> None:
        self._library, self._view, self._history = library, view, history
        # The pull-request view shows only what follows the merge base.
        self._first_shown = history.position_after(view.base) if view.base else 0
        drifted: dict[str, list[Violation]] = {}
        for violation in violations:
            drifted.setdefault(violation.skill, []).append(violation)
        self._facts = LibraryFacts(
            calendar=calendar,
            settings=view.settings,
            dangling_now=history.dangling,
            shallow=bool(view.cut_off_at),
            violations=drifted,
            text=library.text_or_nothing,
            pool=Pool(view.runs),
            under_review=self._first_shown if view.base else None,
            names=frozenset(timeline.name for timeline in history.timelines.values()),
        )
        sources = view.result_branches, view.result_folders, view.runs
        self._shared_stamp = digest(view.settings, view.tags, view.cut_off_at, sources, violations)
        self._names_stamp = digest(sorted(self._facts.names))

    def report(
        self,
        earlier: tuple[StoredReport, Packs] | None,
        progress: Callable[[ScanProgress], None] | None,
        meanwhile: Callable[[], None],
    ) -> tuple[StoredReport, Packs]:
        """`meanwhile` is called once, while other processes judge."""
        timelines = self._history.timelines
        stamps = {key: self._stamp(timeline) for key, timeline in timelines.items()}
        judged = self._reusable(*earlier, stamps) if earlier else {}
        batches = list(_batches([timeline for key, timeline in timelines.items() if key not in judged]))

        def announce(more: Sequence[Judged]) -> None:
            if progress:
                packs = {skill.key: pack for skill, _, pack in more}
                versions = with_cases((version for _, shown, _ in more for version in shown), packs)
                progress(ScanProgress("Judging versions", len(judged), len(timelines), versions))

        def work(index: int) -> list[Judged]:
            return list(map(self._judge, batches[index]))

        with in_parallel(self._library, work, len(batches), list[Judged]) as answers:
            announce(list(judged.values()))
            meanwhile()
            for answer in answers:
                judged |= {each[0].key: each for each in answer.value}
                announce(answer.value)
        packs = {key: pack for key, (_, _, pack) in judged.items()}
        return StoredReport(digest(self._view), stamps, self._assemble(judged)), packs

    def _judge(self, timeline: Timeline) -> Judged:
        with suppress(MemoryError):  # leaving the block frees what was built
            skill, versions = judge(timeline, self._facts)
            return skill, *without_cases(versions[len(versions) - len(self._shown_positions(timeline)) :])
        raise OutOfMemory(f"judge {timeline.name}{_largest_results(timeline)}")

    def _shown_positions(self, timeline: Timeline) -> list[int]:
        return [it.position for it in timeline.revisions if it.position >= self._first_shown]

    def _reusable(self, earlier: StoredReport, packs: Packs, stamps: dict[str, str]) -> dict[str, Judged]:
        unchanged = (
            skill for skill in earlier.report.skills if earlier.stamps[skill.key] == stamps.get(skill.key)
        )
        judged: dict[str, Judged] = {skill.key: (skill, [], packs[skill.key]) for skill in unchanged}
        if self._view.base:  # the change itself is always judged afresh
            timelines = self._history.timelines
            return {
                key: (it[0], [], b"")
                for key, it in judged.items()
                if not self._shown_positions(timelines[key])
            }
        for version in earlier.report.versions:
            if version.skill_key in judged:
                judged[version.skill_key][1].append(version)
        return judged

    def _assemble(self, judged: dict[str, Judged]) -> Report:
        view, timelines = self._view, self._history.timelines
        placed = [
            pair
            for key, timeline in timelines.items()
            for pair in zip(self._shown_positions(timeline), judged[key][1], strict=True)
        ]
        placed.sort(key=lambda pair: (pair[0], pair[1].path))
        return Report(
            versions=tuple(with_events([version for _, version in placed])),
            skills=tuple(judged[key][0] for key in timelines),
            problems=(*view.problems, *problems_of(self._history)),
            notices=(NO_HISTORY,) if view.head is None else (SHALLOW,) if view.cut_off_at else (),
            head=view.head,
            base=view.base,
            settings=view.settings,
            base_tip=view.base_tip,
        )

    def _stamp(self, timeline: Timeline) -> str:
        """A commit's id vouches for all history before it, so this covers every input of `judge`."""
        history = self._history
        dangling = [
            handoff.target in history.dangling.get(handoff.skill_key, ())
            for revision in timeline.revisions
            for handoff in revision.dangling
        ]
        return digest(
            self._shared_stamp,
            history.moments[timeline.last_touched],
            bool(self._view.base) and timeline.last_touched >= self._first_shown,
            dangling,
            len(history.moments)
            if any(run.position is None for run in timeline.runs)
            else 0,  # placed by time
            self._names_stamp if timeline.runs or self._view.runs else "",  # they bear only on failing cases
            (timeline.mirrors, timeline.unread_evals, len(timeline.totals)),
        )


def _largest_results(timeline: Timeline) -> str:
    rows: Counter[str] = Counter()
    for run in timeline.runs:
        rows[run.path] += len(run.results)
    return "".join(f", which has {counted(count, 'result')} in {path}" for path, count in rows.most_common(1))


def _batches(timelines: list[Timeline]) -> Iterator[list[Timeline]]:
    """The heaviest first, so that the cores finish together."""
    weights = {it.key: sum(1 + len(revision.definitions) for revision in it.revisions) for it in timelines}
    enough = BATCH_WEIGHT if sum(weights.values()) > WORTH_A_PROCESS else WORTH_A_PROCESS
    batch, weight = [], 0
    for timeline in sorted(timelines, key=lambda timeline: -weights[timeline.key]):
        batch.append(timeline)
        weight += weights[timeline.key]
        if weight >= enough:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch
