"""Holds a request against one skill's exclusions and claims."""

import re

from workbench.analysis.matching.vocabulary import weight
from workbench.model.scope import Exclusion, Outline
from workbench.text.words import stem, terms

_HANDOFF = re.compile(r"(?:→|->|\(use )[^)]{0,200}")


class Matcher:
    def __init__(self, outline: Outline) -> None:
        description = outline.description
        for exclusion in outline.exclusions:
            description = description.replace(exclusion.text, " ")
        self._claimed = set(terms(" ".join([description, *(each.text for each in outline.capabilities)])))

    def match(self, exclusion: Exclusion, input: str) -> tuple[str, ...]:
        """The words of `input` that put it in the excluded class; none if it lies outside."""
        own, asked = set(terms(_HANDOFF.sub("", exclusion.text))) - self._claimed, set(terms(input))
        if _share(own, asked) - _share(asked, self._claimed) / 2 <= 0.1:
            return ()
        return tuple(
            dict.fromkeys(word for word in re.findall(r"[^\W_]+", input) if stem(word.lower()) in own)
        )

    def claims(self, input: str) -> bool:
        return _share(set(terms(input)), self._claimed) >= 0.5


def _share(whole: set[str], found: set[str]) -> float:
    return sum(map(weight, sorted(whole & found))) / (sum(map(weight, sorted(whole))) or 1)
