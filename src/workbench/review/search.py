"""Describing and searching ledger entries."""

from collections.abc import Iterable

from workbench.model.review import LedgerEntry
from workbench.review.fields import gist_of


def marks(entry: LedgerEntry) -> list[str]:
    """Whatever sets an entry apart from a good, committed record that is in force."""
    flags = {
        entry.signature.replace("_", " "): entry.signature != "good",
        "incomplete": entry.signature in ("good", "vouched") and not entry.sound,
        "revoked": entry.revoked_by is not None,
        "stale": entry.stale,
        "against policy": bool(entry.breach),
        "uncommitted": not entry.committed,
    }
    return [mark for mark, applies in flags.items() if applies]


def gist(entry: LedgerEntry) -> str:
    """The first thing that the signer wrote, or else what is wrong with the file."""
    return gist_of(entry.record) if entry.record else entry.problem


def search(entries: Iterable[LedgerEntry], query: str) -> list[LedgerEntry]:
    """The entries that hold every word of the query, in their text, names, ids or marks."""
    words = query.casefold().split()
    return [entry for entry in entries if all(map(_text(entry).__contains__, words))]


def _text(entry: LedgerEntry) -> str:
    parts = [entry.id, entry.problem, entry.fingerprint, *marks(entry)]
    if record := entry.record:
        parts += [record.kind, record.signer, record.time, record.target or "", *record.fields.values()]
        parts += [case.id for case in record.cases]
        if about := record.about:
            parts += [about.skill, about.path, about.level, about.finding, about.alert, about.gap or ""]
    return "\n".join(parts).casefold()
