"""The compact record: what was done, set against what it changed."""

from workbench.model.findings import Progress, Version
from workbench.text.phrases import NOT_CONFIRMED, counted
from workbench.tui.document import BLANK, Blocks, field, heading, muted, text
from workbench.tui.spans import Styled
from workbench.tui.views.labels import PROGRESS

_VERDICTS = {"confirmed": "good", "contradicted": "bad strong", "not_confirmed": "muted"}


def in_full(version: Version) -> Blocks:
    progress = version.progress
    yield field("Activity", progress.activity)
    yield field("Prior", progress.prior)
    yield field("Current", progress.current)
    yield field("Progress", PROGRESS[progress.kind])
    if progress.noise:
        yield field("", Styled(progress.noise, "muted"))
    for claim in progress.claims:
        yield field(
            "Claim", Styled(claim.verdict.replace("_", " "), _VERDICTS[claim.verdict]), f': "{claim.text}"'
        )
    yield BLANK
    yield text(Styled(progress.statement, "strong"))
    yield from _next(progress)
    for title, hard_core in (("Hard core", True), ("Protective belt", False)):
        if parts := [edit.part for edit in progress.edits if edit.hard_core == hard_core]:
            yield heading(title, "what it is for" if hard_core else "how it works")
            yield text("; ".join(parts))
    yield heading("Objective")
    yield text(version.objective) if version.objective else muted("The skill states none.")
    yield muted(
        f"Done when its {counted(version.case_count, 'case')} pass."
        if version.case_count > 1
        else _few_cases(version)
    )


def in_brief(version: Version) -> Blocks:
    progress = version.progress
    yield heading("Record")
    yield field("Activity", progress.activity)
    for label, tally in (("Prior", progress.headline_before), ("Current", progress.headline_after)):
        yield field(
            label, f"{tally.passed} of {tally.total} pass" if tally else Styled(NOT_CONFIRMED, "muted")
        )
    yield field("Progress", PROGRESS[progress.kind])
    yield BLANK
    yield text(progress.statement)
    yield from _next(progress)


def _few_cases(version: Version) -> str:
    return (
        "Done when its one case passes." if version.case_count else "It has no cases to say when it is done."
    )


def _next(progress: Progress) -> Blocks:
    if progress.next_action:
        yield field("Next", progress.next_action)
    if progress.target_case:
        attempts = NOT_CONFIRMED if progress.attempts is None else str(progress.attempts)
        yield field("Attempts", attempts, Styled(f" at {progress.target_case}", "muted"))
