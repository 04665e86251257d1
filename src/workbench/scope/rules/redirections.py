"""Sentences that send a class of requests to another skill."""

import re
from collections.abc import Callable, Container, Iterator

from workbench.scope.handoffs import ARROW, SEND, is_compound, names_at
from workbench.scope.lists import list_items
from workbench.scope.prose import Prose, ProseClause, form
from workbench.scope.roles import INSTRUCTIONS, Role
from workbench.scope.rules.cues import Cues
from workbench.scope.rules.rule import CONDITION, Rule
from workbench.scope.sentences import Span, split, trim

_CONDITION = form(CONDITION)
_ARROW = re.compile(ARROW)
_AIM = form("to~")
_POINTER = form(rf"""
    (?: {ARROW}~?(?:{SEND}~)? | [~—–](?:then~|please~|stop~and~|(?:offer|tell~the~user)~to~)?{SEND}~ )
    (?:the~)?
""")
_NEXT_CONDITION = form(r",?~or~(?:for|if|when)~")
_POINTING = "(?:use|prefer|choose|see|load|invoke|(?:defer|route|delegate|switch|hand~off)~to)"
_VERB = form(rf"\W{{0,4}}?(?:instead,?~)?{_POINTING}~(?:the~)?")
_PURPOSE = form(r"~(?:instead~(?:for|when|if|to)|for|when|if|(?<=skill~)to)~")
_ANOTHER_TARGET = form(r"(?:,(?:~and|~or)?|~and|~or)~(?:use~)?(?P<name>\S{3,80})~(?:for|when|to)~")
_ROUTING = "(?:route|send|delegate|defer|hand~off|redirect|leave)"
_ROUTE = form(rf"\W{{0,4}}?{_ROUTING}~(?!to~)")
_ROUTED_TO = form(r"~to~(?:the~)?")
_NEXT_ROUTE = form(r",(?:~and)?~ | ~and~")
_OWNED = form(r"~(?:(?:is|are|remains?)~(?:owned|handled|covered)~by|belongs?~(?:to|in|with))~(?:the~)?")
_SUBJECT = r"(?:they|(?:the~)?(?:user|task|request))"
_HAS_SUBJECT = form(rf"{_SUBJECT}\b")
_DIVERSION = "instead|stop|not~this|than~this"
_SAYS_SKILL = form(r"(?<!this~)\bskills?\b")
_DIVERTS = form(rf"\b(?!instead~of~(?!this))(?:{_DIVERSION})\b")
# "For details see y" and "run y first" add to this skill's work; they give none of it away.
_SUPPLEMENTS = form(
    r"\b(?:details?|guidance|information|background|alongside|together|afterwards?|also)\b | ~first$"
)

Redirection = tuple[Span, int]  # the class, and where its new owner's name starts


def redirections_in(prose: Prose, start: int, end: int, cued: Container[Rule]) -> list[ProseClause]:
    plain = _plain_rule(prose.role, prose.masked[start:end]) if prose.role in INSTRUCTIONS else None
    if prose.role in INSTRUCTIONS and plain is None:
        return []
    for rule, read in _FORMS:
        if rule in cued and (found := list(read(prose, start, end))):
            return _clauses(prose, (start, end), found, plain or rule)
    return []


def _plain_rule(role: Role, text: str) -> Rule | None:
    return next((rule for rule, cues in _PLAIN_CUES if role in rule.where and cues.in_plain(text)), None)


def _clauses(prose: Prose, sentence: Span, found: list[Redirection], rule: Rule) -> list[ProseClause]:
    diverts = bool(_DIVERTS.search(prose.masked, *sentence))
    if not diverts and _SUPPLEMENTS.search(prose.masked, *sentence):
        return []
    return [
        ProseClause(Role.NOT_FOR, item, rule.name, tuple(names_at(prose.text, target)))
        for span, target in found
        if _is_sibling(prose, sentence, target, diverts)
        for item in _classes(prose.masked, trim(prose.masked, *span))
    ]


def _classes(masked: str, span: Span) -> list[Span]:
    """A choice among phrases names several classes. Any other list describes one."""
    text = masked[span[0] : span[1]]
    items = list_items(masked, span) if ", or " in text and not _HAS_SUBJECT.match(text) else []
    return items if items and all(" " in masked[start:end] for start, end in items) else [span]


def _is_sibling(prose: Prose, sentence: Span, target: int, diverts: bool) -> bool:
    """Does the target read as another skill, rather than as a command, a file or the next step?"""
    if prose.masked.startswith(("this", "it "), target):
        return False
    names = names_at(prose.text, target)
    called_skill = bool(_SAYS_SKILL.search(prose.masked, target, min(sentence[1], target + 70)))
    compound = bool(names) and is_compound(names[0])
    condition = _CONDITION.match(prose.masked, *sentence)
    if prose.role is Role.NOT_FOR and _ARROW.search(prose.masked, *sentence):
        return True
    if prose.about_scope:
        any_name_will_do = prose.role in (Role.DESCRIPTION, Role.NOT_FOR) and prose.masked.startswith(
            "for ", sentence[0]
        )
        return compound or called_skill or bool(condition and (diverts or (names and any_name_will_do)))
    if prose.role is Role.INTRO:
        return (called_skill and bool(condition)) or ((compound or called_skill) and diverts)
    on_the_request = condition and _HAS_SUBJECT.match(prose.masked, condition.end())
    return diverts and (called_skill or (compound and bool(on_the_request)))


def _class_first(prose: Prose, start: int, end: int) -> Iterator[Redirection]:
    """For X, use y. If X, switch to y. X → y."""
    condition = _CONDITION.match(prose.masked, start, end)
    if not condition and prose.role is Role.DESCRIPTION:  # elsewhere "To do X, use y" is an instruction
        condition = _AIM.match(prose.masked, start, end)
    pointers = list((_POINTER if condition else _ARROW).finditer(prose.masked, start, end))
    if condition and (pointers := [match for match in pointers if match.start() > condition.end()]):
        pointer = max(pointers, key=lambda match: _likeness_to_a_name(prose, match.end()))
        for span in split(_NEXT_CONDITION, prose.masked, (condition.end(), pointer.start())):
            yield span, pointer.end()
    elif len(pointers) == 1:
        arrow = _POINTER.match(prose.masked, pointers[0].start(), end)
        if arrow and (prose.role is Role.NOT_FOR or any(map(is_compound, names_at(prose.text, arrow.end())))):
            yield (start, arrow.start()), arrow.end()


def _likeness_to_a_name(prose: Prose, position: int) -> tuple[bool, bool]:
    names = names_at(prose.text, position)
    return any(map(is_compound, names)), bool(names)


def _target_first(prose: Prose, start: int, end: int) -> Iterator[Redirection]:
    """Use y for X, and w for Z."""
    verb = _VERB.match(prose.masked, start, end)
    purpose = verb and _PURPOSE.search(prose.masked, verb.end(), min(end, verb.end() + 100))
    if verb and purpose and names_at(prose.text, verb.end()):
        target, position = verb.end(), purpose.end()
        for another in _ANOTHER_TARGET.finditer(prose.masked, position, end):
            if any(map(is_compound, names_at(prose.text[another.start("name") : another.end("name")], 0))):
                yield (position, another.start()), target
                target, position = another.start("name"), another.end()
        yield (position, end), target


def _routes(prose: Prose, start: int, end: int) -> Iterator[Redirection]:
    """Route X to y, and Z to w."""
    verb = _ROUTE.match(prose.masked, start, end)
    position = verb.end() if verb else end
    while position < end and (to := _ROUTED_TO.search(prose.masked, position, end)):
        yield (position, to.start()), to.end()
        following = _NEXT_ROUTE.search(prose.masked, to.end(), end)
        position = following.end() if following else end


def _owned(prose: Prose, start: int, end: int) -> Iterator[Redirection]:
    """X belongs to y."""
    if owned := _OWNED.search(prose.masked, start, end):
        yield (start, owned.start()), owned.end()


_FORMS: tuple[tuple[Rule, Callable[[Prose, int, int], Iterator[Redirection]]], ...] = (
    (
        Rule(
            name="for-this-use-that",
            cues=(ARROW, f"{SEND} "),
            examples=(
                "description: Edit audio. For «subtitles», use video-edit.",
                "description: «Lyrics»→song-writer.",
            ),
            counter_examples=(
                "## When to use\n\nFor details, see the video-edit skill.",
                "description: For speed, use built-in presets.",
            ),
        ),
        _class_first,
    ),
    (
        Rule(
            name="use-that-for-this",
            cues=(f"{_POINTING} ",),
            examples=("description: Use song-writer for «lyrics», and video-edit for «captions».",),
            counter_examples=("description: Use presets for fades.",),
        ),
        _target_first,
    ),
    (
        Rule(
            name="route-this-to-that",
            cues=(f"{_ROUTING} ",),
            examples=("## Scope\n\nRoute «subtitles» to video-edit.",),
            counter_examples=("## Scope\n\nRoute the vocal to the left channel.",),
        ),
        _routes,
    ),
    (
        Rule(
            name="this-belongs-to-that",
            cues=("(?:owned|handled|covered)~by", "belong"),
            examples=("## Scope\n\n«Subtitles» belong to `video-edit`.",),
            counter_examples=("## Scope\n\nThe master belongs to the artist.",),
        ),
        _owned,
    ),
)
# Among instructions any of those forms names the next command, unless it plainly gives the request away.
_TO_A_SKILL = Rule(
    name="use-that-skill-instead",
    where=INSTRUCTIONS - {Role.SAMPLE},
    cues=(f"skill&{_DIVERSION}",),
    examples=("## Steps\n\nFor «lyrics», use the song-writer skill instead.",),
    counter_examples=("## Steps\n\nFor lyrics, also use the song-writer skill.",),
)
_TO_A_NAME = Rule(
    name="if-asked-use-that-instead",
    where=frozenset({Role.PLAIN, Role.DETAIL}),
    cues=(f"instead&(?:if|when|for)~{_SUBJECT}",),
    examples=("## Steps\n\nIf «the user wants lyrics», use `song-writer` instead.",),
    counter_examples=("## Steps\n\nFor long files, use `split-audio` instead.",),
)
_PLAIN_CUES = [(rule, Cues(rule.cues)) for rule in (_TO_A_SKILL, _TO_A_NAME)]
REDIRECTIONS = (*(rule for rule, _ in _FORMS), _TO_A_SKILL, _TO_A_NAME)
