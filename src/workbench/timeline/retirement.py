"""What is lost when a skill retires."""

from workbench.model.scope import Capability, ScopeChange
from workbench.model.timeline import Timeline
from workbench.scope.claims import excludes, unclaimed
from workbench.text.words import term_set
from workbench.timeline.open_commit import OpenCommit

MOST_WORDS = 0.6


def orphaned_capabilities(retired: Timeline, commit: OpenCommit) -> ScopeChange:
    """What it claimed and no sibling does.

    A skill that absorbs another tends to sum it up in its description and leave the detail to its body.
    """
    orphans = list(retired.outline.capabilities)
    for sibling in commit.roster.live.values():
        orphans = orphans and unclaimed(sibling.outline, orphans)
    for heir in _heirs(retired, commit) if orphans else ():
        vocabulary = term_set(commit.text(heir.blob))
        orphans = [each for each in orphans if not _is_absorbed(each, heir, vocabulary)]
    return ScopeChange(capabilities_removed=tuple(orphans))


def _heirs(retired: Timeline, commit: OpenCommit) -> list[Timeline]:
    """The siblings, rewritten in this commit, that take its cases or half of its capabilities."""
    capabilities = retired.outline.capabilities
    takers = set(commit.revision(retired).departures.values())
    rewritten = (sibling for sibling, revision in commit.items() if revision.outline)
    return [
        sibling
        for sibling in rewritten
        if sibling.name in takers or 2 * len(unclaimed(sibling.outline, capabilities)) <= len(capabilities)
    ]


def _is_absorbed(capability: Capability, heir: Timeline, vocabulary: set[str]) -> bool:
    wanted = term_set(capability.text)
    return len(wanted & vocabulary) >= MOST_WORDS * len(wanted) and not excludes(
        heir.outline, capability.text
    )
