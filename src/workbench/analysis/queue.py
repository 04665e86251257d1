"""The order in which a reviewer should meet alerts."""

from collections.abc import Iterable

from msgspec import Struct

from workbench.analysis.alerts import KINDS
from workbench.model.findings import Alert, Level, Version
from workbench.model.settings import Thresholds

BULK_SKILLS = 4  # one commit that raises a level on this many skills was one decision

_EVIDENCE_RANK = {"results": 0, "message": 1, "none": 2}


class Entry(Struct, frozen=True):
    version: Version
    alert: Alert


def ranked(versions: Iterable[Version]) -> list[Entry]:
    """Every alert by level, then evidence, then recency; verified hand-offs come last."""
    entries = [Entry(version, alert) for version in versions for alert in version.alerts]
    return sorted(entries, key=_rank)


def grouped(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Fold each bulk commit into one group, at the place of its worst alert. Other groups hold one entry."""
    entries = list(entries)
    by_commit: dict[tuple[str, Level], list[Entry]] = {}
    for entry in entries:
        by_commit.setdefault((entry.version.commit, entry.alert.level), []).append(entry)
    groups = []
    for entry in entries:
        bulk = by_commit[entry.version.commit, entry.alert.level]
        if len(bulk) < BULK_SKILLS:
            groups.append([entry])
        elif bulk[0] is entry:
            groups.append(bulk)
    return groups


def due(entry: Entry, thresholds: Thresholds) -> float | None:
    """When a suspicion must have been reviewed; other levels have no clock."""
    if entry.alert.level is not Level.MONSTER_BARRING_SUSPICION:
        return None
    return entry.version.time + thresholds.review_hours * 3600


def _rank(entry: Entry) -> tuple[bool, int, int, float, str]:
    alert, version = entry.alert, entry.version
    return (
        alert.handed_off and alert.level is Level.SCOPE_NARROWED,
        KINDS[alert.level].rank,
        _EVIDENCE_RANK[alert.evidence],
        -version.time,
        version.path,
    )
