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
from workbench.tui.spans import Mark, Span, marked
from workbench.tui.views.subject import Subject

Tag = Literal["+E", "-E", "-C"]

_FAILURES_SHOWN = 3
_WORD = re.compile(r"\w+")
_KINDS = {"not_for": "new exclusion", "unsupported": "newly unsupported", "precondition": "new precondition"}
_HANDOFFS = {
    "verified": ("verified", "good"),
    "unverified": ("not verified", "warn"),
    "dangling": ("which is gone", "bad"),
}


class Finding(Struct, frozen=True):
    """A clause that the diff points at. Those tagged with a plus lie in the new text."""

    tag: Tag
    clause: Exclusion | Capability
    gaps: Sequence[GapReview] = ()
    added: NewExclusion | None = None

    @property
    def is_new(self) -> bool:
        return self.added is not None


def findings_of(subject: Subject) -> list[Finding]:
    version = subject.version
    gaps: dict[tuple[str, str], list[GapReview]] = {}
    for review in subject.gaps:
        gaps.setdefault((review.gap.kind, review.gap.subject), []).append(review)
    return [
        *(
            Finding("+E", new.clause, gaps.pop(("exclusion", new.clause.text), ()), new)
            for new in version.exclusions_added
        ),
        *(
            Finding("-C", lost, gaps.pop(("capability", lost.text), ()))
            for lost in version.capabilities_removed
        ),
        *(Finding("-E", lifted) for lifted in version.exclusions_removed),
    ]


def notes(subject: Subject, finding: Finding, indent: int, named: bool = False) -> Blocks:
    """`named` repeats the clause, for a line that holds several."""
    name = [Span(f": {finding.clause.text}")] * named
    lead = [Span(" " * indent + "^ ", "muted")]
    states = [span for review in finding.gaps for span in (subject.gap_state(review), Span("  "))]
    yield Paragraph([*states, *_what_it_is(finding), *name], lead)
    failures = finding.added.failures if finding.added else ()
    for failure in failures[:_FAILURES_SHOWN]:
        quote = matched_words(excerpt(failure.input, 160), failure.words)
        yield Paragraph([*failed(failure, subject.version), ': "', *quote, '"'], [" " * (indent + 2)])
    if len(failures) > _FAILURES_SHOWN:
        more = f"and {len(failures) - _FAILURES_SHOWN} more under Evidence"
        yield Paragraph([Span(more, "muted")], [" " * (indent + 2)])


def anchors(gaps: Sequence[GapReview]) -> Blocks:
    yield from (Anchor(review.gap.id) for review in gaps)


def failed(failure: Failure, version: Version) -> list[Span]:
    days = int(abs(version.time - failure.first_failed) // 86400)
    order = "after" if failure.anticipated else "before"
    when = f"{counted(days, 'day')} {order}" if days else f"just {order}"
    when = "with" if failure.first_failed == version.time else when
    return [
        Span("case "),
        Span(failure.case, "strong"),
        Span(f" failed {when} this edit", "" if failure.anticipated else "bad"),
    ]


def matched_words(text: str, words: Sequence[str]) -> list[Span]:
    wanted = {part.casefold() for word in words for part in _WORD.findall(word)}
    marks = (Mark(*word.span(), "match") for word in _WORD.finditer(text) if word[0].casefold() in wanted)
    return marked(text, marks)


def _what_it_is(finding: Finding) -> list[Span]:
    new = finding.added
    if new is None:
        return [Span("capability removed" if finding.tag == "-C" else "exclusion removed", "muted")]
    spans = [Span(_KINDS[new.clause.kind], "muted")]
    if new.handoff and new.handoff_state:
        spans += [Span(f", handed to {new.handoff}, ", "muted"), Span(*_HANDOFFS[new.handoff_state])]
    return spans
