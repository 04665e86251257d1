"""A named way of speaking about a case."""

import re
from dataclasses import dataclass
from functools import cached_property

from workbench.analysis.matching.passages.notation import Phrases
from workbench.analysis.matching.passages.parts import phrases


@dataclass(frozen=True)
class PassageRule:
    name: str
    wordings: str  # in the notation of `notation`
    examples: tuple[str, ...]
    counter_examples: tuple[str, ...]

    def search(self, text: str) -> re.Match[str] | None:
        return self._phrases.search(text)

    @cached_property
    def _phrases(self) -> Phrases:
        return phrases(self.wordings)
