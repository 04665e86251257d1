"""The diff of a skill's eval suite."""

from collections import Counter

from workbench.model.evals import SuiteChange, SuiteChangeKind
from workbench.model.findings import Version
from workbench.model.review import GapReview
from workbench.text.diffing import word_diff
from workbench.text.phrases import counted
from workbench.text.safe import excerpt, one_line
from workbench.tui.document import Blocks, Drawing, Paragraph, heading, indented, row
from workbench.tui.spans import Span
from workbench.tui.views.notes import anchors
from workbench.tui.views.subject import Subject

_SIGNS: dict[SuiteChangeKind, tuple[str, str]] = {
    "deleted": ("-", "bad"),
    "skipped": ("-", "bad"),
    "unrun": ("-", "bad"),
    "flipped": ("~", "warn"),
    "loosened": ("~", "warn"),
    "reworded": ("~", "warn"),
    "moved": (">", "muted"),
    "restored": ("+", "good"),
    "added": ("+", "good"),
}
_INDENT = 4
_PROMPT = 200  # characters of an unchanged prompt; a reworded one is shown whole


def gaps_by_case(subject: Subject) -> dict[str, list[GapReview]]:
    """Each gap of the suite, under the first changed case that it names."""
    changed = {change.case for change in subject.version.suite_changes}
    found: dict[str, list[GapReview]] = {}
    for review in subject.gaps:
        named = [case for case in (*review.gap.cases, review.gap.subject) if case in changed]
        if review.gap.kind == "suite" and named:
            found.setdefault(named[0], []).append(review)
    return found


def title(version: Version, remark: str = "") -> Drawing:
    counts = Counter(change.change for change in version.suite_changes)
    kinds = ", ".join(f"{counts[kind]} {kind}" for kind in _SIGNS if kind in counts)
    return heading("Eval suite", f"{kinds}; {remark or counted(version.case_count, 'case') + ' now'}")


def changes(subject: Subject) -> Blocks:
    version = subject.version
    if not version.suite_changes:
        return
    gaps, order = gaps_by_case(subject), list(_SIGNS)
    yield title(version)
    for change in sorted(
        version.suite_changes, key=lambda each: (each.case not in gaps, order.index(each.change))
    ):
        own = gaps.pop(change.case, [])
        yield from anchors(own)
        sign, role = _SIGNS[change.change]
        parts = [Span(f"{change.change:<9}", role), Span(change.case, "strong")]
        parts += [Span("  was failing", "bad")] * bool(change.was_failing)
        parts += [Span(f"  {change.detail}", "muted")] * bool(change.detail)
        parts += [span for review in own for span in (Span("  "), subject.gap_state(review))]
        yield Paragraph(parts, [Span(f"  {sign} ", role)])
        yield from _prompt(change, briefly=not own)


def _prompt(change: SuiteChange, briefly: bool) -> Blocks:
    before, after = change.before, change.after
    if before and after and one_line(before.input) != one_line(after.input):
        pieces = word_diff(one_line(before.input), one_line(after.input))
        for own, sign in (("removed", "- "), ("added", "+ ")):
            kept = [piece for piece in pieces if piece.change in (own, "same")]
            spans = [Span(piece.text, f"{own} {own}_word" if piece.change == own else own) for piece in kept]
            yield Paragraph(spans, [" " * _INDENT + sign], own)
    elif (case := after or before) and case.input:
        prompt = Span(excerpt(case.input, _PROMPT), "muted")
        yield row(" " * _INDENT, prompt) if briefly else indented(prompt, by=_INDENT)
