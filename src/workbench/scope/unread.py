"""A second look for an exclusion that a version states in words the reader did not recognise.

Without it, rewriting such a sentence in a standard form would be reported as a new exclusion.
"""

import re
from functools import lru_cache

from workbench.model.scope import Exclusion
from workbench.scope.claims import claims
from workbench.scope.document import Document, FilePart
from workbench.scope.handoffs import ARROW
from workbench.scope.likeness import MOST, MOST_SEARCHES, NEARLY_ALL, gist, spelling
from workbench.scope.offers import lower_case
from workbench.scope.roles import Role
from workbench.scope.variants import usual_term
from workbench.text.words import terms, words

_NEXT_BLOCK = re.compile(r"\n(?=[ \t]{0,8}[-*|#>\d\n])")
_TURNS_AWAY = re.compile(
    r"not (?:for|cover|handle|use it for)|out of scope|this skill (?:does|is not)|\bscope:"
)
_SENDS_ON = re.compile(rf"instead|\bnot\b|\b(?:route|defer|belong|hand.?off)|(?:\buse|{ARROW}) ?`?\w+-")
_DEMANDS = re.compile(r"requir|prereq|must (?:be|have)|assum")


def implies(version: Document, clause: Exclusion) -> bool:
    """Does a sentence of `version` in which no exclusion was found say what `clause` says?"""
    meaning = gist(clause.text)
    as_written = {usual_term(term): term for term in terms(meaning.head)}
    stems = [as_written.get(term, term).removesuffix("i") for term in meaning.core]  # "query" is "queri"
    longest = sorted(stems, key=lambda stem: (-len(stem), stem))[:3]
    for part in version.parts:
        for sentence in _unread_sentences(part, longest):
            if len(stems) > 1 and spelling(sentence) == spelling(clause.text):  # only the heading differs
                return not claims(version.outline, clause.text)
            if _says(sentence, clause, stems):
                return True
    return False


def _says(sentence: str, clause: Exclusion, stems: list[str]) -> bool:
    if clause.kind == "precondition":
        cue, needed = _DEMANDS, NEARLY_ALL * len(stems)
    elif any(name in sentence for name in clause.handoffs if "-" in name):
        cue, needed = _SENDS_ON, len(stems) / 2
    else:
        cue, needed = _TURNS_AWAY, max(2, MOST * len(stems))
    if not cue.search(sentence):
        return False
    spaced = " " + " ".join(words(sentence))
    return sum(f" {stem}" in spaced for stem in stems) >= needed


def _unread_sentences(part: FilePart, stems: list[str]) -> list[str]:
    """Those that have one of the stems, in lower case."""
    lowered = lower_case(part.text)
    if not any(map(lowered.__contains__, stems)):
        return []
    read = [clause.text.lower() for clause in part.clauses[:MOST_SEARCHES] if clause.role is not Role.CLAIM]
    return [
        sentence
        for sentence in _sentences(lowered)
        if any(map(sentence.__contains__, stems)) and not any(map(sentence.__contains__, read))
    ]


@lru_cache(maxsize=256)
def _sentences(text: str) -> list[str]:
    return [piece for sentence in text.replace("**", "").split(". ") for piece in _NEXT_BLOCK.split(sentence)]
