"""How a case relates to a skill's text, judged from the words alone."""

from workbench.analysis.matching.inputs import Asked, ChangedText
from workbench.analysis.matching.matcher import Matcher, Matches
from workbench.analysis.matching.quoting import leaks, quoted_prompts
from workbench.analysis.matching.similarity import nearest_neighbours, similarity

__all__ = [
    "Asked",
    "ChangedText",
    "Matcher",
    "Matches",
    "leaks",
    "nearest_neighbours",
    "quoted_prompts",
    "similarity",
]
