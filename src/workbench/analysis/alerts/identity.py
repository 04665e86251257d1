"""Alert and gap ids. They bind to content and never to commits or times, so they survive a rebase.

Signed records hold these ids: what goes into one cannot change without making those records stale.
"""

import hashlib
from collections.abc import Iterable, Sequence

import msgspec

from workbench.model.evals import Source
from workbench.model.findings import Alert, Evidence, Gap, GapKind, Level, Version


def gap(
    version: Version,
    kind: GapKind,
    subject: str,
    text: str,
    source: Source | None = None,
    cases: Sequence[str] = (),
    finding: Iterable[str] | None = None,
) -> Gap:
    """The id changes with `finding`, which by default is the cases."""
    facts = sorted(cases if finding is None else finding)
    return Gap(_digest(version, kind, subject, facts), kind, subject, text, source, tuple(cases))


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
) -> Alert:
    distinct = {gap.id: gap for gap in gaps}
    evidence: Evidence = "results" if has_results else "message" if quote else "none"
    id = _digest(version, level, sorted(distinct))
    return Alert(id, level, evidence, summary, tuple(distinct.values()), quote, undone, handed_off)


def _digest(version: Version, *finding: object) -> str:
    bound = msgspec.json.encode([version.path, version.previous_content, version.content, *finding])
    return hashlib.sha256(bound).hexdigest()[:16]
