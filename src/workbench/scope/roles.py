"""What a heading, lead-in, column title or frontmatter key says about the text under it."""

import re
from enum import Enum
from functools import lru_cache


class Role(Enum):
    PLAIN = "plain"  # instructions: only a sentence that plainly speaks of the skill counts
    SAMPLE = "sample"  # examples and anti-patterns: nothing counts
    RELATED = "related"  # a directory of other skills, which excludes nothing by listing them
    BOUNDARY = "boundary"  # about scope, for and against
    LIMITS = "limits"  # caveats, some of which exclude
    CLAIM = "claim"
    NOT_FOR = "not_for"
    UNSUPPORTED = "unsupported"
    PRECONDITION = "precondition"


EXCLUDING = (Role.NOT_FOR, Role.UNSUPPORTED, Role.PRECONDITION)

# Titles are matched in lower case, without punctuation, and with every name for the skill reduced to "it".
_IT = r"(?:it\ )?"
_USE = r"(?:use|used|invoke|trigger|activate|load|apply|run|call|reach\ for)"
_TITLES = {
    Role.NOT_FOR: rf"""
        when\ (?:you\ should\ |should\ (?:i|you)\ )?(?:not\ to|to\ not|not)(?:\ {_USE}(?:\ \S+){{0,2}})?
      | when\ to\ (?:skip|avoid|decline|defer|hand\ ?off|route\ elsewhere)\ ?(?:it)?
      | when\ to\ use\ (?:something\ else|(?:an)?other\ \w+|alternatives|a\ different\ \w+|.*\ instead)
      | (?:when|where)\ it\ (?:does\ not\ (?:apply|fit|help)|is\ (?:not|the\ wrong)\ .*|should\ not\ .*)
      | (?:you\ should\ not|do\ not|never)\ {_USE}\ ?{_IT}(?:it|for|when|if|on|in\ these\ \w+|for\ the\ following)
      | do\ not\ (?:trigger|activate|invoke)(?:\ it)? | (?:do\ not|never)\ use\ it\ (?:to|as)
      | (?:it\ is\ |what\ it\ is\ )?not\ (?:(?:suitable|intended|designed|meant|ideal|recommended|appropriate|a\ (?:good\ )?fit|good|used)\ )?(?:for|when)
      | not\ (?:a\ (?:good\ )?fit|it|applicable) | (?:bad|poor)\ fits?(?:\ for)?
      | (?:skip|avoid)\ (?:using\ )?{_IT}(?:for|when|if)
      | (?:what\ is\ |explicitly\ )?(?:out\ of|not\ in|outside(?:\ the)?)\ scope(?:\ .*)? | non\ goals? | (?:scope\ )?exclusions
      | (?:anti|negative|non)\ triggers? | should\ not\ trigger(?:\ \w+)? | not\ covered(?:\ .*)?
      | (?:what\ )?(?:it|i)\ (?:does|do|will|is)\ not(?:\ (?:do|cover|handle|own|include|for))? | what\ it\ is\ not
      | (?:you\ do|does)\ not\ (?:own|cover|handle)
      | (?:use|prefer|consider|see)\ .{{1,60}}\ instead\ (?:for|when|if)(?:\ .*)?
      | (?:route|routes|go|look)\ elsewhere(?:\ .*)? | (?:use|consider)\ (?:alternatives|other\ \w+|another\ skill)\ (?:for|when|if)
    """,
    Role.UNSUPPORTED: r"""
        (?:currently\ |what\ is\ )?(?:unsupported|not\ (?:yet\ |currently\ )?supported)(?:\ \w+){0,3}
      | (?:what\ )?(?:it|i)\ (?:can\ not|does\ not\ support)(?:\ do)?
    """,
    Role.PRECONDITION: r"""
        (?:hard\ )?pre\ ?(?:requisites?|conditions?|reqs?)(?:\ and\ \w+)? | (?:setup|installation)\ and\ prerequisites
      | (?:(?:system|environment|runtime|software|platform)\ )?requirements | (?:it\ )?requires | required\ (?:tools|software)
      | compatibility
    """,
    Role.CLAIM: rf"""
        when\ (?:to|should\ (?:i|you))\ {_USE}(?:\ it)? | when\ it\ (?:applies|activates|triggers) | when\ to\ use\ \S+
      | (?:only\ )?{_USE}\ {_IT}(?:only\ )?(?:for|when|whenever|if)(?:\ (?:you|the\ user|users)(?:\ \w+){{0,2}})?
      | it\ (?:should\ be\ used|applies|activates)\ (?:when|for|to)(?:\ .*)?
      | (?:core\ |key\ )?capabilities | (?:common\ )?use\ cases | in\ scope | (?:best|good|ideal)\ for
      | (?:activation\ )?triggers? | trigger\ (?:phrases|conditions) | (?:what\ )?it\ (?:does|covers|handles) | you\ own
    """,
    Role.BOUNDARY: r"""
        (?:.*\ )?(?:when\ to\ use|when\ not\ to\ use|trigger\ guidance)(?:\ .*)?
      | (?:skill\ |its\ )?(?:scope|boundary|boundaries|ownership|routing|applicability)(?:\ (?:and\ )?\w+){0,2}
      | hand\ ?offs? | disambiguation | (?:\w+\ )?boundary | purpose | overview
    """,
    Role.LIMITS: r"(?:known\ |current\ |important\ )?limitations?(?:\ and\ \w+)? | \w+\ and\ limitations",
    Role.RELATED: r"(?:.*\ )?(?:related|other|companion|sibling|adjacent)\ skills?(?:\ .*)? | see\ also | related | references",
    Role.SAMPLE: r"""
        (?:\w+\ )?(?:examples?|samples?|templates?)(?:\ .*)? | (?:.*\ )?anti\ ?patterns?(?:\ .*)?
      | (?:common\ )?(?:mistakes|pitfalls) | change\ ?log | version\ history
    """,
}
_PATTERNS = {role: re.compile(pattern, re.VERBOSE) for role, pattern in _TITLES.items()}
_SPELLINGS = (
    (re.compile(r"\bcan(?:['’]t|not)\b"), "can not"),
    (re.compile(r"\bwon['’]t\b"), "will not"),
    (re.compile(r"n['’]t\b"), " not"),
    (re.compile(r"['’]s\b"), " is"),
    (re.compile("&"), " and "),
    (re.compile(r"[\W_]+"), " "),
    (re.compile(r"\b(?:this|the) (?:skill|agent|workflow|tool)\b|\bthis\b"), "it"),
    (re.compile(r"^[ \d]+"), ""),
)
_SUBTITLE = re.compile(r" [—–-] |[:(→]")
_LONGEST_TITLE = 160


def role_of(title: str) -> Role | None:
    """The role that a title such as "When NOT to Use — see pdf-ocr" announces, if any."""
    return _role_of(title.lower()) if len(title) <= _LONGEST_TITLE else None


@lru_cache(maxsize=8192)
def _role_of(title: str) -> Role | None:
    for wording in dict.fromkeys((_SUBTITLE.split(title, maxsplit=1)[0], title)):
        for pattern, replacement in _SPELLINGS:
            wording = pattern.sub(replacement, wording)
        wording = wording.strip()
        for role, pattern in _PATTERNS.items():
            if pattern.fullmatch(wording):
                return role
    return None


_KEYS = {
    Role.NOT_FOR: "exclude excludes exclusions not_for do_not_use_for when_not_to_use out_of_scope anti_triggers",
    Role.UNSUPPORTED: "not_supported unsupported",
    Role.PRECONDITION: "preconditions precondition prerequisites compatibility requires requirements",
    Role.CLAIM: "description when_to_use use_for use_when capabilities",
}
KEY_ROLES = {key: role for role, keys in _KEYS.items() for key in keys.split()}
