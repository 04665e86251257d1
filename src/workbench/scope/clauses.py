"""The clauses of one paragraph, list item, table cell or frontmatter value, under the role it was given."""

import re
from collections.abc import Callable

from msgspec import Struct, structs

from workbench.scope.handoffs import ARROW, handoffs_in, is_compound, names_at
from workbench.scope.lists import list_items
from workbench.scope.passage import Passage, without_markup
from workbench.scope.prose import Finding, Prose, form
from workbench.scope.roles import EXCLUDING, Context, Role, lead_in_context
from workbench.scope.sentences import Span, trim
from workbench.scope.statements import exclusions_in, listed, required, without_lead_in

_LONGEST_CLAUSE = 400
_LONGEST_LEAD_IN = 60
_CROSSED_OUT = form(r"[❌✗✘🚫⛔]\W*+(?!never|do~not~(?!use)|don't~(?!use))")
_DECORATION = re.compile(r"""[^\w`"'“‘(\[.$/@<]*+""")
_ARROW = re.compile(ARROW)
_LABEL = re.compile(r"[^:]{1,80}:(?= )")
_OWNER_FIRST = re.compile(r"(?:Use )?(?:the )?(\S{1,80}?)(?: skill)?(?: instead)?(?: [—–-]|:| for| when) ")
_FOLLOW_UP = form(r"(?:instead|use|see|for~th|those|these|that|route|load|hand)")
_CLAIM_LEAD = form(r"""
      (?:this~skill~should~be~used|(?:always~)?(?:use[ds]?|invoke|triggers?|activates?|load)(?:~this~skill|~this|~it)?)
      (?:~(?:for|when|whenever|to|on|if)\b:?|:)~
    | (?:when|covers|handles|supports|includes):?~
""")
_INABILITY = form(r"""
      (?:not|n['’]t)~(?:\w{1,20}~)?(?:support|handle|cover|work|suit|design|intend|for\b) | unsupported
    | \bno~(?:\w{1,20}~)?support | cannot\b | can['’]t\b | only~(?:works|supports) | (?:works|supports)~only
""")
_OPTIONAL = re.compile(
    r"\boptional|\brecommended\b|^\W{0,4}(?:none|no|nothing|n/a)\b|\bnot (?:required|needed)"
    r"|^(?:works|compatible) (?:best|[^;]{0,120}\b(?:any|all|most|other)\b)"
    r"|-(?:agnostic|independent|neutral)\b|\bagent skills (?:standard|spec|format)",
    re.IGNORECASE,
)
_REQUIREMENT = form(r"\b(?:requires?|required|needs?|must|assumes?|ensure|make~sure)\b")
_STEP = form(r"""
    (?:run|read|load|see|check|ask|follow|if|use|do~not|don't|never|always|stop|tell|count|compare|review
      |identify|determine|understand|gather|call|write|trigger|for~each|then)~
""")


class Clause(Struct, frozen=True):
    """A capability or an exclusion; its span points into the raw text that was read."""

    role: Role
    text: str
    start: int
    end: int
    handoffs: tuple[str, ...] = ()

    def moved(self, distance: int) -> "Clause":
        return Clause(self.role, self.text, self.start + distance, self.end + distance, self.handoffs)


Reading = Callable[[Prose], list[Finding]]


def read_clauses(raw: Passage, context: Context, reading: Reading) -> list[Clause]:
    """Read `raw` `as_prose`, `as_item` or `as_value`."""
    passage = without_markup(raw)
    prose = Prose.of(passage.text, context.role)
    clauses = []
    for finding in reading(prose) if prose.sentences else ():
        start, end = _tidy(passage.text, *finding.span)
        if any(map(str.isalnum, text := passage.text[start:end])):
            names = () if finding.role is Role.CLAIM else finding.handoffs or context.handoffs
            clauses.append(Clause(finding.role, text, *passage.locate(start, end), names))
    return clauses


def as_prose(prose: Prose) -> list[Finding]:
    """Running text, in which each sentence speaks for itself."""
    found: list[Finding] = []
    latest: list[Finding] = []
    for sentence in prose.sentences:
        current = _labelled(prose, sentence) or exclusions_in(prose, sentence)
        if latest and not current:
            current = _continued(prose, sentence, latest[-1])
        follows_up = latest and not current and _FOLLOW_UP.match(prose.masked, *sentence)
        if follows_up and (names := prose.handoffs(*sentence)):  # "Not for X. Use y instead."
            found[-len(latest) :] = [structs.replace(it, handoffs=it.handoffs or names) for it in latest]
        elif prose.role is Role.DESCRIPTION or (
            prose.role is Role.CLAIM and _CLAIM_LEAD.match(prose.masked, *sentence)
        ):
            found += _claims(prose, sentence, current)
        elif prose.role is Role.PRECONDITION and not current:
            current = _requirement(prose, sentence)
        found += current
        latest = current
    return found


def as_item(prose: Prose) -> list[Finding]:
    """A list item or table cell. Under a role that lists classes, it is one class however it is worded."""
    first = prose.sentences[0]
    if prose.role is Role.PRECONDITION:
        is_one = not _is_optional(prose, first) and not _STEP.match(prose.masked, *first)
        return [Finding(prose.role, first)] if is_one else []
    if prose.role in EXCLUDING:
        return [_excluded_item(prose, prose.role)]
    if prose.role in (Role.CLAIM, Role.BOUNDARY) and _CROSSED_OUT.match(prose.masked):
        return [_excluded_item(prose, Role.NOT_FOR)]
    stated = [finding for finding in as_prose(prose) if finding.role is not Role.CLAIM]
    if prose.role is Role.LIMITS and not stated and _INABILITY.search(prose.masked, *first):
        return [Finding(Role.UNSUPPORTED, first)]
    if prose.role is Role.CLAIM:
        later = [finding for finding in stated if finding.role is not Role.PRECONDITION]
        opens_with_one = later and later[0].span[0] < min(first[1], first[0] + _LONGEST_LEAD_IN)
        return stated if opens_with_one else [Finding(Role.CLAIM, first), *later]
    return stated


def as_value(prose: Prose) -> list[Finding]:
    """The one-line value of a frontmatter key such as `not_for` or `compatibility`."""
    if prose.role is not Role.PRECONDITION:
        return [
            it
            for span in prose.sentences
            for it in exclusions_in(prose, span) or listed(prose, prose.role, span)
        ]
    first, *others = prose.sentences
    stated = [first, *(span for span in others if _REQUIREMENT.search(prose.masked, *span))]
    found = [
        it
        for span in stated
        if not _OPTIONAL.match(prose.text[span[0] : span[1]])
        for it in required(prose, span)
    ]
    refused = [it for span in others if span not in stated for it in _refused(prose, span)]
    return [finding for finding in found if not _is_optional(prose, finding.span)] + refused


def _refused(prose: Prose, sentence: Span) -> list[Finding]:
    """What a sentence excludes, when it is known to be about scope."""
    return exclusions_in(structs.replace(prose, role=Role.BOUNDARY), sentence)


def _continued(prose: Prose, sentence: Span, previous: Finding) -> list[Finding]:
    """After "Not for: A → x.", "B → the team that owns it." is the next item."""
    in_a_list = previous.role is Role.NOT_FOR and previous.handoffs and prose.role is not Role.DESCRIPTION
    if in_a_list and _ARROW.search(prose.masked, *sentence):
        return exclusions_in(structs.replace(prose, role=Role.NOT_FOR), sentence)
    return []


def _labelled(prose: Prose, sentence: Span) -> list[Finding]:
    """Out of scope: a, b. Requires: a."""
    label = _LABEL.match(prose.masked, *sentence)
    context = label and lead_in_context(prose.text[label.start() : label.end() - 1], prose.role)
    if not label or not context or context.role not in EXCLUDING:
        return []
    rest = trim(prose.masked, label.end(), sentence[1])
    if context.role is Role.PRECONDITION:
        return (
            []
            if _is_optional(prose, rest) or _STEP.match(prose.masked, *rest)
            else [Finding(context.role, rest)]
        )
    return _refused(prose, sentence) or listed(prose, context.role, rest, context.handoffs)


def _is_optional(prose: Prose, span: Span) -> bool:
    """A remark that some version is recommended leaves the requirement itself standing."""
    text = prose.text[span[0] : span[1]]
    return bool(_OPTIONAL.search(re.sub(r"\((?!(?i:optional|recommended))[^()]*+\)", "", text)))


def _requirement(prose: Prose, sentence: Span) -> list[Finding]:
    introduces_a_list = prose.text[sentence[1] : sentence[1] + 2].strip() in (":", "")
    states_one = _REQUIREMENT.search(prose.masked, *sentence) and not _STEP.match(prose.masked, *sentence)
    if states_one and not introduces_a_list and not _is_optional(prose, sentence):
        return [Finding(Role.PRECONDITION, sentence)]
    return []


def _claims(prose: Prose, sentence: Span, excluded: list[Finding]) -> list[Finding]:
    """What a sentence claims: all of it, or what stands before its first exclusion."""
    start, end = sentence
    if excluded:
        first = min(finding.span[0] for finding in excluded)
        end = max(start, *(prose.masked.rfind(mark, start, first) for mark in ";—–,"))
    lead = _CLAIM_LEAD.match(prose.masked, start, end)
    return [
        Finding(Role.CLAIM, item) for item in list_items(prose.masked, (lead.end() if lead else start, end))
    ]


def _excluded_item(prose: Prose, role: Role) -> Finding:
    """The item's first sentence names the class, perhaps after its owner: "`y` — X"."""
    first = prose.sentences[0]
    owner = _OWNER_FIRST.match(prose.text, *first)
    names = names_at(owner[1], 0) if owner else []
    if owner and names and is_compound(names[0]) and not prose.handoffs(owner.end(), len(prose.text)):
        return Finding(role, (owner.end(), first[1]), tuple(names))
    return Finding(role, without_lead_in(prose, first), handoffs_in(prose.text))


def _tidy(text: str, start: int, end: int) -> Span:
    """Without leading emoji and bullets, and cut at a word if it runs on."""
    decoration = _DECORATION.match(text, start, end)
    start = decoration.end() if decoration else start
    if end - start > _LONGEST_CLAUSE:
        end = max(text.rfind(" ", start, start + _LONGEST_CLAUSE), start + _LONGEST_CLAUSE // 2)
    return start, end
