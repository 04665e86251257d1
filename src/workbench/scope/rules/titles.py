"""The headings, lead-ins and column titles that say something of the text under them."""

from dataclasses import dataclass
from functools import cached_property

from workbench.scope.roles import Role
from workbench.scope.rules.cues import Cues
from workbench.scope.rules.rule import THIS_SKILL, Rule
from workbench.text import lexicon
from workbench.text.lexicon import any_of


@dataclass(frozen=True, kw_only=True, eq=False)
class TitleRule(Rule):
    """Its patterns match a whole title, in lower case and without punctuation; "this skill" reads "it".

    As a lead-in among instructions, a title is mostly about some technique. It counts there only if it names
    the skill or has one of the rule's cues.
    """

    patterns: tuple[str, ...]
    makes: Role
    where: frozenset[Role] = frozenset({Role.PLAIN})

    @cached_property
    def plain_wordings(self) -> Cues:
        return Cues(self.cues)


_USE = any_of(lexicon.CALLING_VERBS, ("used",))
_WHEN = "(for|when|whenever|if)( .*)?"
_SUITED = any_of(lexicon.SUITED, ("good", "used"))
_DO = any_of(lexicon.COVERING_VERBS)
_USE_FOR = "~(?:use|trigger|invoke|activate)~(?:for|when|if|this|it)\\b"

TITLES = (
    TitleRule(
        name="when-not-to-use",
        makes=Role.NOT_FOR,
        patterns=(
            rf"when (you should |should (i|you) )?(not to|to not|not)( {_USE}( \S+){{0,3}})?",
            "when to (skip|avoid|decline|defer|hand ?off|route elsewhere)( it)?",
            r"when to use (something else|(an)?other \w+|alternatives|a different \w+|.* instead)",
            "(when|where) it (does not (apply|fit|help)|is (not|the wrong) .*|should not .*)",
            "(skip|avoid)( using)?( it)? (for|when|if)",
        ),
        examples=("## When NOT to Use\n\n- «Live streams». They never end.",),
        counter_examples=("## What NOT to do\n\n- Clip the peaks", "## Gating\n\n- When not to use: drums"),
    ),
    TitleRule(
        name="do-not-use-for",
        makes=Role.NOT_FOR,
        patterns=(
            rf"(you should not|do not|never) {_USE}( it)? (for|when|if|on|in these \w+|for the following)",
            rf"do not {_USE}( it)? (when|if) (the user|the task|the request|you)( \w+){{0,3}}",
            rf"(do not|never) {_USE} it( (for|when|if|to|as|in|on)( .*)?)?",
            "do not (trigger|activate|invoke|load)",
            rf"it (should|must) not be {_USE} {_WHEN}",
            rf"((what )?(\w+ ){{1,3}}is )?not ({_SUITED} )?(for|when)",
            "not (a (good )?fit|it|applicable)|(bad|poor) fits?( for)?",
        ),
        cues=(
            f"not{_USE_FOR}",
            f"n't{_USE_FOR}",
            f"never{_USE_FOR}",
            "not~(?:for|trigger|suit|designed|intended|ideal|meant)",
        ),
        examples=("## Notes\n\n**Don't use for:**\n- «Lyrics»",),
        counter_examples=("## Filters\n\n### Low pass\n\n**Don't use for:**\n- Speech",),
    ),
    TitleRule(
        name="out-of-scope",
        makes=Role.NOT_FOR,
        patterns=(
            r"(what is |explicitly )?(out of|not in|outside( the)?|beyond( the)?) scope"
            r"( (for|of) \w+| \w+s| work)?",
            r"non goals?|(scope )?exclusions|(anti|negative|non) triggers?|should not trigger( \w+)?",
            rf"(what )?(it|i) (does|do|will) not( {_DO})?|what it is not|(what )?(you do|does) not {_DO}",
            r"(what is )?not (covered|handled)( here| by it)?|excluded (inputs|requests|cases|topics)",
        ),
        cues=("out~of~scope", "not~in~scope", "non~goal", "not~cover", "not~own", "n't~own"),
        examples=("## Out of scope\n\n- «Lyrics»", "## What this skill doesn't do\n\n- «Lyrics»"),
        counter_examples=("## Brief\n\n- Out of scope: what the mix will leave out",),
    ),
    TitleRule(
        name="use-another-instead",
        makes=Role.NOT_FOR,
        patterns=(
            rf"(use|prefer|consider|see) .* instead {_WHEN}",
            rf"(routes?|go|look) (\w+ ){{0,2}}(elsewhere|away|outward)( {_WHEN})?",
            r"(handled|covered|owned|belongs) (elsewhere|by other skills)|wrong (skill|tool) (for|when|if)",
            r"(use|consider) (alternatives|other (skills|tools)|another skill) (for|when|if|instead)",
        ),
        cues=("instead~(?:for|when|if)", "elsewhere~(?:for|when|if)"),
        examples=("**Use video-edit instead for:**\n- «Subtitles»",),
        counter_examples=("## Related skills\n\n- `video-edit` — subtitles",),
    ),
    TitleRule(
        name="not-supported",
        makes=Role.UNSUPPORTED,
        patterns=(
            rf"(currently |what is )?{any_of(lexicon.UNSUPPORTED)}( \w+){{0,2}}",
            "(what )?(it|i) (can not|does not support)( do)?",
        ),
        cues=("supported",),
        examples=("## Unsupported formats\n\n- «Reels»",),
        counter_examples=("## Supported formats\n\n- Reels",),
    ),
    TitleRule(
        name="prerequisites",
        makes=Role.PRECONDITION,
        patterns=(
            r"(hard )?pre ?(requisites?|reqs?)( and \w+)?|(setup|installation) and prerequisites",
            "((system|environment|runtime|software|platform) )?requirements",
            "(it )?requires|required (tools|software)|what you (will )?need",
        ),
        cues=("prerequisite", "requirements:"),
        examples=("## Prerequisites\n\n- ffmpeg 6+\n- «The file must be mono»\n- sox, for long files",),
        counter_examples=(
            "## Prerequisites\n\n- Log in with `mix login`\n- `MIX_USER` set\n- Read the manual",
        ),
    ),
    TitleRule(
        name="assumptions",
        makes=Role.ASSUMPTION,
        patterns=(r"(hard )?pre ?conditions?( and \w+)?|(input )?assumptions|input requirements|it assumes",),
        cues=("precondition",),
        examples=("## Assumptions\n\n- «The take has one speaker».\n- sox is installed.",),
        counter_examples=("## Precondition: a fresh index\n\n- The index is rebuilt nightly",),
    ),
    TitleRule(
        name="limitations",
        makes=Role.LIMITS,
        patterns=(
            r"(known |current |important )?(limitations?|restrictions)( and \w+)?",
            r"\w+ and limitations|known (limits|gaps)",
        ),
        examples=(
            "## Known limitations\n\n- «Reels without a leader»\n- «Cannot read wax»\n- Slow on long files",
        ),
        counter_examples=("## Limitations\n\n- Loudness may drift by 1 dB\n- Results are approximate",),
    ),
)

# These exclude nothing themselves. They say how to read the sentences under them.
OTHER_TITLES = {
    Role.CLAIM: (
        rf"when (to|should (i|you)) {_USE}( \S+)?|when it (applies|activates|triggers)",
        rf"(only )?{_USE}( it)?( only)? (for|when|whenever|if)( (you|the user|users|someone)"
        r"( \w+){0,2})?",
        rf"it (should be used|applies|activates) {_WHEN}",
        "(core |key )?capabilities|(common )?use cases|in scope|(best|good|ideal) for",
        "(activation )?triggers?|trigger (phrases|conditions)",
        "(what )?(it (covers|handles|owns|supports|is for)|you own)",
        r"supported (\w+ )?\w+s",
        "(good|best) fits?|what (you|it|i) can (ask|do)( for)?|typical (tasks|jobs|requests|uses)",
    ),
    Role.BOUNDARY: (
        "when to use (it )?(vs|versus|and|or|when) .*|trigger guidance|disambiguation",
        r"(skill )?(scope|boundary|boundaries|ownership|applicability)( and \w+)?",
        "(skill|scope|routing|ownership) (routing|boundary|boundaries|guard|limits|notes?)",
        r"what it (does|is|covers) and (what it )?(does|is) not( \w+)?|(in|in scope) (and |vs )?out of scope",
    ),
    Role.INTRO: ("overview|purpose|introduction|about( it)?|what it does",),
    Role.SAMPLE: (
        r"(\w+ )?(examples?|samples?|templates?)( .*)?",
        "(.* )?anti ?patterns?( .*)?|(common )?(mistakes|pitfalls)|change ?log|version history",
    ),
}

# A lead-in that names the skill counts wherever it stands. It is a label, or the last sentence before a list.
THE_SKILL = f"(?:{THIS_SKILL}|the~skill)"
_REST_OF_SENTENCE = r"(?:[^.\n]|\.\S|\n[^\n])*"
_LIST_OR_TABLE = r"\n(?:[\s>]*[-+\d]|[ \t>]|\s*[^\n]*\|)"  # a cue sees no asterisk, only the blank after it
SKILL_LEAD_IN = rf"{THE_SKILL}{_REST_OF_SENTENCE}(?::|[.\s]*{_LIST_OR_TABLE})"
