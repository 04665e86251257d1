"""The Challenge Discrimination Index: which eval cases separate good agents from bad."""

from workbench.analysis.discrimination.assessment import assess
from workbench.analysis.discrimination.index import ADVICE
from workbench.analysis.discrimination.quarantine import quarantines
from workbench.analysis.discrimination.roadmap import roadmap_warnings

__all__ = ["ADVICE", "assess", "quarantines", "roadmap_warnings"]
