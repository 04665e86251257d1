"""What one version of a skill excludes, stops excluding and stops claiming, against the version before."""

from workbench.model.scope import Capability, Edit, Exclusion, ScopeChange
from workbench.scope.likeness import Classes, content, gist, share
from workbench.scope.reader import Document


def compare(old: Document, new: Document) -> ScopeChange:
    added, removed = _unmatched(new, old), _unmatched(old, new)
    dropped = _dropped(old, new)
    before = {(part.title, part.text) for part in old.parts}
    edits = tuple(
        Edit(part.title, bool(part.clauses)) for part in new.parts if (part.title, part.text) not in before
    )
    return ScopeChange(added, removed, dropped, edits)


def _unmatched(one: Document, other: Document) -> tuple[Exclusion, ...]:
    known = {statement.text for statement in other.statements}
    fresh = [exclusion for exclusion in one.outline.exclusions if exclusion.text not in known]
    if not fresh:
        return ()
    classes = Classes(other.statements, one.topic)
    return tuple(item for item in fresh if classes.covering(item.text, item.handoffs) is None)


def _dropped(old: Document, new: Document) -> tuple[Capability, ...]:
    known = {claim.text for claim in new.outline.capabilities}
    gone = [claim for claim in old.outline.capabilities if claim.text not in known]
    words = content(new.text) if gone else frozenset()
    return tuple(
        claim
        for claim in gone
        if len(gist(claim.text).core) > 1 and share(gist(claim.text).core, words) < 0.3
    )
