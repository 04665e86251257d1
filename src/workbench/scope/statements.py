"""The forms that a sentence takes when it narrows a skill's scope.

How readily a form counts depends on where the sentence stands. "Do not use for X" in a description is about
the skill; among instructions it is about some command, unless it says "this skill".
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from workbench.scope.handoffs import ARROW, SEND, handoffs_in, is_compound, names_at
from workbench.scope.roles import Role
from workbench.scope.sentences import Span, list_items, split, trim


class Finding(Struct, frozen=True):
    """A clause of one passage. `role` is CLAIM or one of the excluding roles."""

    role: Role
    span: Span
    handoffs: tuple[str, ...] = ()


class Prose(Struct, frozen=True):
    """One line of text and its mask. `about_scope` holds in a description and under headings on scope."""

    text: str
    masked: str
    about_scope: bool
    is_description: bool = False

    def handoffs(self, start: int, end: int) -> tuple[str, ...]:
        return handoffs_in(self.text[start:end])


def _form(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | re.IGNORECASE)


_SKILL = r"this\ (?:\w+\ )?skill"
_IT = rf"(?:{_SKILL}|this\ \w+|this|it)"
_DO_NOT = r"(?:do(?:es)?\ not|do(?:es)?n['’]t|never|(?:should|must|will)\ not(?:\ be)?|(?:shouldn|won)['’]t(?:\ be)?)"
_USE = r"(?:used?|trigger(?:ed)?|invoked?|activated?|load(?:ed)?|apply|select)"
_FOR = r"(?:\ (?:just|only|merely|solely))?(?:\ (?:for|when|if|to|as|on|with|in|during)\b:?|:)"
_SUITED = r"(?:suit(?:able|ed)|intended|designed|meant|appropriate|recommended|applicable|ideal|needed|to\ be\ used|a\ (?:good\ )?fit)"
_OPENING = r"(?:^|(?<=[;:—–,]\ )|(?<=[—–])|(?<=\ -\ )|(?<=\ but\ ))\W{0,4}?"
_COVER = r"(?:cover|handle|support|address|apply\ to|work\ (?:for|with|on)|own|include|do|perform)"

_REFUSAL_ANYWHERE = _form(rf"""
    {_DO_NOT}\ {_USE}\ {_SKILL}{_FOR} | (?:skip|avoid(?:\ using)?)\ {_SKILL}{_FOR}
  | {_SKILL}\ (?:is\ not|isn['’]t)\ (?:{_SUITED}{_FOR}|for\b:?|(?=an?\ ))
  | {_SKILL}\ {_DO_NOT}\ {_USE}{_FOR}
  | (?P<unable>{_SKILL}\ (?:\w+ly\ )?(?:does\ not|doesn['’]t|cannot|can['’]t)\ {_COVER}\b:?)
""")
_REFUSAL = _form(rf"""
    {_REFUSAL_ANYWHERE.pattern}
  | \b{_DO_NOT}\ {_USE}(?:\ {_IT})?{_FOR}
  | (?:{_OPENING}|\b(?:is|are)\ )not\ (?:{_SUITED}{_FOR}|for\b:?|when\b:?)
  | {_OPENING}(?:skip|avoid)(?:\ {_IT})?(?:\ (?:for|when|if)\b:?|:)
  | {_OPENING}(?:(?:it\ )?excludes\b:?|(?:out\ of\ scope|exclusions|anti-triggers?|negative\ triggers?|not|when\ not\ to\ use):)
  | (?P<lacks>{_OPENING}(?:{_IT}\ )?(?:does\ not|doesn['’]t|cannot)\ {_COVER}\b:?|{_OPENING}(?:no\ support\ for|(?:unsupported|not\ supported):))
""")
_DENIAL = _form(r"^(?:it\ |this\ skill\ )?(?:does\ not|doesn['’]t|will\ not|cannot)\ ")
_LIST_END = _form(rf"""
    (?:;|\ ?[—–]|\ --?(?=\ ))\ ?(?:instead,?\ )?(?:{SEND}|route|for\ (?:that|those|these|such)|th(?:ose|ese|at|is|ey)|it|its)\b
  | ,\ (?:use|which\ (?:is|are|belong))\ | ;\ (?=for\ [^;]{{1,200}}(?:{ARROW}|\ use\ ))
""")
_DASH = _form(r"\ ?[—–]|\ --?\ ")
_SEMICOLON = re.compile(r";|[—–] ?(?=for )| - (?=for )")
_CONDITION = _form(
    r"\W{0,4}?(?:(?:vs\.?\ \S+|note|important|scope):\ )?(?:but\ |otherwise,?\ )?(?:for|if|when)\ "
)
_POINTER = _form(
    rf"(?:{ARROW}\ ?(?:{SEND}\ )?|(?:[,:—–]\ ?|\ )(?:then\ |please\ |stop\ and\ )?{SEND}\ )(?:the\ )?"
)
_TARGET_FIRST = _form(
    r"\W{0,4}?(?:instead,?\ )?(?:use|prefer|see|load|invoke|(?:defer|route|delegate|switch|hand\ off)\ to)\ (?:the\ )?"
)
_PURPOSE = _form(r"\ (?:instead\ )?(?:for|when|if|to)\ ")
_ROUTE = _form(r"\W{0,4}?(?:route|send|delegate|defer|hand\ off|redirect|leave)\ (?!to\ )")
_ROUTED_TO = _form(r"\ to\ (?:the\ )?")
_NEXT_ROUTE = re.compile(r",(?: and)? | and ")
_OWNED = _form(
    r"\ (?:(?:is|are|remains?)\ (?:owned|handled|covered)\ by|belongs?\ (?:to|in|with))\ (?:the\ )?"
)
_OUTSIDE = _form(rf"""
    \ (?:is|are|falls?|remains?)\ (?:\w+ly\ )?
    (?:(?:out\ of|outside(?:\ of)?(?:\ the)?|beyond\ the|not\ in)\ scope|outside\ {_SKILL}|not\ (?:covered|handled)
      |(?P<unsupported>not\ (?:yet\ |currently\ )?supported|unsupported))
""")
_SKIP = _form(
    rf"[,—–]\ ?(?:then\ )?(?:(?:skip|ignore|{_DO_NOT}\ {_USE})\ {_SKILL}|{_SKILL}\ (?:does\ not\ apply|is\ not\ ))"
)
_REQUIRES = _form(rf"\W{{0,4}}?(?P<named>{_SKILL}\ )?(?:requires|assumes|needs)\b:?\ ")
_ONLY = _form(
    rf"\W{{0,4}}?(?P<named>{_SKILL}\ )?(?:only\ (?:works|supports|applies|handles)|(?:works|applies)\ only|supports\ only)\ "
)
_NAMES_A_SKILL = _form(r"\bskills?\b")
_DIVERTS = _form(r"\binstead\b|\bstop\b|\bnot\ this\b")
_PRONOUN = _form(
    r"(?:it|that|this|those|these|they|them|both|which|such|so|each|more|details?|(?:full|more|further)\ \w+)(?:\ \w+)?$"
)


def exclusions_in(prose: Prose, sentence: Span) -> list[Finding]:
    """What one sentence excludes."""
    start, end = sentence
    refusal = (_REFUSAL if prose.about_scope else _REFUSAL_ANYWHERE).search(prose.masked[start:end])
    found: list[Finding] = []
    others = [sentence]
    if refusal:
        stop = _LIST_END.search(prose.masked, start + refusal.end(), end)
        role = Role.UNSUPPORTED if refusal.lastgroup else Role.NOT_FOR
        listing = (start + refusal.end(), stop.start() if stop else end)
        found = listed(prose, role, listing, prose.handoffs(listing[1], end))
        others = [(start, start + refusal.start())]
        if stop and stop[0] == "; ":
            others.append((stop.end(), end))
    for other in others:
        for part in split(_SEMICOLON, prose.masked, other):
            found += _redirection(prose, *part) or _declaration(prose, *part)
    return [finding for finding in found if not _PRONOUN.match(prose.text, *finding.span)]


def listed(prose: Prose, role: Role, span: Span, shared: tuple[str, ...] = ()) -> list[Finding]:
    """One finding for each item of an inline list. An item without a hand-off takes the `shared` one."""
    start, end = span
    dashes = list(_DASH.finditer(prose.masked, start, end))
    if (
        len(dashes) == 1
        and ";" not in prose.masked[start:end]
        and not re.search(ARROW, prose.masked[start:end])
    ):
        shared, end = shared or prose.handoffs(dashes[0].end(), end), dashes[0].start()
    return [
        Finding(role, item, prose.handoffs(*item) or shared)
        for item in list_items(prose.masked, (start, end))
    ]


def without_lead_in(prose: Prose, span: Span) -> Span:
    """A list item without its own "Not for" or "For"."""
    piece = prose.masked[span[0] : span[1]]
    lead = _REFUSAL.match(piece) or _CONDITION.match(piece)
    rest = trim(prose.masked, span[0] + lead.end(), span[1]) if lead else span
    return rest if rest[0] < rest[1] else span


def _redirection(prose: Prose, start: int, end: int) -> list[Finding]:
    """The sentence sends a class of requests to another skill."""
    for form in (_class_first, _target_first, _routes, _owned):
        found = [
            Finding(Role.NOT_FOR, trim(prose.masked, *span), tuple(names))
            for span, target in form(prose, start, end)
            if _is_sibling(
                prose, names := names_at(prose.text, target), target, (start, end), form is _class_first
            )
        ]
        if found:
            return found
    return []


def _is_sibling(prose: Prose, names: list[str], target: int, part: Span, conditional: bool) -> bool:
    """Does the target read as another skill, rather than as a command, a file or the next step?"""
    if prose.text.startswith(("this ", "it "), target):
        return False
    called_skill = bool(_NAMES_A_SKILL.search(prose.masked, target, min(part[1], target + 70)))
    diverts = bool(_DIVERTS.search(prose.masked, *part))
    compound = bool(names) and is_compound(names[0])
    if prose.is_description:
        return compound or called_skill or (conditional and (bool(names) or diverts))
    if prose.about_scope:
        return compound or called_skill or (conditional and diverts)
    return called_skill and diverts


def _class_first(prose: Prose, start: int, end: int) -> Iterator[tuple[Span, int]]:
    """ "For X, use y", "If X, switch to y", "X → y"."""
    condition = _CONDITION.match(prose.masked, start, end)
    pointers = list(_POINTER.finditer(prose.masked, condition.end() if condition else start, end))
    if condition and pointers:
        pointer = next((match for match in pointers if names_at(prose.text, match.end())), pointers[-1])
        yield (condition.end(), pointer.start()), pointer.end()
    elif len(pointers) == 1 and re.match(ARROW, pointers[0][0]):
        if any(map(is_compound, names_at(prose.text, pointers[0].end()))):
            yield (start, pointers[0].start()), pointers[0].end()


def _target_first(prose: Prose, start: int, end: int) -> Iterator[tuple[Span, int]]:
    """ "Use y for X"."""
    verb = _TARGET_FIRST.match(prose.masked, start, end)
    purpose = verb and _PURPOSE.search(prose.masked, verb.end(), min(end, verb.end() + 100))
    if verb and purpose and names_at(prose.text, verb.end()):
        yield (purpose.end(), end), verb.end()


def _routes(prose: Prose, start: int, end: int) -> Iterator[tuple[Span, int]]:
    """ "Route X to y, and Z to w"."""
    verb = _ROUTE.match(prose.masked, start, end)
    position = verb.end() if verb else end
    while position < end and (to := _ROUTED_TO.search(prose.masked, position, end)):
        yield (position, to.start()), to.end()
        following = _NEXT_ROUTE.search(prose.masked, to.end(), end)
        position = following.end() if following else end


def _owned(prose: Prose, start: int, end: int) -> Iterator[tuple[Span, int]]:
    """ "X belongs to y"."""
    if owned := _OWNED.search(prose.masked, start, end):
        yield (start, owned.start()), owned.end()


def _declaration(prose: Prose, start: int, end: int) -> list[Finding]:
    """The sentence states a limit without a list: "X is out of scope", "If X, skip this skill", "Requires X"."""
    masked = prose.masked
    condition = _CONDITION.match(masked, start, end)
    if condition and (skip := _SKIP.search(masked, condition.end(), end)):
        return [
            Finding(
                Role.NOT_FOR, trim(masked, condition.end(), skip.start()), prose.handoffs(skip.end(), end)
            )
        ]
    if outside := _OUTSIDE.search(masked, start, end):
        of_the_skill = "this skill" in masked[start:end].lower()
        if prose.about_scope or of_the_skill:
            role = Role.UNSUPPORTED if outside["unsupported"] else Role.NOT_FOR
            return [Finding(role, trim(masked, start, outside.start()), prose.handoffs(outside.end(), end))]
    needs = _REQUIRES.match(masked, start, end)
    if needs and (needs["named"] or prose.is_description):
        return [Finding(Role.PRECONDITION, (needs.end(), end))]
    only = _ONLY.match(masked, start, end)
    if only and (only["named"] or prose.about_scope):
        return [Finding(Role.PRECONDITION, (only.end("named") if only["named"] else start, end))]
    if prose.is_description and (denial := _DENIAL.match(masked[start:end])):
        return [Finding(Role.NOT_FOR, (start + denial.end(), end), prose.handoffs(start, end))]
    return []
