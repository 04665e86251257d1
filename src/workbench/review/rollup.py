"""Coverage and blockers, from gap to version to skill to library."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec.structs import astuple

from workbench.model.findings import Report, Skill, Trend, Version
from workbench.model.oversight import Coverage, Rollup, SkillRollup, VersionRollup
from workbench.model.review import AlertReview, Commitment, ReviewState
from workbench.text.phrases import counted

_UNRESOLVED = ("unresolved", "stacked")


def roll_up(report: Report, state: ReviewState) -> Rollup:
    """Alerts that are undone, or whose skill has been retired, are left out, as from the queue."""
    versions: dict[str, list[VersionRollup]] = defaultdict(list)
    for version in report.versions:
        if reviews := tuple(
            state.alerts[alert.id] for alert in version.alerts if not (alert.undone or alert.moot)
        ):
            versions[version.skill_key].append(_version(version, reviews))
    commitments: dict[str, list[Commitment]] = defaultdict(list)
    for commitment in state.commitments:
        commitments[commitment.skill_key].append(commitment)
    skills = tuple(
        _skill(skill, versions[skill.key], commitments[skill.key], state.trend_of(skill))
        for skill in sorted(report.skills, key=lambda skill: (skill.name, skill.path))
        if not skill.retired or versions[skill.key]
    )
    return Rollup(
        coverage=_total(skill.coverage for skill in skills),
        skills=skills,
        falling_due=tuple(state.falling_due),
        unresolved=tuple(each for each in state.commitments if each.status in _UNRESOLVED),
        records=len(state.entries),
        uncommitted=len(state.uncommitted),
        ledger_problems=len(state.problems),
    )


def coverage_text(coverage: Coverage) -> str:
    alerts, gaps = counted(coverage.alerts, "alert"), counted(coverage.gaps, "gap")
    return f"{coverage.settled} of {alerts} settled, {coverage.answered} of {gaps} answered"


def _version(version: Version, reviews: tuple[AlertReview, ...]) -> VersionRollup:
    gaps = [gap for review in reviews for gap in review.gaps]
    answered = sum(gap.state != "open" for gap in gaps)
    settled = sum(review.state == "settled" for review in reviews)
    return VersionRollup(
        version.label, version.commit, Coverage(len(gaps), answered, len(reviews), settled), reviews
    )


def _skill(
    skill: Skill, versions: list[VersionRollup], commitments: list[Commitment], trend: Trend
) -> SkillRollup:
    states = Counter(
        review.state for version in versions for review in version.reviews if not review.advisory
    )
    blockers = [f"{count} {state}" for state, count in sorted(states.items()) if state != "settled"]
    blockers += [
        f"{each.kind} {each.signed.short_id}: {each.detail}"
        for each in commitments
        if each.status in _UNRESOLVED or (each.kind, each.status) == ("roadmap", "live")
    ]
    return SkillRollup(
        key=skill.key,
        name=skill.name,
        path=skill.path,
        trend=trend,
        coverage=_total(version.coverage for version in versions),
        blockers=tuple(blockers),
        versions=tuple(versions),
    )


def _total(parts: Iterable[Coverage]) -> Coverage:
    return Coverage(*map(sum, zip(*map(astuple, parts), strict=True)))
