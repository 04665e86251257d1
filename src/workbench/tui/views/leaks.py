"""Where a skill quotes a case, beside the case that it quotes."""

from workbench.model.findings import Leak
from workbench.text.safe import excerpt
from workbench.tui.document import Anchor, Blocks, Paragraph, heading, indented
from workbench.tui.spans import Styled
from workbench.tui.views.labels import case_title
from workbench.tui.views.notes import matched_words
from workbench.tui.views.suite import outcomes_of
from workbench.tui.views.topic import Topic

_LONGEST = 600  # characters of a case


def quoted_cases(topic: Topic) -> Blocks:
    version = topic.version
    if version.leaks:
        yield heading("Quoted cases", "a pass there is no longer independent evidence")
    gaps = {case: review for review in topic.gaps_of("leak") for case in review.gap.cases}
    for leak in version.leaks:
        state = []
        if review := gaps.pop(leak.case, None):
            yield Anchor(review.gap.id)
            state = [Styled("  "), topic.gap_state(review)]
        outcomes = outcomes_of(leak.case, version, leak.case in version.failing or None)
        yield indented(Styled(case_title(leak.case), "strong"), *outcomes, *state)
        yield from quotation(leak)


def quotation(leak: Leak) -> Blocks:
    if leak.quoted:
        yield Paragraph(matched_words(excerpt(leak.quoted, _LONGEST), [leak.text]), _lead(leak.part))
    place = Styled(f"  {leak.path}:{leak.line}", "muted")
    yield Paragraph([Styled(leak.text, "added_word"), place], _lead("skill"))


def _lead(label: str) -> list[Styled]:
    return [Styled(f"    {label:<8}", "accent")]
