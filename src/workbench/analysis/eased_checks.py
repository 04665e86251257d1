"""Whether rewritten checks have stopped looking for something.

What one check looked for may move to another, as long as that one counts and wants it the same way round.
"""

import re
from collections import Counter
from collections.abc import Iterable, Set

from workbench.evals.yardstick import keys
from workbench.evals.yardstick.canonical import Criterion, Yardstick, criterion
from workbench.evals.yardstick.direction import counts, forbids, of_check_part
from workbench.evals.yardstick.pairing import pair_checks
from workbench.evals.yardstick.parts import Part, changed_paths
from workbench.model.evals import Case
from workbench.text.words import term_set, terms

SHORT_TEXT = 10  # terms; in a text no longer than this, each one matters

# Settings for how a trial is housed. Any other key may decide a verdict.
HOUSEKEEPING = re.compile(
    r"(?:pre|post|before|after).?(?:run|each|all)|set.?up|tear.?down|clean.?up|time.?out|turns|sandbox|agent|tags"
)
_MEANS = ("type", "tool_name")  # how a check looks, and not what for
_NOTATION = re.compile(r"\\[a-zA-Z]")  # of a pattern: \s, \b
_SHORT_OPTION = re.compile(r" -[a-zA-Z]+(?: \d\b)?")


class _Coverage:
    """The terms that some checks look for, and those of their labels."""

    def __init__(self, checks: Iterable[Criterion], spared: Set[str]) -> None:
        self._sought, self._labels = set(spared), set[str]()
        for check in checks:
            self._sought |= _sought(check)
            self._labels.add(check.label)
        self._named = Counter(term for label in self._labels for term in term_set(label))

    def drops(self, wanted: Set[str], label: str) -> bool:
        """`label` is that of the check which wanted them. It proves nothing by staying."""
        own = terms(label) if label in self._labels else ()
        kept = {term for term in wanted if term in self._sought or self._named[term] > (term in own)}
        return much_is_lost(wanted, kept)


def checks_ask_less(old: Case, new: Case, spared: Set[str]) -> bool:
    """The terms in `spared` may be lost."""
    written = Yardstick(new).checks
    edited, gone, _ = pair_checks(Yardstick(old).checks, written)
    counting = list(filter(counts, map(criterion, written)))
    now = {way: _Coverage((it for it in counting if forbids(it) == way), spared) for way in (False, True)}
    if any(now[forbids(check)].drops(_gist(check), check.label) for check in filter(counts, gone.values())):
        return True
    return any(_asks_less(was, it, now[forbids(was)]) for was, it in edited.values() if counts(was))


def much_is_lost(before: Set[str], after: Set[str]) -> bool:
    lost = len(before - after)
    return lost > 0 and (len(before) <= SHORT_TEXT or 2 * lost >= len(before))


def is_negated(before: Set[str], after: Set[str]) -> bool:
    return bool(before and after) and ("not" in before) != ("not" in after)


def _asks_less(old: Criterion, new: Criterion, coverage: _Coverage) -> bool:
    if forbids(old) != forbids(new) or not counts(new):
        return True
    for path in changed_paths(old.parts, new.parts):
        if path in old.parts and not _is_harmless(path, old, new):
            was, now = old.parts[path], new.parts.get(path)
            if not isinstance(was.value, str | list) or coverage.drops(_terms_of(was), old.label):
                return True
            if now and (is_negated(_terms_of(was), _terms_of(now)) or _gains_a_fallback(was, now)):
                return True
    return False


def _is_harmless(path: str, old: Criterion, new: Criterion) -> bool:
    if path == "weight":  # a fall that could decide anything is a loosening, but a rise may pad the score
        return "threshold" in new.parts or (new.number(path) or 1) < (old.number(path) or 1)
    if path not in new.parts and any(key.startswith(f"{path}_") for key in new.parts):
        return True  # a format has replaced the key, as `expected` by `expected_skill`
    return path in _MEANS or bool(HOUSEKEEPING.search(path)) or of_check_part(path, old, new) == "tightened"


def _gains_a_fallback(old: Part, new: Part) -> bool:
    return old.key == "command" and new.shown.count("||") > old.shown.count("||")


def _gist(check: Criterion) -> set[str]:
    """Of all that it looks for, what its label says that it is there for."""
    sought = _sought(check)
    return sought.intersection(terms(check.label)) or sought


def _sought(check: Criterion) -> set[str]:
    wording = (part for path, part in check.parts.items() if path not in _MEANS and not keys.is_dial(path))
    return {term for part in wording if isinstance(part.value, str | list) for term in _terms_of(part)}


def _terms_of(part: Part) -> set[str]:
    text = _SHORT_OPTION.sub("", part.shown) if part.key == "command" else part.shown
    return term_set(_NOTATION.sub(" ", text))
