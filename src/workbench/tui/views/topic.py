"""What a detail view is about."""

from collections.abc import Sequence

from msgspec import Struct

from workbench.model.findings import Alert, Gap, Version
from workbench.model.review import AlertReview, GapReview
from workbench.model.settings import Thresholds
from workbench.tui.spans import Styled


class Topic(Struct, frozen=True):
    version: Version
    history: Sequence[Version]  # of its skill, oldest first
    alert: Alert | None = None
    review: AlertReview | None = None
    gap: Gap | None = None  # the one that the user has jumped to
    thresholds: Thresholds = Thresholds()

    @property
    def gaps(self) -> Sequence[GapReview]:
        if self.review:
            return self.review.gaps
        return [GapReview(gap) for gap in self.alert.gaps] if self.alert else ()

    def gap_state(self, review: GapReview) -> Styled:
        """Lit up when it is the current gap."""
        words = f"{review.state} by {review.answer.record.signer}" if review.answer else "OPEN"
        role = "good" if review.answer else "warn strong"
        return Styled(f"> {words} ", f"{role} selected") if review.gap == self.gap else Styled(words, role)
