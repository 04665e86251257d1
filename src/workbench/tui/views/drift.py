"""A drift violation in its context, and the patch that mends it."""

from collections.abc import Iterator

from workbench.model.drift import Repair, Violation
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, Paragraph, field, heading, muted, text
from workbench.tui.spans import Mark, Styled, marked

_PATCH_ROLES = {"+++": "strong", "---": "strong", "@@": "muted", "+": "added", "-": "removed"}


def in_context(violation: Violation, repair: Repair) -> Blocks:
    yield text(Styled(violation.sentence, "strong"))
    yield muted(f"{violation.path}:{violation.line}")
    yield BLANK
    patched = violation.id in repair.patched and violation.replacement is not None
    for number, words, mark in _lines(violation, violation.span.text):
        if mark is None:
            yield Paragraph([Styled(words, "muted")], [Styled(f"{number:>4}    ", "muted")])
        else:
            yield _changed(
                number,
                words,
                mark._replace(role="removed_word" if patched else "exclusion"),
                "-" if patched else "!",
            )
            for new_number, new_words, new_mark in (
                _lines(violation, violation.replacement or "") if patched else ()
            ):
                if new_mark and new_number == number:
                    yield _changed(number, new_words, new_mark._replace(role="added_word"), "+")
    yield BLANK
    yield field("Evidence", violation.evidence or "none given")
    yield field("Change", violation.type.replace("_", " "), Styled(f"  {violation.id}", "muted"))
    for request in repair.requests:
        if request.violation == violation.id:
            yield heading("Needs a person to repair it")
            yield field("Assumes", request.assumption)
            yield field("Because", request.reason)


def patch(repair: Repair) -> Blocks:
    if not repair.patch:
        yield text("No literal swap mends any of these, so there is no patch.")
        return
    yield text(
        Styled(
            f"This patch mends {counted(len(repair.patched), 'violation')}. Nothing has been written.",
            "strong",
        )
    )
    yield text(Styled("To apply it: ", "muted"), "workbench drift --patch | git apply")
    yield BLANK
    for words in repair.preview.removesuffix("\n").split("\n"):
        role = next((role for start, role in _PATCH_ROLES.items() if words.startswith(start)), "muted")
        yield text(Styled(words, role))


def _lines(violation: Violation, middle: str) -> Iterator[tuple[int, str, Mark | None]]:
    """Each line around the span with its number, and where `middle` lies in it, if it does."""
    span = violation.span
    start, end = len(span.before), len(span.before) + len(middle)
    lines = (span.before + middle + span.after).removesuffix("\n").split("\n")
    for number, words in enumerate(lines, span.first_line):
        yield number, words, Mark(start, end, "") if start <= len(words) and end >= 0 else None
        start, end = start - len(words) - 1, end - len(words) - 1


def _changed(number: int, words: str, mark: Mark, sign: str) -> Paragraph:
    role = {"+": "added", "-": "removed"}.get(sign, "")
    return Paragraph(
        marked(words, [mark], role), [Styled(f"{number:>4} ", "muted"), Styled(f"{sign}  ", "strong")], role
    )
