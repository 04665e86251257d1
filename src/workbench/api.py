"""The Python API. What is listed here keeps working in later releases; other modules may change."""

from workbench.analysis.queue import Entry, ranked
from workbench.model.errors import Problem, WorkbenchError
from workbench.model.findings import Alert, Gap, Level, Report, ScanProgress, Signals, Skill, Version
from workbench.model.records import Draft
from workbench.model.review import AlertReview, ReviewState
from workbench.model.settings import Settings
from workbench.review.signing import PassphraseNeeded
from workbench.running.agents.agent import Assignment, CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript
from workbench.service.library import Library
from workbench.service.review.desk import Desk
from workbench.service.review.gate import run_gate
from workbench.service.review.signers import identify, sign
from workbench.service.review.state import review_state

__all__ = [
    "Alert",
    "AlertReview",
    "Assignment",
    "CodingAgent",
    "Desk",
    "Draft",
    "Entry",
    "Gap",
    "Invocation",
    "Level",
    "Library",
    "LoginFile",
    "PassphraseNeeded",
    "Problem",
    "Report",
    "ReviewState",
    "ScanProgress",
    "Settings",
    "Signals",
    "Skill",
    "Transcript",
    "Version",
    "WorkbenchError",
    "identify",
    "ranked",
    "review_state",
    "run_gate",
    "sign",
]
