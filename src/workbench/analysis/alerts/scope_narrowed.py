"""The skill claims less, or is retired."""

from functools import partial

from workbench.analysis.alerts.kind import AlertKind
from workbench.analysis.alerts.narrowing import QUESTIONS, narrowing
from workbench.model.findings import Level

KIND = AlertKind(
    level=Level.SCOPE_NARROWED,
    rank=40,
    label="NARROWED",
    severity="warning",
    description="The skill claims less than it did.",
    raised_when="otherwise, the skill is retired, drops a claim or gains an exclusion, unless the exclusion "
    "gives nothing up and new passes outweigh it",
    advisory_when="an exclusion: the class was never claimed, no case falls under it, no case is failing and "
    "the author does not speak of failures. A retirement: the commit announces it and no failing "
    "case goes with it",
    detect=partial(narrowing, Level.SCOPE_NARROWED),
    variant_of="scope",
    questions=QUESTIONS,
)
