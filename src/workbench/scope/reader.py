"""From the text of a skill's Markdown file to what it claims and excludes.

Any text can be read, however odd; `Unreadable` is raised only past the limits. One version of a SKILL.md is
mostly the last one, so the work on its frontmatter and on each section is remembered.
"""

from functools import lru_cache

from msgspec.structs import replace

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.scope import Fault, Outline
from workbench.scope.body import read_section
from workbench.scope.clauses import PartClause, as_item, as_prose, as_value, read_clauses
from workbench.scope.document import Document, FilePart, assemble
from workbench.scope.frontmatter import FrontField, find_frontmatter, read_fields
from workbench.scope.headings import reference_framing, reference_framings, skill_framings
from workbench.scope.hosts import hiding, host_faults
from workbench.scope.links import first_links, links_in
from workbench.scope.passage import Passage
from workbench.scope.roles import EXCLUDING, KEY_ROLES, Framing, Role
from workbench.scope.rules import catalogue
from workbench.scope.rules.layout import FRONTMATTER_KEY
from workbench.scope.sections import possible_headings, split_sections, with_comments_opened

__all__ = ["Document", "read_reference", "read_skill"]

_UNTITLED = "introduction"


def read_skill(text: str) -> Document:
    start, end, body = find_frontmatter(text)
    fields, stated, faults = _read_frontmatter(text[start:end], start, 1 + text.count("\n", 0, start))
    values = {part.title: part.text for part in stated}
    sections = list(split_sections(with_comments_opened(text), body))
    framings = skill_framings(tuple((section.title, section.level) for section in sections))
    parts = list(stated)
    links: list[tuple[str, int]] = []
    for section, framing in zip(sections, framings, strict=True):
        clauses, its_links = _read_section(section.text, framing)
        parts.append(FilePart(section.title or _UNTITLED, section.text, section.start, clauses, framing.role))
        for target, offset in its_links:
            links.append((target, section.start + offset))
    document = assemble(text, tuple(parts), values.get("name") or None)
    outline = replace(
        document.outline,
        description=values.get("description", ""),
        version=values.get("version") or values.get("metadata.version") or None,
        exclusions=(*hiding(fields), *document.outline.exclusions),
        faults=faults,
        links=first_links(text, links),
    )
    return replace(document, outline=outline, fields=fields)


def read_reference(text: str) -> Document:
    """Any Markdown file of a skill but its SKILL.md. Most state no scope, and cost one look."""
    links = first_links(text, links_in(text))
    opened = with_comments_opened(text)
    if not _may_state_scope(opened):
        return Document(Outline(links=links), (FilePart(_UNTITLED, opened, 0, role=Role.REFERENCE),))
    sections = list(split_sections(opened, find_frontmatter(text)[2]))
    framings = reference_framings(tuple((section.title, section.level) for section in sections))
    parts = (
        FilePart(
            section.title or _UNTITLED, section.text, section.start, read_section(section.text, it), it.role
        )
        for section, it in zip(sections, framings, strict=True)
    )
    document = assemble(text, tuple(parts), None)
    return replace(document, outline=replace(document.outline, links=links))


def _may_state_scope(reference: str) -> bool:
    return catalogue.may_bear_on_scope(reference, Role.REFERENCE) or any(
        reference_framing(*heading).role is not Role.REFERENCE for heading in possible_headings(reference)
    )


@lru_cache(maxsize=1024)
def _read_section(markdown: str, framing: Framing) -> tuple[tuple[PartClause, ...], list[tuple[str, int]]]:
    return read_section(markdown, framing), links_in(markdown)


@lru_cache(maxsize=32)
def _read_frontmatter(
    raw: str, offset: int, line: int
) -> tuple[dict[str, FrontField], tuple[FilePart, ...], tuple[Fault, ...]]:
    found = list(read_fields(raw, offset, line))
    fields = {field.key: field for field in found}
    parts = tuple(_field_part(field, offset) for field in found)
    return fields, parts, tuple(host_faults(raw, fields))


def _field_part(field: FrontField, offset: int) -> FilePart:
    text, role = field.text, KEY_ROLES.get(field.key.removeprefix("metadata."))
    if (role or field.key in ("paths", "allowed_tools")) and len(text) > limits.SCOPE_FIELD_CHARACTERS:
        cause = f"its {field.key} is longer than {limits.SCOPE_FIELD_CHARACTERS:,} characters, the limit"
        raise Unreadable(cause, "Shorten it.")
    if role is None:
        return FilePart(field.key, text, offset, role=Role.SAMPLE)
    clauses = (clause for value in field.values for clause in _read_value(value, role, field.is_list))
    return FilePart(field.key, text, offset, tuple(clauses), role)


@lru_cache(maxsize=64)
def _read_value(value: Passage, role: Role, is_item: bool) -> list[PartClause]:
    if is_item:
        return read_clauses(
            value, Framing(role if role in EXCLUDING else Role.CLAIM, FRONTMATTER_KEY.name), as_item
        )
    return read_clauses(
        value, Framing(role, FRONTMATTER_KEY.name), as_prose if role is Role.DESCRIPTION else as_value
    )
