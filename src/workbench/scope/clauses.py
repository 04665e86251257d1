"""The clauses of one paragraph, list item, table cell or frontmatter value, given the role it stands under."""

import re

from msgspec import Struct, structs

from workbench.scope.handoffs import handoffs_in, is_compound, names_at
from workbench.scope.passage import Passage, without_markup
from workbench.scope.roles import EXCLUDING, Role, role_of
from workbench.scope.sentences import Span, list_items, mask, sentences, trim
from workbench.scope.statements import Finding, Prose, exclusions_in, listed, without_lead_in

_ABOUT_SCOPE = {Role.BOUNDARY, Role.LIMITS, Role.CLAIM, Role.NOT_FOR, Role.UNSUPPORTED}
_LONGEST_CLAUSE = 400
_DECORATION = re.compile(r"[^\w`\"'“‘(\[.$/@<]*+")
_LABEL = re.compile(r"[^:]{1,80}:(?= )")
_TARGET_LABEL = re.compile(r"(?:Use )?(\S{1,80})(?: skill)?(?: [—–-]|:| for| when) ")
_OPTIONAL = re.compile(
    r"(?i)\boptional(?:ly)?\b|\brecommended\b|^(?:none|no|nothing|n/a)\b|\bnot (?:required|needed)"
)
_REQUIREMENT = re.compile(r"(?i)\b(?:requires?|required|needs?|must|only|assumes?)\b")
_REQUIRES = re.compile(r"(?i)(?:this skill )?(?:requires|needs):? ")
_INABILITY = re.compile(
    r"(?i)\b(?:(?:not|n['’]t) (?:\w+ )?(?:support|handle|cover|work|suit|design|intend|for\b)|unsupported|no (?:\w+ )?support"
    r"|cannot\b|can['’]t\b|only (?:works|supports)|(?:works|supports) only)"
)
_INSTRUCTION = re.compile(
    r"(?i)(?:run|read|load|see|check|verify|ensure|make sure|confirm|install|ask|follow|before|if|use|do not|don't|never|always|stop|tell)\b"
)
_CLAIM_LEAD = re.compile(
    r"(?i)(?:this skill should be used|(?:always )?(?:use[ds]?|invoke|triggers?|activates?|load)(?: this skill| this| it)?)"
    r"(?: (?:for|when|whenever|to|on|if)\b:?|:) |(?:when|covers|handles|supports|includes):? "
)


class Clause(Struct, frozen=True):
    """A capability or an exclusion; its span points into the raw text that was read."""

    role: Role
    text: str
    start: int
    end: int
    handoffs: tuple[str, ...] = ()


class Context(Struct, frozen=True):
    """What a heading or lead-in passes down to the text under it."""

    role: Role = Role.PLAIN
    handoffs: tuple[str, ...] = ()


def context_of(title: str) -> Context | None:
    role = role_of(title)
    return role and Context(role, handoffs_in(title) if role in EXCLUDING else ())


def read_prose(raw: Passage, context: Context, *, is_description: bool = False) -> list[Clause]:
    """Running text, in which each sentence speaks for itself."""
    passage, prose = _prepare(raw, context, is_description)
    found: list[Finding] = []
    latest: list[Finding] = []
    for sentence in sentences(prose.masked):
        current = _labelled(prose, sentence) or exclusions_in(prose, sentence)
        if not current and latest and (names := _follow_up(prose, sentence)):
            found[-len(latest) :] = [
                structs.replace(item, handoffs=item.handoffs or names) for item in latest
            ]
        elif is_description or (context.role is Role.CLAIM and _CLAIM_LEAD.match(prose.masked, *sentence)):
            found += _claims(prose, sentence, current)
        elif not current and context.role is Role.PRECONDITION:
            current = _requirement(prose, sentence)
        found += current
        latest = current
    return _clauses(passage, found, context)


def read_item(raw: Passage, context: Context) -> list[Clause]:
    """A list item or table cell. Under a role that lists classes, it is one class however it is worded."""
    if context.role not in (*EXCLUDING, Role.CLAIM, Role.LIMITS):
        return read_prose(raw, context)
    passage, prose = _prepare(raw, context)
    parts = sentences(prose.masked)
    if not parts:
        return []
    first = parts[0]
    if context.role in (Role.CLAIM, Role.LIMITS):
        stated = [clause for clause in read_prose(raw, context) if clause.role is not Role.CLAIM]
        if context.role is Role.LIMITS:
            unable = not stated and _INABILITY.search(prose.masked, *first)
            return _clauses(passage, [Finding(Role.UNSUPPORTED, first)], context) if unable else stated
        opens_with_exclusion = _labelled(prose, first) or any(
            finding.span[0] - first[0] < 30 for finding in exclusions_in(prose, first)
        )
        return (
            stated
            if opens_with_exclusion
            else _clauses(passage, [Finding(Role.CLAIM, first)], context) + stated
        )
    if context.role is Role.PRECONDITION:
        optional = _OPTIONAL.search(prose.text[first[0] : first[1]])
        return [] if optional else _clauses(passage, [Finding(context.role, first)], context)
    return _clauses(passage, [_excluded_item(prose, first, context.role)], context)


def read_value(raw: Passage, role: Role) -> list[Clause]:
    """The one-line value of a frontmatter key such as `not_for` or `compatibility`."""
    context = Context(role)
    passage, prose = _prepare(raw, context)
    found: list[Finding] = []
    for sentence in sentences(prose.masked):
        if role is not Role.PRECONDITION:
            found += exclusions_in(prose, sentence) or listed(prose, role, sentence)
        elif not _OPTIONAL.match(prose.text[sentence[0] : sentence[1]]):
            lead = _REQUIRES.match(prose.masked, *sentence)
            found.append(Finding(role, (lead.end() if lead else sentence[0], sentence[1])))
    return _clauses(passage, found, context)


def _prepare(raw: Passage, context: Context, is_description: bool = False) -> tuple[Passage, Prose]:
    passage = without_markup(raw)
    return passage, Prose(passage.text, mask(passage.text), context.role in _ABOUT_SCOPE, is_description)


def _labelled(prose: Prose, sentence: Span) -> list[Finding]:
    """ "Out of scope: a, b" and "Requires: a"."""
    label = _LABEL.match(prose.masked, *sentence)
    context = label and context_of(prose.text[label.start() : label.end() - 1])
    if not label or not context or context.role not in EXCLUDING:
        return []
    rest = trim(prose.masked, label.end(), sentence[1])
    if context.role is Role.PRECONDITION:
        return [] if _OPTIONAL.match(prose.text[rest[0] : rest[1]]) else [Finding(context.role, rest)]
    in_scope = structs.replace(prose, about_scope=True)
    return exclusions_in(in_scope, sentence) or listed(prose, context.role, rest, context.handoffs)


def _follow_up(prose: Prose, sentence: Span) -> tuple[str, ...]:
    """The hand-off in a sentence such as "Use y instead", which completes the one before."""
    text = prose.text[sentence[0] : sentence[1]]
    return (
        handoffs_in(text) if re.match(r"(?i)(?:instead|use|see|for th|those|these|that|route)", text) else ()
    )


def _requirement(prose: Prose, sentence: Span) -> list[Finding]:
    text = prose.masked[sentence[0] : sentence[1]]
    states_one = _REQUIREMENT.search(text) and not _OPTIONAL.search(text) and not _INSTRUCTION.match(text)
    introduces_list = sentence[1] >= len(prose.text.rstrip()) - 1 and not prose.text.rstrip().endswith(".")
    return [Finding(Role.PRECONDITION, sentence)] if states_one and not introduces_list else []


def _claims(prose: Prose, sentence: Span, excluded: list[Finding]) -> list[Finding]:
    """What a sentence claims: all of it, or what stands before its first exclusion."""
    start, end = sentence
    if excluded:
        cut = max(prose.masked.rfind(mark, start, min(item.span[0] for item in excluded)) for mark in ";—–,")
        end = max(start, cut)
    lead = _CLAIM_LEAD.match(prose.masked, start, end)
    return [
        Finding(Role.CLAIM, item) for item in list_items(prose.masked, (lead.end() if lead else start, end))
    ]


def _excluded_item(prose: Prose, first: Span, role: Role) -> Finding:
    label = _TARGET_LABEL.match(prose.text, *first)
    names = names_at(label[1], 0) if label else []
    if (
        label
        and names
        and (is_compound(names[0]) or label[1].startswith("`"))
        and not prose.handoffs(label.end(), len(prose.text))
    ):
        return Finding(role, (label.end(), first[1]), tuple(names))
    return Finding(role, without_lead_in(prose, first), handoffs_in(prose.text))


def _clauses(passage: Passage, found: list[Finding], context: Context) -> list[Clause]:
    clauses = []
    for finding in found:
        start, end = finding.span
        decoration = _DECORATION.match(passage.text, start, end)
        start = decoration.end() if decoration else start
        if end - start > _LONGEST_CLAUSE:
            end = max(passage.text.rfind(" ", start, start + _LONGEST_CLAUSE), start + _LONGEST_CLAUSE // 2)
        text = passage.text[start:end]
        if any(map(str.isalnum, text)):
            names = () if finding.role is Role.CLAIM else finding.handoffs or context.handoffs
            clauses.append(Clause(finding.role, text, *passage.locate(start, end), names))
    return clauses
