"""What the words around a mention say: use this, don't use this, or this is how it used to be."""

import re

from workbench.drift.context.page import REACH, FileText
from workbench.drift.context.rules import RoleRule
from workbench.drift.mention import Mention, alternatives, word_set
from workbench.text import lexicon

_DIRECTIVES = word_set(
    """use uses using run runs running call calls calling set sets setting pass passing add install installed
    import export require requires required need needs pin pinned target targets default defaults prefer
    choose select specify configure enable send include provide point deploy authenticate edit create put
    check verify ensure invoke execute try keep recommended minimum supports via write update"""
)
_FETCHES = word_set(
    """fetch webfetch download curl wget clone open navigate visit go load read query post get obtain
    browse register sign consult retrieve endpoint url server base"""
)
_CITES = word_set(
    "source sources according adapted inspired based credit credits paper cite citation courtesy"
)
_NEGATIONS = word_set("not no never avoid stop").union(lexicon.NEGATED_VERBS, lexicon.CROSSES)
_REJECTIONS = word_set("don't never avoid replace replaces supersedes unlike").union(lexicon.CROSSES)
_REMOVALS = word_set("remove drop delete uninstall")
_CONDITIONS = word_set("if when unless")
_OUTDATED = word_set(
    "old older legacy deprecated obsolete outdated retired removed former wrong bad incorrect"
)
_PAST = word_set("formerly previously originally historically earlier replaced superseded was were")
_MOVES = ("migrat", "upgrad", "mov", "switch", "renam", "chang", "bump", "port", "convert", "updat", "away")
# After one of these, an earlier "never" or "replace" is no longer about what follows.
_TURNS = word_set(
    "with without unless but by to now forget omit skip favor favour because if when until"
).union("→", lexicon.TICKS)
_ILLUSTRATES = word_set("e.g eg example like such")
_CUES = word_set("not from of than").union(
    _DIRECTIVES, _FETCHES, _CITES, _REJECTIONS, _REMOVALS, _OUTDATED, _PAST, _TURNS, _ILLUSTRATES
)

_CLAUSE_BREAK = re.compile(
    r"[.!?;|\n–—-](?:"  # one leading set of marks lets the search skip everything else
    r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)[*_)]*\s|(?<=;)\s|(?<=\s[-–—])\s|(?<=[—|])"
    r"|(?<=\n)\s{0,20}(?:[-*+>#\n]|\d+\.))"
)
_WORD = re.compile(rf"`[^`]*`|e\.g|[a-z]+(?:'t)?|[→{''.join(lexicon.CROSSES + lexicon.TICKS)}]")
_GONE = alternatives(
    """deprecated removed retired renamed replaced superseded discontinued sunset obsolete dropped legacy
    no~longer shut~down end.of.life eol gone archived the~old outdated"""
)
_CEASED = alternatives(
    """no~longer does~not~exist doesn't~exist used~to reached~end has~moved moved~to became
    ended expired stopped"""
)
_REST_OF_VALUE = r"[^`\s]{0,60}[`*\")\]]{0,4}(?:,? (?:and |or )?`[^`]{1,60}`){0,3}"
_LINKING = r"(?:is|are|was|were|has been|have been|got|will be) (?:now |being |since |long )?"
_RETIRED = re.compile(
    rf"{_REST_OF_VALUE}(?: (?:[a-z]+ ){{0,2}}?(?:{_LINKING}{_GONE}|deprecated)| ?[(:—–-][ *]{{0,3}}{_GONE})\b"
    rf"|[`*]{{0,3}} (?:{_CEASED}\b|(?:removed|renamed|retired)(?:[*.,;:)]| in | to | —))"
)
_NEEDED = re.compile(
    r"\+|[^.;|]{0,40}?\b(?:required|must be|needed|or (?:later|newer|higher|above)|recommended|default)\b"
)

# Being told to fetch something says nothing of a value that is no address.
INSTRUCTING = (RoleRule.TOLD_TO_USE, RoleRule.SAID_TO_BE_NEEDED)


def clause_rule(page: FileText, mention: Mention) -> RoleRule | None:
    """None when the clause says nothing either way."""
    after = _text_after(page, mention.end)
    span = page.inline_code.around(mention.start)
    is_call = span and span[1] > mention.end and after.startswith("(")
    if _RETIRED.match(_text_after(page, span[1]) if span and is_call else after):
        return RoleRule.SAID_TO_BE_GONE
    words = _words_before(page, mention.start)
    return _nearest_cue(words) or (RoleRule.SAID_TO_BE_NEEDED if _NEEDED.match(after) else None)


def _text_after(page: FileText, offset: int) -> str:
    return page.lowered[offset : offset + 160].partition("\n\n")[0].replace("\n", " ")


def _words_before(page: FileText, offset: int) -> list[str]:
    """The clause up to the mention, nearest word first. A piece of inline code is one word."""
    span = page.inline_code.around(offset)
    end = span[0] - 1 if span else offset
    start = max(page.block_at(offset).start, end - REACH)
    clause = _CLAUSE_BREAK.split(page.lowered[start:end])[-1]
    return _WORD.findall(clause.replace("’", "'").replace("do not", "don't"))[:-15:-1]


def _nearest_cue(words: list[str]) -> RoleRule | None:
    turned = False
    for distance, word in enumerate(words):
        if word not in _CUES:
            continue
        earlier = words[distance + 1 : distance + 5]
        if word in _DIRECTIVES or word in _FETCHES:
            if not turned and (denial := _denial(earlier)):
                return denial
            return RoleRule.TOLD_TO_USE if word in _DIRECTIVES else RoleRule.TOLD_TO_FETCH
        if word in _CITES:
            return RoleRule.CREDITED
        if word in _REMOVALS and not turned and distance < 7:
            # In "remove x from y", y stays.
            return RoleRule.TOLD_TO_USE if "from" in words[:distance] else RoleRule.TOLD_TO_REMOVE
        if not turned and (rule := _rejection(word, earlier, distance)):
            return rule
        turned = turned or word in _TURNS
    return None


def _denial(earlier: list[str]) -> RoleRule | None:
    """What the words just before a verb make of it: "never use", "instead of calling", "used to call"."""
    pair = " ".join(earlier[1::-1])
    if not _CONDITIONS.isdisjoint(earlier) and earlier[0] in ("not", "no"):
        return None  # "if it is not installed"
    if pair in ("used to", "no longer") or not _PAST.isdisjoint(earlier[:1]):
        return RoleRule.SAID_OF_THE_PAST
    if pair in ("instead of", "rather than", "don't ever") or not _NEGATIONS.isdisjoint(earlier[:1]):
        return RoleRule.FORBIDDEN
    return None


def _rejection(word: str, earlier: list[str], distance: int) -> RoleRule | None:
    pair = f"{earlier[0]} {word}" if earlier else word
    if pair == "to avoid":
        return None
    if word in _REJECTIONS or pair in ("instead of", "rather than", "place of"):
        return RoleRule.FORBIDDEN if distance < 7 else None
    if word == "not" and distance < 2 and _CONDITIONS.isdisjoint(earlier):
        return RoleRule.FORBIDDEN
    if word == "from" and any(other.startswith(_MOVES) for other in earlier):
        return RoleRule.SAID_OF_THE_PAST
    if distance < 4 and (word in _OUTDATED or word in _PAST):
        return RoleRule.SAID_OF_THE_PAST
    return RoleRule.GIVEN_AS_EXAMPLE if word in _ILLUSTRATES and distance < 4 else None
