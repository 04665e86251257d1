"""What stands beneath a clause in the diff: its gap, its hand-off and the cases that fall under it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from workbench.model.findings import Covered, Failure, NewExclusion, Version
from workbench.model.review import GapReview
from workbench.model.scope import Capability, Exclusion
from workbench.text.phrases import counted
from workbench.text.safe import excerpt
from workbench.tui.document import Anchor, Blocks, Paragraph
from workbench.tui.spans import Mark, Part, Styled, marked
from workbench.tui.views.topic import Topic

Tag = Literal["+E", "-E", "-C"]

_CASES_SHOWN = 3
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

    topic: Topic
    tag: Tag
    clause: Exclusion | Capability
    gaps: Sequence[GapReview] = ()
    added: NewExclusion | None = None

    @property
    def is_new(self) -> bool:
        return self.added is not None


def changed_clauses(topic: Topic) -> list[ChangedClause]:
    version = topic.version
    gaps: dict[tuple[str, str], list[GapReview]] = {}
    for review in topic.gaps:
        gaps.setdefault((review.gap.kind, review.gap.subject), []).append(review)
    return [
        *(
            ChangedClause(topic, "+E", new.clause, gaps.pop(("exclusion", new.clause.text), ()), new)
            for new in version.exclusions_added
        ),
        *(
            ChangedClause(topic, "-C", lost, gaps.pop(("capability", lost.text), ()))
            for lost in version.capabilities_removed
        ),
        *(ChangedClause(topic, "-E", lifted) for lifted in version.exclusions_removed),
    ]


def notes(changed: ChangedClause, indent: int, named: bool = False) -> Blocks:
    """`named` repeats the clause, for a line that holds several."""
    topic = changed.topic
    name = [Styled(f": {changed.clause.text}")] * named
    lead = [Styled(" " * indent + "^ ", "muted")]
    states = [span for review in changed.gaps for span in (topic.gap_state(review), Styled("  "))]
    yield Paragraph([*states, *_what_it_is(changed), *name], lead)
    under = list(_cases_under(changed.added, topic.version)) if changed.added else []
    for parts in under[:_CASES_SHOWN]:
        yield Paragraph(parts, [" " * (indent + 2)])
    if len(under) > _CASES_SHOWN:
        more = f"and {len(under) - _CASES_SHOWN} more under Evidence"
        yield Paragraph([Styled(more, "muted")], [" " * (indent + 2)])


def _cases_under(new: NewExclusion, version: Version) -> Iterator[list[Part]]:
    def quoted(case: Failure | Covered) -> list[Part]:
        return [': "', *matched_words(excerpt(case.input, 160), case.words), '"']

    yield from ([*failed(failure, version), *quoted(failure)] for failure in new.failures)
    yield from ([*covered(case), *quoted(case)] for case in new.covered)
    for rank, failure in enumerate(new.near_misses, 1):
        yield [*near_miss(rank, failure), *quoted(failure)]


def covered(case: Covered) -> list[Styled]:
    state = Styled(" passes", "good") if case.passed else Styled(" has not been run", "muted")
    return [Styled("case "), Styled(case.case, "strong"), state, Styled(", and falls under it")]


def near_miss(rank: int, failure: Failure) -> list[Styled]:
    return [Styled(f"near miss {rank}: ", "accent"), Styled("failing case "), Styled(failure.case, "strong")]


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


def _what_it_is(changed: ChangedClause) -> list[Styled]:
    new = changed.added
    if new is None:
        return [Styled("capability removed" if changed.tag == "-C" else "exclusion removed", "muted")]
    spans = [Styled(_KINDS[new.clause.kind], "muted")]
    spans += [Styled(" of what the skill claimed", "warn")] * (new.claimed and new.clause.kind == "not_for")
    if new.handoff and new.handoff_state:
        spans += [Styled(f", handed to {new.handoff}, ", "muted"), Styled(*_HANDOFFS[new.handoff_state])]
    return spans
