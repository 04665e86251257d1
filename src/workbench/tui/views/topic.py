"""What a detail view is about."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from workbench.model.findings import Alert, Gap, GapKind, Version
from workbench.model.review import AlertReview, GapReview
from workbench.model.settings import Thresholds
from workbench.service.narrowings import Narrowing
from workbench.tui.findings import Findings
from workbench.tui.spans import Styled


class Topic(Struct, frozen=True):
    version: Version
    history: Sequence[Version]  # of its skill, oldest first
    alert: Alert | None = None
    review: AlertReview | None = None
    gap: Gap | None = None  # the one that the user has jumped to
    thresholds: Thresholds = Thresholds()
    blocks: bool = True  # the alert stops a merge
    why: str = ""
    earlier: Callable[[], Sequence[Narrowing]] = tuple  # called only where they are shown

    @property
    def gaps(self) -> Sequence[GapReview]:
        if self.review:
            return self.review.gaps
        return [GapReview(gap) for gap in self.alert.gaps] if self.alert else ()

    def gaps_of(self, kind: GapKind) -> list[GapReview]:
        return [review for review in self.gaps if review.gap.kind == kind]

    def gap_state(self, review: GapReview) -> Styled:
        """Lit up when it is the current gap."""
        words = f"{review.state} by {review.answer.record.signer}" if review.answer else "OPEN"
        role = "good" if review.answer else "warn strong"
        return Styled(f"> {words} ", f"{role} selected") if review.gap == self.gap else Styled(words, role)


def topic_of(findings: Findings, version: Version, alert: Alert | None, gap: Gap | None = None) -> Topic:
    history, thresholds = findings.history(version.skill_key), findings.report.settings.thresholds
    if alert is None:
        return Topic(version, history, thresholds=thresholds)
    review = findings.review_of(alert)
    return Topic(
        version, history, alert, review, gap, thresholds, findings.blocks(alert), findings.why(alert)
    )
