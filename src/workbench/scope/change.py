"""What one version of a skill excludes, stops excluding and stops claiming, against the version before."""

from collections import defaultdict

from workbench.model.scope import Edit, ScopeChange
from workbench.scope.alignment import changed_exclusions
from workbench.scope.losses import lost_capabilities
from workbench.scope.reader import Document, Part


def compare(old: Document, new: Document) -> ScopeChange:
    added, removed = changed_exclusions(old, new)
    return ScopeChange(
        exclusions_added=added,
        exclusions_removed=removed,
        capabilities_removed=lost_capabilities(old, new, added),
        edits=_edits(old, new),
    )


def _edits(old: Document, new: Document) -> tuple[Edit, ...]:
    """The parts that were changed, added or removed. Rewrapping is no edit."""
    before, after = _by_title(old), _by_title(new)
    edits = []
    for title in {**after, **before}:
        was, now = before.get(title, []), after.get(title, [])
        if not _same_words(_text(was), _text(now)):
            edits.append(Edit(title, hard_core=_scope(was) != _scope(now)))
    return tuple(edits)


def _by_title(version: Document) -> dict[str, list[Part]]:
    parts = defaultdict(list)
    for part in version.parts:
        parts[part.title].append(part)
    return parts


def _text(parts: list[Part]) -> str:
    return parts[0].text if len(parts) == 1 else " ".join(part.text for part in parts)


def _same_words(one: str, other: str) -> bool:
    return one == other or (_ink(one) == _ink(other) and one.split() == other.split())


def _ink(text: str) -> int:
    """Counting tells most edits from rewrapping, and costs far less than splitting."""
    return len(text) - sum(map(text.count, " \n\t"))


def _scope(parts: list[Part]) -> set[tuple[str, str, tuple[str, ...]]]:
    return {(clause.role, clause.text, clause.handoffs) for part in parts for clause in part.clauses}
