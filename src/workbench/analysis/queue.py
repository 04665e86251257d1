"""The order in which a reviewer should meet alerts."""

from collections.abc import Iterable

from msgspec import Struct

from workbench.analysis.alerts import KINDS
from workbench.model.findings import Alert, Level, Version
from workbench.model.settings import Thresholds

_EVIDENCE_RANK = {"results": 0, "message": 1, "none": 2}


class Entry(Struct, frozen=True):
    version: Version
    alert: Alert


def ranked(versions: Iterable[Version]) -> list[Entry]:
    """Blocking alerts, then advisory ones; each by level, evidence and recency, verified hand-offs last."""
    entries = [Entry(version, alert) for version in versions for alert in version.alerts]
    return sorted(entries, key=_rank)


def grouped(entries: Iterable[Entry]) -> list[list[Entry]]:
    """One group for each event, at the place of its worst alert."""
    events: dict[str, list[Entry]] = {}
    for entry in entries:
        events.setdefault(entry.alert.event or entry.alert.id, []).append(entry)
    return list(events.values())


def due(entry: Entry, thresholds: Thresholds) -> float | None:
    """When a suspicion must have been reviewed; other levels have no clock."""
    if entry.alert.level is not Level.MONSTER_BARRING_SUSPICION:
        return None
    return entry.version.time + thresholds.review_hours * 3600


def _rank(entry: Entry) -> tuple[bool, bool, int, int, float, str]:
    alert, version = entry.alert, entry.version
    return (
        alert.advisory,
        alert.handed_off and alert.level is Level.SCOPE_NARROWED,
        KINDS[alert.level].rank,
        _EVIDENCE_RANK[alert.evidence],
        -version.time,
        version.path,
    )
