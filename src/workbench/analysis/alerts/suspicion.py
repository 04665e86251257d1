"""Exclusions follow the failures that they cover."""

from functools import partial

from workbench.analysis.alerts.kind import AlertKind
from workbench.analysis.alerts.narrowing import QUESTIONS, narrowing
from workbench.model.findings import Level

KIND = AlertKind(
    level=Level.MONSTER_BARRING_SUSPICION,
    rank=20,
    label="SUSPICION",
    severity="serious",
    description="Exclusions came after the failures that they cover.",
    raised_when="otherwise, SCR ≥ 1 and PNS < 0.3; it is due for review 48 hours after the commit",
    advisory_when="never",
    detect=partial(narrowing, Level.MONSTER_BARRING_SUSPICION),
    variant_of="scope",
    questions=QUESTIONS,
)
