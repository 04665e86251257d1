"""The named parts that the rules' phrases are made of."""

from workbench.analysis.matching.passages.notation import Phrases, one_of
from workbench.text import lexicon

_PARTS = {
    "not": "not|never|no_longer",
    "do-not": f"{one_of(lexicon.PROHIBITIONS)} ; under no circumstances ; no need to ; refrain from",
    "be": "is|are|be|been|was|were|get|gets|remain|remains|stay|stays",
    "adverb": "*ly|yet|now|just|still|even|ever|always|please|also",
    "the": "the|a|an|any|all|such|every|each|those|these|that|this|your|their",
    "self": """
        this|the ¤? ¤? skill|workflow|version|release|approach
        this tool|guide|helper|script ; we|i|us|our|skill's
    """,
    "input": """
        <the>? <the>? §|¤ ; <the>? !on|in|at|for|from|to * § §|¤|$ ; it|them|those|these|anything
        <the>? request*|task*|job*|file*|input*|document*|work|ones|case*
    """,
    "opening": "^|,|and|then|so|or|should|must|will|to|we|skill|it <adverb>?",
    "user": "the|a? user*|requester*|caller*|customer*|author*|sender*|operator*|person|people|them",
    "person": """
        human*|person|specialist*|expert*|professional*|team|engineer|admin*|dba|lawyer|counsel|legal
        accountant|vendor|desk|department|staff|agency|bureau|someone|somebody|others
    """,
    "other": "another|different|other|separate|dedicated|specialised|specialized|external|third_party|proper",
    "call": one_of(lexicon.CALLING_VERBS),
    "cover": one_of(lexicon.COVERING_VERBS),
    "suited": one_of(lexicon.SUITED),
    "only": f"{one_of(lexicon.RESTRICTIONS)}|provided|so_long_as",
    "except": one_of(lexicon.EXCEPTIONS),
    "out-of-scope": one_of(lexicon.OUT_OF_SCOPE),
    "unsupported": one_of(lexicon.UNSUPPORTED, lexicon.UNCOVERED),
    "decline": f"""
        {one_of(lexicon.DECLINING_VERBS)}
        halt|exit|quit|bail|disregard|omit|exclude|abandon|cancel|bounce|avoid|fail|deny
        hold_off|back_off|apologi*|drop|discard
        gives_up|stops|declines|refuses|rejects|skips|ignores|aborts|exits|omits|excludes
        pass on|over ; leave|filter out ; steer|stay|stays|keep|keeps clear|away|out of|from
    """,
    "declined": """
        skipped|ignored|rejected|refused|declined|excluded|omitted|disregarded|bounced|blocked|barred|banned
        forbidden|prohibited|disallowed|exempt|closed ; left|filtered|ruled out ; turned away|down ; set aside
        passed over ; left|returned <adverb>? alone|as_is|blank|un*ed
    """,
    # It is a tool that cannot, or the input in its raw state. A remedy often follows.
    "blame": "by !this|the_skill|us ; in © ; directly|natively|as_is|out_of_the_box|by_default|until|without",
    "manner": "©|directly|twice|as|until|before|by|at_once|in_one|*ly|first|using|into|without|alone",
}


def phrases(text: str) -> Phrases:
    return Phrases(text, _PARTS)
