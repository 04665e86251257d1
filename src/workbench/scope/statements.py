"""The forms that a sentence takes when it narrows a skill's scope.

How readily a form counts depends on where the sentence stands. "Do not use for X" in a description is
about the skill; among instructions it is about some command, unless it says "this skill".
"""

import re
from collections.abc import Iterator

from workbench.scope.handoffs import ARROW, SEND
from workbench.scope.lists import list_items
from workbench.scope.prose import Finding, Prose, form
from workbench.scope.redirections import CONDITION, redirections_in
from workbench.scope.roles import Role
from workbench.scope.sentences import Span, split, trim

# Words and phrases that the forms share.
_SKILL = r"this~(?:\w{1,20}~)?skill"
_NOTE = r"\W{0,4}?(?:(?:note|important|warning|scope):~)?"
_IT = rf"(?:{_SKILL}|this~\w{{1,20}}|this|it)"
_DO_NOT = r"(?:do(?:es)?~not|do(?:es)?n['’]t|never|(?:(?:should|must|will)~not|(?:shouldn|won)['’]t)(?:~be)?)"
_DOES_NOT = r"(?:does~not|doesn['’]t|cannot|can['’]t)"
_USE = r"(?:used?|trigger(?:ed)?|invoked?|activated?|load(?:ed)?|apply|select|rely~on)"
_FOR = r"(?:~(?:just|only|merely|solely|alone|directly))?(?:~(?:for|when|if|to|as|on|with|in|during)\b:?|:)"
_SUITED = (
    r"(?:suit(?:able|ed)|intended|designed|meant|appropriate|recommended|applicable|ideal|to~be~used"
    r"|a~(?:good~)?fit|the~right~(?:skill|tool))"
)
_COVER = r"(?:cover|handle|support|address|apply~to|work~(?:for|with|on)|own|include|do|perform)\b:?"
_OPENING = r"(?:^\W{0,4}?|(?<=[;:—–,]~)|(?<=[—–])|(?<=~-~)|(?<=~but~))"

# A refusal introduces a list of excluded classes. A named group marks the ones that mean "unsupported".
_NAMED_REFUSAL = rf"""
      (?:{_DO_NOT}~{_USE}|skip|avoid(?:~using)?)~{_SKILL}{_FOR}
    | {_SKILL}~(?:is~not|isn['’]t)~(?:{_SUITED}{_FOR}|for\b:?)
    | {_SKILL}~{_DO_NOT}~{_USE}{_FOR}
    | (?P<unable>{_SKILL}~(?:\w{{1,20}}ly~)?{_DOES_NOT}~{_COVER})
"""
_BARE_REFUSAL = rf"""
      \b{_DO_NOT}~{_USE}(?:~{_IT})?{_FOR}
    | (?:{_OPENING}|\bis~)not~(?:{_SUITED}{_FOR}|(?:for|when)\b:?)
    | {_OPENING}(?: (?:skip|avoid)(?:~{_IT})?(?:~(?:for|when|if)\b:?|:)
                  | route~elsewhere~(?:for|when|if)\b:?
                  | (?:it~)?excludes\b:?
                  | (?:out~of~scope|exclusions|anti-triggers?|negative~triggers?|when~not~to~use|not):
                  | (?P<lacks>(?:{_IT}~)?(?:also~)?{_DOES_NOT}~{_COVER} | no~support~for
                             | (?:not~|in)compatible~with
                             | (?:unsupported|not~supported):) )
"""
_REFUSAL_ANYWHERE = form(_NAMED_REFUSAL)
_REFUSAL = form(f"{_NAMED_REFUSAL} | {_BARE_REFUSAL}")
_REFUSAL_BY_NAME = re.compile(
    r"(?:Do not|Do NOT|Don['’]t) use (?:[A-Z][a-z]+|`[a-z]+(?:-[a-z]+)+`) (?:for|when|if|to) "
)
_MAY_REFUSE = form(r"not|n['’]t|never|skip|avoid|exclu|scope:|triggers?:|support|elsewhere|incompat")
_LIST_END = form(rf"""
      (?:;|[—–]|~--?(?=~))~?(?:instead,?~)?
      (?:{SEND}|route|for~(?:that|those|these|such)|th(?:ose|ese|at|is|ey)|its?)\b
    | ;~(?:the~)?\S{{1,80}}~(?:skill~)?(?:does|handles|covers|owns)\b
    | ,~(?:use|which~(?:is|are|belong))~
    | (?P<another_class>;~)(?=for~[^;]{{1,200}}(?:{ARROW}|~use~))
""")
_DASH = form(r"[—–] | ~--?~(?=\S)")
_CLAUSE_BREAK = form(r"; | (?:[—–]~?|~-~)(?=for~)")
_NEXT_HAND_OFF = form(r",~(?:and~|or~)?(?=for~)")
_HANDS_OFF = form(rf"~{SEND}~ | {ARROW}")

# Forms without a list. Most sentences are spared them all by the first.
_MAY_LIMIT = form(r"not|n['’]t|scope|skill|unsupported|except|other~than")
_SKIP = form(
    rf"[,—–]~?(?:then~)?(?:(?:skip|ignore|{_DO_NOT}~{_USE})~{_SKILL}|{_SKILL}~(?:does~not~apply|is~not~))"
)
_NOT_THIS = form(rf"(?:,|~?[—–]|~?{ARROW})~?not~this~skill$")
_TURNED_DOWN = form(r",~(?:then~)?(?:stop|decline|refuse|skip|do~not|don['’]t|tell|say|just|hand|route)\b")
_OUTSIDE = form(rf"""
    ~(?:is|are|falls?|remains?)~(?:\w{{1,20}}ly~)?
    (?: (?:out~of|outside(?:~of)?(?:~the)?|beyond~the|not~in)~scope | outside~{_SKILL}
      | not~(?:covered|handled) | (?P<unsupported>not~(?:yet~|currently~)?supported|unsupported) )
""")
# Before "is out of scope", these show that the sentence reports or supposes it.
_REPORTED = form(r"""
    \b(?:if|when|whether|(?:respond|reply|say|state|explain|note|user)~that)~ | \b(?:that|which|they|it)$
""")
_REQUIRES = form(rf"{_NOTE}(?P<named>{_SKILL}~)?(?:requires|assumes)\b:?~")
_ONLY = form(rf"""
    {_NOTE}(?P<named>{_SKILL}~)?
    (?: only~(?:works|supports|applies|handles) | (?:works|applies|supports)~only | only~for
      | (?:only~{_USE}(?:~{_IT})?|{_USE}(?:~{_IT})?~only)~(?:when|if) )~
""")
# These verbs promise good conduct or disclaim a guarantee; they turn no request away.
_CONDUCT = r"""(?:require|need|assume|depend|mean|make|use|read|store|send|change|modify|touch|bypass
    |authori[sz]e|grant|guarantee|replace|substitute|override|invent|fabricate|guess|ask|block|have|be\b)"""
_DENIAL = form(rf"""
    {_NOTE}(?:(?P<named>{_SKILL}~)|(?P<pronoun>it~)|this~)?(?:also~|\w{{1,20}}ly~)?
    (?: (?P<verb>(?:{_DOES_NOT}|will~not|won['’]t)~(?!{_CONDUCT})) | (?:is~)?not~(?=an?~) )
""")
_CONTRAST = form(rf"""
    (?:(?:{_IT}~)?(?:use|applies|is~for)\b|[^,;]{{0,80}}\bonly\b)[^;]{{0,200}}?(?:,~|~?[—–]~?)not~(?:(?:to|on)~)?
    (?!just|only|merely|how|what|after|before)
""")
_EXCEPTION = form(r"\b(?:all|any|every)\w{0,5}~[^,;]{0,60}?\b(?:except(?:~for)?|other~than)~")
_ASIDE = re.compile(r"\((?:but )?not for ([^()]{1,200})\)", re.IGNORECASE)
_NO_CLASS = form(r"""
      (?:it|that|this|those|these|they|them|both|which|such|so|each|more)(?:~\w+)?$
    | what~(?:the|this|we|is|it)\b
    | (?:(?:any|one|all)~of~)?(?:the~following|these~\w+~\w+$)
""")


def exclusions_in(prose: Prose, sentence: Span) -> list[Finding]:
    """What one sentence excludes."""
    start, end = sentence
    found: list[Finding] = []
    others = [sentence]
    if refusal := _refusal(prose, start, end):
        stop = _LIST_END.search(prose.masked, start + refusal.end(), end)
        listing = (start + refusal.end(), stop.start() if stop else end)
        role = Role.UNSUPPORTED if refusal.lastgroup else Role.NOT_FOR
        others = [(start, start + refusal.start())]
        if stop and stop["another_class"]:
            others.append((stop.end(), end))
            end = stop.start()
        found = listed(prose, role, listing, prose.handoffs(listing[1], end))
    for other in others:
        for part in _parts(prose.masked, other):
            found += redirections_in(prose, *part) or _limit(prose, *part) or _precondition(prose, *part)
    if prose.role is Role.DESCRIPTION and not found:
        asides = _ASIDE.finditer(prose.text, start, end)
        found = [Finding(Role.NOT_FOR, aside.span(1), prose.handoffs(*aside.span(1))) for aside in asides]
    return [finding for finding in found if not _NO_CLASS.match(prose.masked, *finding.span)]


def listed(prose: Prose, role: Role, span: Span, shared: tuple[str, ...] = ()) -> list[Finding]:
    """One finding for each item of an inline list. An item without a hand-off takes the `shared` one."""
    start, end = span
    dashes = list(_DASH.finditer(prose.masked, start, end))
    if (
        len(dashes) == 1
        and dashes[0].start() > start + 1
        and not re.search(f";|{ARROW}", prose.masked[start:end])
    ):
        shared, end = (
            shared or prose.handoffs(dashes[0].end(), end),
            dashes[0].start(),
        )  # the rest is a remark
    return [
        Finding(role, item, prose.handoffs(*item) or shared)
        for item in list_items(prose.masked, (start, end))
        if not _NO_CLASS.match(prose.masked, *item)
    ]


def required(prose: Prose, span: Span) -> list[Finding]:
    """One finding for each of "a, b and c". A choice among several is one requirement."""
    lead = _REQUIRES.match(prose.masked, *span)
    span = (lead.end() if lead else span[0], span[1])
    is_choice = " or " in prose.masked[span[0] : span[1]]
    items = split(_CLAUSE_BREAK, prose.masked, span) if is_choice else list_items(prose.masked, span)
    return [Finding(Role.PRECONDITION, item) for item in items]


def without_lead_in(prose: Prose, span: Span) -> Span:
    """A list item without its own "Not for" or "For"."""
    piece = prose.masked[span[0] : span[1]]
    lead = _REFUSAL.match(piece) or CONDITION.match(piece)
    rest = trim(prose.masked, span[0] + lead.end(), span[1]) if lead else span
    return rest if rest[0] < rest[1] else span


def _parts(masked: str, span: Span) -> Iterator[Span]:
    """The independent clauses of a sentence. In "for X use y, for Z use w" a comma ends one."""
    for part in split(_CLAUSE_BREAK, masked, span):
        pieces = split(_NEXT_HAND_OFF, masked, part)
        chained = len(pieces) > 1 and all(_HANDS_OFF.search(masked, *piece) for piece in pieces)
        yield from pieces if chained else [part]


def _refusal(prose: Prose, start: int, end: int) -> re.Match[str] | None:
    """Its positions count from `start`."""
    sentence = prose.masked[start:end]
    if not _MAY_REFUSE.search(sentence):
        return None
    if prose.role is Role.INTRO:  # which mixes scope with instructions, so only an opening refusal counts
        return _REFUSAL.match(sentence) or _REFUSAL_ANYWHERE.search(sentence)
    if prose.role in (Role.CLAIM, Role.NOT_FOR):
        return _REFUSAL.search(sentence) or _REFUSAL_BY_NAME.match(prose.text[start:end])
    return (_REFUSAL if prose.about_scope else _REFUSAL_ANYWHERE).search(sentence)


def _limit(prose: Prose, start: int, end: int) -> list[Finding]:
    """If X, skip this skill. X is out of scope. Does not X. All files except X."""
    masked = prose.masked
    if not _MAY_LIMIT.search(masked, start, end) and prose.role is not Role.NOT_FOR:
        return []
    condition = CONDITION.match(masked, start, end)
    outside = _OUTSIDE.search(masked, start, end)
    if condition and (skip := _SKIP.search(masked, condition.end(), end)):
        role, span, rest = Role.NOT_FOR, (condition.end(), skip.start()), skip.end()
    elif (
        outside
        and not _REPORTED.search(masked, start, outside.start())
        and (prose.about_scope or "this skill" in masked[start:end])
    ):
        role = Role.UNSUPPORTED if outside["unsupported"] else Role.NOT_FOR
        span, rest = (start, outside.start()), outside.end()
    elif disowned := _NOT_THIS.search(masked, start, end):
        role, span, rest = Role.NOT_FOR, (start, disowned.start()), start
    elif (denial := _DENIAL.match(masked, start, end)) and _denies_for_the_skill(denial, prose.role):
        role, span, rest = Role.NOT_FOR, (denial.end(), end), start
    elif prose.role in (Role.DESCRIPTION, Role.BOUNDARY) and (
        exception := _EXCEPTION.search(masked, start, end) or _CONTRAST.match(masked, start, end)
    ):
        role, span, rest = Role.NOT_FOR, (exception.end(), end), exception.end()
    elif prose.role is Role.NOT_FOR and condition and (refused := _TURNED_DOWN.search(masked, start, end)):
        role, span, rest = Role.NOT_FOR, (condition.end(), refused.start()), refused.start()
    else:
        return []
    return [Finding(role, trim(masked, *span), prose.handoffs(rest, end))]


def _denies_for_the_skill(denial: re.Match[str], role: Role) -> bool:
    """The further a sentence stands from a statement of scope, the plainer its subject must be."""
    if role in (Role.DESCRIPTION, Role.NOT_FOR):
        return True
    if role in (Role.BOUNDARY, Role.CLAIM):
        return bool(denial["named"] or denial["pronoun"])
    return bool(denial["named"] and denial["verb"])


def _precondition(prose: Prose, start: int, end: int) -> list[Finding]:
    """Requires X. Only works with X."""
    needs = _REQUIRES.match(prose.masked, start, end)
    if needs and (needs["named"] or prose.role in (Role.DESCRIPTION, Role.INTRO)):
        return required(prose, (start, end))
    only = _ONLY.match(prose.masked, start, end)
    if only and ("this skill" in only[0] or prose.about_scope) and prose.role is not Role.NOT_FOR:
        return [Finding(Role.PRECONDITION, (max(start, only.end("named")), end))]
    return []
