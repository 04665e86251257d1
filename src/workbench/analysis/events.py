"""Alerts with one cause are one event: one row in the queue, and one decision."""

import hashlib
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from workbench.analysis.alerts import KINDS
from workbench.model.findings import Alert, Version

BULK_SKILLS = 4  # one commit that does the same kind of thing to this many skills was one decision


def with_events(versions: Sequence[Version]) -> list[Version]:
    """An event's id digests those of its alerts, so it is the same in every view."""
    alike: dict[tuple[str, str], list[Alert]] = {}
    for version in versions:
        for alert in version.alerts:
            alike.setdefault((version.commit, KINDS[alert.level].family), []).append(alert)
    events: dict[str, str] = {}
    for alerts in alike.values():
        for ids in _causes(alerts):
            event = hashlib.sha256(" ".join(sorted(ids)).encode()).hexdigest()[:16] if len(ids) > 1 else ""
            events |= {id: event or id for id in ids}
    return [
        replace(version, alerts=tuple(replace(alert, event=events[alert.id]) for alert in version.alerts))
        if any(alert.event != events[alert.id] for alert in version.alerts)
        else version
        for version in versions
    ]


def _causes(alerts: Sequence[Alert]) -> Iterator[list[str]]:
    """The ids of the alerts that a shared fact ties together."""
    if len(alerts) >= BULK_SKILLS:
        yield [alert.id for alert in alerts]
        return
    groups: list[tuple[list[str], set[str]]] = []
    for alert in alerts:
        ids, facts = [alert.id], {gap.shared for gap in alert.gaps if gap.shared}
        for tied in [group for group in groups if group[1] & facts]:
            groups.remove(tied)
            ids, facts = tied[0] + ids, tied[1] | facts
        groups.append((ids, facts))
    yield from (ids for ids, _ in groups)
