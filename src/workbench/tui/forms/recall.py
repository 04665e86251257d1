"""Texts that were written before, to write again."""

from collections.abc import Sequence

from workbench.tui.session import Session

_MOST = 200


def recalled(session: Session, field: str, unsigned: Sequence[str]) -> dict[str, str]:
    """Each text with who wrote it, newest first: unsigned notes, the reviewer's own, then others'."""
    state = session.findings.review
    records = [
        entry.record for entry in reversed(state.entries if state else ()) if entry.record and entry.sound
    ]
    records.sort(key=lambda record: record.signer != session.reviewer)
    found = {note: "not yet signed" for note in unsigned if note and field == "note"}
    desk = session.findings.desk
    for draft in desk.stranded_drafts() if desk else ():
        if text := draft.fields.get(field):
            found.setdefault(text, "an earlier release's draft")
    for record in records:
        if len(found) < _MOST and (text := record.fields.get(field)) and record.about:
            found.setdefault(text, f"{record.signer} {record.time[5:10]}")
    return found
