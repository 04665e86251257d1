"""One Markdown file of a skill as its outline: what it claims and what it excludes."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.scope import Capability, Exclusion, ExclusionKind, Fault, Outline
from workbench.scope.body import read_section
from workbench.scope.clauses import Clause, as_item, as_prose, as_value, read_clauses
from workbench.scope.distinct import Statement, distinct
from workbench.scope.frontmatter import Field, find_frontmatter, read_fields
from workbench.scope.hosts import hiding, host_faults
from workbench.scope.likeness import Terms, content, gist
from workbench.scope.links import links_in, paths_named
from workbench.scope.roles import EXCLUDING, INSTRUCTIONS, KEY_ROLES, Context, Role, bare_refusal, context_of
from workbench.scope.sections import TAG_LEVEL, split_sections, with_comments_opened

_KINDS: dict[Role, ExclusionKind] = {
    Role.NOT_FOR: "not_for",
    Role.UNSUPPORTED: "unsupported",
    Role.PRECONDITION: "precondition",
}
_UNTITLED = "introduction"
_IDENTITY = ("name", "description", "version", "metadata.version")


class Part(Struct, frozen=True):
    """A frontmatter field or a section. The spans of its clauses count from `offset`."""

    title: str
    text: str
    offset: int
    clauses: tuple[Clause, ...]


class Document(Struct, frozen=True):
    """One version of a skill, with what `compare` needs beyond its outline."""

    outline: Outline
    parts: tuple[Part, ...]
    statements: tuple[Statement, ...]  # every wording of every exclusion
    classes: tuple[Statement, ...]  # those that the outline lists
    topic: Terms  # the words of its name and its opening claim
    fields: dict[str, Field]


def read_skill(text: str) -> Document:
    """Read any text, however odd, as a SKILL.md. Raises `Unreadable` only past the limits."""
    start, end, body = find_frontmatter(text)
    fields, stated, faults = _read_frontmatter(text[start:end], start, 1 + text.count("\n", 0, start))
    sections = tuple(_read_body(with_comments_opened(text), body))
    document = _document(text, fields, (*stated, *sections))
    outline = replace(
        document.outline,
        exclusions=(*hiding(fields), *document.outline.exclusions),
        faults=faults,
        paths_named=tuple(dict.fromkeys(path for part in sections for path in paths_named(part.text))),
    )
    return replace(document, outline=outline)


def read_reference(text: str) -> Document:
    """Read any other Markdown file of a skill. Raises `Unreadable` only past the limits."""
    return _document(text, {}, tuple(_read_body(with_comments_opened(text), 0, is_reference=True)))


def _document(text: str, fields: dict[str, Field], parts: tuple[Part, ...]) -> Document:
    values = {key: fields[key].text for key in _IDENTITY if key in fields}
    name = values.get("name") or None
    if sum(len(part.clauses) for part in parts) > limits.SCOPE_CLAUSES:
        cause = f"it states more than {limits.SCOPE_CLAUSES:,} capabilities and exclusions, the limit"
        raise Unreadable(cause, "Move long lists to a reference file.")
    statements, capabilities = _place(text, parts, name)
    topic = content(name or "").union(*(gist(claim.text).core for claim in capabilities[:1]))
    classes = distinct(statements, topic)
    firsts = {gist(claim.text).all: claim for claim in reversed(capabilities)}
    outline = Outline(
        name=name,
        description=values.get("description", ""),
        version=values.get("version") or values.get("metadata.version") or None,
        exclusions=tuple(statement.clause for statement in classes),
        capabilities=tuple(sorted(firsts.values(), key=lambda claim: claim.start)),
        links=links_in(text),
    )
    return Document(outline, parts, tuple(statements), classes, topic, fields)


@lru_cache(maxsize=32)
def _read_frontmatter(
    raw: str, offset: int, line: int
) -> tuple[dict[str, Field], tuple[Part, ...], tuple[Fault, ...]]:
    found = list(read_fields(raw, offset, line))
    parts = tuple(Part(field.key, field.text, offset, _field_clauses(field)) for field in found)
    fields = {field.key: field for field in found}
    return fields, parts, tuple(host_faults(raw, fields))


def _field_clauses(field: Field) -> tuple[Clause, ...]:
    role = KEY_ROLES.get(field.key.removeprefix("metadata."))
    if role is None:
        return ()
    if len(field.text) > limits.SCOPE_FIELD_CHARACTERS:
        cause = f"its {field.key} is longer than {limits.SCOPE_FIELD_CHARACTERS:,} characters, the limit"
        raise Unreadable(cause, "Shorten it.")
    if field.is_list:
        context, reading = Context(role if role in EXCLUDING else Role.CLAIM), as_item
    else:
        context, reading = Context(role), as_prose if role is Role.DESCRIPTION else as_value
    return tuple(clause for value in field.values for clause in read_clauses(value, context, reading))


def _read_body(text: str, start: int, is_reference: bool = False) -> Iterator[Part]:
    sections = list(split_sections(text, start))
    titles = Counter(section.title for section in sections)
    above: list[tuple[int, Context]] = []
    for number, section in enumerate(sections):
        while above and above[-1][0] >= section.level:
            above.pop()
        parent = above[-1][1] if above else Context(Role.INTRO)
        if number == 0 or (number == 1 and section.level == 1 and not _is_scope_title(section.title)):
            context = Context(Role.INTRO)
        else:
            context = _section_context(section.title, section.level, parent, titles[section.title] > 1)
        above.append((section.level, context))
        if is_reference and context.role not in (Role.NOT_FOR, Role.UNSUPPORTED, Role.CLAIM, Role.SAMPLE):
            context = Context(Role.DETAIL)
        yield Part(
            section.title or _UNTITLED, section.text, section.start, read_section(section.text, context)
        )


def _is_scope_title(title: str) -> bool:
    context = context_of(title)
    return context is not None and context.role in (*EXCLUDING, Role.CLAIM)


@lru_cache(maxsize=4096)
def _section_context(title: str, level: int, parent: Context, repeated: bool) -> Context:
    own = context_of(title) or (bare_refusal(title) if level == 2 else None)
    if parent.role is Role.SAMPLE and level > 2:
        return parent
    nested = 2 < level < TAG_LEVEL
    if own and nested and parent.role in INSTRUCTIONS and "skill" not in title.lower():
        # Under a technique, "When to use" is about the technique, and each technique has its own.
        of_the_skill = (
            own.role in EXCLUDING and level == 3 and not repeated and "requirements" not in title.lower()
        )
        own = own if of_the_skill or own.role is Role.SAMPLE else None
    if own:
        return own
    if nested and parent.role in (Role.NOT_FOR, Role.UNSUPPORTED):
        return parent
    return Context(Role.DETAIL if nested and parent.role in INSTRUCTIONS else Role.PLAIN)


def _place(text: str, parts: tuple[Part, ...], name: str | None) -> tuple[list[Statement], list[Capability]]:
    """Give each clause its line and its span in the whole text."""
    statements, capabilities = [], []
    line, counted = 1, 0
    for part in parts:
        for clause in sorted(part.clauses, key=lambda clause: clause.start) if part.clauses else ():
            start, end = part.offset + clause.start, part.offset + clause.end
            line, counted = line + text.count("\n", counted, start), start
            if clause.role is Role.CLAIM or clause.handoffs == (name,):  # "Use <its own name> for X"
                capabilities.append(Capability(clause.text, line, start, end))
            else:
                others = tuple(other for other in clause.handoffs if other != name)
                exclusion = Exclusion(clause.text, _KINDS[clause.role], line, start, end, others)
                statements.append(Statement(exclusion, part.title))
    return statements, capabilities
