"""Sentences that name one class, in the group `what`, and turn it away: "X is out of scope"."""

import re

from workbench.scope.handoffs import ARROW
from workbench.scope.prose import Prose, form
from workbench.scope.roles import ABOUT_SCOPE, ANYWHERE, Role
from workbench.scope.rules.rule import (
    CONDITION,
    DO_NOT,
    IT,
    NEGATED,
    NOTE,
    SKILL_IS_UNABLE,
    THIS_SKILL,
    UNABLE,
    USE,
    SentenceRule,
    cues_of,
)
from workbench.scope.sentences import Span
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_COPULA = r"(?:is|are|falls?|remains?)~(?:\w{1,20}ly~|now~|also~)?"
_IS = f"~{_COPULA}"
_OUT_OF_SCOPE = any_of(lexicon.OUT_OF_SCOPE)
_UNSUPPORTED = any_of(lexicon.UNSUPPORTED)
_UNCOVERED = any_of(lexicon.UNCOVERED)
# "Not supported on Linux" and "out of scope for a review" are about Linux and the review.
_OF_NOTHING_ELSE = r"(?:~(?:here|yet|for~now|any~?more))?(?=$|[;,]|~?[—–(→]|~-|~and~)"
_SUPPOSED = form(r"""
    \b(?:if|when|whether|what|(?:respond|reply|say|state|explain|note|user)~that|know|tell)\b
    | \b(?:that|which|they|it)$
""")
_COMPOUND = form(r"[`:;—–→] | supported | \b(?:because|since|but|so|are|is)\b")
# These verbs promise good conduct or disclaim a guarantee; they turn no request away.
_CONDUCT = r"""(?:require|need|assume|depend|mean|make|use|read|store|send|change|modify|touch|bypass
    |authori[sz]e|grant|guarantee|replace|substitute|override|invent|fabricate|guess|ask|block|have|be\b
    |constitute|imply|claim|endorse|collect|upload|share|retain|overwrite|eliminate|duplicate|restate
    |re-?explain)"""
_DENIES = rf"(?:also~|\w{{1,20}}ly~)?{UNABLE}~(?!{_CONDUCT})(?P<what>.+)"
_IS_NO = r"(?:is~)?not~(?P<what>an?~.+)"


def _is_asserted(prose: Prose, what: Span) -> bool:
    """Not "if a file is out of scope", nor "say that it is out of scope"."""
    return not _SUPPOSED.search(prose.masked, *what)


def _is_plain_subject(prose: Prose, what: Span) -> bool:
    """Among instructions, a subject with code in it, or a second clause, is a fact about some tool."""
    return _is_asserted(prose, what) and not _COMPOUND.search(prose.masked, *what)


def _either(first: str, second: str) -> str:
    """Python allows a group's name once, so the second pattern's `what` is called `what_else`."""
    return f"{first} | {re.sub('<what>', '<what_else>', second)}"


LIMITS = (
    SentenceRule(
        name="if-then-skip-this-skill",
        pattern=rf"""{CONDITION}(?P<what>.+?)[,—–]~?(?:then~)?
            (?:(?:skip|ignore|{DO_NOT}~{USE})~{THIS_SKILL}|{THIS_SKILL}~(?:does~not~apply|is~not~))""",
        where=ANYWHERE,
        cues=(f"(?:skip|ignore|{DO_NOT}~{USE})~{THIS_SKILL}", "skill~(?:does|is)~not"),
        examples=("## Steps\n\nIf «the file is a video», skip this skill.",),
        counter_examples=("## Steps\n\nIf the file is clean, skip this step.",),
    ),
    SentenceRule(
        name="is-not-supported",
        pattern=rf"{NOTE}(?P<what>.+?){_IS}{_UNSUPPORTED}",
        makes=Role.UNSUPPORTED,
        where=ABOUT_SCOPE,
        cues=("supported",),
        accepts=_is_asserted,
        examples=("## Scope\n\n«Reels» are not supported in this release.",),
        counter_examples=("description: Use when a codec is not supported.",),
    ),
    SentenceRule(
        name="is-not-covered",
        pattern=rf"{NOTE}(?P<what>.+?){_IS}(?:{_OUT_OF_SCOPE}|{_UNCOVERED})",
        where=ABOUT_SCOPE,
        cues=("scope", "covered", "handled"),
        accepts=_is_asserted,
        examples=("## Scope\n\n«Lyrics» are not covered.",),
        counter_examples=("description: Finds takes that are out of scope.",),
    ),
    SentenceRule(
        name="is-outside-this-skill",
        pattern=rf"""{NOTE}(?P<what>.+?){_IS}
            (?:(?:{_OUT_OF_SCOPE}|{_UNCOVERED}|{_UNSUPPORTED})~(?:of|for|by|in)|(?:outside|beyond)(?:~the~\w{{1,20}}~of)?)
            ~{THIS_SKILL}""",
        where=ANYWHERE,
        cues=(
            f"(?:(?:scope|covered|handled|supported)~\\w+|(?:outside|beyond)(?:~the~\\w{{1,20}}~of)?)~{THIS_SKILL}",
        ),
        accepts=_is_asserted,
        examples=(
            "## Steps\n\n«Lyrics» are out of scope for this skill.",
            "## Steps\n\n«Lyrics» are outside the remit of this skill.",
        ),
        counter_examples=("## Steps\n\nIf a request is outside this skill, say so.",),
    ),
    SentenceRule(
        name="is-out-of-scope",
        pattern=rf"{NOTE}(?P<what>.+?){_IS}{_OUT_OF_SCOPE}{_OF_NOTHING_ELSE}",
        where=ANYWHERE - {Role.SAMPLE},
        cues=(f"{_COPULA}{_OUT_OF_SCOPE}",),
        accepts=_is_plain_subject,
        examples=("## Steps\n\n«Scanned scores» are out of scope.",),
        counter_examples=(
            "## Steps\n\nMastering is out of scope for a rough mix.",
            "## Steps\n\nList what is out of scope.",
        ),
    ),
    SentenceRule(
        name="note-not-supported",
        pattern=rf"{NOTE}(?P<what>.+?){_IS}{_UNSUPPORTED}{_OF_NOTHING_ELSE}",
        makes=Role.UNSUPPORTED,
        where=frozenset({Role.PLAIN, Role.INTRO, Role.REFERENCE}),
        ambiguous=True,
        cues=(f"{_COPULA}{_UNSUPPORTED}",),
        accepts=_is_plain_subject,
        examples=("## Steps\n\n> **Note:** «Wax cylinders» are not supported.",),
        counter_examples=(
            "## Steps\n\n`--fast` is not supported.",
            "## Steps\n\nOpus is not supported by old players.",
        ),
    ),
    SentenceRule(
        name="not-this-skill",
        pattern=rf"(?P<what>.+?)(?:,|~?[—–]|~?{ARROW})~?not~this~skill$",
        where=ANYWHERE,
        cues=("not~this~skill",),
        examples=("## Steps\n\n«Lyrics» → not this skill.",),
        counter_examples=("## Steps\n\nBlame the player, not this file.",),
    ),
    SentenceRule(
        name="this-skill-does-not",
        pattern=rf"{NOTE}{THIS_SKILL}~{_DENIES}",
        where=ANYWHERE,
        cues=(SKILL_IS_UNABLE,),
        examples=("## Steps\n\nThis skill will not «tune vocals».",),
        counter_examples=("## Privacy\n\nThis skill does not send recordings anywhere.",),
    ),
    SentenceRule(
        name="skill-no-longer-does",
        pattern=rf"[^;]{{0,40}}?\b(?:{THIS_SKILL}|the~skill)~no~longer~(?!{_CONDUCT}|fail|crash|skip)(?P<what>.+)",
        where=ANYWHERE - {Role.SAMPLE},
        cues=("skill~no~longer",),
        examples=("## Steps\n\nFrom this release the skill no longer «tunes vocals».",),
        counter_examples=("## Steps\n\nThe skill no longer needs a licence key.",),
    ),
    SentenceRule(
        name="it-does-not",
        pattern=rf"{NOTE}(?:{THIS_SKILL}|it)~(?:{_either(_DENIES, _IS_NO)})",
        where=frozenset({Role.BOUNDARY, Role.CLAIM, Role.LIMITS}),
        cues=NEGATED,
        examples=("## Scope\n\nIt trims takes. It does not «tune vocals».",),
        counter_examples=(
            "## Gating\n\nIt does not remove hum.",
            "## Scope\n\nIt is not a substitute for an engineer.",
        ),
    ),
    SentenceRule(
        name="does-not",
        pattern=rf"{NOTE}(?:(?:{THIS_SKILL}|it|this)~)?(?:{_either(_DENIES, _IS_NO)})",
        where=frozenset({Role.DESCRIPTION, Role.NOT_FOR, Role.LIMITS, Role.BOUNDARY}),
        cues=NEGATED,
        examples=(
            "description: Edit audio. Does not «tune vocals». Not «a sequencer».",
            "## Limitations\n\n- Does not «tune vocals».",
        ),
        counter_examples=("description: Does not modify the source. Not an official product.",),
    ),
    SentenceRule(
        name="all-except",
        pattern=r".*?\b(?:all|any|every)\w{0,5}~[^,;]{0,60}?\b(?:except(?:~for)?|other~than|apart~from)~(?P<what>.+)",
        where=frozenset({Role.DESCRIPTION, Role.BOUNDARY}),
        cues=("except", "other~than", "apart~from"),
        examples=("description: Edits all formats except «MIDI».",),
        counter_examples=("description: Explains every exception that a player throws.",),
    ),
    SentenceRule(
        name="excluding",
        pattern=r".+?(?:,|~?[—–])~?(?:excluding|except(?:~for)?|but~not(?!~(?:for|when)\b))~(?P<what>.+)",
        where=frozenset({Role.DESCRIPTION, Role.CLAIM}),
        cues=("excluding", "except", "but~not"),
        examples=("description: Edits recordings, excluding «live streams».",),
        counter_examples=("description: Edits recordings by excluding silent parts.",),
    ),
    SentenceRule(
        name="this-not-that",
        pattern=rf"""(?:(?:{IT}~)?(?:use|applies|is~for)\b|[^,;]{{0,80}}\bonly\b)[^;]{{0,200}}?(?:,~|~?[—–]~?)
            not~(?:(?:to|on)~)?(?!just|only|merely|how|what|after|before)(?P<what>.+)""",
        where=frozenset({Role.DESCRIPTION, Role.BOUNDARY}),
        cues=("(?:,|—|–) ?not~",),
        examples=("description: Speech only — not «music».",),
        counter_examples=("description: Use for albums, not just singles.",),
    ),
    SentenceRule(
        name="if-then-stop",
        pattern=rf"""{CONDITION}(?P<what>.+?),~(?:then~)?
            (?:{any_of(lexicon.DECLINING_VERBS)}|do~not|don't|tell|say|just|hand|route)\b""",
        where=frozenset({Role.NOT_FOR}),
        cues=("if", "when", "for"),
        examples=("## When not to use\n\nIt is for speech. If «the file is music», stop.",),
        counter_examples=("## Steps\n\nIf the disk is full, stop.",),
    ),
    SentenceRule(
        name="if-then-decline",
        pattern=rf"""{NOTE}(?:if|when)~(?P<what>.+?),~(?:then~|politely~|stop~and~)?
            (?: (?:decline|refuse)(?:~(?:it|the~(?:request|task|job)))?(?=$|[;:,]|~and~)
              | (?:tell|say|explain|reply|report|inform)\b[^;]{{0,40}}?\b(?:it|this|that|they)~
                (?:(?:is|are)~(?:{_UNSUPPORTED}|{_OUT_OF_SCOPE})|cannot~be~(?:processed|handled)) )""",
        where=frozenset({Role.PLAIN, Role.INTRO, Role.BOUNDARY, Role.LIMITS}),
        cues=(
            "decline&if|when",
            "refuse&if|when",
            "supported",
            "cannot~be~(?:processed|handled)",
            *cues_of(lexicon.OUT_OF_SCOPE),
        ),
        examples=("## Steps\n\n4. If «the take is in surround», tell the user that it is not supported.",),
        counter_examples=("## Steps\n\n4. If the take clips, tell the user and lower the gain.",),
    ),
)
