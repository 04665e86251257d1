"""The words and marks for levels, states and times. They carry the meaning; colour only helps."""

from typing import NamedTuple

from workbench.analysis.alerts import KINDS
from workbench.analysis.alerts.kind import AlertKind
from workbench.model.findings import Alert, Level, ProgressClass, Trend, Version
from workbench.model.history import UNCOMMITTED
from workbench.text.phrases import day
from workbench.text.safe import excerpt
from workbench.tui.spans import Styled


class Label(NamedTuple):
    mark: str
    word: str
    role: str
    meaning: str


_SEVERITIES = {
    "grave": ("!!", "bad strong"),
    "serious": ("!", "bad"),
    "warning": ("!", "warn"),
    "note": ("·", "accent"),
}


def _label(kind: AlertKind) -> Label:
    mark, role = _SEVERITIES[kind.severity]
    return Label(mark, kind.label, role, kind.description)


LEVELS = {level: _label(kind) for level, kind in KINDS.items()}

TRENDS: dict[Trend, Styled] = {
    "degenerating": Styled("degenerating", "bad strong"),
    "declining": Styled("declining", "bad"),
    "stagnant": Styled("stagnant", "warn"),
    "progressive": Styled("progressive", "good"),
    "not_confirmed": Styled("not confirmed", "muted"),
}

PROGRESS: dict[ProgressClass, Styled] = {
    "not_confirmed": Styled("not confirmed", "muted"),
    "regressed": Styled("regressed", "bad strong"),
    "case_fixed": Styled("case fixed", "good"),
    "coverage_added": Styled("coverage added", "good"),
    "scope_restored": Styled("scope restored", "good"),
    "uncertainty_reduced": Styled("uncertainty reduced", "good"),
    "none": Styled("none", "warn"),
}


def level_column(level: Level) -> Styled:
    label = LEVELS[level]
    return Styled(f"{label.mark:<2} {label.word:<15}", label.role)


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


def case_title(case: str) -> str:
    """For an id that stands by itself. A bare number would read as a count."""
    return f"case {case}" if case.isdigit() else case


def gist(alert: Alert) -> str:
    """What it is about, for a row that has room for only a few words."""
    first = next(iter(alert.gaps), None)
    if first and first.kind in ("exclusion", "capability"):
        return f"{'not' if first.kind == 'exclusion' else 'drops'}: {excerpt(first.subject, 200)}"
    return alert.summary


def weight(blocks: bool, why: str) -> list[Styled]:
    return [Styled("Blocking. ", "warn") if blocks else Styled("Advisory. ", "good"), Styled(why)]


def age(then: float, now: float) -> str:
    hours = int(max(now - then, 0) // 3600)
    for unit, size, least in (("y", 365 * 24, 2), ("mo", 30 * 24, 3), ("d", 24, 2)):
        if hours >= least * size:
            return f"{hours // size}{unit}"
    return f"{hours}h"


def clock(due: float, now: float) -> Styled:
    hours = int(abs(due - now) // 3600)
    amount = f"{hours // 24} d" if hours >= 72 else f"{hours} h" if hours else "<1 h"
    return Styled(f"due in {amount}", "warn") if due >= now else Styled("overdue", "bad")
