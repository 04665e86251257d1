"""From a history to a report, judging again only the skills whose facts have changed."""

from collections.abc import Callable, Sequence

from workbench.analysis.arms.pool import Pool
from workbench.analysis.events import with_events
from workbench.analysis.judge import LibraryFacts, judge
from workbench.analysis.placement import Calendar
from workbench.cache.snapshots import digest
from workbench.model.drift import Violation
from workbench.model.findings import Report, ScanProgress, Skill, Version
from workbench.model.timeline import History, Timeline
from workbench.service.scanning.stored import StoredReport
from workbench.service.scanning.view import View
from workbench.timeline.problems import problems_of

VERSIONS_PER_UPDATE = 300

NO_HISTORY = "These files are not committed to git, so there is no history to compare."
SHALLOW = "This is a shallow clone, so older versions are missing. Run `git fetch --unshallow`."


def judge_history(
    history: History,
    calendar: Calendar,
    view: View,
    earlier: StoredReport | None,
    progress: Callable[[ScanProgress], None],
    text: Callable[[str], str],
    violations: Sequence[Violation],
) -> StoredReport:
    first_shown = _first_shown(history, view)
    library = _library_facts(history, calendar, view, text, violations)
    shared = digest(
        view.settings,
        view.tags,
        view.cut_off_at,
        view.result_branches,
        view.result_folders,
        violations,
        view.runs,
    )
    reusable = _by_skill(earlier.report) if earlier and not view.base else {}
    stamps, skills, shown, unsent = {}, [], [], []
    for done, (key, timeline) in enumerate(history.timelines.items(), 1):
        stamps[key] = _stamp(timeline, history, shared)
        unchanged = earlier is not None and earlier.stamps.get(key) == stamps[key] and key in reusable
        skill, versions = reusable[key] if unchanged else judge(timeline, library)
        skills.append(skill)
        for revision, version in zip(timeline.revisions, versions, strict=True):
            if revision.position >= first_shown:
                shown.append((revision.position, version))
                unsent.append(version)
        if len(unsent) >= VERSIONS_PER_UPDATE or done == len(history.timelines):
            progress(ScanProgress("Judging versions", done, len(history.timelines), tuple(unsent)))
            unsent = []
    shown.sort(key=lambda item: (item[0], item[1].path))
    report = Report(
        versions=tuple(with_events([version for _, version in shown])),
        skills=tuple(skills),
        problems=(*view.problems, *problems_of(history)),
        notices=(NO_HISTORY,) if view.head is None else (SHALLOW,) if view.cut_off_at else (),
        head=view.head,
        base=view.base,
        settings=view.settings,
        base_tip=view.base_tip,
    )
    return StoredReport(digest(view), stamps, report)


def _library_facts(
    history: History,
    calendar: Calendar,
    view: View,
    text: Callable[[str], str],
    violations: Sequence[Violation],
) -> LibraryFacts:
    drifted: dict[str, list[Violation]] = {}
    for violation in violations:
        drifted.setdefault(violation.skill, []).append(violation)
    return LibraryFacts(
        calendar=calendar,
        settings=view.settings,
        dangling_now=history.dangling,
        shallow=bool(view.cut_off_at),
        violations=drifted,
        text=text,
        pool=Pool(view.runs),
        under_review=_first_shown(history, view) if view.base else None,
        names=frozenset(timeline.name for timeline in history.timelines.values()),
    )


def _by_skill(report: Report) -> dict[str, tuple[Skill, list[Version]]]:
    judged: dict[str, tuple[Skill, list[Version]]] = {skill.key: (skill, []) for skill in report.skills}
    for version in report.versions:
        judged[version.skill_key][1].append(version)
    return judged


def _first_shown(history: History, view: View) -> int:
    """The pull-request view shows only what follows the merge base."""
    commits = [moment.commit for moment in history.moments]
    return commits.index(view.base) + 1 if view.base else 0


def _stamp(timeline: Timeline, history: History, shared: str) -> str:
    """A commit's id vouches for all history before it, so this covers every input of `judge`."""
    dangling = [
        handoff.target in history.dangling.get(handoff.skill_key, ())
        for revision in timeline.revisions
        for handoff in revision.dangling
    ]
    placed_by_time = len(history.moments) if any(run.position is None for run in timeline.runs) else 0
    unversioned = timeline.mirrors, timeline.unread_evals, len(timeline.totals)
    return digest(shared, history.moments[timeline.last_touched], dangling, placed_by_time, unversioned)
