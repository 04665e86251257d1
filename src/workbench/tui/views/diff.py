"""The Diff tab: what the alert is about first, and then the whole change."""

from collections.abc import Callable, Sequence
from functools import cache

from workbench.model.findings import Level
from workbench.model.review import GapReview
from workbench.tui.document import BLANK, Blocks, heading, muted, text
from workbench.tui.views import gaps, suite
from workbench.tui.views.notes import Finding, findings_of
from workbench.tui.views.skill_diff import SkillDiff
from workbench.tui.views.subject import Subject

TextOf = Callable[[str | None], str]  # of a blob


_SHORT_SUITE = 4  # more changed cases than this would push the text too far down


def diff(subject: Subject, text_of: TextOf, side_by_side: bool) -> Blocks:
    version = subject.version
    findings = findings_of(subject)
    about_suite = bool(subject.alert and subject.alert.level in (Level.SUITE_WEAKENED, Level.FALSE_PROGRESS))
    suite_last = not about_suite and (side_by_side or len(version.suite_changes) > _SHORT_SUITE)
    changed = version.blob != version.previous_blob
    skill = cache(lambda: SkillDiff(subject, findings, text_of(version.previous_blob), text_of(version.blob)))

    if version.previous_path not in (None, version.path):
        yield muted(f"Moved from {version.previous_path} to {version.path}")
    if version.pointed_to_by:
        yield text(f"Still pointed to by {', '.join(version.pointed_to_by)}")
    if about_suite:
        yield from gaps.in_brief(subject, _unplaced(subject, findings))
        yield from suite.changes(subject)
    if findings and not side_by_side:
        yield heading("Scope") if about_suite else BLANK
        yield from skill().excerpts()
    if not about_suite:
        yield from gaps.in_brief(subject, _unplaced(subject, findings))
        yield from _suite_or_pointer(subject, suite_last)
    if changed:
        yield heading("The whole change" if findings else "SKILL.md", f"{skill().size}  {version.path}")
        yield from skill().whole(side_by_side)
    else:
        yield heading("SKILL.md", "unchanged")
    if suite_last:
        yield from suite.changes(subject)


def _suite_or_pointer(subject: Subject, comes_last: bool) -> Blocks:
    if not comes_last:
        yield from suite.changes(subject)
    elif subject.version.suite_changes and subject.version.blob != subject.version.previous_blob:
        yield suite.title(subject.version, "listed at the end")


def _unplaced(subject: Subject, findings: Sequence[Finding]) -> list[GapReview]:
    """The gaps that no clause and no changed case shows beside itself."""
    groups = *(finding.gaps for finding in findings), suite.gaps_by_change(subject).values()
    placed = {review.gap.id for group in groups for review in group}
    return [review for review in subject.gaps if review.gap.id not in placed]
