"""Every rule that reads an exclusion from one file."""

from functools import cache, lru_cache

from workbench.scope.roles import INSTRUCTIONS, Role
from workbench.scope.rules.cues import Cues
from workbench.scope.rules.layout import LAYOUTS
from workbench.scope.rules.limits import LIMITS
from workbench.scope.rules.preconditions import DEMANDS, RESTRICTIONS
from workbench.scope.rules.redirections import REDIRECTIONS
from workbench.scope.rules.refusals import REFUSALS
from workbench.scope.rules.rule import Rule
from workbench.scope.rules.titles import SKILL_LEAD_IN, TITLES

_FOR_SENTENCES = (*REFUSALS, *REDIRECTIONS, *LIMITS, *DEMANDS, *RESTRICTIONS)
_SENTENCE_CUES = Cues(cue for rule in _FOR_SENTENCES for cue in rule.cues)
RULES: tuple[Rule, ...] = (*TITLES, *_FOR_SENTENCES, *LAYOUTS)


def may_bear_on_scope(markdown: str, role: Role) -> bool:
    """False only for text in which no rule can find anything."""
    return role not in INSTRUCTIONS or _cues(role).are_in(markdown)


def cued(sentence: str) -> frozenset[Rule]:
    """The rules that are worth trying on a masked sentence, or on any part of it."""
    return _with_cues(_SENTENCE_CUES.in_plain(sentence))


@lru_cache(maxsize=1024)
def _with_cues(found: frozenset[str]) -> frozenset[Rule]:
    return frozenset([rule for cue in found for rule in _with_cue(cue)])


@cache
def _with_cue(cue: str) -> list[Rule]:
    return [rule for rule in _FOR_SENTENCES if cue in rule.cues]


@cache
def _cues(role: Role) -> Cues:
    return Cues([SKILL_LEAD_IN, *(cue for rule in RULES if role in rule.where for cue in rule.cues)])
