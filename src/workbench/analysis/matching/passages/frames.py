"""What a heading, lead-in or column header says about the text under it."""

from functools import lru_cache
from typing import Literal

from workbench.analysis.matching.passages.notation import spelled_out
from workbench.analysis.matching.passages.parts import phrases

Frame = Literal["advice", "prohibition", "exclusion", "caveat", "requirement", "claim", "plain", "unknown"]

# The first that fits counts.
_WORDINGS: dict[Frame, str] = {
    "advice": """
        mistake*|pitfall*|anti_pattern*|antipattern*|troubleshoot*|fixed|fixes|workaround*
        do not forget|skip|miss ; not limited to ; no longer a|un*|out
    """,
    "prohibition": "^ you? <do-not>|avoid|don'ts|donts $ ; what not to do ; things to avoid",
    "exclusion": """
        <out-of-scope>|<unsupported>|<declined>|✗|non_goal*|exclusion*|exclude|excludes|off_limits|wontfix
        ^|to|we <decline> $|for|when|if|these|extension*|type*|list|format* ; leave|left out|to
        not for|here|yet|our*|this|in|on|included|available|to_use ; elsewhere|ineligible|blocklist|denylist
        hand_off*|handoff*|escalate ; other|another|different skill*|tool*|team* ; someone|somebody else*
        <self>|it *? do|does|can|will|is|are not
        <do-not> <call>|attempt|bother this|it? skill? $|for|when|if|on
    """,
    "caveat": """
        limit|limits|limitation*|gap|gaps|restriction*|shortcoming*|weak*|boundar*|blind_spot*|caveat*
        known issue*|problem*|bug*|failure* ; roadmap|future|later|planned|todo|to_do|backlog|someday|deferred
        deprecated|dropped|removed|retired|exception*|except|unreliable|untested|not|against
    """,
    "requirement": """
        assum*|prerequisite*|precondition*|requir*|expects|expectations|expected_input*|constraint*|eligib*
        before you ; only|must|make_sure|ensure|input_contract|entry_criteria|what_you_need
    """,
    "claim": """
        reach for ; fit|fits ; when *? *? want*|ask*|need*
        when to ; use this|it|for|when|case* ; good|great|best|ideal for|at ; ✓|support*|capabilit*|feature*
        scope|handles|handled|cover*|work|works|can|does|trigger*|input*|format*|accept*|purpose|applies
    """,
    "plain": """
        example*|sample*|glossary|term*|keyword*|tag*|reference*|resource*|link*|see_also|reading|contents|index
        overview|background|test*|fixture*|step*|workflow|procedure|process|instruction*|usage|how|handling|tip*
        note*|check*|change*|new|added|history|output*|type*|kind*|common|typical|case*|detect*|sign*|source*
        includ*|such_as|following|topic*|categories|special|care*
    """,
}
_FRAMES = {frame: phrases(wordings) for frame, wordings in _WORDINGS.items()}
_LONGEST = 200  # characters of a label


@lru_cache(maxsize=4096)
def frame_of(label: str) -> Frame:
    text = spelled_out(label[-_LONGEST:])
    return next((frame for frame, wordings in _FRAMES.items() if wordings.search(text)), "unknown")


def innermost(*frames: Frame) -> Frame:
    """The frame that governs, of those around a statement, which are given from the outside in."""
    telling = [frame for frame in frames if frame not in ("plain", "unknown")]
    if telling:
        # "Formats" under "Out of scope" claims nothing.
        return "exclusion" if telling[-2:] == ["exclusion", "claim"] else telling[-1]
    return "unknown" if frames[-1:] == ("unknown",) else "plain"
