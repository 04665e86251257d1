"""The diff of a skill's eval suite."""

from collections import Counter

from workbench.model.evals import SuiteChange, SuiteChangeKind
from workbench.model.findings import Version
from workbench.model.review import GapReview
from workbench.text.diffing import word_diff
from workbench.text.phrases import counted
from workbench.text.safe import excerpt, one_line
from workbench.tui.document import Anchor, Blocks, Drawing, Paragraph, heading, indented, row
from workbench.tui.spans import Styled
from workbench.tui.views.topic import Topic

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


def gaps_by_change(topic: Topic) -> dict[tuple[str, str], GapReview]:
    """The gap that covers each change, by case and kind. One gap may cover many cases."""
    changed = {(change.case, change.change) for change in topic.version.suite_changes}
    covered = (
        ((case, review.gap.subject.rpartition(" ")[2]), review)  # a subject ends with the kind of change
        for review in topic.gaps
        if review.gap.kind == "suite"
        for case in review.gap.cases
    )
    return {key: review for key, review in covered if key in changed}


def title(version: Version, remark: str = "") -> Drawing:
    counts = Counter(change.change for change in version.suite_changes)
    kinds = ", ".join(f"{counts[kind]} {kind}" for kind in _SIGNS if kind in counts)
    return heading("Eval suite", f"{kinds}; {remark or counted(version.case_count, 'case') + ' now'}")


def changes(topic: Topic) -> Blocks:
    version = topic.version
    if not version.suite_changes:
        return
    gaps, kinds = gaps_by_change(topic), list(_SIGNS)
    position = {review.gap.id: at for at, review in enumerate(topic.gaps)}

    def order(change: SuiteChange) -> tuple[int, int]:
        review = gaps.get((change.case, change.change))
        return position[review.gap.id] if review else len(position), kinds.index(change.change)

    yield title(version)
    last = None
    for change in sorted(version.suite_changes, key=order):
        review = gaps.get((change.case, change.change))
        alone = review is not None and len(review.gap.cases) == 1
        if review and review is not last:
            yield Anchor(review.gap.id)
            if not alone:
                yield indented(topic.gap_state(review), f"  {len(review.gap.cases)} cases {change.change}:")
        last = review
        yield _change(change, [Styled("  "), topic.gap_state(review)] if review and alone else [])
        yield from prompt(change, briefly=not alone)


def _change(change: SuiteChange, state: list[Styled]) -> Paragraph:
    sign, role = _SIGNS[change.change]
    parts = [Styled(f"{change.change:<9}", role), Styled(change.case, "strong")]
    parts += [Styled("  was failing", "bad")] * bool(change.was_failing)
    parts += [Styled(f"  {change.detail}", "muted")] * bool(change.detail)
    return Paragraph([*parts, *state], [Styled(f"  {sign} ", role)])


def prompt(change: SuiteChange, briefly: bool) -> Blocks:
    before, after = change.before, change.after
    if before and after and one_line(before.input) != one_line(after.input):
        pieces = word_diff(one_line(before.input), one_line(after.input))
        for own, sign in (("removed", "- "), ("added", "+ ")):
            kept = [piece for piece in pieces if piece.change in (own, "same")]
            spans = [
                Styled(piece.text, f"{own} {own}_word" if piece.change == own else own) for piece in kept
            ]
            yield Paragraph(spans, [" " * _INDENT + sign], own)
    elif (case := after or before) and case.input:
        asked = Styled(excerpt(case.input, _PROMPT), "muted")
        yield row(" " * _INDENT, asked) if briefly else indented(asked, by=_INDENT)
