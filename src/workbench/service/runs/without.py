"""The library without the exclusion that one gap is about."""

import hashlib
from posixpath import dirname, relpath

from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Place, Report
from workbench.running.excision import without_clause
from workbench.scope.reader import read_reference, read_skill
from workbench.service.library import Library
from workbench.service.runs.stages import LibrarySide
from workbench.text.decoding import decode

_SHORTEST_ID = 4


def without_exclusion(
    library: Library, report: Report, gap_id: str, side: LibrarySide
) -> tuple[LibrarySide, str, str]:
    """With the key of the skill, and the words that were taken out."""
    key, skill_path, place = _exclusion_of(report, gap_id)
    words = library.text(place.blob)[place.start : place.end]
    skill = side.skills.get(key)
    inner = relpath(place.path, dirname(skill_path) or ".")
    path = "/".join(filter(None, (dirname(skill.path), inner))) if skill else ""
    text = decode(side.export[path]) if path in side.export else ""
    if skill is None or words not in text:
        raise WorkbenchError(
            f"the exclusion of gap {gap_id} no longer stands in {place.path}", "Name its commit with --head."
        )
    start = place.start if text.startswith(words, place.start) else text.index(words)
    read = read_skill if path == skill.path else read_reference
    outline = read(text).outline
    clauses = [(each.start, each.end) for each in outline.exclusions]
    shorter = without_clause(text, (start, start + len(words)), clauses)
    if len(read(shorter).outline.faults) > len(outline.faults):
        raise WorkbenchError(
            f"without {words!r}, hosts would drop {skill.name}", "Edit it by hand, and run with --worktree."
        )
    own = hashlib.sha256(f"{skill.own}\0{inner}\0{shorter}".encode()).hexdigest()
    export = side.export.with_content(path, shorter.encode())
    return LibrarySide(export, side.skills | {key: replace(skill, own=own)}), key, words


def _exclusion_of(report: Report, gap_id: str) -> tuple[str, str, Place]:
    found = {
        gap.id: (version, gap)
        for version in report.versions
        for alert in version.alerts
        for gap in alert.gaps
        if len(gap_id) >= _SHORTEST_ID and gap.id.startswith(gap_id)
    }
    if len(found) != 1:
        raise WorkbenchError(
            f"{'several gaps begin' if found else 'no gap begins'} with {gap_id!r}",
            "`workbench show` lists them; pass the same --base.",
        )
    [(version, gap)] = found.values()
    added = {(each.clause.start, each.clause.end) for each in version.exclusions_added}
    if gap.place is None or (gap.place.start, gap.place.end) not in added:
        raise WorkbenchError(f"gap {gap_id} is not about an exclusion", "Name the gap that quotes one.")
    return version.skill_key, version.path, gap.place
