"""Whether the skill that an exclusion points to exists, and claims what it is handed."""

from collections.abc import Iterator

from workbench.model.scope import Exclusion
from workbench.model.timeline import Dangling, Handoff, Timeline
from workbench.scope.claims import claims
from workbench.timeline.roster import Roster

_BEST_FIRST = ("verified", "dangling", "unverified")


def handoff_of(exclusion: Exclusion, source: Timeline, roster: Roster) -> Handoff | None:
    """The most telling of the names that it gives. One that no skill here ever had is no hand-off."""
    known = []
    for name in exclusion.handoffs:
        target = roster.named(name, source.path)
        if target is source:
            continue
        if target:
            known.append(
                Handoff(name, "verified" if claims(target.outline, exclusion.text) else "unverified")
            )
        elif roster.is_gone(name):
            known.append(Handoff(name, "dangling"))
    return min(known, key=lambda handoff: _BEST_FIRST.index(handoff.state), default=None)


def dangling_from(source: Timeline, roster: Roster) -> Iterator[Dangling]:
    """One for each missing target, at the first exclusion that names it."""
    seen = set()
    for exclusion in () if source.retired else source.outline.exclusions:
        for name in exclusion.handoffs:
            if roster.is_gone(name) and name.lower() not in seen:
                seen.add(name.lower())
                yield Dangling(source.key, source.name, source.path, name.lower(), exclusion)
