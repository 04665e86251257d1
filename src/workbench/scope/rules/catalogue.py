"""Every rule that reads an exclusion from one file."""

from functools import cache

from workbench.scope.roles import INSTRUCTIONS, Role
from workbench.scope.rules.cues import Cues
from workbench.scope.rules.layout import LAYOUTS
from workbench.scope.rules.limits import LIMITS
from workbench.scope.rules.preconditions import DEMANDS, RESTRICTIONS
from workbench.scope.rules.redirections import REDIRECTIONS
from workbench.scope.rules.refusals import REFUSALS
from workbench.scope.rules.rule import Rule
from workbench.scope.rules.titles import SKILL_LEAD_INS, TITLES

RULES: tuple[Rule, ...] = (*TITLES, *REFUSALS, *REDIRECTIONS, *LIMITS, *DEMANDS, *RESTRICTIONS, *LAYOUTS)


def may_bear_on_scope(markdown: str, role: Role) -> bool:
    """False only for text in which no rule can find anything."""
    return role not in INSTRUCTIONS or _cues(role).are_in(markdown)


@cache
def _cues(role: Role) -> Cues:
    return Cues([*SKILL_LEAD_INS, *(cue for rule in RULES if role in rule.where for cue in rule.cues)])
