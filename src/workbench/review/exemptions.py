"""Exemptions: a skill is stagnant for an external cause, until a date."""

from workbench.model.review import Commitment, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.dates import CLOCK_SKEW, day_of, year_after
from workbench.review.repeats import Precedents, has_new_evidence, last_day, restates


def exemptions(basis: ReviewBasis) -> list[Commitment]:
    precedents = Precedents(basis.index)
    judged = []
    for signed in basis.ledger.used("exempt"):
        commitment = _judge(basis, signed, precedents.of(signed.about))
        if commitment.status != "invalid":
            precedents.add(signed)
        if signed.id not in basis.ledger.revocations:
            judged.append(commitment)
    return judged


def _judge(basis: ReviewBasis, signed: Signed, earlier: list[Signed]) -> Commitment:
    end = last_day(signed)
    if end > year_after(day_of(basis.now + CLOCK_SKEW)):  # a signer's clock can say anything
        return basis.commitment(signed, "invalid", f"until is {end}, more than a year from now")
    if (
        earlier
        and not any(restates(signed, each) for each in earlier)
        and not has_new_evidence(signed, earlier)
    ):
        detail = f"evidence is missing: renewing exemption {earlier[-1].short_id} needs new evidence"
        return basis.commitment(signed, "invalid", detail)
    if signed.id in basis.successors:
        return basis.replaced(signed)
    if basis.today > end:
        return basis.commitment(signed, "expired", f"it ended on {end}")
    return basis.commitment(signed, "live", f"the skill is stagnant until {end}", holds=True, due=end)
