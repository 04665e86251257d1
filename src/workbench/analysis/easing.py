"""Whether a changed case shows any sign of asking less.

Authors who mend a flaky test mostly add a clean-up step or make its prompt clearer. That gives nothing up.
"Read this scanned contract" becoming "Read this typed contract" does, and so does a prompt that gains the
very command that a check looks for.
"""

import re
from collections.abc import Collection, Set

from workbench.analysis.eased_checks import HOUSEKEEPING, checks_ask_less, is_negated, much_is_lost
from workbench.evals.yardstick import differences
from workbench.evals.yardstick.parts import last_key
from workbench.model.evals import Case, Difference
from workbench.text.words import term_set, terms

LONG_REQUEST = 30  # terms; most of a longer one is advice, and it loses nothing by being put more briefly
LARGE_SUITE = 10  # cases; in fewer, a word that most of them share may still be an answer

# What else is said to the agent, or to a model that plays its user.
_BRIEFING = frozenset({"system", "system_prompt", "persona", "goal", "constraints"})
_NEGATIONS = frozenset({"no", "not", "never"})
_CODE = re.compile(r"`[^`]+`")
_COINED_NAME = re.compile(r"""["'`]((?:[A-Z][a-z0-9]+){2,})["'`]""")  # "DemoProject"


def looks_eased(old: Case, new: Case, suite: Collection[Case]) -> bool:
    """`suite` is all the cases of the skill."""
    changes = [each for each in differences(old, new) if each.effect not in ("tightened", "restored")]
    others = [each for each in changes if not each.part.startswith("check ")]
    if any(_eases(each, old, new, suite) for each in others):
        return True
    return len(others) < len(changes) and checks_ask_less(old, new, _renamed(old, new))


def _eases(change: Difference, old: Case, new: Case, suite: Collection[Case]) -> bool:
    if " " in change.part:  # a file, as in "grader path/to/it"
        return True
    is_request = change.part == "prompt" or last_key(change.part) in _BRIEFING
    if not (is_request or change.part.startswith("expected")):
        return not HOUSEKEEPING.search(change.part)
    before, after = term_set(change.before), term_set(change.after)
    if is_request:
        asked = before - _renamed(old, new)
        return _is_another_request(asked, after) or _gives_away(after - before, change.after, old, suite)
    return much_is_lost(before, after.union(terms(" ".join(new.expected)))) or is_negated(before, after)


def _is_another_request(before: Set[str], after: Set[str]) -> bool:
    if len(before) > LONG_REQUEST:
        return 4 * len(before & after) < len(before)
    return much_is_lost(before, after)


def _gives_away(gained: Set[str], text: str, old: Case, suite: Collection[Case]) -> bool:
    """The text gains a figure that the checks want, a third of their terms, or two of them as code."""
    wanted = term_set(" ".join(old.expected)) if gained else set()
    hints = (wanted & gained) - _NEGATIONS
    if any(hint.isdigit() and len(hint) > 1 for hint in hints) or 3 * len(hints) > len(wanted):
        return True
    spans = [term_set(span) for span in _CODE.findall(text)] if hints else []
    # A command that the checks want word for word is given away, though the text had some of its words.
    as_code = set().union(*(span if span <= wanted else span & hints for span in spans if span & hints))
    return len(as_code) > 1 and sum(not _is_everywhere(term, suite) for term in as_code) > 1


def _is_everywhere(term: str, suite: Collection[Case]) -> bool:
    """Such as the name of the program that the whole skill is about."""
    checked = [" ".join(case.expected).lower() for case in suite if case.expected]
    return len(checked) >= LARGE_SUITE and 2 * sum(term in text for text in checked) > len(checked)


def _renamed(old: Case, new: Case) -> set[str]:
    """The terms of names that the author coined for things to be made, if others have taken their place."""
    before, after = (set(_COINED_NAME.findall(case.input)) for case in (old, new))
    return term_set(" ".join(before - after)) if len(after) >= len(before) else set()
