"""What one version of a skill excludes, stops excluding and stops claiming, against the version before."""

from collections import defaultdict

from msgspec.structs import replace

from workbench.model.scope import Edit, ScopeChange
from workbench.scope.alignment import changed_exclusions
from workbench.scope.claims import claims
from workbench.scope.hosts import newly_hiding
from workbench.scope.losses import lost_capabilities
from workbench.scope.reader import Document, Part
from workbench.scope.tools import tools_added


def compare(old: Document, new: Document) -> ScopeChange:
    added, removed = changed_exclusions(old, new)
    judged = (replace(clause, claimed=claims(old.outline, clause.text)) for clause in added)
    known = {fault.subject for fault in old.outline.faults}
    grants = [version.fields.get("allowed_tools") for version in (old, new)]
    tools = tools_added(*(field.text if field else "" for field in grants))
    return ScopeChange(
        exclusions_added=(*newly_hiding(old.fields, new.fields), *judged),
        exclusions_removed=(*newly_hiding(new.fields, old.fields), *removed),
        capabilities_removed=lost_capabilities(old, new, added),
        edits=_edits(old, new),
        faults_added=tuple(fault for fault in new.outline.faults if fault.subject not in known),
        tools_added=tools,
        tools_line=grants[1].line if tools and grants[1] else None,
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
