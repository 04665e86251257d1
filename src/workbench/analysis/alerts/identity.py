"""Alert and gap ids, which name a finding on the screen and in commands.

They digest content and never commits or times, so they are equal in every view and survive a rebase.
Signed records do not depend on them (see `review.binding`), so a reader is free to change them.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from workbench.model.evals import Source
from workbench.model.findings import Alert, Evidence, Gap, GapKind, Level, Place, Version


class Recurrences:
    """Tells an edit from the same edit made again after a revert. Give it one skill's versions, in order."""

    def __init__(self) -> None:
        self._arrivals: Counter[str] = Counter()
        self._edits_v1: set[tuple[str, str]] = set()

    def mark(self, version: Version) -> Version:
        edit = version.previous_content_v1 or version.previous_content, version.content_v1 or version.content
        stood, repeats = self._arrivals[version.content], edit in self._edits_v1
        self._arrivals[version.content] += version.content != version.previous_content
        if edit[0] != edit[1]:
            self._edits_v1.add(edit)
        return replace(version, stood=stood, repeats_v1=repeats) if stood or repeats else version


def gap(
    version: Version,
    kind: GapKind,
    subject: str,
    text: str,
    source: Source | None = None,
    cases: Sequence[str] = (),
    finding: Iterable[str] | None = None,
    *,
    place: Place | None = None,
    shared: str = "",
) -> Gap:
    """The id changes with `finding`, which by default is the cases."""
    facts = tuple(sorted(cases if finding is None else finding))
    id = _id_in(version, kind, subject, facts)
    return Gap(id, kind, subject, text, source, tuple(cases), place, shared, finding=facts)


def alert(
    version: Version,
    level: Level,
    summary: str,
    gaps: Iterable[Gap],
    *,
    has_results: bool = False,
    quote: str = "",
    undone: bool = False,
    handed_off: bool = False,
    advisory: bool = False,
    why: str = "",
) -> Alert:
    distinct = {gap.id: gap for gap in gaps}
    evidence: Evidence = "results" if has_results else "message" if quote else "none"
    id = _id_in(version, level, sorted(distinct))
    return Alert(
        id, level, evidence, summary, tuple(distinct.values()), quote, undone, handed_off, advisory, why, id
    )


def digest(*parts: object) -> str:
    """`review.released_ids` needs this to stay as it is."""
    return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:16]


def _id_in(version: Version, *finding: object) -> str:
    again = [version.stood] if version.stood else []
    return digest(version.path, version.previous_content, version.content, *finding, *again)
