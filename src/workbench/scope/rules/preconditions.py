"""What a skill demands of a request. What it demands of the machine (tools, keys, a login) is not scope."""

import re

from workbench.scope.prose import Prose
from workbench.scope.roles import ABOUT_SCOPE, ANYWHERE, Role
from workbench.scope.rules.rule import IT, NOTE, THIS_SKILL, USE, SentenceRule
from workbench.scope.sentences import Span
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_SET_UP = re.compile(
    r"""\b(?: install\w* | set[ -]?up | configured | enabled | running | available | exists? | routed
      | path | env | environment | cli | sdk | api | mcp | tool\w* | binar(?:y|ies) | packages?
      | librar(?:y|ies) | stdlib | dependenc\w+ | runtimes? | engines? | scripts? | shell | terminal
      | python | node(?:\.?js)? | disk | memory | gpu | harness\w* | agents? | assistants? | hosts?
      | servers? | instances? | network | internet | connections?
      | keys? | tokens? | accounts? | credentials? | access\w* | permissions? | licen[cs]e | subscription
      | log(?:ged)?[ -]?in | sign(?:ed)?[ -]in | auth(?!or(?:s|ed|ing)?\b)\w*
      | knowledge | familiar\w* | understanding | experience )\b
    | (?-i:\b[A-Z]{2,}_[A-Z_]+\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_OPTIONAL = re.compile(
    r"\boptional|\brecommended\b|^\W{0,4}(?:none|no|nothing|n/a)\b|\bnot (?:required|needed)"
    r"|\bno \w+ (?:is )?required|\brequired only\b|-(?:agnostic|independent|neutral)\b"
    r"|^(?:works|compatible) (?:best|[^;]{0,120}\b(?:any|all|most|other)\b)",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\((?!(?i:optional|recommended))[^()]*+\)")
_PURPOSE = re.compile(r",? (?:for|to|so|if|when) | [—–-] |[:;]")  # "Tesseract, for scanned pages"
_ABOUT_THE_INPUT = re.compile(
    r"(?i)\b(?:inputs?|files?|documents?|pdfs?|pages?|images?|text|data(?:set)?s?|projects?|repositor(?:y|ies)"
    r"|must (?:be|have|contain|use|not)|macos|windows|linux)\b"
)
_ONLY_THIS = re.compile(r"(?i)\bonly$|^only (?:works|supports|for|on)\b")
_STEP = re.compile(
    r"(?i)(?:run|read|load|see|check|ask|follow|if|use|do not|don't|never|always|stop|tell|count|compare"
    r"|review|identify|determine|understand|gather|call|write|trigger|for each|then|confirm|keep|verify"
    r"|create|get|open) "
)
_SEVERAL_SYSTEMS = re.compile(r"(?i)\b(?:macos|windows|linux)\b.*\b(?:macos|windows|linux)\b")


def limits_requests(text: str, role: Role) -> bool:
    """Is this demand one on the request? A list of prerequisites is mostly tools, so there it must show."""
    text = _ASIDE.sub("", text)
    head = _PURPOSE.split(text, maxsplit=1)[0].strip()
    if _OPTIONAL.search(text) or _STEP.match(text) or _SET_UP.search(head) or head.startswith("`"):
        return False
    if _SEVERAL_SYSTEMS.search(head) and "only" not in head.lower():
        return False
    if _ABOUT_THE_INPUT.search(head) or _ONLY_THIS.search(head):
        return True
    return role is Role.ASSUMPTION and sum(word.isalpha() and word.islower() for word in head.split()) > 1


def _is_not_set_up(prose: Prose, what: Span) -> bool:
    return not re.search(
        r"\b(?:if|when|once|after)\b", prose.masked[what[0] : what[1]]
    ) or not _SET_UP.search(prose.text, *what)


_ASSUMES = any_of(lexicon.ASSUMING_VERBS)
_ONLY = rf"""(?P<what>(?: only~(?:works|supports|applies|handles|covers|accepts) | only~for
    | (?:works|applies|supports|handles|covers|accepts|is)~only | is~(?:limited|restricted)~to
    | (?:only~{USE}(?:~{IT})?|{USE}(?:~{IT})?~only)~(?:when|if|for|on|with) )~.+)"""

DEMANDS = (
    SentenceRule(
        name="this-skill-assumes",
        pattern=rf"{NOTE}{THIS_SKILL}~{_ASSUMES}\b:?~(?:that~)?(?P<what>.+)",
        makes=Role.ASSUMPTION,
        where=ANYWHERE,
        cues=(f"skill~{_ASSUMES}",),
        examples=("## Steps\n\nThis skill assumes «a single speaker».",),
        counter_examples=(
            "## Steps\n\nThis skill requires ffmpeg.",
            "## Steps\n\nThis skill assumes you are logged in.",
        ),
    ),
    SentenceRule(
        name="requires",
        pattern=rf"{NOTE}{_ASSUMES}\b:?~(?P<what>.+)",
        makes=Role.PRECONDITION,
        where=frozenset({Role.DESCRIPTION, Role.INTRO}),
        cues=lexicon.ASSUMING_VERBS,
        examples=("description: Edit audio. Requires «uncompressed input files».",),
        counter_examples=("description: Edit audio. Requires a Mixdown account and API key.",),
    ),
)

RESTRICTIONS = (
    SentenceRule(
        name="this-skill-only",
        pattern=rf"{NOTE}(?:{THIS_SKILL}~|(?=(?:only~)?\w{{1,12}}~this~skill)){_ONLY}",
        makes=Role.PRECONDITION,
        where=ANYWHERE - {Role.NOT_FOR},
        cues=("skill~(?:\\w+~)?(?:only|limited|restricted)", f"only~{USE}~{THIS_SKILL}"),
        accepts=_is_not_set_up,
        examples=("## Steps\n\nNote: this skill «only works with WAV».",),
        counter_examples=("## Steps\n\nThis skill only works when sox is installed.",),
    ),
    SentenceRule(
        name="only-for",
        pattern=rf"{NOTE}{_ONLY}",
        makes=Role.PRECONDITION,
        where=ABOUT_SCOPE - {Role.NOT_FOR},
        cues=("only", "limited", "restricted"),
        accepts=_is_not_set_up,
        examples=("description: Edit audio. «Only for mono files».",),
        counter_examples=("## Gating\n\nOnly works with drums.",),
    ),
    SentenceRule(
        name="only-these-are-supported",
        pattern=rf"{NOTE}(?P<what>only~[^`;:]+?)~(?:is|are)~(?:currently~)?(?:supported|in~scope)(?=$|[;,]|~?[—–(])",
        makes=Role.PRECONDITION,
        where=ABOUT_SCOPE | {Role.PLAIN, Role.INTRO},
        cues=("supported", "in~scope"),
        examples=("## Inputs\n\n«Only mono files» are supported.",),
        counter_examples=("## Inputs\n\nOnly `--rate` is supported.",),
    ),
)
