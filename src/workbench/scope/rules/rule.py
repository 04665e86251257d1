"""What a rule is made of, and the pieces of pattern that rules share.

Patterns are verbose, with `~` for a space, and match lower-case text in which asides, code and quotations
are hidden (see `Prose`).
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from workbench.scope.prose import Prose, form
from workbench.scope.roles import Role
from workbench.scope.sentences import Span
from workbench.text import lexicon
from workbench.text.lexicon import any_of

NOTE = r"\W{0,4}?(?:(?:note|important|warning|caution|limitation|scope):~)?"
THIS_SKILL = r"this~(?:\w{1,20}~)?skill"
IT = rf"(?:{THIS_SKILL}|this~\w{{1,20}}|this|it)"
UNABLE = any_of(lexicon.INABILITIES)
DO_NOT = rf"(?:{any_of(lexicon.PROHIBITIONS, lexicon.INABILITIES)}(?:~be)?)"
USE = any_of(lexicon.CALLING_VERBS, lexicon.CALLING_PARTICIPLES)
CONDITION = r"\W{0,4}?(?:(?:vs\.?~\S{1,80}|note|important|scope):~)?(?:but~|otherwise,?~)?(?:for|if|when)~"
# The cue of a rule for any negation.
NEGATED = ("not", "n't", "never", "no~longer", "unable")
SKILL_IS_UNABLE = rf"skill~(?:\w{{1,20}}~)?{UNABLE}"  # also a cue


@dataclass(frozen=True, kw_only=True, eq=False)
class Rule:
    """One way to state an exclusion.

    An example is the body of a SKILL.md, or its frontmatter if it opens with a key, with each excluded class
    in «guillemets». A counter-example looks alike and excludes nothing.

    The rule is tried only under the roles in `where`, and only on text that has one of its `cues`. A cue is a
    pattern without look-arounds. The quick test before a close reading is made of them.
    """

    name: str
    examples: tuple[str, ...]
    counter_examples: tuple[str, ...]
    where: frozenset[Role] = frozenset()
    cues: tuple[str, ...] = ()
    ambiguous: bool = False  # in a reference file it may be about a tool, so it counts only against a claim


@dataclass(frozen=True, kw_only=True, eq=False)
class SentenceRule(Rule):
    pattern: str
    makes: Role = Role.NOT_FOR
    accepts: Callable[[Prose, Span], bool] | None = None  # a further test of the sentence or its class

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return form(self.pattern)


def cues_of(*lists: tuple[str, ...]) -> tuple[str, ...]:
    """The cues for a pattern that needs one of these phrases."""
    return tuple(re.sub("[ -]", "~", phrase) for each in lists for phrase in each)
