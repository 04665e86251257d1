"""The Diff tab: what the alert is about first, and then the whole change."""

from collections.abc import Callable
from itertools import chain

from workbench.model.findings import Level
from workbench.tui.document import BLANK, Blocks, heading, muted, text
from workbench.tui.views import gaps, suite
from workbench.tui.views.notes import findings_of
from workbench.tui.views.skill_diff import SkillDiff
from workbench.tui.views.subject import Subject

TextOf = Callable[[str | None], str]  # of a blob


def diff(subject: Subject, text_of: TextOf, side_by_side: bool) -> Blocks:
    version = subject.version
    findings = findings_of(subject)
    placed = [review for finding in findings for review in finding.gaps]
    placed += [review for each in suite.gaps_by_case(subject).values() for review in each]
    placed_ids = {review.gap.id for review in placed}
    others = gaps.in_brief(subject, [review for review in subject.gaps if review.gap.id not in placed_ids])
    suite_first = bool(subject.alert and subject.alert.level in (Level.SUITE_WEAKENED, Level.FALSE_PROGRESS))

    if version.previous_path not in (None, version.path):
        yield muted(f"Moved from {version.previous_path} to {version.path}")
    if version.pointed_to_by:
        yield text(f"Still pointed to by {', '.join(version.pointed_to_by)}")
    if not placed:
        yield from others
    if suite_first:
        yield from suite.changes(subject)
    rest = chain(others if placed else (), () if suite_first else suite.changes(subject))
    if version.blob == version.previous_blob:
        yield from rest
        yield heading("SKILL.md", "unchanged")
        return
    skill = SkillDiff(subject, findings, text_of(version.previous_blob), text_of(version.blob))
    if findings and not side_by_side and not skill.is_brief:
        yield heading("Scope") if suite_first else BLANK
        yield from skill.excerpts()
        yield from rest
        yield heading("The whole change", f"{version.path}  {skill.size}")
        yield from skill.whole(side_by_side, annotated=False)
    else:
        yield heading("SKILL.md", skill.size) if suite_first or not findings else BLANK
        yield from skill.whole(side_by_side, annotated=True)
        yield from rest
