"""What one version of a skill excludes, stops excluding and stops claiming, against the version before."""

from collections import defaultdict

from msgspec.structs import replace

from workbench.model.scope import Edit, Exclusion, ScopeChange
from workbench.scope.alignment import changed_exclusions
from workbench.scope.claimed import OldBody, was_claimed
from workbench.scope.document import Document, FilePart
from workbench.scope.hosts import newly_hiding
from workbench.scope.losses import lost_capabilities
from workbench.scope.tools import grants_shell, tools_added
from workbench.scope.trimming import qualified_claims


def compare(old: Document, new: Document) -> ScopeChange:
    """Of a file other than SKILL.md, only the exclusions are compared."""
    added, removed = changed_exclusions(old, new)
    if old.fields is None or new.fields is None:
        return ScopeChange(exclusions_added=added, exclusions_removed=removed)
    body = OldBody(old, new)
    judged = [
        replace(it, claimed=it.claimed or was_claimed(old.outline, it) or body.offered(it)) for it in added
    ]
    qualified = {
        it.start: it for it in qualified_claims(old, new) if not any(_overlap(it, other) for other in added)
    }
    known = {fault.subject for fault in old.outline.faults}
    grants = old.fields.get("allowed_tools"), new.fields.get("allowed_tools")
    old_tools, new_tools = (field.text if field else "" for field in grants)
    tools = tools_added(old_tools, new_tools)
    return ScopeChange(
        exclusions_added=(*newly_hiding(old.fields, new.fields), *judged, *qualified.values()),
        exclusions_removed=(*newly_hiding(new.fields, old.fields), *removed),
        capabilities_removed=lost_capabilities(old, new, added),
        edits=_edits(old, new),
        faults_added=tuple(fault for fault in new.outline.faults if fault.subject not in known),
        tools_added=tools,
        tools_line=grants[1].line if tools and grants[1] else None,
        had_shell=bool(tools) and grants_shell(old_tools),
    )


def _overlap(one: Exclusion, other: Exclusion) -> bool:
    return one.start < other.end and other.start < one.end


def _edits(old: Document, new: Document) -> tuple[Edit, ...]:
    """The parts that were changed, added or removed. Rewrapping is no edit."""
    before, after = ({(part.title, part.text) for part in version.parts} for version in (old, new))
    titles = {title for title, _ in before ^ after}
    was, now = _by_title(old, titles), _by_title(new, titles)
    return tuple(
        Edit(title, hard_core=_scope(was[title]) != _scope(now[title]))
        for title in {**now, **was}
        if not _same_words(_text(was[title]), _text(now[title]))
    )


def _by_title(version: Document, titles: set[str]) -> defaultdict[str, list[FilePart]]:
    parts = defaultdict(list)
    for part in version.parts:
        if part.title in titles:
            parts[part.title].append(part)
    return parts


def _text(parts: list[FilePart]) -> str:
    return " ".join(part.text for part in parts)


def _same_words(one: str, other: str) -> bool:
    # Counting tells most edits from rewrapping, and costs far less than splitting.
    return one.count("e") == other.count("e") and one.split() == other.split()


def _scope(parts: list[FilePart]) -> set[tuple[str, str, tuple[str, ...]]]:
    return {(clause.role, clause.text, clause.handoffs) for part in parts for clause in part.clauses}
