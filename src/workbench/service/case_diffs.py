"""What a version did to each case, as lines that `show` and Markdown can both print."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from workbench.evals.yardstick import differences
from workbench.model.evals import Difference, Outcome, SuiteChange
from workbench.model.findings import Version
from workbench.text.diffing import Piece, word_diff
from workbench.text.phrases import counted
from workbench.text.safe import markdown_text, one_line

CONTEXT = 60  # characters kept on each side of an edit within a long text
LONGEST_PIECE = 400
SHORT_VALUE = 12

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
    return _line(part, one_line, _PLAIN_MARKS)


def markdown_line(part: Difference) -> str:
    return _line(part, markdown_text, _MARKDOWN_MARKS)


def _line(part: Difference, safe: Callable[[str], str], marks: Mapping[str, tuple[str, str]]) -> str:
    line = f"{safe(part.part)}: "
    for piece in _pieces(part):
        before, after = (" " * edge.isspace() for edge in (piece.text[0], piece.text[-1]))
        text = safe(piece.text)
        line += before + text.join(marks.get(piece.change, ("", ""))) + after if text else " "
    return " ".join(line.split())


def _outcomes(change: SuiteChange, before: Outcome | None, after: Outcome | None) -> str:
    sides = [f" {when}: {_outcome(each)}." for when, each in (("Before", before), ("Now", after)) if each]
    hidden = change.was_failing and not (before and before.passed is False)
    return "".join(sides) + " It was failing." * bool(hidden)


def _outcome(outcome: Outcome) -> str:
    if outcome.passed is None:
        return counted(outcome.errors, "error")
    trials = counted(outcome.passes + outcome.fails, "trial")
    return f"{'pass' if outcome.passed else 'fail'}, {outcome.passes} of {trials}"


def _pieces(part: Difference) -> Iterator[Piece]:
    """A short value is replaced whole: "0.8" to "0.2" reads better than "8" to "2"."""
    pieces = word_diff(part.before, part.after)
    if max(len(part.before), len(part.after)) <= SHORT_VALUE:
        pieces = [Piece("removed", part.before), Piece("added", part.after)]
    for index, piece in enumerate(pieces):
        text = piece.text
        if piece.change not in _PLAIN_MARKS and len(text) > 2 * CONTEXT:
            text = f"{text[:CONTEXT] * (index > 0)}…{text[-CONTEXT:] * (index < len(pieces) - 1)}"
        if text:
            yield Piece(piece.change, text if len(text) <= LONGEST_PIECE else f"{text[:LONGEST_PIECE]}…")
