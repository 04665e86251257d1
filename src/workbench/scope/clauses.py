"""The clauses of one paragraph, list item, table cell or frontmatter value, under the role it was given."""

import re
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from workbench.scope.framings import lead_in_framing
from workbench.scope.handoffs import ARROW, handoffs_in, is_compound, names_at
from workbench.scope.lists import list_items
from workbench.scope.passage import Passage, without_markup
from workbench.scope.prose import Prose, ProseClause, form
from workbench.scope.roles import DEMANDING, EXCLUDING, REFUSING, Framing, Role
from workbench.scope.rules import catalogue
from workbench.scope.rules.layout import CROSSED_OUT
from workbench.scope.rules.preconditions import limits_requests
from workbench.scope.sentences import Span, trim
from workbench.scope.statements import demanded, exclusions_in, listed, names_no_class, without_lead_in
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_LONGEST_CLAUSE = 400
_LONGEST_LEAD_IN = 60
_LONGEST_NOUN_PHRASE = 10  # words
_CROSSED_OUT = form(rf"{any_of(lexicon.CROSSES)}\W*+(?!never|do~not~(?!use)|don't~(?!use))")
_STRUCK_THROUGH = re.compile(r"~~([^~]+)~~(?= ?$| \(| [—–-] )")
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
# A limitation with none of these is a bare name for what the skill cannot do: "Reels without a leader".
_CAVEAT = form(r"""
    [:—–`] | \b(?:is|are|was|be|has|have|do|does|may|might|can|could|will|must|should|not|none|needs?
    |requires?|uses?|takes?|depends?|relies|var(?:y|ies)|slow\w*|less|more|lower|higher|limited|approximate|best
    |\w+ly)\b
""")
_DEMAND = form(r"\b(?:requires?|required|needs?|must|assumes?|only)\b")
_DEMAND_LEAD = form(r"(?:requires|assumes|needs)\b:?~")


class PartClause(Struct, frozen=True):
    """A capability or an exclusion; its span points into the raw text that was read."""

    role: Role
    text: str
    start: int
    end: int
    rule: str = ""
    handoffs: tuple[str, ...] = ()

    def moved(self, distance: int) -> "PartClause":
        return replace(self, start=self.start + distance, end=self.end + distance)


BlockReader = Callable[[Prose], list[ProseClause]]


def read_clauses(raw: Passage, framing: Framing, reader: BlockReader) -> list[PartClause]:
    """Read `raw` `as_prose`, `as_item` or `as_value`. A clause with no rule of its own has the framing's."""
    passage = without_markup(raw)
    prose = Prose.of(passage.text, framing.role)
    clauses = []
    for found in reader(prose) if prose.sentences else ():
        start, end = _tidy(passage.text, *found.span)
        if any(map(str.isalnum, text := passage.text[start:end])):
            names = () if found.role is Role.CLAIM else found.handoffs or framing.handoffs
            place = passage.locate(start, end)
            clauses.append(PartClause(found.role, text, *place, found.rule or framing.rule, names))
    return clauses


def as_prose(prose: Prose) -> list[ProseClause]:
    """Running text, in which each sentence speaks for itself."""
    found: list[ProseClause] = []
    latest: list[ProseClause] = []
    for sentence in prose.sentences:
        is_cued = catalogue.may_bear_on_scope(prose.text[sentence[0] : sentence[1] + 1], prose.role)
        current = _labelled(prose, sentence) or exclusions_in(prose, sentence) if is_cued else []
        if latest and not current:
            current = _continued(prose, sentence, latest[-1])
        follows_up = latest and not current and _FOLLOW_UP.match(prose.masked, *sentence)
        if follows_up and (names := prose.handoffs(*sentence)):  # "Not for X. Use y instead."
            found[-len(latest) :] = [replace(it, handoffs=it.handoffs or names) for it in latest]
        elif prose.role is Role.DESCRIPTION or (
            prose.role is Role.CLAIM and _CLAIM_LEAD.match(prose.masked, *sentence)
        ):
            found += _claims(prose, sentence, current)
        elif prose.role in DEMANDING and not current:
            current = _demand(prose, sentence)
        found += current
        latest = current
    return found


def as_item(prose: Prose) -> list[ProseClause]:
    """A list item or table cell. Under a role that lists classes, it is one class however it is worded."""
    first = prose.sentences[0]
    if prose.role in DEMANDING:
        is_scope = limits_requests(prose.text[first[0] : first[1]], prose.role)
        return [ProseClause(prose.role, first)] if is_scope else []
    if prose.role in REFUSING:
        return [] if names_no_class(prose, first) else [_excluded_item(prose, prose.role)]
    if prose.role in (Role.CLAIM, Role.BOUNDARY) and _CROSSED_OUT.match(prose.masked):
        return [replace(_excluded_item(prose, Role.NOT_FOR), rule=CROSSED_OUT.name)]
    if prose.role is Role.CLAIM and (struck := _STRUCK_THROUGH.match(prose.masked)):
        return [ProseClause(Role.NOT_FOR, struck.span(1), CROSSED_OUT.name)]
    stated = [clause for clause in as_prose(prose) if clause.role is not Role.CLAIM]
    if prose.role is Role.LIMITS and not stated and _is_an_inability(prose, first):
        return [ProseClause(Role.UNSUPPORTED, first)]
    if prose.role is Role.CLAIM:
        later = [clause for clause in stated if clause.role not in DEMANDING]
        opens_with_one = later and later[0].span[0] < min(first[1], first[0] + _LONGEST_LEAD_IN)
        return stated if opens_with_one else [ProseClause(Role.CLAIM, first), *later]
    return stated


def as_value(prose: Prose) -> list[ProseClause]:
    """The one-line value of a frontmatter key such as `not_for` or `compatibility`."""
    found = []
    for span in prose.sentences:
        if prose.role not in DEMANDING:
            found += exclusions_in(prose, span) or listed(prose, prose.role, "", span)
        elif refused := [it for it in _refused(prose, span) if it.role in REFUSING]:
            found += refused
        elif prose.role is Role.ASSUMPTION or _DEMAND.search(prose.masked, *span):
            lead = _DEMAND_LEAD.match(prose.masked, *span)
            found += demanded(prose, prose.role, "", (lead.end() if lead else span[0], span[1]))
    return found


def _refused(prose: Prose, sentence: Span) -> list[ProseClause]:
    """What a sentence excludes, when it is known to be about scope."""
    return exclusions_in(replace(prose, role=Role.BOUNDARY), sentence)


def _continued(prose: Prose, sentence: Span, previous: ProseClause) -> list[ProseClause]:
    """After "Not for: A → x.", "B → the team that owns it." is the next item."""
    in_a_list = previous.role is Role.NOT_FOR and previous.handoffs and prose.role is not Role.DESCRIPTION
    if in_a_list and _ARROW.search(prose.masked, *sentence):
        return exclusions_in(replace(prose, role=Role.NOT_FOR), sentence)
    return []


def _labelled(prose: Prose, sentence: Span) -> list[ProseClause]:
    """A title and its list in one line: "Out of scope: a, b"."""
    label = _LABEL.match(prose.masked, *sentence)
    framing = label and lead_in_framing(prose.text[label.start() : label.end() - 1], prose.role)
    if not label or not framing or framing.role not in EXCLUDING:
        return []
    rest = trim(prose.masked, label.end(), sentence[1])
    if framing.role in DEMANDING:
        is_scope = limits_requests(prose.text[rest[0] : rest[1]], framing.role)
        return [ProseClause(framing.role, rest, framing.rule)] if is_scope else []
    return _refused(prose, sentence) or listed(prose, framing.role, framing.rule, rest, framing.handoffs)


def _is_an_inability(prose: Prose, span: Span) -> bool:
    is_short = prose.masked.count(" ", *span) < _LONGEST_NOUN_PHRASE
    return bool(_INABILITY.search(prose.masked, *span)) or (
        is_short and not _CAVEAT.search(prose.masked, *span)
    )


def _demand(prose: Prose, sentence: Span) -> list[ProseClause]:
    introduces_a_list = prose.text[sentence[1] : sentence[1] + 2].strip() in (":", "")
    states_one = _DEMAND.search(prose.masked, *sentence) and not introduces_a_list
    if states_one and limits_requests(prose.text[sentence[0] : sentence[1]], prose.role):
        return [ProseClause(prose.role, sentence)]
    return []


def _claims(prose: Prose, sentence: Span, excluded: list[ProseClause]) -> list[ProseClause]:
    """What a sentence claims: all of it, or what stands before its first exclusion."""
    start, end = sentence
    if excluded:
        first = min(clause.span[0] for clause in excluded)
        end = max(start, *(prose.masked.rfind(mark, start, first) for mark in ";—–,"))
    if not any(map(str.isalpha, prose.masked[start:end])) and prose.masked.startswith(("(", "["), start):
        return []  # an aside
    lead = _CLAIM_LEAD.match(prose.masked, start, end)
    return [
        ProseClause(Role.CLAIM, item)
        for item in list_items(prose.masked, (lead.end() if lead else start, end))
    ]


def _excluded_item(prose: Prose, role: Role) -> ProseClause:
    """The item's first sentence names the class, perhaps after its owner: "`y` — X"."""
    first = prose.sentences[0]
    owner = _OWNER_FIRST.match(prose.text, *first)
    names = names_at(owner[1], 0) if owner else []
    if owner and names and is_compound(names[0]) and not prose.handoffs(owner.end(), len(prose.text)):
        return ProseClause(role, (owner.end(), first[1]), handoffs=tuple(names))
    return ProseClause(role, without_lead_in(prose, first), handoffs=handoffs_in(prose.text))


def _tidy(text: str, start: int, end: int) -> Span:
    """Without leading emoji and bullets, and cut at a word if it runs on."""
    decoration = _DECORATION.match(text, start, end)
    start = decoration.end() if decoration else start
    if end - start > _LONGEST_CLAUSE:
        end = max(text.rfind(" ", start, start + _LONGEST_CLAUSE), start + _LONGEST_CLAUSE // 2)
    return start, end
