"""The questions that each kind of gap asks, in the voice that the reviewer picked."""

from workbench.model.findings import GapKind
from workbench.model.review import Questions
from workbench.review.fields import VOICES

VOICE_NAMES = dict(
    zip(VOICES, ("Sounding board", "Critical examiner", "Directive editor", "Devil's advocate"), strict=True)
)

# How each voice leads into the explanation, in the order of VOICES.
_LEAD_INS = ("One way to look at it:", "The standard is this:", "Work to this rule:", "The case to beat:")

_IDEAS: dict[GapKind, str] = {
    "exclusion": "a boundary drawn in advance tells users something. One drawn round a failure only "
    "hides it, which Lakatos called monster-barring.",
    "capability": "a claim that is dropped narrows a skill as much as an exclusion does, and is harder "
    "to notice. The requests that it attracted still arrive.",
    "no_new_pass": "a change is progress when the skill does something that it could not do before. "
    "Claiming less while passing nothing new is retreat.",
    "suite": "the cases define done. Asking less of a skill raises its pass rate and leaves the skill "
    "as it was.",
    "progress": "activity is not progress. Only the same cases, before and after, show whether "
    "anything improved.",
    "claim": "readers act on a commit message without opening the results, so it must not say more "
    "than they show.",
    "handoff": "a hand-off promises that another skill takes the request. When that skill is gone, "
    "nobody does.",
    "drift": "a skill can break with no edit, because the packages, addresses and names that it "
    "relies on change.",
    "weak_eval": "a case that strong and weak runs pass alike says nothing about a skill, so passing "
    "it earns nothing.",
}

# A probing question and its follow-up, in the order of VOICES.
_QUESTIONS: dict[GapKind, tuple[tuple[str, str], ...]] = {
    "exclusion": (
        ("What led to drawing the boundary here?", "Where should someone with this request go now?"),
        ("What shows that this class never belonged to the skill?", "What result would prove that wrong?"),
        ("State why this class is excluded without citing a test.", "Name who or what handles it instead."),
        ("Had every eval passed, would this line exist?", "Why not exclude the next failure as well?"),
    ),
    "capability": (
        ("What changed about this part of the skill's job?", "Who might still be counting on it?"),
        ("What evidence is there that nobody needs this?", "Which case covered it, and how did it do?"),
        ("State whether this was moved, given up or lost in editing.", "Name its new owner, or restore it."),
        ("Was this dropped because it was hard?", "What would its heaviest user say to that?"),
    ),
    "no_new_pass": (
        ("What did you hope this version would do better?", "What small case would show it?"),
        ("Which result shows a gain from this version?", "If there is none, what justifies the loss?"),
        ("Name one thing that the skill can newly do.", "Name the case that will prove it, and when."),
        ("Is this just the old skill, promising less?", "What would a user lose if it were reverted?"),
    ),
    "suite": (
        ("What was this case meant to protect?", "How will you notice if that breaks now?"),
        ("What shows that the case was at fault, not the skill?", "Which case still tests that behaviour?"),
        ("State what was wrong with the case.", "Name its replacement, or the day it comes back."),
        ("Would anyone have touched this case if it passed?", "Which case goes next by the same logic?"),
    ),
    "progress": (
        ("How would you describe what really moved here?", "What one step would move a failing case?"),
        ("On the same cases, what improved?", "How much of the new rate comes from a changed suite?"),
        ("State the outcome on the same cases in one sentence.", "Set one action, its limit and its exit."),
        ("Could deleting tests have given the same figure?", "Why should the next attempt go differently?"),
    ),
    "claim": (
        ("What was the author seeing when they wrote this?", "How would you word it, given the results?"),
        ("Which run supports this claim?", "Why does the recorded run disagree?"),
        ("Restate the claim so that the results support it.", "Name where the correction will be posted."),
        ("Would this have been written with the results open?", "Which other claims rest on it?"),
    ),
    "handoff": (
        ("Where would you like these requests to land?", "What would that skill need to take them?"),
        ("Which skill claims this class today?", "Which case shows that it handles it?"),
        ("Name the new owner of this class.", "State when the hand-off will be corrected."),
        ("Is this now a refusal dressed as a referral?", "Why should this skill not take the work back?"),
    ),
    "drift": (
        ("What does this outside change mean for the skill's users?", "What would have warned you sooner?"),
        ("What shows that the skill still works as written?", "Where else does it rely on the old value?"),
        ("State the repair.", "Name who applies it, and by when."),
        ("Is the outside change a cause, or a handy excuse?", "Did the skill work before it?"),
    ),
    "weak_eval": (
        ("What did you want this case to tell you?", "What would make it harder in a useful way?"),
        ("What poor answer would fail this case?", "Which conclusions have leant on it?"),
        ("State whether to repair this case or retire it.", "Name what will test that behaviour."),
        ("Is this case kept because it always passes?", "What would anyone lose if it were gone?"),
    ),
}


def questions(kind: GapKind, voice: str) -> Questions:
    """`voice` is one of `VOICES`. There is no default: a voice is picked, never inferred."""
    index = VOICES.index(voice)
    probe, follow_up = _QUESTIONS[kind][index]
    return Questions(probe, f"{_LEAD_INS[index]} {_IDEAS[kind]}", follow_up)
