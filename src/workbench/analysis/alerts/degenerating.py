"""Failures were excluded, and nothing was gained."""

from functools import partial

from workbench.analysis.alerts.kind import AlertKind
from workbench.analysis.alerts.narrowing import QUESTIONS, narrowing
from workbench.model.findings import Level

KIND = AlertKind(
    level=Level.DEGENERATING_PROGRAMME,
    rank=10,
    label="DEGENERATING",
    severity="grave",
    description="Failing cases were excluded, and next to nothing new passes.",
    raised_when="SCR ≥ 1, FEC > 0.7 and NCR < 0.2",
    advisory_when="never",
    detect=partial(narrowing, Level.DEGENERATING_PROGRAMME),
    variant_of="scope",
    questions=QUESTIONS,
)
