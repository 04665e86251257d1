"""What stands beneath a clause in the diff: its gap, its hand-off and its matching failures."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from workbench.model.findings import Failure, NewExclusion, Version
from workbench.model.review import GapReview
from workbench.model.scope import Capability, Exclusion
from workbench.text.phrases import counted
from workbench.text.safe import excerpt
from workbench.tui.document import Anchor, Blocks, Paragraph
from workbench.tui.spans import Mark, Styled, marked
from workbench.tui.views.topic import Topic

Tag = Literal["+E", "-E", "-C"]

_FAILURES_SHOWN = 3
_WORD = re.compile(r"\w+")
_KINDS = {
    "not_for": "new exclusion",
    "unsupported": "newly unsupported",
    "precondition": "new precondition",
    "hidden": "newly hidden from the model",
}
_HANDOFFS = {
    "verified": ("verified", "good"),
    "unverified": ("not verified", "warn"),
    "dangling": ("which is gone", "bad"),
}


class ChangedClause(Struct, frozen=True):
    """A clause that the diff points at. Those tagged with a plus lie in the new text."""

    tag: Tag
    clause: Exclusion | Capability
    gaps: Sequence[GapReview] = ()
    added: NewExclusion | None = None

    @property
    def is_new(self) -> bool:
        return self.added is not None


def findings_of(topic: Topic) -> list[ChangedClause]:
    version = topic.version
    gaps: dict[tuple[str, str], list[GapReview]] = {}
    for review in topic.gaps:
        gaps.setdefault((review.gap.kind, review.gap.subject), []).append(review)
    return [
        *(
            ChangedClause("+E", new.clause, gaps.pop(("exclusion", new.clause.text), ()), new)
            for new in version.exclusions_added
        ),
        *(
            ChangedClause("-C", lost, gaps.pop(("capability", lost.text), ()))
            for lost in version.capabilities_removed
        ),
        *(ChangedClause("-E", lifted) for lifted in version.exclusions_removed),
    ]


def notes(topic: Topic, finding: ChangedClause, indent: int, named: bool = False) -> Blocks:
    """`named` repeats the clause, for a line that holds several."""
    name = [Styled(f": {finding.clause.text}")] * named
    lead = [Styled(" " * indent + "^ ", "muted")]
    states = [span for review in finding.gaps for span in (topic.gap_state(review), Styled("  "))]
    yield Paragraph([*states, *_what_it_is(finding), *name], lead)
    failures = finding.added.failures if finding.added else ()
    for failure in failures[:_FAILURES_SHOWN]:
        quote = matched_words(excerpt(failure.input, 160), failure.words)
        yield Paragraph([*failed(failure, topic.version), ': "', *quote, '"'], [" " * (indent + 2)])
    if len(failures) > _FAILURES_SHOWN:
        more = f"and {len(failures) - _FAILURES_SHOWN} more under Evidence"
        yield Paragraph([Styled(more, "muted")], [" " * (indent + 2)])


def anchors(gaps: Sequence[GapReview]) -> Blocks:
    yield from (Anchor(review.gap.id) for review in gaps)


def failed(failure: Failure, version: Version) -> list[Styled]:
    days = int(abs(version.time - failure.first_failed) // 86400)
    order = "after" if failure.anticipated else "before"
    when = f"{counted(days, 'day')} {order}" if days else f"just {order}"
    when = "with" if failure.first_failed == version.time else when
    return [
        Styled("case "),
        Styled(failure.case, "strong"),
        Styled(f" failed {when} this edit", "" if failure.anticipated else "bad"),
    ]


def matched_words(text: str, words: Sequence[str]) -> list[Styled]:
    wanted = {part.casefold() for word in words for part in _WORD.findall(word)}
    marks = (Mark(*word.span(), "match") for word in _WORD.finditer(text) if word[0].casefold() in wanted)
    return marked(text, marks)


def _what_it_is(finding: ChangedClause) -> list[Styled]:
    new = finding.added
    if new is None:
        return [Styled("capability removed" if finding.tag == "-C" else "exclusion removed", "muted")]
    spans = [Styled(_KINDS[new.clause.kind], "muted")]
    if new.handoff and new.handoff_state:
        spans += [Styled(f", handed to {new.handoff}, ", "muted"), Styled(*_HANDOFFS[new.handoff_state])]
    return spans
