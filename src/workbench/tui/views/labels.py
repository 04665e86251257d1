"""The words and marks for levels, states and times. They carry the meaning; colour only helps."""

from typing import NamedTuple

from workbench.model.findings import Level, ProgressClass, Trend, Version
from workbench.model.history import UNCOMMITTED
from workbench.text.phrases import day
from workbench.tui.spans import Span


class Label(NamedTuple):
    mark: str
    word: str
    role: str
    meaning: str


LEVELS = {
    Level.DEGENERATING_PROGRAMME: Label(
        "!!", "DEGENERATING", "bad strong", "Failing cases were excluded, and next to nothing new passes."
    ),
    Level.MONSTER_BARRING_SUSPICION: Label(
        "!", "SUSPICION", "bad", "Exclusions came after the failures that they cover."
    ),
    Level.SCOPE_NARROWED: Label(
        "!", "NARROWED", "warn", "The skill claims less, and no result shows a gain."
    ),
    Level.SUITE_WEAKENED: Label(
        "!", "SUITE WEAKENED", "warn", "Eval cases were deleted, skipped, flipped or made easier."
    ),
    Level.FALSE_PROGRESS: Label(
        "!", "FALSE PROGRESS", "warn", "A pass rate or a claim says better; the cases do not."
    ),
    Level.DANGLING_HANDOFF: Label("·", "DANGLING", "accent", "Requests are sent to a skill that is gone."),
    Level.CONTRACT_DRIFT: Label("·", "DRIFT", "accent", "Something that the skill relies on has changed."),
    Level.WEAK_EVAL: Label("·", "WEAK EVAL", "accent", "A case no longer separates good agents from bad."),
}

TRENDS: dict[Trend, Span] = {
    "degenerating": Span("degenerating", "bad strong"),
    "declining": Span("declining", "bad"),
    "stagnant": Span("stagnant", "warn"),
    "progressive": Span("progressive", "good"),
    "not_confirmed": Span("not confirmed", "muted"),
}

PROGRESS: dict[ProgressClass, Span] = {
    "not_confirmed": Span("not confirmed", "muted"),
    "regressed": Span("regressed", "bad strong"),
    "case_fixed": Span("case fixed", "good"),
    "coverage_added": Span("coverage added", "good"),
    "scope_restored": Span("scope restored", "good"),
    "uncertainty_reduced": Span("uncertainty reduced", "good"),
    "none": Span("none", "warn"),
}


def level_column(level: Level) -> Span:
    label = LEVELS[level]
    return Span(f"{label.mark:<2} {label.word:<15}", label.role)


def step(version: Version) -> str:
    """For example "1.2 > 1.3". One commit id after another says nothing, so that is only the second."""
    declared = not version.commit.startswith(version.label)
    return (
        f"{version.previous_label} > {version.label}"
        if declared and version.previous_label
        else version.label
    )


def byline(version: Version) -> str:
    if version.commit == UNCOMMITTED:
        return "not committed"
    return f"{version.commit[:7]}  {day(version.time)}  {version.author}"


def clock(due: float, now: float, briefly: bool = False) -> Span:
    hours = int(abs(due - now) // 3600)
    amount = f"{hours // 24} d" if hours >= 72 else f"{hours} h" if hours else "<1 h"
    if briefly:
        return Span(amount, "warn") if due >= now else Span("late", "bad")
    return Span(f"due in {amount}", "warn") if due >= now else Span(f"overdue {amount}", "bad")
