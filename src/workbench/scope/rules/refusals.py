"""Words that turn requests away and are followed by a list of them: "Do not use for a, b or c".

"Do not use for X" in a description is about the skill. Among instructions it is about some command, unless
it says "this skill".
"""

from workbench.scope.prose import Prose
from workbench.scope.roles import ABOUT_SCOPE, ANYWHERE, Role
from workbench.scope.rules.rule import (
    DO_NOT,
    IT,
    NOTE,
    SKILL_IS_UNABLE,
    THIS_SKILL,
    UNABLE,
    USE,
    SentenceRule,
)
from workbench.scope.sentences import Span
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_FOR = r"(?:~(?:just|only|merely|solely|alone|directly))?(?:~(?:for|when|if|to|as|on|with|in|during)\b:?|:)"
_SUITED = any_of(lexicon.SUITED)
_COVER = rf"(?:yet~|currently~)?{any_of(lexicon.COVERING_VERBS)}s?\b:?"
_OPENING = r"(?:^\W{0,4}?|(?<=[;:—–,]~)|(?<=[—–])|(?<=~-~)|(?<=~but~))"
_AFTER_NO_WORD = "(?:^|[^a-z ,])[ ,]*"  # in a cue, which cannot see where a block starts
_WE_DO_NOT = r"we~(?:do~not|don't|no~longer|cannot|can't)~(?:support|handle|cover)"
_SCOPE_OR_INTRO = ABOUT_SCOPE | {Role.INTRO}


def _is_of_the_skill(prose: Prose, words: Span) -> bool:
    """An introduction mixes scope with instructions, so there the refusal must open its sentence."""
    return prose.role is not Role.INTRO or any(start == words[0] for start, _ in prose.sentences)


def _opens_its_block(prose: Prose, words: Span) -> bool:
    return words[0] == prose.sentences[0][0]


def _names_a_skill(prose: Prose, words: Span) -> bool:
    name = prose.text[words[0] : words[1]].split()[-2]
    return name.istitle() or (name.startswith("`") and "-" in name[2:] and name.islower())


REFUSALS = (
    SentenceRule(
        name="do-not-use-this-skill",
        pattern=rf"""(?:{DO_NOT}~{USE}|skip|avoid(?:~using)?)~{THIS_SKILL}{_FOR}
            | {THIS_SKILL}~{DO_NOT}~{USE}{_FOR}""",
        where=ANYWHERE,
        cues=(f"(?:{DO_NOT}~{USE}|skip|avoid|avoid~using)~{THIS_SKILL}", f"skill~{DO_NOT}"),
        examples=(
            "## Method\n\nDo not invoke this skill for «scanned scores».",
            "## Method\n\nThis skill must not be used on «live streams».",
        ),
        counter_examples=('## Style\n\nWrite "Do not use this skill for X" in each description.',),
    ),
    SentenceRule(
        name="this-skill-is-not-for",
        pattern=rf"{THIS_SKILL}~(?:is~not|isn't|is~no~longer)~(?:{_SUITED}{_FOR}|for\b:?)",
        where=ANYWHERE,
        cues=("skill~(?:is~no|isn't)",),
        examples=("## Method\n\nThis skill isn't meant for «lyrics», «cover art».",),
        counter_examples=("## Method\n\nThis filter is not meant for speech.",),
    ),
    SentenceRule(
        name="this-skill-does-not-cover",
        pattern=rf"(?:{THIS_SKILL}|^the~skill)~(?:\w{{1,20}}ly~)?{UNABLE}~{_COVER}",
        makes=Role.UNSUPPORTED,
        where=ANYWHERE,
        cues=(SKILL_IS_UNABLE,),
        examples=(
            "## Method\n\nThis skill does not handle «lyrics».",
            "## Method\n\nThe skill no longer supports «reels».",
        ),
        counter_examples=("## Method\n\nThe gate does not handle hum.",),
    ),
    SentenceRule(
        name="we-do-not-cover",
        pattern=rf"^{NOTE}{_WE_DO_NOT}\b:?",
        makes=Role.UNSUPPORTED,
        where=ANYWHERE - {Role.SAMPLE},
        cues=(_WE_DO_NOT,),
        examples=("## Method\n\nWe no longer handle «reels».",),
        counter_examples=(
            "## Method\n\nWe do not guess levels.",
            "## Method\n\nIt hums if we do not handle it.",
        ),
    ),
    SentenceRule(
        name="do-not-use",
        pattern=rf"\b{DO_NOT}~(?!run|call){USE}(?:~{IT})?{_FOR}",
        where=_SCOPE_OR_INTRO,
        cues=(f"{DO_NOT}~{USE}",),
        accepts=_is_of_the_skill,
        examples=(
            "description: Edit audio. DO NOT USE FOR: «lyrics», «cover art»",
            "Never use it for «lyrics».",
        ),
        counter_examples=(
            "## Gating\n\nDo not use for drums.",
            "Gates are crude, so do not use it on drums.",
        ),
    ),
    SentenceRule(
        name="not-for",
        pattern=rf"(?:{_OPENING}|\bis~)not~(?:{_SUITED}{_FOR}|(?:for|when)\b:?)",
        where=_SCOPE_OR_INTRO,
        cues=(f"not~(?:{_SUITED}|for|when)",),
        accepts=_is_of_the_skill,
        examples=("description: Best on short files — not for «live streams».",),
        counter_examples=("description: Judges by ear, not by meter.",),
    ),
    SentenceRule(
        name="opens-with-not-for",
        pattern=rf"^{NOTE}not~(?:for\b:?|(?:intended|designed|meant|suitable)~for\b:?)(?!~?[\"“]|~just)",
        where=frozenset({Role.PLAIN, Role.REFERENCE}),
        ambiguous=True,
        cues=(f"{_AFTER_NO_WORD}not~(?:for|intended|designed|meant|suitable)",),
        accepts=_opens_its_block,
        examples=("## Fit\n\n- Fast on podcasts\n- **Not for** «live streams»",),
        counter_examples=(
            "## Filters\n\n- The gate is crude. Not for drums.",
            '## Rules\n\nNo exceptions:\n- Not for "quick fixes"',
        ),
    ),
    SentenceRule(
        name="skip-when",
        pattern=rf"{_OPENING}(?:(?:skip|avoid)(?:~{IT})?|route~elsewhere)(?:~(?:for|when|if)\b:?|:)",
        where=_SCOPE_OR_INTRO,
        cues=("skip", "avoid", "elsewhere"),
        accepts=_is_of_the_skill,
        examples=("description: Edit audio. Skip for «video files».",),
        counter_examples=("description: Edit audio and skip silences.",),
    ),
    SentenceRule(
        name="excludes",
        pattern=rf"""{_OPENING}(?: (?:it~)?excludes\b:?
            | (?:out~of~scope|exclusions|anti-triggers?|negative~triggers?|when~not~to~use|not): )""",
        where=_SCOPE_OR_INTRO,
        cues=("exclu", "scope:", "triggers?:", "use:", "not:"),
        accepts=_is_of_the_skill,
        examples=("description: Edit audio. Excludes «lyrics».",),
        counter_examples=("description: Edit audio so that the mix excludes hum.",),
    ),
    SentenceRule(
        name="does-not-cover",
        pattern=rf"""{_OPENING}(?: (?:{IT}~)?(?:also~)?{UNABLE}~{_COVER} | no~support~for
            | (?:not~|in)compatible~with | (?:unsupported|not~supported): )""",
        makes=Role.UNSUPPORTED,
        where=_SCOPE_OR_INTRO,
        cues=(f"{UNABLE}~{_COVER}", "no~support", "compatible~with", "supported:"),
        accepts=_is_of_the_skill,
        examples=(
            "description: Edit audio. Does not handle «reels».",
            "compatibility: Tested. Not compatible with «Windows».",
        ),
        counter_examples=("description: Use when a player does not handle gaps.",),
    ),
    SentenceRule(
        name="do-not-use-by-name",
        pattern=r"^(?:do~not|don't)~use~\S{1,80}~(?:for|when|if|to)(?=~)",
        where=frozenset({Role.CLAIM, Role.NOT_FOR}),
        cues=("(?:not|n't)~use",),
        accepts=_names_a_skill,
        examples=("## When to use\n\nDo not use Mixdown for «lyrics».",),
        counter_examples=("## When to use\n\nDo not use gain for noise removal.",),
    ),
)
