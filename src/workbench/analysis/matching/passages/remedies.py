# ruff: noqa: E501
"""Whether prose says how to handle an input."""

import re

from workbench.analysis.matching.passages.verbs import HANDLING, HANDLING_STEMS, IDLE
from workbench.text import lexicon
from workbench.text.lexicon import any_of
from workbench.text.words import STOP_WORDS, stem

_CODE = re.compile(r"`[^`]*`")
_PROHIBITED = re.compile(
    rf"\b(?:{any_of(lexicon.PROHIBITIONS, lexicon.INABILITIES)}|avoid)\b(?:(?!, (?:so|but|then|use|run)\b|, \w+ (?:it|them|the)\b| so )[^;:—–])*",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"[,;:—–→(]|->| - |\b(?:so|then|and|but|until you|unless you|(?:you|agent) (?:must|should|can|need to|have to))\b",
    re.IGNORECASE,
)
_ADVERBS = re.compile(
    r"\W*?(?:(?:first|always|just|now|next|also|instead|please|again|otherwise|(?!appl|multipl)\w+ly) )*"
)
_OBJECTS = frozenset(
    {"the", "it", "them", "each", "every", "a", "an", "all", "its", "their", "any", "both", "©"}
)
_NO_VERBS = STOP_WORDS | {
    *lexicon.NEGATIONS,
    *[
        "only",
        "unless",
        "without",
        "once",
        "given",
        "within",
        "outside",
        "beyond",
        "since",
        "until",
        "like",
        "unlike",
        "except",
        "otherwise",
        "sorry",
    ],
}
# A verb of its own shows that the first word was a noun: "Scan quality is poor".
_FINITE = re.compile(
    r"(?:(?!\b(?:that|which|if|when|where|whose|until|unless|before|after|as|because|since|once)\b).)*?\b(?:is|are|was|were|will|has|have|may|can)\b"
)
_DESCRIBED = re.compile(
    r"""\b(?:is|are|be|gets?) [ ] (?:(?:first|now|then|always|\w+ly)[ ])* (?:(?:re|pre)-?)?(?P<passive>[\w']+)
            (?= .{0,40}? (?:\b(?:with|by|through|via|using|into|to|first|before|automatically|in|at|as)\b|©) )
      | (?:©|\b(?:script|skill|it|we|which|helper|step)) [ ] (?:(?:will|now|first|then|also|can|\w+ly)[ ])* (?P<active>\w+)
      | \b(?:go(?:es)?[ ]through|falls?[ ]back|(?:needs?|requires?|takes?|via|with|using|through)[ ](?:\w+[ ]){0,2}©)""",
    re.VERBOSE,
)


def gives_remedy(prose: str) -> bool:
    text = _PROHIBITED.sub(";", _CODE.sub("©", prose)).lower()
    return any(map(is_instruction, _BREAK.split(text))) or any(
        map(_describes_handling, _DESCRIBED.finditer(text))
    )


def is_instruction(clause: str) -> bool:
    """The clause opens with an imperative that does something to the input."""
    clause = clause.strip().lower()
    if clause == "©":
        return True
    opening = _ADVERBS.match(clause)
    rest = clause[opening.end() if opening else 0 :]
    words = re.findall(r"[\w'©-]+", rest)
    if len(words) < 2 or words[0] in IDLE or words[0] in _NO_VERBS or _FINITE.match(rest):
        return False
    verb = re.sub(r"^(?:re|pre|de|un)-", "", words[0])
    return verb in HANDLING or (words[1] in _OBJECTS and not re.search(r"(?:[^s]s|ed|ing|©)$", verb))


def _describes_handling(found: re.Match[str]) -> bool:
    verb = found["passive"] or found["active"]
    if verb is None:
        return True
    return stem(verb.removesuffix("'d").replace("ocred", "ocr")) in HANDLING_STEMS and not verb.startswith(
        "scan"
    )
