"""The ids that the first release gave to today's gaps and alerts. Its drafts and backlogs name them so.

It digested `content_v1`, where today's ids digest all of a skill's files. An id cannot be taken apart, so
we work out those that it may have given. A fact that today's readers word differently is not found.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from workbench.analysis.alerts import KINDS
from workbench.analysis.alerts.identity import digest
from workbench.model.findings import Alert, Gap, Version
from workbench.review.binding import ends, family, is_about_today

_MATCHED = ("exclusion", "capability")  # a newer matcher may put cases under these


def released_ids(history: Sequence[Version]) -> dict[str, str]:
    """Today's id for each released one, in one skill's versions. Of two equal edits the later has it."""
    return {
        released: current
        for position, version in enumerate(history)
        for alert in version.alerts
        for host in _hosts(alert, history[: position + 1])
        for released, current in _pairs(host, alert)
    }


def _hosts(alert: Alert, history: Sequence[Version]) -> Iterator[Version]:
    """Drift goes on the latest version, and the release saw no version in an edit of a reference file."""
    if not is_about_today(alert.level):
        return iter(history[-1:])
    content = ends(history[-1], 1)[1]
    return takewhile(lambda version: ends(version, 1)[1] == content, reversed(history))


def _pairs(version: Version, alert: Alert) -> Iterator[tuple[str, str]]:
    bound = version.path, *ends(version, 1)
    gaps = [gap for gap in alert.gaps if _was_read(gap, version)]
    levels = [level for level in KINDS if family(level) == family(alert.level)]
    for unmatched in (_MATCHED, ("capability",)):  # the release never put cases under a capability
        ids = {
            digest(*bound, gap.kind, gap.subject, () if gap.kind in unmatched else gap.finding): gap.id
            for gap in gaps
        }
        yield from ids.items()
        yield from ((digest(*bound, level, sorted(ids)), alert.id) for level in levels)


def _was_read(gap: Gap, version: Version) -> bool:
    """The release read scope from SKILL.md alone."""
    return gap.place is None or gap.place.path in (version.path, version.previous_path)
