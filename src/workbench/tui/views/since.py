"""What has changed since a reviewer signed."""

from workbench.model.errors import Unreadable
from workbench.model.review import SinceSigned
from workbench.review.fields import gist_of
from workbench.text.phrases import counted, listed
from workbench.tui.document import Blocks, Paragraph, heading, muted, text
from workbench.tui.spans import Styled
from workbench.tui.views.file_diff import FileDiff
from workbench.tui.views.ledger import RECORD_NAMES
from workbench.tui.views.yardstick import TextOf


def since_signed(since: SinceSigned, text_of: TextOf, side_by_side: bool) -> Blocks:
    signers = listed(list(dict.fromkeys(signed.record.signer for signed in since.records)))
    day = max(signed.record.time for signed in since.records)[:10]
    yield text(Styled(f"It has been edited since {signers} signed it on {day}.", "strong"))
    untouched, touched = (counted(len(gaps), "gap") for gaps in (since.untouched, since.touched))
    yield text(
        Styled(f"{untouched} untouched", "good"),
        Styled(f", {touched} new or changed" * bool(since.touched), "warn"),
        ".",
    )
    for gap in since.touched:
        yield Paragraph([gap.text], [Styled("  new  ", "warn")])
    if since.commit is None:
        yield muted("This clone lacks the commit that was signed, so the edit cannot be shown.")
    for change in since.changes:
        try:
            diff = FileDiff(text_of(change.old), text_of(change.new))
        except Unreadable as reason:
            yield heading(change.path, f"not shown: {reason}")
        else:
            yield heading(change.path, f"{diff.size} since {(since.commit or '')[:7]}")
            yield from diff.whole(side_by_side)
    yield heading("What was signed")
    for signed in since.records:
        record = signed.record
        yield text(Styled(f"{RECORD_NAMES[record.kind]} by {record.signer}: ", "accent"), gist_of(record))
        yield Paragraph([Styled(signed.about.finding, "muted")], ["  "])
