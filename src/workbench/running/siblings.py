"""The siblings whose requests a new description is most likely to draw away."""

from collections import Counter
from collections.abc import Sequence
from math import log, sqrt

from workbench.model.timeline import SkillState
from workbench.running.agents.rubric import is_trigger_case
from workbench.running.plan import DefinedCase
from workbench.text.words import terms

NEAREST = 3
CASES_OF_EACH = 10


def nearest_triggers(
    description: str, siblings: Sequence[SkillState]
) -> list[tuple[SkillState, DefinedCase]]:
    """Ranked by the rare words that they share with it. This only chooses what to run; the run decides."""
    triggers = {sibling.key: _triggers(sibling) for sibling in siblings}
    texts = {
        sibling.key: {
            *terms(" ".join([sibling.description, *(each.case.input for each in triggers[sibling.key])]))
        }
        for sibling in siblings
    }
    spread, ours = Counter(word for text in texts.values() for word in text), set(terms(description))

    def closeness(text: set[str]) -> float:
        return sum(log(1 + len(texts) / spread[word]) for word in sorted(text & ours)) / sqrt(len(text) or 1)

    near = [sibling for sibling in siblings if triggers[sibling.key] and texts[sibling.key] & ours]
    near.sort(key=lambda sibling: (-closeness(texts[sibling.key]), sibling.name))
    return [
        (sibling, defined)
        for sibling in near[:NEAREST]
        for defined in sorted(
            triggers[sibling.key], key=lambda each: -closeness(set(terms(each.case.input)))
        )[:CASES_OF_EACH]
    ]


def _triggers(skill: SkillState) -> list[DefinedCase]:
    return [
        DefinedCase(path, case)
        for path, cases in skill.cases.items()
        for case in cases
        if case.should_trigger and case.input and not case.skipped and is_trigger_case(case)
    ]
