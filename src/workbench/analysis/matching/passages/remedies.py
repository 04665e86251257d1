"""Whether words say how to handle an input."""

import re
from functools import lru_cache

from workbench.analysis.matching.passages.notation import CODE, spelled_out
from workbench.analysis.matching.passages.parts import phrases
from workbench.analysis.matching.passages.verbs import HANDLING, HANDLING_STEMS, IDLE
from workbench.text import lexicon
from workbench.text.words import STOP_WORDS, stem

_BREAK = phrases(",|so|then|and|but|until_you|unless_you ; you|agent must|should|can|need_to|have_to")
_NEGATED = phrases("<not>|avoid")
_ADVERBS = re.compile(r"(?:(?:first|always|just|now|next|also|instead|please|again|(?!appl|multipl)\w+ly) )*")
_OBJECTS = frozenset({"the", "it", "them", "each", "every", "a", "an", "all", "its", "their", "both", CODE})
_NO_VERBS = STOP_WORDS | {
    *lexicon.NEGATIONS,
    *("only", "unless", "once", "given", "within", "outside", "beyond", "since", "until", "like", "unlike"),
    *("except", "otherwise", "sorry", "above", "below", "under", "over"),
}
_SUBORDINATE = phrases("that|which|if|when|where|whose|until|unless|before|after|as|because|since|once")
_FINITE = phrases("is|are|was|were|will|has|have|may|can|must|should|remain|remains")
_PASSIVE = re.compile(
    r"\b(?:is|are|be|gets?) (?:(?:first|now|then|always|re|pre|\w+ly) )*([\w']+) "
    r"(?=(?:\S+ ){0,5}(?:with|by|through|via|using|into|to|first|before|automatically|in|at|as|one|©) )"
)
_ACTIVE = re.compile(
    r"(?:©|\b(?:script|skill|it|we|which|helper|step)) (?:(?:will|now|first|also|can) )*(\w+) "
    r"(?!no)(?=(?:\S+ ){0,5}(?:it|them|each|with|by|through|via|using|into|first|directly|automatically|©) )"
)
_BY_A_TOOL = phrases(
    "go|goes through ; fall|falls back ; need*|require*|take*|via|with|use|using|through *? *? ©"
)


@lru_cache(maxsize=4096)
def gives_remedy(prose: str) -> bool:
    for piece in spelled_out(prose).split(", "):
        # A denial governs the rest of its piece: "do not unpack and read it".
        denial = _NEGATED.search(piece)
        resumed = piece[denial.end() :].partition(" so ")[2] if denial else ""
        clauses = _BREAK.cut_from(f"{piece[: denial.start()] if denial else piece}, {resumed}").split(", ")
        if denial:
            del clauses[-1 - len(_BREAK.cut_from(resumed).split(", "))]
        if any(_is_instruction(clause) or _describes_handling(clause) for clause in clauses):
            return True
    return False


def _is_instruction(clause: str) -> bool:
    """The clause opens with an imperative that does something to the input."""
    clause = _ADVERBS.sub("", clause, count=1).removeprefix("re ").removeprefix("pre ")
    verb, following, *_ = [*clause.split(), "", ""]
    if verb == CODE or not following:
        return verb == CODE and not following
    subordinate = _SUBORDINATE.search(clause)
    # With a verb of its own, the first word is a noun: "scan quality is poor".
    if verb in IDLE or verb in _NO_VERBS or _FINITE.search(clause[: subordinate and subordinate.start()]):
        return False
    looks_bare = len(verb) > 2 and not re.search(r"(?:[^s]s|ed|ing)$", verb)
    return verb in HANDLING or (looks_bare and (following in _OBJECTS or following == "first"))


def _describes_handling(clause: str) -> bool:
    verbs = (*_PASSIVE.findall(clause), *_ACTIVE.findall(clause))
    return bool(_BY_A_TOOL.search(clause)) or any(
        stem(verb.removesuffix("'d")) in HANDLING_STEMS for verb in verbs
    )
