# ruff: noqa: E501
"""What a heading, lead-in or column header says about the text under it."""

import re
from functools import lru_cache
from typing import Literal

from workbench.text import lexicon
from workbench.text.lexicon import any_of

Frame = Literal["advice", "prohibition", "exclusion", "caveat", "requirement", "claim", "plain", "unknown"]

# The first that fits counts.
_FRAMES: dict[Frame, str] = {
    "advice": r"""mistakes? | pitfalls? | anti-?patterns? | troubleshoot\w* | \bfix(?:ed|es)\b | workarounds?
        | \bdo[ ]not[ ](?:forget|skip|miss) | not[ ]limited[ ]to | no[ ]longer[ ](?:a|un|out)""",
    "prohibition": rf"""^\W* (?:you[ ])? (?:{any_of(lexicon.PROHIBITIONS)}|avoid|don['’]?ts) \W*$
        | what[ ]not[ ]to[ ]do | things[ ]to[ ]avoid""",
    "exclusion": rf"""{any_of(lexicon.OUT_OF_SCOPE, lexicon.UNSUPPORTED, lexicon.UNCOVERED, lexicon.CROSSES)}
        | \b (?: non-?[ ]?goals? | exclu(?:sions?|ded|des?) | off[ -](?:limits|the[ ]table) | wont-?fix
               | not[ _](?:for|here|yet|ours?|our|this|in|on|included|to[ ]use) | elsewhere | no-go | ineligible
               | (?:declin|refus|reject|skipp?|ignor)(?:e|ed|es)? (?![ ](?:the|a)\b) | turn(?:ed)?[ ](?:away|down)
               | hand[ -]?offs? | escalate | (?:other|another|different)[ ](?:skill|tool|team)s?
               | (?:some(?:one|body)[ ]else) | left[ ](?:out|to) | blocklist | denylist ) \b
        | \b (?:skill|we|it|this|i) [ ] (?:\w+[ ])? (?:{any_of(lexicon.INABILITIES)}|do[ ]not|don['’]t|is[ ]not|isn['’]t)
        | {any_of(lexicon.PROHIBITIONS)} [ ] (?:{any_of(lexicon.CALLING_VERBS)}|attempt|bother)
          (?:[ ](?:this|it|the)(?:[ ]skill)?)? (?:[ ](?:for|when|if|on|with)\b|\W*$)""",
    "caveat": rf"""\b (?: limit(?:ation)?s? | known[ ](?:issue|problem|bug|failure)s? | gaps? | restrictions?
        | shortcomings? | weak\w* | boundar(?:y|ies) | blind[ ]spots? | roadmap | future | later | planned | to-?do
        | backlog | wish[ ]?list | someday | deferred | deprecated | dropped | removed | retired | exceptions? | except
        | caveats? | unreliable | untested | {any_of(lexicon.NEGATED_VERBS)} | not ) \b""",
    "requirement": r"""\b (?: assum\w+ | pre-?(?:requisite|condition)s? | requir\w+ | expect(?:s|ations)
        | expected[ ]inputs? | constraints? | eligib\w+ | before[ ]you | only | must | make[ ]sure | ensure
        | input[ ]contract | entry[ ]criteria | what[ ]you[ ]need ) \b""",
    "claim": rf"""{any_of(lexicon.TICKS)} | \b (?: when[ ]to | use[ ](?:this|it|for|when|cases?) | support\w*
        | capabilit\w+ | features? | scope | handle[sd] | cover(?:s|ed|age) | (?:good|great|best|ideal)[ ](?:for|at)
        | works? | can | does | triggers? | inputs? | formats? | accept\w* | purpose | description | appl(?:y|ies) ) \b""",
    "plain": r"""\b (?: examples? | samples? | glossary | term\w* | keywords? | tags? | references? | resources?
        | links? | see[ ]also | reading | contents | index | overview | background | tests?\w* | fixtures? | steps?
        | workflow | procedure | process | instructions? | usage | how | handling | tips? | notes? | check\w*
        | change\w* | new | added | history | outputs? | types? | kinds? | common | typical | cases? | detect\w*
        | signs? | sources? | includ\w+ | such[ ]as | following | topics? | categories | special | care\w* ) \b""",
}
_PATTERNS = {frame: re.compile(pattern, re.IGNORECASE | re.VERBOSE) for frame, pattern in _FRAMES.items()}
_LONGEST = 200  # characters of a label


@lru_cache(maxsize=4096)
def frame_of(label: str) -> Frame:
    label = label[-_LONGEST:].replace("_", " ")
    return next((frame for frame, pattern in _PATTERNS.items() if pattern.search(label)), "unknown")


def innermost(*frames: Frame) -> Frame:
    """The frame that governs, of those around a statement, which are given from the outside in."""
    telling = [frame for frame in frames if frame not in ("plain", "unknown")]
    if telling:
        # "Formats" under "Out of scope" claims nothing.
        return "exclusion" if telling[-2:] == ["exclusion", "claim"] else telling[-1]
    return "unknown" if set(frames) == {"unknown"} else "plain"
