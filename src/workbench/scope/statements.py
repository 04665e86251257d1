"""The sentence rules at work: from one sentence to the classes that it excludes."""

import re
from collections.abc import Iterator
from functools import lru_cache

from workbench.scope.handoffs import ARROW, SEND
from workbench.scope.lists import list_items
from workbench.scope.prose import Prose, ProseClause, form
from workbench.scope.roles import Role
from workbench.scope.rules import catalogue
from workbench.scope.rules.layout import ASIDE
from workbench.scope.rules.limits import LIMITS
from workbench.scope.rules.preconditions import DEMANDS, RESTRICTIONS, limits_requests
from workbench.scope.rules.redirections import redirections_in
from workbench.scope.rules.refusals import REFUSALS
from workbench.scope.rules.rule import CONDITION, Rule, SentenceRule
from workbench.scope.sentences import Span, split, trim

_LONGEST_SENTENCE = 2000  # for the rules that look for a class in it, and so go over it more than once
_ONE_CLASS = (*LIMITS, *DEMANDS, *RESTRICTIONS)
_CONDITION = form(CONDITION)
_LIST_END = form(rf"""
      (?:;|[—–]|~--?(?=~))~?(?:instead,?~)?
      (?:{SEND}|route|for~(?:that|those|these|such)|th(?:ose|ese|at|is|ey)|its?)\b
    | ;~(?:the~)?\S{{1,80}}~(?:skill~)?(?:does|handles|covers|owns)\b
    | ,~(?:use|which~(?:is|are|belong))~
    | (?P<another_class>;~)(?=for~[^;]{{1,200}}(?:{ARROW}|~use~))
""")
_DASH = form(r"[—–] | ~--?~(?=\S)")
_CLAUSE_BREAK = form(r"; | —~?(?=for~) | –~?(?=for~) | ~-~(?=for~)")
_NEXT_HAND_OFF = form(r",~(?:and~|or~)?(?=for~)")
_HANDS_OFF = form(rf"~{SEND}~ | {ARROW}")
_ASIDE = re.compile(r"\((?:but )?not for ([^()]{1,200})\)", re.IGNORECASE)
_NO_CLASS = form(r"""
      (?:it|that|this|those|these|they|them|both|which|such|so|each|more)(?:~\w+)?$
    | (?:the~(?:request|task|question)|(?:anything|everything)~else)$
    | what~(?:the|this|we|is|it)\b
    | (?:(?:any|one|all)~of~)?(?:the~following|these~\w+~\w+$)
    # A disclaimer:
    | (?:an?~)?(?:substitute|replacement|official|guarantee|warranty|endorse|affiliat)
    | (?:(?:provide|give|offer)~)?(?:legal|medical|financial|tax|investment|professional)[\w,~]{0,40}~advice
""")


def exclusions_in(prose: Prose, sentence: Span) -> list[ProseClause]:
    """What one sentence excludes."""
    start, end = sentence
    found: list[ProseClause] = []
    cued = catalogue.cued(prose.masked[start:end])
    others = [sentence] if cued else []
    if refusal := _refusal(prose, sentence, cued):
        rule, words = refusal
        stop = _LIST_END.search(prose.masked, words[1], end)
        listing = (words[1], stop.start() if stop else end)
        others = [(start, words[0])]
        if stop and stop["another_class"]:
            others.append((stop.end(), end))
            end = stop.start()
        found = listed(prose, rule.makes, rule.name, listing, prose.handoffs(listing[1], end))
    for other in others:
        for part in _parts(prose.masked, other):
            found += redirections_in(prose, *part, cued) or _one_class(prose, *part, cued)
    if prose.role is Role.DESCRIPTION and not found:
        asides = [aside.span(1) for aside in _ASIDE.finditer(prose.text, start, end)]
        found = [ProseClause(Role.NOT_FOR, span, ASIDE.name, prose.handoffs(*span)) for span in asides]
    return [clause for clause in found if not _NO_CLASS.match(prose.masked, *clause.span)]


def listed(
    prose: Prose, role: Role, rule: str, span: Span, shared: tuple[str, ...] = ()
) -> list[ProseClause]:
    """One clause for each item of an inline list. An item without a hand-off takes the `shared` one."""
    start, end = span
    dashes = list(_DASH.finditer(prose.masked, start, end))
    ends_in_a_remark = len(dashes) == 1 and dashes[0].start() > start + 1
    if ends_in_a_remark and not re.search(f";|{ARROW}", prose.masked[start:end]):
        shared, end = shared or prose.handoffs(dashes[0].end(), end), dashes[0].start()
    return [
        ProseClause(role, item, rule, prose.handoffs(*item) or shared)
        for item in list_items(prose.masked, (start, end))
        if not _NO_CLASS.match(prose.masked, *item)
    ]


def demanded(prose: Prose, role: Role, rule: str, span: Span) -> list[ProseClause]:
    """Those of "a, b and c" that limit the request. A choice among several is one demand."""
    words = prose.masked[span[0] : span[1]]
    is_one = " or " in words or "only" in words
    items = split(_CLAUSE_BREAK, prose.masked, span) if is_one else list_items(prose.masked, span)
    return [
        ProseClause(role, item, rule)
        for item in items
        if limits_requests(prose.text[item[0] : item[1]], role)
    ]


def without_lead_in(prose: Prose, span: Span) -> Span:
    """A list item without its own "Not for" or "For"."""
    refusal = _refusal(prose, span, catalogue.cued(prose.masked[span[0] : span[1]]))
    condition = _CONDITION.match(prose.masked, *span)
    start = (
        refusal[1][1] if refusal and refusal[1][0] == span[0] else condition.end() if condition else span[0]
    )
    rest = trim(prose.masked, start, span[1])
    return rest if rest[0] < rest[1] else span


def names_no_class(prose: Prose, span: Span) -> bool:
    return _NO_CLASS.match(prose.masked, *span) is not None


def _parts(masked: str, span: Span) -> Iterator[Span]:
    """The independent clauses of a sentence. In "for X use y, for Z use w" a comma ends one."""
    for part in split(_CLAUSE_BREAK, masked, span):
        pieces = split(_NEXT_HAND_OFF, masked, part) if " for " in masked[part[0] : part[1]] else []
        chained = len(pieces) > 1 and all(_HANDS_OFF.search(masked, *piece) for piece in pieces)
        yield from pieces if chained else [part]


@lru_cache(maxsize=2048)
def _worth_trying(rules: tuple[SentenceRule, ...], cued: frozenset[Rule], role: Role) -> list[SentenceRule]:
    return [rule for rule in rules if rule in cued and role in rule.where]


def _refusal(prose: Prose, sentence: Span, cued: frozenset[Rule]) -> tuple[SentenceRule, Span] | None:
    """The first refusal in a sentence, and where its own words stand."""
    start, text = sentence[0], prose.masked[sentence[0] : sentence[1]]
    found = []
    for rule in _worth_trying(REFUSALS, cued, prose.role):
        if match := rule.compiled.search(text):
            words = (start + match.start(), start + match.end())
            if rule.accepts is None or rule.accepts(prose, words):
                found.append((rule, words))
    return min(found, key=lambda refusal: refusal[1][0], default=None)


def _one_class(prose: Prose, start: int, end: int, cued: frozenset[Rule]) -> list[ProseClause]:
    end = min(end, start + _LONGEST_SENTENCE)
    for rule in _worth_trying(_ONE_CLASS, cued, prose.role):
        if match := rule.compiled.match(prose.masked, start, end):
            what = trim(prose.masked, *match.span("what" if match["what"] else "what_else"))
            if rule in DEMANDS:
                return demanded(prose, rule.makes, rule.name, what)
            if rule.accepts is None or rule.accepts(prose, what):
                names = (
                    () if rule in RESTRICTIONS else prose.handoffs(what[1], end) or prose.handoffs(start, end)
                )
                return [ProseClause(rule.makes, what, rule.name, names)]
    return []
