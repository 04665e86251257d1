"""The questions that each kind of gap asks, in the voice that the reviewer picked."""

from workbench.analysis.alerts import KINDS
from workbench.model.findings import GapKind
from workbench.model.review import Questions
from workbench.review.fields import VOICES

VOICE_NAMES = dict(
    zip(VOICES, ("Sounding board", "Critical examiner", "Directive editor", "Devil's advocate"), strict=True)
)

# How each voice leads into the explanation, in the order of VOICES.
_LEAD_INS = ("One way to look at it:", "The standard is this:", "Work to this rule:", "The case to beat:")

_INQUIRIES = {gap: inquiry for kind in KINDS.values() for gap, inquiry in kind.questions.items()}


def questions(kind: GapKind, voice: str) -> Questions:
    """`voice` is one of `VOICES`. There is no default: a voice is picked, never inferred."""
    index = VOICES.index(voice)
    probe, follow_up = _INQUIRIES[kind].questions[index]
    return Questions(probe, f"{_LEAD_INS[index]} {_INQUIRIES[kind].idea}", follow_up)
