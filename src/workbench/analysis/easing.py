"""Whether a changed case shows any sign of asking less.

Authors who mend a flaky test mostly add a clean-up step or make its prompt clearer. That gives nothing up.
"Read this scanned contract" becoming "Read this typed contract" does, and so does a prompt that gains the
very command that a check looks for.
"""

import re
from collections.abc import Set

from workbench.evals.yardstick import differences
from workbench.model.evals import Case, Difference
from workbench.text.words import terms

SHORT_TEXT = 10  # terms; in a text no longer than this, each one matters

# Settings for how a trial is housed. Any other key may decide a verdict.
_HOUSEKEEPING = re.compile(
    r"(?:pre|post|before|after).?(?:run|each|all)|set.?up|tear.?down|clean.?up|time.?out|turns|sandbox|agent|tags"
)
_CODE = re.compile(r"`[^`]+`")
_EITHER_WORD = re.compile(r"\((?:\?:)?([\w\\$-]+)\|([\w\\$-]+)\)")
_OPTIONAL_WORD = re.compile(r"\((?:\?:)?[\w-]+(?:\\s\+| )\)\?")


def looks_eased(old: Case, new: Case) -> bool:
    changes = [each for each in differences(old, new) if each.effect not in ("tightened", "restored")]
    checked_now = set(terms(" ".join([*new.expected, *(each.after for each in changes if _is_check(each))])))
    return any(_asks_less(each, old, checked_now) for each in changes)


def only_gains_a_spelling(old: Case, new: Case, or_a_synonym: bool) -> bool:
    """Whether all its loosening is patterns that still want each word: `run` to `(tool )?run` or `(run|RUN)`.

    With `or_a_synonym`, a second word for one will do too, as in `(new|init)`.
    """
    return all(
        _without_alternatives(each.after, each.before, or_a_synonym) == each.before
        for each in differences(old, new)
        if each.effect == "loosened"
    )


def _without_alternatives(pattern: str, earlier: str, or_a_synonym: bool) -> str:
    def original(either: re.Match[str]) -> str:
        is_one_word = len({word.strip("\\$").lower() for word in either.groups()}) == 1
        known = (it for it in either.groups() if re.search(rf"(?<![a-z]){re.escape(it)}(?![a-z])", earlier))
        return (
            next(known, either[0])
            if (is_one_word or or_a_synonym) and either[0] not in earlier
            else either[0]
        )

    required = _OPTIONAL_WORD.sub(lambda optional: optional[0] * (optional[0] in earlier), pattern)
    return _EITHER_WORD.sub(original, required)


def _asks_less(change: Difference, old: Case, checked_now: Set[str]) -> bool:
    before = set(terms(change.before))
    if change.part == "prompt":
        return _much_is_lost(before, set(terms(change.after))) or _gives_away(change, old)
    if not _is_check(change):
        return " " in change.part or not _HOUSEKEEPING.search(change.part)  # a file is "grader path/to/it"
    if _HOUSEKEEPING.search(change.part.partition("): ")[2]) or not change.before:
        return False
    if change.after:
        return _much_is_lost(before, checked_now) or _is_negated(change)
    looked_for = before.intersection(terms(" ".join(old.expected))) or before  # without the format's own keys
    return _much_is_lost(looked_for, checked_now)


def _is_check(change: Difference) -> bool:
    return change.part.startswith(("check ", "expected"))


def _much_is_lost(before: Set[str], after: Set[str]) -> bool:
    lost = len(before - after)
    return lost > 0 and (len(before) <= SHORT_TEXT or 2 * lost >= len(before))


def _is_negated(change: Difference) -> bool:
    return ("not" in terms(change.before)) != ("not" in terms(change.after))


def _gives_away(prompt: Difference, old: Case) -> bool:
    """The prompt gains a figure that the checks want, two of their terms as code, or a third of them."""
    wanted = set(terms(" ".join(old.expected)))
    hints = wanted.intersection(terms(prompt.after)).difference(terms(prompt.before))
    as_code = hints.intersection(terms(" ".join(_CODE.findall(prompt.after))))
    figure = any(hint.isdigit() and len(hint) > 1 for hint in hints)
    return figure or len(as_code) > 1 or 3 * len(hints) > len(wanted)
