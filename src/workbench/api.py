"""The Python API. What is listed here keeps working in later releases; other modules may change."""

from workbench.analysis.queue import Entry, ranked
from workbench.model.errors import Problem, WorkbenchError
from workbench.model.findings import Alert, Gap, Level, Report, ScanProgress, Signals, Skill, Version
from workbench.model.review import AlertReview, ReviewState
from workbench.model.settings import Settings
from workbench.service.library import Library
from workbench.service.review.state import review_state

__all__ = [
    "Alert",
    "AlertReview",
    "Entry",
    "Gap",
    "Level",
    "Library",
    "Problem",
    "Report",
    "ReviewState",
    "ScanProgress",
    "Settings",
    "Signals",
    "Skill",
    "Version",
    "WorkbenchError",
    "ranked",
    "review_state",
]
