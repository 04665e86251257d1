"""What a version did to each case, as lines that `show` and Markdown can both print."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from workbench.evals.yardstick import differences
from workbench.model.evals import Difference, Outcome, SuiteChange
from workbench.model.findings import Version
from workbench.text.diffing import Piece, word_diff
from workbench.text.phrases import counted
from workbench.text.safe import excerpt, markdown_text, one_line

CONTEXT = 60  # characters kept on each side of an edit within a long text
LONGEST_PIECE = 400

_PLAIN_MARKS = {"removed": ("[-", "-]"), "added": ("{+", "+}")}
_MARKDOWN_MARKS = {"removed": ("<del>", "</del>"), "added": ("<ins>", "</ins>")}


class CaseDiff(NamedTuple):
    case: str
    heading: str  # what was done to it, where, and how it did before and after
    parts: list[Difference]


def case_diffs(version: Version) -> Iterator[CaseDiff]:
    """One for each case that was changed, failing cases first."""
    before, after = (
        {each.case: each for each in side} for side in (version.prior_outcomes, version.outcomes)
    )
    changed = [change for change in version.suite_changes if change.change != "added"]
    changed.sort(key=lambda change: not change.was_failing)
    for (case, path), group in groupby(changed, key=lambda change: (change.case, change.path)):
        changes = list(group)
        old, new = changes[0].before, changes[0].after
        outcomes = _outcomes(changes[0], before.get(old.id if old else case), after.get(case))
        kinds = " and ".join(change.change for change in changes)
        parts = list(differences(old, new)) if changes[0].change != "unrun" else []
        yield CaseDiff(case, f"Case {case} {kinds} ({path}).{outcomes}", parts)


def plain_line(part: Difference) -> str:
    """In the marks of `git diff --word-diff`."""
    marked = (one_line(text).join(_PLAIN_MARKS.get(kind, ("", ""))) for kind, text in _pieces(part))
    return f"{one_line(part.part)}: {' '.join(marked)}"


def markdown_line(part: Difference) -> str:
    marked = (markdown_text(text).join(_MARKDOWN_MARKS.get(kind, ("", ""))) for kind, text in _pieces(part))
    return f"{markdown_text(part.part)}: {' '.join(marked)}"


def _outcomes(change: SuiteChange, before: Outcome | None, after: Outcome | None) -> str:
    sides = [f" {when}: {_outcome(each)}." for when, each in (("Before", before), ("Now", after)) if each]
    hidden = change.was_failing and not (before and before.passed is False)
    return "".join(sides) + " It was failing." * bool(hidden)


def _outcome(outcome: Outcome) -> str:
    if outcome.passed is None:
        return counted(outcome.errors, "error")
    trials = counted(outcome.passes + outcome.fails, "trial")
    return f"{'pass' if outcome.passed else 'fail'}, {outcome.passes} of {trials}"


def _pieces(part: Difference) -> Iterator[tuple[str, str]]:
    pieces: Sequence[Piece] = word_diff(part.before, part.after)
    for index, piece in enumerate(pieces):
        text = " ".join(piece.text.split())
        if piece.change not in _PLAIN_MARKS and len(text) > 2 * CONTEXT:
            head, tail = text[:CONTEXT] * (index > 0), text[-CONTEXT:] * (index < len(pieces) - 1)
            text = f"{head}…{tail}"
        if text:
            yield piece.change, excerpt(text, LONGEST_PIECE)
