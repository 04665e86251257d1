"""What a record binds to: a skill, its content before and after, and the family of an alert."""

import hashlib

import msgspec

from workbench.analysis.alerts import KINDS
from workbench.model.findings import Alert, Gap, Level, Version
from workbench.model.records import DIGESTS, About
from workbench.review.facts import fact_of

_FAMILIES = {level.value: kind.family for level, kind in KINDS.items()}


def about(version: Version, alert: Alert, gap: Gap | None = None) -> About:
    return About(
        skill=version.skill,
        path=version.path,
        before=version.previous_content,
        after=version.content,
        alert=alert.id,
        level=alert.level.value,
        finding=gap.text if gap else alert.summary,
        gap=gap.id if gap else None,
        facts=tuple(map(fact_of, [gap] if gap else alert.gaps)),
        digests=DIGESTS,
        stood=version.stood,
        results=results_digest(version),
        beside=() if gap else tuple(each.level.value for each in version.alerts if each is not alert),
    )


def ends(version: Version, digests: int) -> tuple[str, str]:
    """The content before and after, as a record with such digests has it."""
    if digests == 1 and version.content_v1:
        return version.previous_content_v1, version.content_v1
    return version.previous_content, version.content


def results_digest(version: Version) -> str:
    """Results are no part of the content. This tells new results from a new reading of the same ones."""
    verdicts = sorted((outcome.case, str(outcome.passed)) for outcome in version.outcomes)
    failing = sorted(failure.case for failure in version.failures if failure.prior)
    if not (verdicts or failing):
        return ""
    return hashlib.sha256(msgspec.json.encode([verdicts, failing])).hexdigest()[:16]


def family(level: str) -> str:
    """New results can turn one scope level into another with no edit, so the three count as one."""
    return _FAMILIES.get(level, level)


def is_about_today(level: str) -> bool:
    """Drift comes from the outside world. What turns up later is news, not a new reading of old content."""
    return level == Level.CONTRACT_DRIFT


def subject_of(about: About) -> tuple[object, ...]:
    """Equal for two records of one skill on the same alert."""
    return about.before, about.after, about.stood, family(about.level)
