"""The words that the rules for English prose share, in lower case.

Each list holds phrases. `any_of` makes a pattern of them, and `frozenset` a set to look words up in.
"""

import re
from collections.abc import Iterable


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(" ".join(phrase.split()) for phrase in text.split(","))


def any_of(*lists: Iterable[str]) -> str:
    """A group that matches any of the phrases, with either apostrophe. It is safe in a verbose pattern."""
    phrases = sorted({phrase for each in lists for phrase in each}, key=lambda phrase: (-len(phrase), phrase))
    return "(?:" + "|".join(re.escape(phrase).replace("'", "['’]") for phrase in phrases) + ")"


# Handing off: "use y", "route it to y", "owned by y", "→ y".
POINTING_VERBS = _phrases("use, see, load, invoke, prefer, choose, try, consult, activate, reach for")
ROUTING_VERBS = _phrases(
    "switch, defer, delegate, route, redirect, refer, send, leave, go, hand off, hand-off, handoff, hand over"
)
OWNING_PARTICIPLES = _phrases("owned, handled, covered")
ARROWS = _phrases("→, ⇒, -->, ->, =>")

# Calling on a skill: "do not invoke this skill", "it must not be invoked".
CALLING_VERBS = _phrases("use, trigger, invoke, activate, load, apply, select, run, call, rely on, reach for")
CALLING_PARTICIPLES = _phrases("used, triggered, invoked, activated, loaded, applied, selected, run, called")

# Negation.
NEGATIONS = _phrases("no, not, non, never, neither, nor, without, lacks, lacking")
NEGATED_VERBS = _phrases("cannot, can't, don't, doesn't, won't, shouldn't, mustn't, isn't, aren't")
PROHIBITIONS = _phrases("do not, don't, never, should not, shouldn't, must not, mustn't")
INABILITIES = _phrases(
    "does not, doesn't, cannot, can not, can't, will not, won't, no longer, is unable to, is not able to"
)
CROSSES = _phrases("❌, ✗, ✘, 🚫, ⛔")
TICKS = _phrases("✅, ✓, ✔")

# Limiting: "does not cover X", "not meant for X", "X is out of scope", "decline X", "only X".
COVERING_VERBS = _phrases(
    """cover, handle, support, address, accept, process, apply to, deal with, work for, work with, work on,
    own, include, do, perform"""
)
SUITED = _phrases(
    """suitable, suited, intended, designed, meant, built, appropriate, recommended, applicable, ideal,
    to be used, a fit, a good fit, the right skill, the right tool"""
)
OUT_OF_SCOPE = _phrases(
    """out of scope, out-of-scope, out of the scope, outside scope, outside the scope, outside of scope,
    outside of the scope, beyond the scope, beyond scope, not in scope, not within scope,
    not within the scope, no longer in scope"""
)
UNSUPPORTED = _phrases(
    """unsupported, not supported, not yet supported, not currently supported, no longer supported"""
)
UNCOVERED = _phrases("not covered, not handled, no longer covered, no longer handled")
DECLINING_VERBS = _phrases("stop, decline, refuse, reject, skip, ignore, abort, give up, bail out, turn down")
RESTRICTIONS = _phrases("only, solely, exclusively, limited to, restricted to, provided that, as long as")
EXCEPTIONS = _phrases("except, except for, other than, apart from, excluding, but not, unless")
ASSUMING_VERBS = _phrases("requires, assumes, expects, presumes")
