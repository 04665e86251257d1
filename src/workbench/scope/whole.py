"""A skill's scope, put together from the readings of its Markdown files.

It is cheap enough to run for every commit. Paths start at the skill's folder, and "" stands for its SKILL.md.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from workbench.model.scope import Capability, Edit, Exclusion, Fault, Outline, ScopeChange
from workbench.scope.claimed import was_claimed
from workbench.scope.claims import claims
from workbench.scope.hosts import folder_faults
from workbench.scope.likeness import TermIndex, Terms, content, repeats, restates, spelling
from workbench.scope.links import broken_links, newly_broken_links
from workbench.scope.rules.catalogue import RULES
from workbench.scope.widening import widens

_SPECIMEN = re.compile(
    r"(?i)(?:^|/)(?:(?:template|example|sample|fixture)s?/|(?:example|sample)-)|template\.md$"
)
_AMBIGUOUS = frozenset(rule.name for rule in RULES if rule.ambiguous)


class SkillFiles(Struct, frozen=True):
    """A skill at one commit."""

    outlines: Mapping[str, Outline]  # of each Markdown file that could be read
    paths: Collection[str] = ()  # of all its own files
    folder: str = ""  # the folder's own name; "" at the root of a repository
    main_text: Callable[[], str] = str  # asked for only when a file is taken away

    @property
    def main(self) -> Outline:
        return self.outlines.get("") or Outline()


def skill_outline(skill: SkillFiles) -> Outline:
    """SKILL.md's outline, with what the other files exclude besides, and all that is broken."""
    main = skill.main
    known = _Exclusions(content(main.name or ""))
    others = [
        (path, it)
        for path, it in sorted(skill.outlines.items())
        if it.exclusions and path and _speaks_for_it(path)
    ]
    known.add(main.exclusions if others else ())
    exclusions = list(main.exclusions)
    for path, outline in others:
        fresh = [
            replace(clause, path=path)
            for clause in outline.exclusions
            if _is_about(main, clause) and not known.state(clause)
        ]
        known.add(fresh)
        exclusions += fresh
    faults = (
        *main.faults,
        *folder_faults(main.name, skill.folder),
        *broken_links(skill.outlines, skill.paths),
    )
    return replace(main, exclusions=tuple(exclusions), faults=faults, links=())


def skill_change(old: SkillFiles, new: SkillFiles, changes: Mapping[str, ScopeChange]) -> ScopeChange:
    """`changes` has `compare`'s answer for each file that stands in both versions and differs."""
    by_file = dict(changes)
    for path in new.outlines.keys() - old.outlines.keys():
        by_file[path] = ScopeChange(exclusions_added=new.outlines[path].exclusions)
    for path in old.outlines.keys() - new.outlines.keys():
        by_file[path] = ScopeChange(exclusions_removed=old.outlines[path].exclusions)
    main = changes.get("", ScopeChange())
    added = _not_in(old, {path: change.exclusions_added for path, change in by_file.items()}, can_widen=True)
    removed = _not_in(new, {path: change.exclusions_removed for path, change in by_file.items()})
    added, removed = (
        tuple(it for it in clauses if not it.path or _is_about(old.main, it)) for clauses in (added, removed)
    )
    touched = {clause.path for clause in (*added, *removed)}
    return replace(
        main,
        exclusions_added=tuple(_judged(clause, old) for clause in added),
        exclusions_removed=removed,
        capabilities_removed=tuple(it for it in main.capabilities_removed if not _has_moved(it, old, new)),
        edits=(*main.edits, *(Edit(path, path in touched) for path in sorted(by_file) if path)),
        faults_added=(*main.faults_added, *_new_faults(old, new)),
    )


def _speaks_for_it(path: str) -> bool:
    """The "Out of scope" of a template or a sample document is that document's, not the skill's."""
    return _SPECIMEN.search(path) is None


def _is_about(skill: Outline, clause: Exclusion) -> bool:
    """In a reference file, "tabs are not supported" is about the skill only if the skill claims tabs."""
    return clause.rule not in _AMBIGUOUS or was_claimed(skill, clause)


def _not_in(
    other: SkillFiles, clauses: Mapping[str, tuple[Exclusion, ...]], can_widen: bool = False
) -> tuple[Exclusion, ...]:
    """Each class once, less those that another file of the `other` version states."""
    topic = content(other.main.name or "")
    found: list[Exclusion] = []
    for path in sorted(path for path in clauses if clauses[path] and _speaks_for_it(path)):
        known = _Exclusions(topic)
        known.add(
            [
                it
                for its, outline in other.outlines.items()
                if its != path and outline.exclusions and _speaks_for_it(its)
                for it in outline.exclusions
            ]
        )
        known.add(found)
        found += [replace(it, path=path) for it in clauses[path] if not known.state(it, can_widen)]
    return tuple(found)


def _judged(clause: Exclusion, old: SkillFiles) -> Exclusion:
    """A reference file was compared without SKILL.md, which is where a skill makes its claims."""
    return replace(clause, claimed=clause.claimed or was_claimed(old.main, clause)) if clause.path else clause


def _has_moved(claim: Capability, old: SkillFiles, new: SkillFiles) -> bool:
    return any(
        path and outline.capabilities and outline != old.outlines.get(path) and claims(outline, claim.text)
        for path, outline in new.outlines.items()
    )


def _new_faults(old: SkillFiles, new: SkillFiles) -> Iterator[Fault]:
    """Those that take more than SKILL.md to see."""
    if old.main.name != new.main.name and not folder_faults(old.main.name, old.folder):
        yield from folder_faults(new.main.name, new.folder)
    yield from newly_broken_links(old.outlines, old.paths, new.outlines, new.paths, new.main_text)


class _Exclusions:
    """Clauses of other files, which a clause may only repeat."""

    def __init__(self, topic: Terms) -> None:
        self._topic, self._index = topic, TermIndex()
        self._clauses: list[Exclusion] = []

    def add(self, clauses: Collection[Exclusion]) -> None:
        for clause in clauses:
            if clause.kind != "hidden":
                self._index.add(len(self._clauses), clause.text, clause.handoffs)
                self._clauses.append(clause)

    def state(self, clause: Exclusion, can_widen: bool = False) -> bool:
        """With `can_widen`, a wording that covers more than the known one is not stated."""
        if clause.kind == "hidden" or not self._clauses:
            return False
        return any(
            spelling(clause.text) == spelling(other.text)
            or (
                (repeats(clause, other) or restates(clause, other, self._topic))
                and not (can_widen and widens(other, clause, content(other.text), is_lone_edit=False))
            )
            for other in map(self._clauses.__getitem__, self._index.near(clause.text, clause.handoffs))
        )
