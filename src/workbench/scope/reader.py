"""A SKILL.md as its outline: what it claims and what it excludes."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct, structs

from workbench.model.scope import Capability, Exclusion, ExclusionKind, Outline
from workbench.scope.body import read_section
from workbench.scope.clauses import Clause, Context, context_of, read_item, read_prose, read_value
from workbench.scope.frontmatter import Field, find_frontmatter, read_fields
from workbench.scope.likeness import Classes, Terms, content, gist
from workbench.scope.roles import KEY_ROLES, Role
from workbench.scope.sections import split_sections

_KINDS: dict[Role, ExclusionKind] = {
    Role.NOT_FOR: "not_for",
    Role.UNSUPPORTED: "unsupported",
    Role.PRECONDITION: "precondition",
}
_INTRODUCTION = "introduction"


class Part(Struct, frozen=True):
    """A frontmatter field or a section. The spans of its clauses count from `offset`."""

    title: str
    text: str
    offset: int
    clauses: tuple[Clause, ...]


class Document(Struct, frozen=True):
    """`statements` has every wording of every exclusion, where the outline lists each class once."""

    text: str
    outline: Outline
    parts: tuple[Part, ...]
    statements: tuple[Exclusion, ...]
    topic: Terms


def read_skill(text: str) -> Document:
    start, end, body = find_frontmatter(text)
    fields = _read_frontmatter(text[start:end])
    values = {key: value for key, value, _ in fields}
    parts = (*(Part(key, value, start, clauses) for key, value, clauses in fields), *_sections(text, body))
    name = values.get("name") or None
    statements, capabilities = _placed(text, parts, name)
    topic = content(name or "").union(*(gist(claim.text).core for claim in capabilities[:3]))
    outline = Outline(
        name=name,
        description=values.get("description", ""),
        version=values.get("version") or values.get("metadata.version") or None,
        exclusions=_distinct(statements, topic),
        capabilities=tuple({gist(claim.text).all: claim for claim in reversed(capabilities)}.values())[::-1],
    )
    return Document(text, outline, parts, tuple(statements), topic)


@lru_cache(maxsize=32)
def _read_frontmatter(raw: str) -> tuple[tuple[str, str, tuple[Clause, ...]], ...]:
    return tuple((field.key, field.text, tuple(_field_clauses(field))) for field in read_fields(raw))


def _field_clauses(field: Field) -> Iterator[Clause]:
    role = KEY_ROLES.get(field.key.removeprefix("metadata."))
    if role is None:
        return
    for value in field.values:
        if field.is_list:
            yield from read_item(value, Context(role))
        elif role is Role.CLAIM:
            yield from read_prose(value, Context(role), is_description=True)
        else:
            yield from read_value(value, role)


def _sections(text: str, start: int) -> Iterator[Part]:
    above: list[tuple[int, Context]] = []
    for section in split_sections(text, start):
        while above and above[-1][0] >= section.level:
            above.pop()
        context = _section_context(section.title, section.level, above[-1][1] if above else Context())
        above.append((section.level, context))
        yield Part(
            section.title or _INTRODUCTION,
            section.text,
            section.start,
            _section_clauses(section.text, context),
        )


@lru_cache(maxsize=4096)
def _section_context(title: str, level: int, parent: Context) -> Context:
    if parent.role is Role.SAMPLE:
        return parent
    own = context_of(title) if level > 1 else None
    if own and not (own.role is Role.PRECONDITION and 3 < level < 7):
        return own
    if level == 1 and (own := context_of(title)) and own.role is not Role.SAMPLE:
        return own
    return parent if parent.role in (Role.NOT_FOR, Role.UNSUPPORTED) else Context()


@lru_cache(maxsize=1024)
def _section_clauses(markdown: str, context: Context) -> tuple[Clause, ...]:
    return tuple(read_section(markdown, context))


def _placed(text: str, parts: tuple[Part, ...], name: str | None) -> tuple[list[Exclusion], list[Capability]]:
    exclusions, capabilities = [], []
    line, counted = 1, 0
    for part in parts:
        for clause in sorted(part.clauses, key=lambda clause: clause.start) if part.clauses else ():
            start, end = part.offset + clause.start, part.offset + clause.end
            line, counted = line + text.count("\n", counted, start), start
            if clause.role is Role.CLAIM or clause.handoffs == (name,):
                capabilities.append(Capability(clause.text, line, start, end))
            else:
                others = tuple(other for other in clause.handoffs if other != name)
                exclusions.append(Exclusion(clause.text, _KINDS[clause.role], line, start, end, others))
    return exclusions, capabilities


def _distinct(statements: list[Exclusion], topic: Terms) -> tuple[Exclusion, ...]:
    """Each class once, in its first wording, with the hand-offs of all."""
    classes = Classes(topic=topic)
    for statement in statements:
        index = classes.covering(statement.text, statement.handoffs)
        if (
            index is None
            or statement.line - classes.exclusions[index].line < 8
            and gist(statement.text) != gist(classes.exclusions[index].text)
        ):
            classes.add(statement)
        else:
            first = classes.exclusions[index]
            classes.exclusions[index] = structs.replace(
                first, handoffs=tuple(dict.fromkeys(first.handoffs + statement.handoffs))
            )
    return tuple(classes.exclusions)
