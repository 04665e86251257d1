"""What a heading, lead-in, column title or frontmatter key says about the text under it."""

import re
from enum import StrEnum, auto
from functools import lru_cache

from msgspec import Struct

from workbench.scope.handoffs import handoffs_in


class Role(StrEnum):
    PLAIN = auto()  # instructions: a clause needs a lead-in, or must speak of the skill
    DETAIL = auto()  # instructions on one sub-topic, where a lead-in is about that topic
    SAMPLE = auto()  # examples and anti-patterns: nothing counts
    INTRO = auto()  # the text under the title, or an overview
    DESCRIPTION = auto()
    BOUNDARY = auto()  # about scope, for and against
    LIMITS = auto()  # caveats, some of which exclude
    CLAIM = auto()
    NOT_FOR = auto()
    UNSUPPORTED = auto()
    PRECONDITION = auto()


EXCLUDING = (Role.NOT_FOR, Role.UNSUPPORTED, Role.PRECONDITION)
INSTRUCTIONS = (Role.PLAIN, Role.DETAIL)


class Context(Struct, frozen=True):
    """What a heading or lead-in passes down to the text under it."""

    role: Role = Role.PLAIN
    handoffs: tuple[str, ...] = ()


_KEYS = {
    Role.NOT_FOR: "exclude excludes exclusions not_for do_not_use_for when_not_to_use out_of_scope",
    Role.UNSUPPORTED: "not_supported unsupported",
    Role.PRECONDITION: "preconditions precondition prerequisites compatibility",
    Role.DESCRIPTION: "description when_to_use",
    Role.CLAIM: "use_for use_when capabilities",
}
KEY_ROLES = {key: role for role, keys in _KEYS.items() for key in keys.split()}

# Titles are matched whole, in lower case and without punctuation. "This skill" and its like read "it".
_USE = "(use|used|invoke|trigger|activate|load|apply|run|call|reach for)"
_WHEN = "(for|when|whenever|if)( .*)?"
_SUITED = "(suitable|suited|intended|designed|meant|ideal|recommended|appropriate|a (good )?fit|good|used)"
_DO = "(do|cover|handle|own|include)"
_TITLES = {
    Role.NOT_FOR: (
        rf"when (you should |should (i|you) )?(not to|to not|not)( {_USE}( \S+){{0,3}})?",
        "when to (skip|avoid|decline|defer|hand ?off|route elsewhere)( it)?",
        r"when to use (something else|(an)?other \w+|alternatives|a different \w+|.* instead)",
        "(when|where) it (does not (apply|fit|help)|is (not|the wrong) .*|should not .*)",
        rf"(you should not|do not|never) {_USE}( it)? (for|when|if|on|in these \w+|for the following)",
        rf"do not {_USE}( it)? (when|if) (the user|the task|the request|you)( \w+){{0,3}}",
        rf"(do not|never) {_USE} it( (for|when|if|to|as|in|on)( .*)?)?",
        "do not (trigger|activate|invoke|load)",
        rf"it (should|must) not be {_USE} {_WHEN}",
        rf"((what )?(\w+ ){{1,3}}is )?not ({_SUITED} )?(for|when)",
        "not (a (good )?fit|it|applicable|covered( here| by it)?)|(bad|poor) fits?( for)?",
        "(skip|avoid)( using)?( it)? (for|when|if)",
        r"(what is |explicitly )?(out of|not in|outside( the)?) scope( (for|of) \w+| \w+s| work)?",
        r"non goals?|(scope )?exclusions|(anti|negative|non) triggers?|should not trigger( \w+)?",
        rf"(what )?(it|i) (does|do|will) not( {_DO})?|what it is not|(what )?(you do|does) not {_DO}",
        rf"(use|prefer|consider|see) .* instead {_WHEN}",
        rf"(routes?|go|look) (\w+ ){{0,2}}(elsewhere|away|outward)( {_WHEN})?",
        r"(handled|covered|owned|belongs) (elsewhere|by other skills)|wrong (skill|tool) (for|when|if)",
        r"(use|consider) (alternatives|other (skills|tools)|another skill) (for|when|if|instead)",
    ),
    Role.UNSUPPORTED: (
        r"(currently |what is )?(unsupported|not (yet |currently )?supported)( \w+){0,2}",
        "(what )?(it|i) (can not|does not support)( do)?",
    ),
    Role.PRECONDITION: (
        r"(hard )?pre ?(requisites?|conditions?|reqs?)( and \w+)?|(setup|installation) and prerequisites",
        "((system|environment|runtime|software|platform) )?requirements",
        "(it )?requires|required (tools|software)|what you (will )?need",
    ),
    Role.CLAIM: (
        rf"when (to|should (i|you)) {_USE}( \S+)?|when it (applies|activates|triggers)",
        rf"(only )?{_USE}( it)?( only)? (for|when|whenever|if)( (you|the user|users)( \w+){{0,2}})?",
        rf"it (should be used|applies|activates) {_WHEN}",
        "(core |key )?capabilities|(common )?use cases|in scope|(best|good|ideal) for",
        "(activation )?triggers?|trigger (phrases|conditions)",
        "(what )?(it (covers|handles|owns|is for)|you own)",
    ),
    Role.BOUNDARY: (
        "when to use (it )?(vs|versus|and|or|when) .*|trigger guidance|disambiguation",
        r"(skill )?(scope|boundary|boundaries|ownership|applicability)( and \w+)?",
        "(skill|scope|routing|ownership) (routing|boundary|boundaries|guard|limits|notes?)",
        r"what it (does|is|covers) and (what it )?(does|is) not( \w+)?|(in|in scope) (and |vs )?out of scope",
    ),
    Role.LIMITS: (r"(known |current |important )?limitations?( and \w+)?|\w+ and limitations",),
    Role.INTRO: ("overview|purpose|introduction|about( it)?|what it does",),
    Role.SAMPLE: (
        r"(\w+ )?(examples?|samples?|templates?)( .*)?",
        "(.* )?anti ?patterns?( .*)?|(common )?(mistakes|pitfalls)|change ?log|version history",
    ),
}
_TITLE = re.compile("|".join(f"(?P<{role}>{'|'.join(titles)})" for role, titles in _TITLES.items()))
_CONTRACTIONS = (
    ("’", "'"),
    ("cannot", "can not"),
    ("can't", "can not"),
    ("won't", "will not"),
    ("n't", " not"),
    ("'s", " is"),
    ("&", " and "),
)
_WORD = re.compile(r"[^\W\d_]+")
_THE_SKILL = re.compile(r"\b(?:this|the) (?:skill|agent|workflow|tool|bundle|guide)\b|\bthis\b")
_SUBTITLE = re.compile(r" [—–-] |[:(→]")
_BARE_REFUSALS = ("do not use", "skip", "does not", "out")
_LONGEST_TITLE = 160


def context_of(title: str) -> Context | None:
    """What a title such as "When NOT to Use — see pdf-ocr" announces, if anything."""
    return _context_of(title) if len(title) <= _LONGEST_TITLE else None


def bare_refusal(title: str) -> Context | None:
    """A title that is about the skill only where it stands high up, or under a heading on scope."""
    return Context(Role.NOT_FOR) if _wording(title[:_LONGEST_TITLE]) in _BARE_REFUSALS else None


def lead_in_context(lead_in: str, under: Role) -> Context | None:
    """Like `context_of`, but mindful that "When to use:" among instructions is about some technique."""
    context = context_of(lead_in)
    words = _wording(lead_in[:_LONGEST_TITLE])
    if under in (Role.CLAIM, Role.BOUNDARY) and (refusal := bare_refusal(lead_in)):
        return refusal
    if context is None or context.role is Role.INTRO:
        return None
    if "skill" in lead_in.lower() or under not in INSTRUCTIONS:
        return context
    local = (
        under is Role.DETAIL
        or context.role not in EXCLUDING
        or words.startswith(("requirements", "skip", "avoid", "when "))
    )
    return None if local else context


@lru_cache(maxsize=4096)
def _context_of(title: str) -> Context | None:
    main, *subtitle = _SUBTITLE.split(title, maxsplit=1)
    role = _role_of(main) or (_role_of(title) if subtitle else None)
    if role is Role.PRECONDITION and _wording(title.partition(":")[2]):
        return None  # "Precondition: project context" names one step, and a procedure follows
    if role in (Role.NOT_FOR, Role.UNSUPPORTED):
        return Context(role, handoffs_in(title))
    return Context(role) if role else None


def _role_of(title: str) -> Role | None:
    match = _TITLE.fullmatch(_wording(title))
    return Role(match.lastgroup) if match and match.lastgroup else None


def _wording(title: str) -> str:
    title = title.lower()
    for short, full in _CONTRACTIONS:
        title = title.replace(short, full)
    return _THE_SKILL.sub("it", " ".join(_WORD.findall(title)))
