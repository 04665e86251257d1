"""What a skill says it is for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from workbench.analysis.matching.request import RequestWords
from workbench.analysis.matching.tokens import adjacent_pairs, meaningful, tokens
from workbench.analysis.matching.vocabulary import relatives, total_weight, weight
from workbench.model.scope import Exclusion, Outline

_LONGEST = 20_000  # characters of a description, or of one capability
_DENIAL_REACH = 4

_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?] |\b(?=(?<!NOT )USE FOR:|(?<!USE )WHEN:)")
# From one of these to its end, a sentence says what the skill is not for.
_DISCLAIMER = re.compile(
    r"\b(?:(?:do not|don't|never) (?:use|trigger|invoke|activate)|not (?:intended |suitable )?for"
    r"|does not (?:cover|handle|support)|out of scope)\b",
    re.IGNORECASE,
)
# "For charts→plot-maker", "For charts, use plot-maker"
_HANDOFF = re.compile(r"(?:→|->) ?`?[a-z0-9]+-[a-z]|^For .*?\b(?:use|see) (?:the )?`?[a-z0-9]+-[a-z]")
_PHRASE_END = re.compile(r"[,;:()—]")

_CLAIMED_WORD = 0.25  # what is left of its weight
_MOST_OF_A_PHRASE = 0.7
_MOST_OF_A_REQUEST = 0.45
_LEAST_CLASS = 0.5  # in word weight; everyday words alone name no class


class ClaimedWords:
    """The words of a skill's name, capabilities and description, less the exclusions in that description."""

    def __init__(self, outline: Outline) -> None:
        description = " ".join(outline.description[:_LONGEST].split())
        capabilities = (" ".join(each.text[:_LONGEST].split()) for each in outline.capabilities)
        stated = [
            *_claiming_sentences(description, outline.exclusions),
            *(text for text in capabilities if text not in description),
        ]
        rows = [
            [token for token in meaningful(tokens(text, _DENIAL_REACH)) if not token.denied]
            for text in (outline.name or "", *stated)
        ]
        self.mentions = Counter(token.term for row in rows for token in row)
        self.terms = frozenset(self.mentions)
        self.pairs = {pair for row in rows for pair in adjacent_pairs(row)}
        self._stated = stated

    def telling(self, term: str) -> float:
        """A word tells less about an excluded class the more often the skill claims it."""
        mentions = self.mentions[term]
        return weight(term) * (_CLAIMED_WORD / mentions if mentions else 1)

    def goes_without_saying(self, term: str) -> bool:
        """A request to a skill for receipts need not say "receipt". One passing claim is not that."""
        return weight(term) < _LEAST_CLASS or self.mentions[term] > 1

    def covers(self, request: RequestWords) -> bool:
        """The request restates a claimed phrase, or asks for a claimed action in the skill's words."""
        asked = set(request.terms)
        shared = asked & self.terms
        if len(shared) < 2:
            return False
        for phrase in self._phrases:
            found = phrase & asked
            if len(found) > 1 and total_weight(found) >= max(1, _MOST_OF_A_PHRASE * total_weight(phrase)):
                return True
        action = request.terms[0]
        claims_action = not self.terms.isdisjoint((action, *relatives(action)))
        return claims_action and total_weight(shared | {action}) >= _MOST_OF_A_REQUEST * total_weight(asked)

    def names(self, terms: frozenset[str]) -> bool:
        """One claimed phrase holds most of `terms`, and the rest are claimed elsewhere or common."""
        if any(weight(term) == 1 for term in terms - self.terms):
            return False
        least = max(_LEAST_CLASS, _MOST_OF_A_PHRASE * total_weight(terms))
        return any(total_weight(terms & phrase) >= least for phrase in self._phrases)

    @cached_property
    def _phrases(self) -> list[set[str]]:
        phrases = (phrase for text in self._stated for phrase in _PHRASE_END.split(text))
        return [{token.term for token in tokens(phrase, 0)} & self.terms for phrase in phrases]


def _claiming_sentences(description: str, exclusions: Iterable[Exclusion]) -> Iterator[str]:
    # One word may be excluded in one sense and claimed in another, so only longer wordings are struck out.
    excluded = [" ".join(each.text.split()) for each in exclusions if " " in each.text.strip()]
    for sentence in _SENTENCE_END.split(description):
        claiming = "; ".join(
            part
            for part in _DISCLAIMER.split(sentence, maxsplit=1)[0].split("; ")
            if not _HANDOFF.search(part)
        )
        for wording in excluded:
            claiming = claiming.replace(wording, ",")
        yield claiming
