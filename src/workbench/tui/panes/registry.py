"""The top tabs. A pane's module is imported when its tab is first opened."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from workbench.tui.session import Session

if TYPE_CHECKING:
    from workbench.tui.panes.base import Pane


class PaneSpec(Struct, frozen=True):
    number: int  # its key
    name: str  # its module in this package, which holds the class named for its title: `QueuePane`
    title: str
    count: Callable[[Session], int] = lambda _: 0  # shown beside the title unless 0

    def load(self) -> "type[Pane[Any]]":
        pane: type[Pane[Any]] = getattr(import_module(f"{__package__}.{self.name}"), f"{self.title}Pane")
        return pane


def _running(session: Session) -> int:
    return len(session.findings.review.falling_due) if session.findings.review else 0


def _records(session: Session) -> int:
    return len(session.findings.review.entries) if session.findings.review else 0


PANES = (
    PaneSpec(1, "queue", "Queue", lambda session: len(session.findings.waiting)),
    PaneSpec(2, "skills", "Skills"),
    PaneSpec(3, "overrides", "Overrides", _running),
    PaneSpec(4, "drift", "Drift", lambda session: len(session.drift.report.violations)),
    PaneSpec(5, "evals", "Evals"),
    PaneSpec(6, "ledger", "Ledger", _records),
)
