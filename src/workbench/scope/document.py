"""One version of one Markdown file, read: its outline, and what comparing it takes besides."""

from msgspec import Struct

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.scope import Capability, Exclusion, ExclusionKind, Outline
from workbench.scope.clauses import PartClause
from workbench.scope.distinct import Statement, distinct
from workbench.scope.frontmatter import FrontField
from workbench.scope.likeness import Terms, content, gist
from workbench.scope.roles import Role

_KINDS: dict[Role, ExclusionKind] = {
    Role.NOT_FOR: "not_for",
    Role.UNSUPPORTED: "unsupported",
    Role.PRECONDITION: "precondition",
    Role.ASSUMPTION: "precondition",
}


class FilePart(Struct, frozen=True, gc=False):
    """A frontmatter field or a section. The spans of its clauses count from `offset`."""

    title: str
    text: str
    offset: int
    clauses: tuple[PartClause, ...] = ()
    role: Role = Role.PLAIN

    @property
    def claims(self) -> list[str]:
        return [clause.text for clause in self.clauses if clause.role is Role.CLAIM]


class Document(Struct, frozen=True):
    outline: Outline
    parts: tuple[FilePart, ...]
    statements: tuple[Statement, ...] = ()  # every wording of every exclusion
    classes: tuple[Statement, ...] = ()  # those that the outline lists
    topic: Terms = frozenset()  # the words of its name and its opening claim
    fields: dict[str, FrontField] | None = None  # None for a file other than SKILL.md


def assemble(text: str, parts: tuple[FilePart, ...], name: str | None) -> Document:
    """Raises `Unreadable` past the limit on clauses."""
    stating = [part for part in parts if part.clauses]
    if sum(len(part.clauses) for part in stating) > limits.SCOPE_CLAUSES:
        cause = f"it states more than {limits.SCOPE_CLAUSES:,} capabilities and exclusions, the limit"
        raise Unreadable(cause, "Shorten its lists, or move them to other files.")
    statements, capabilities = _placed(text, stating, (name or "").lower())
    topic = content(name or "").union(*(gist(claim.text).core for claim in capabilities[:1]))
    classes = distinct(statements, topic) if statements else ()
    firsts = {gist(claim.text).all: claim for claim in reversed(capabilities)}
    outline = Outline(
        name=name,
        exclusions=tuple(statement.clause for statement in classes),
        capabilities=tuple(sorted(firsts.values(), key=lambda claim: claim.start)),
    )
    return Document(outline, parts, tuple(statements), classes, topic)


def _placed(text: str, parts: list[FilePart], name: str) -> tuple[list[Statement], list[Capability]]:
    """Give each clause its line and its span in the whole text."""
    statements, capabilities = [], []
    line, counted = 1, 0
    for part in parts:
        for clause in sorted(part.clauses, key=lambda clause: clause.start):
            start, end = part.offset + clause.start, part.offset + clause.end
            line, counted = line + text.count("\n", counted, start), start
            others = tuple(other for other in clause.handoffs if other.lower() != name)
            if clause.role is Role.CLAIM or (clause.handoffs and not others):  # "Use <its own name> for X"
                capabilities.append(Capability(clause.text, line, start, end))
            else:
                exclusion = Exclusion(
                    clause.text, _KINDS[clause.role], line, start, end, others, rule=clause.rule
                )
                statements.append(Statement(exclusion, part.title))
    return statements, capabilities
