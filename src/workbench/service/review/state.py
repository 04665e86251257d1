"""The review state of a report: what `scan`, `show` and the terminal UI read."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from functools import cache

from workbench.model.findings import Report
from workbench.model.records import ALLOWED_SIGNERS, RECORDS_FOLDER
from workbench.model.review import AlertReview, ReviewState
from workbench.model.settings import Settings
from workbench.service.library import Library


def review_state(
    library: Library, report: Report, now: float | None = None, settings: Settings | None = None
) -> ReviewState:
    """Fold the committed and uncommitted records over a report. A broken ledger shows in `problems`."""
    moment = time.time() if now is None else now

    @cache
    def state() -> ReviewState:
        from workbench.service.review.folding import folded

        return folded(library, report, moment, settings)

    root = library.root
    if root is None or any(os.path.lexists(root / path) for path in (RECORDS_FOLDER, ALLOWED_SIGNERS)):
        return state()
    return ReviewState(moment, _Deferred(state))


class _Deferred(Mapping[str, AlertReview]):
    """Without a ledger every alert is open, so the rules are not even imported until one is looked at."""

    def __init__(self, state: Callable[[], ReviewState]) -> None:
        self._state = state

    def __getitem__(self, alert_id: str) -> AlertReview:
        return self._state().alerts[alert_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._state().alerts)

    def __len__(self) -> int:
        return len(self._state().alerts)
