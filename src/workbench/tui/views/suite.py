"""The diff of a skill's eval suite."""

from collections import Counter
from collections.abc import Sequence

from workbench.model.evals import SuiteChange, SuiteChangeKind
from workbench.model.findings import Version
from workbench.model.review import GapReview
from workbench.text.phrases import counted
from workbench.tui.document import Anchor, Blocks, Drawing, Paragraph, heading, indented
from workbench.tui.spans import Styled
from workbench.tui.views import yardstick
from workbench.tui.views.labels import case_title
from workbench.tui.views.topic import Topic

_SIGNS: dict[SuiteChangeKind, tuple[str, str]] = {
    "deleted": ("-", "bad"),
    "skipped": ("-", "bad"),
    "unrun": ("-", "bad"),
    "flipped": ("~", "warn"),
    "loosened": ("~", "warn"),
    "reworded": ("~", "warn"),
    "altered": ("~", "warn"),
    "tightened": ("~", "good"),
    "moved": (">", "muted"),
    "restored": ("+", "good"),
    "added": ("+", "good"),
}
_ITEMISED = ("flipped", "loosened", "altered", "tightened")  # their diff says all that their detail does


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


def changes(topic: Topic, text_of: yardstick.TextOf) -> Blocks:
    version = topic.version
    if not version.suite_changes:
        return
    gaps, kinds = gaps_by_change(topic), list(_SIGNS)
    position = {review.gap.id: at for at, review in enumerate(topic.gaps)}

    def order(change: SuiteChange) -> tuple[int, int]:
        review = gaps.get((change.case, change.change))
        return position[review.gap.id] if review else len(position), kinds.index(change.change)

    yield title(version)
    last, files_shown = None, set[str]()
    for change in sorted(version.suite_changes, key=order):
        review = gaps.get((change.case, change.change))
        alone = review is not None and len(review.gap.cases) == 1
        if review and review is not last:
            yield Anchor(review.gap.id)
            if not alone:
                yield indented(topic.gap_state(review), f"  {len(review.gap.cases)} cases {change.change}:")
        last = review
        yield headline(change, version, [Styled("  "), topic.gap_state(review)] if review and alone else [])
        if change.change in ("added", "moved") or (change.change == "deleted" and not alone):
            yield from yardstick.asked(change)
        else:
            yield from yardstick.changed(change, text_of, files_shown)


def headline(change: SuiteChange, version: Version, state: Sequence[Styled] = ()) -> Paragraph:
    sign, role = _SIGNS[change.change]
    parts = [Styled(f"{change.change:<10}", role), Styled(case_title(change.case), "strong")]
    parts += outcomes_of(change.case, version, change.was_failing)
    parts += [Styled(f"  {change.detail}", "muted")] * bool(change.detail and change.change not in _ITEMISED)
    return Paragraph([*parts, *state], [Styled(f"  {sign} ", role)])


def outcomes_of(case: str, version: Version, was_failing: bool | None) -> list[Styled]:
    """For example "was failing, now passes 3/3"."""
    spans = []
    if was_failing is not None:
        spans.append(Styled("  was failing", "bad") if was_failing else Styled("  was passing", "muted"))
    for now in version.outcomes:
        if now.case == case and now.passed is not None:
            verdict = f"now {'passes' if now.passed else 'fails'} ({now.passes}/{now.passes + now.fails})"
            spans += [
                Styled(", " if spans else "  ", "muted"),
                Styled(verdict, "good" if now.passed else "bad"),
            ]
    return spans
