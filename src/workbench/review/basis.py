"""Everything that the rules of review look at."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from msgspec.structs import replace

from workbench.model.evals import Case
from workbench.model.findings import Version
from workbench.model.records import ANSWERS, DECISIONS
from workbench.model.review import Commitment, CommitmentStatus, Signed
from workbench.model.settings import Policy, Thresholds
from workbench.review.dates import day_of
from workbench.review.ledger import Ledger
from workbench.review.policy import Policies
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
    policies: Policies = field(default_factory=Policies)

    @cached_property
    def today(self) -> date:
        return day_of(self.now)

    @cached_property
    def successors(self) -> dict[str, Signed]:
        """For each decision that a later one names, that later one, once it has all its signers."""
        decisions = (signed for signed in self.ledger.of_kind(*DECISIONS) if not self.signers_lacking(signed))
        return {earlier: signed for signed in decisions for earlier in signed.record.supersedes}

    @cached_property
    def endorsements(self) -> dict[str | None, list[Signed]]:
        """By the id of their decision."""
        found = defaultdict(list)
        for signed in self.ledger.of_kind("endorse"):
            found[signed.record.target].append(signed)
        return dict(found)

    def signers_of(self, decision: Signed) -> set[str]:
        signed = decision, *self.endorsements.get(decision.id, ())
        return {self.policies.person(each.record.signer) for each in signed}

    def signers_lacking(self, decision: Signed) -> int:
        """One reviewer is always enough to reject."""
        needed = 1 if decision.record.kind == "reject" else self.policies.signers_needed(decision)
        return max(needed - len(self.signers_of(decision)), 0) if needed > 1 else 0

    def under_policy(self) -> "ReviewBasis":
        """With each record that the policy bars marked, so that it counts for nothing."""
        if self.policies.today == Policy():
            return self
        breaches = {signed.id: self.breach(signed) for signed in self.ledger.sound}
        entries = (replace(each, breach=breaches.get(each.id, "")) for each in self.ledger.examined.values())
        return dataclasses.replace(self, ledger=Ledger(entries))

    def breach(self, signed: Signed, signing: bool = False) -> str:
        """Why the policy bars a record, or "". It never bars one that can only hold a change back.

        Once a change is merged, whoever merged it may read as its author, so authors are judged before.
        """
        if signed.record.about is None or not self._eases(signed):
            return ""
        versions = [
            each for each in self.index.versions_of(signed.about) if signing or self.index.is_open(each)
        ]
        if signed.record.kind == "revoke":  # the rejection may be of an earlier push
            versions = [
                each for each in self.index.history(self.skill_of(signed)) if self.index.is_open(each)
            ]
        return self.policies.breach(signed, versions, self.now)

    def _eases(self, signed: Signed) -> bool:
        record = signed.record
        if record.kind == "revoke":
            entry = self.ledger.by_id.get(record.target or "")
            return bool(entry and entry.record and entry.record.signer != record.signer)
        return record.kind in (*ANSWERS, *DECISIONS, "endorse", "verdict") and record.kind != "reject"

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
