"""What changed in all that decides one case's verdict."""

from collections.abc import Callable

from workbench.evals.yardstick import differences
from workbench.model.errors import Unreadable
from workbench.model.evals import Case, Difference, SuiteChange
from workbench.text.diffing import word_diff
from workbench.text.phrases import listed
from workbench.text.safe import excerpt
from workbench.tui.document import Blocks, Paragraph, indented, row
from workbench.tui.spans import Styled
from workbench.tui.views.file_diff import FileDiff

TextOf = Callable[[str | None], str]  # of a blob

_INDENT = 4
_UNCHANGED = 200  # characters shown of a part that is only there to be recognised
_CONTEXT = 60  # characters kept on each side of a change
_PARTS = 4  # that are shown of a case that came or went whole
_IN_ONE_ROW = 24  # characters of a value such as a threshold


def asked(change: SuiteChange) -> Blocks:
    """Only the start of its prompt."""
    if (case := change.after or change.before) and case.input:
        yield row(" " * _INDENT, Styled(excerpt(case.input, _UNCHANGED), "muted"))


def changed(change: SuiteChange, text_of: TextOf, files_shown: set[str]) -> Blocks:
    """The parts that make it this kind of change. A file that many cases share is shown once."""
    found = [each for each in differences(change.before, change.after) if each.effect == change.change]
    if not any(each.part == "prompt" for each in found):
        yield from asked(change)
    if change.change in ("added", "deleted"):
        for each in found[:_PARTS]:
            yield _named(each.part, Styled(excerpt(each.before or each.after, _UNCHANGED), "muted"))
        if rest := found[_PARTS:]:
            yield indented(Styled(f"and {listed([each.part for each in rest])}", "muted"), by=_INDENT)
        return
    for each in found:
        blobs = _blob(change.before, each), _blob(change.after, each)
        if any(blobs):
            yield from _file(each.part, *blobs, text_of, files_shown)
        else:
            yield from _value(each)


def _named(part: str, *parts: Styled) -> Paragraph:
    return indented(Styled(f"{part}  ", "accent"), *parts, by=_INDENT)


def _blob(case: Case | None, difference: Difference) -> str | None:
    files = (each for each in (case.materials if case else ()) if each.role != "selection")
    return next((each.blob for each in files if difference.part == f"{each.role} {each.path}"), None)


def _file(part: str, old: str | None, new: str | None, text_of: TextOf, shown: set[str]) -> Blocks:
    fate = "changed" if old and new else "added" if new else "removed"
    yield _named(part, Styled(f"{fate}{', as above' * (part in shown)}", "muted"))
    if old and new and part not in shown:
        shown.add(part)
        try:
            yield from FileDiff(text_of(old), text_of(new)).whole(side_by_side=False)
        except Unreadable as reason:
            yield indented(Styled(f"Not shown: {reason}", "muted"), by=_INDENT + 2)


def _ends(unchanged: str) -> str:
    """A long stretch that both sides share would push the change off the screen."""
    if len(unchanged) <= _UNCHANGED:
        return unchanged
    start, end = unchanged[:_CONTEXT].rpartition(" ")[0], unchanged[-_CONTEXT:].partition(" ")[2]
    return f"{start} … {end}"


def _value(difference: Difference) -> Blocks:
    before, after = difference.before, difference.after
    if difference.part == "prompt":  # prose, whose line breaks say nothing
        before, after = " ".join(before.split()), " ".join(after.split())
    if before and after and max(len(before), len(after)) <= _IN_ONE_ROW:
        yield _named(
            difference.part, Styled(before, "removed_word"), Styled(" → "), Styled(after, "added_word")
        )
        return
    yield _named(difference.part)
    pieces = word_diff(before, after) if before and after else []
    for own, sign, whole in (("removed", "- ", before), ("added", "+ ", after)):
        kept = [piece for piece in pieces if piece.change in (own, "same")]
        spans = [Styled(piece.text, f"{own} {own}_word" if piece.change == own else own) for piece in kept]
        spans = [span if span.role != own else span._replace(text=_ends(span.text)) for span in spans]
        if whole:
            yield Paragraph(spans or [Styled(whole, own)], [" " * _INDENT + sign], own)
