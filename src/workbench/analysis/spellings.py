"""Patterns that accept more, and still want every word that they did.

When a command is renamed, its checks come to take both names for a while. That gives nothing up.
"""

import re

from workbench.evals.yardstick import differences
from workbench.model.evals import Case
from workbench.text.words import terms

_EITHER = re.compile(r"\((?:\?:)?((?:[\w\\$ -]|(?<=\\s)\+)+)\|((?:[\w\\$ -]|(?<=\\s)\+)+)\)")
_OPTIONAL_WORD = re.compile(r"\((?:\?:)?[\w-]+(?:\\s\+|[ -])\)\?")
_SPACE = re.compile(r"\\s\+?| ")


def only_gains_a_spelling(old: Case, new: Case, or_a_synonym: bool) -> bool:
    """Whether all its loosening is like `run` to `(tool )?run`, or `job list` to `(job list|list-jobs)`.

    With `or_a_synonym`, a second word for one will do too, as in `(new|init)`.
    """
    return all(
        _without_alternatives(each.after, each.before, or_a_synonym) == each.before
        for each in differences(old, new)
        if each.effect == "loosened"
    )


def _without_alternatives(pattern: str, earlier: str, or_a_synonym: bool) -> str:
    def original(either: re.Match[str]) -> str:
        one, other = (_SPACE.sub(" ", choice).lower() for choice in either.groups())
        is_spelling = one == other or set(terms(one)) == set(terms(other)) != set()
        if either[0] in earlier or not (is_spelling or (or_a_synonym and " " not in one + other)):
            return either[0]
        known = (it for it in either.groups() if re.search(rf"(?<![a-z]){re.escape(it)}(?![a-z])", earlier))
        return next(known, either[0])

    required = _OPTIONAL_WORD.sub(lambda optional: optional[0] * (optional[0] in earlier), pattern)
    return _EITHER.sub(original, required)
