"""Whether a request falls in a class that a skill excludes or claims, judged from the words alone."""

from workbench.analysis.matching.matcher import Matcher
from workbench.analysis.matching.similarity import nearest_neighbours, similarity

__all__ = ["Matcher", "nearest_neighbours", "similarity"]
