"""The Diff tab: what the alert is about first, and then the whole change."""

from collections.abc import Callable, Sequence
from functools import cache

from workbench.model.findings import Level
from workbench.model.review import GapReview
from workbench.tui.document import BLANK, Blocks, heading, muted, text
from workbench.tui.views import gaps, suite
from workbench.tui.views.notes import ChangedClause, findings_of
from workbench.tui.views.skill_diff import SkillDiff
from workbench.tui.views.topic import Topic

TextOf = Callable[[str | None], str]  # of a blob


_SHORT_SUITE = 4  # more changed cases than this would push the text too far down


def diff(topic: Topic, text_of: TextOf, side_by_side: bool) -> Blocks:
    version = topic.version
    findings = findings_of(topic)
    about_suite = bool(topic.alert and topic.alert.level in (Level.SUITE_WEAKENED, Level.FALSE_PROGRESS))
    suite_last = not about_suite and (side_by_side or len(version.suite_changes) > _SHORT_SUITE)
    changed = version.blob != version.previous_blob
    skill = cache(lambda: SkillDiff(topic, findings, text_of(version.previous_blob), text_of(version.blob)))

    if version.previous_path not in (None, version.path):
        yield muted(f"Moved from {version.previous_path} to {version.path}")
    if version.pointed_to_by:
        yield text(f"Still pointed to by {', '.join(version.pointed_to_by)}")
    if about_suite:
        yield from gaps.in_brief(topic, _unplaced(topic, findings))
        yield from suite.changes(topic)
    if findings and not side_by_side:
        yield heading("Scope") if about_suite else BLANK
        yield from skill().excerpts()
    if not about_suite:
        yield from gaps.in_brief(topic, _unplaced(topic, findings))
        yield from _suite_or_pointer(topic, suite_last)
    if changed:
        yield heading("The whole change" if findings else "SKILL.md", f"{skill().size}  {version.path}")
        yield from skill().whole(side_by_side)
    else:
        yield heading("SKILL.md", "unchanged")
    if suite_last:
        yield from suite.changes(topic)


def _suite_or_pointer(topic: Topic, comes_last: bool) -> Blocks:
    if not comes_last:
        yield from suite.changes(topic)
    elif topic.version.suite_changes and topic.version.blob != topic.version.previous_blob:
        yield suite.title(topic.version, "listed at the end")


def _unplaced(topic: Topic, findings: Sequence[ChangedClause]) -> list[GapReview]:
    """The gaps that no clause and no changed case shows beside itself."""
    groups = *(finding.gaps for finding in findings), suite.gaps_by_change(topic).values()
    placed = {review.gap.id for group in groups for review in group}
    return [review for review in topic.gaps if review.gap.id not in placed]
