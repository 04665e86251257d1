"""What an author can do, without any key, so that an alert is not raised at all."""

import shlex

from workbench.model.findings import Gap, Version
from workbench.model.review import AlertReview
from workbench.text.phrases import cases_named

_MOST_CASES = 10
_NEEDS_A_RUN = ("unmeasured", "progress")
_UNDOING = {
    "exclusion": "Take back the exclusion at {place}",
    "capability": "Put back the claim that stood at {place}",
    "retirement": "Keep the skill, or have another skill claim what it did",
    "suite": "Put {cases} back as before in {place}",
    "claim": "Take the claim out of the commit message or the changelog",
    "handoff": "Point {place} at a skill that exists",
    "drift": "Bring {place} up to date",
    "leak": "Say it in other words than the case's at {place}",
    "fault": "Mend {place}",
    "tool": "Take the grant back at {place}",
    "regression": "Make {cases} pass again",
}


def ways_to_clear(review: AlertReview, view: str) -> tuple[str, ...]:
    """`view` holds the flags that name the change, such as `--base main`."""
    version, gaps = review.version, review.alert.gaps
    steps = [_undoing(gap, version) for gap in gaps if gap.kind in _UNDOING]
    failing = version.failing or version.still_failing
    if failing and version.kind != "retired":
        steps.append(f"Make {cases_named(failing, _MOST_CASES)} pass by improving the skill, not the test")
    if version.case_count and (failing or any(gap.cases or gap.kind in _NEEDS_A_RUN for gap in gaps)):
        steps.append(f"Measure the change: workbench run {shlex.quote(version.skill)} {view} --command CMD")
    return tuple(dict.fromkeys(steps))


def location(gap: Gap, version: Version) -> tuple[str, int | None]:
    return (gap.source.path, gap.source.line) if gap.source else (version.path, None)


def place_text(path: str, line: int | None) -> str:
    return f"{path}:{line}" if line else path


def _undoing(gap: Gap, version: Version) -> str:
    cases = cases_named(gap.cases, _MOST_CASES) or "the cases"
    return _UNDOING[gap.kind].format(place=place_text(*location(gap, version)), cases=cases)
