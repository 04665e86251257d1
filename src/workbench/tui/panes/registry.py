"""The top tabs. A pane is imported when its tab is first opened, which keeps the first frame early."""

from typing import Any

from workbench.tui.panes.base import Pane
from workbench.tui.panes.queue import QueuePane
from workbench.tui.session import Session


def pane_class(name: str) -> type[Pane[Any]]:
    match name:
        case "skills":
            from workbench.tui.panes.skills import SkillsPane

            return SkillsPane
        case "overrides":
            from workbench.tui.panes.overrides import OverridesPane

            return OverridesPane
        case "drift":
            from workbench.tui.panes.drift import DriftPane

            return DriftPane
        case "evals":
            from workbench.tui.panes.evals import EvalsPane

            return EvalsPane
        case "ledger":
            from workbench.tui.panes.ledger import LedgerPane

            return LedgerPane
        case "branches":
            from workbench.tui.panes.branches import BranchesPane

            return BranchesPane
    return QueuePane


def counts(session: Session) -> dict[str, int]:
    """What stands beside a tab's title, unless it is 0."""
    review = session.findings.review
    return {
        "queue": len(session.findings.blocking),
        "overrides": len(review.falling_due) if review else 0,
        "drift": len(session.drift.report.violations),
    }
