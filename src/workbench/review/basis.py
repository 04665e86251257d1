"""Everything that the rules of review look at."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from workbench.model.evals import Case
from workbench.model.findings import Version
from workbench.model.records import DECISIONS
from workbench.model.review import Commitment, CommitmentStatus, Signed
from workbench.model.settings import Thresholds
from workbench.review.dates import day_of
from workbench.review.ledger import Ledger
from workbench.review.report_index import ReportIndex

# Why a case does not lie outside both a version's exclusions and what the version before claimed, or "".
Overlap = Callable[[Version, Case], str]
# The commit that brought a record into the history, and every commit after it.
Later = Callable[[str], Container[str]]


@dataclass(frozen=True)
class ReviewBasis:
    ledger: Ledger
    index: ReportIndex
    thresholds: Thresholds
    overlap: Overlap
    now: float
    later: Later = lambda _: ()

    @cached_property
    def today(self) -> date:
        return day_of(self.now)

    @cached_property
    def successors(self) -> dict[str, Signed]:
        """For each decision that a later one names, that later one."""
        decisions = self.ledger.of_kind(*DECISIONS)
        return {earlier: signed for signed in decisions for earlier in signed.record.supersedes}

    def skill_of(self, signed: Signed) -> str:
        return self.index.skill_of(signed.about)

    def commitment(
        self,
        signed: Signed,
        status: CommitmentStatus,
        detail: str,
        *,
        holds: bool = False,
        due: date | None = None,
        related: tuple[str, ...] = (),
        attempts: int | None = None,
    ) -> Commitment:
        return Commitment(signed, self.skill_of(signed), status, holds, detail, due, related, attempts)

    def replaced(self, signed: Signed) -> Commitment:
        later = self.successors[signed.id]
        return self.commitment(signed, "replaced", f"{later.record.kind} {later.short_id} replaced it")
