"""Exemptions: a skill is stagnant for an external cause, until a date."""

from workbench.model.review import Commitment, Signed
from workbench.review.atlas import about_of
from workbench.review.context import Context
from workbench.review.dates import day_of, year_after
from workbench.review.repeats import Precedents, has_new_evidence, last_day, restates

_CLOCK_SKEW = 24 * 3600


def exemptions(context: Context) -> list[Commitment]:
    precedents = Precedents(context.atlas)
    judged = []
    for signed in context.ledger.used("exempt"):
        commitment = _judge(context, signed, precedents.of(about_of(signed)))
        if commitment.status != "invalid":
            precedents.add(signed)
        if signed.id not in context.ledger.revocations:
            judged.append(commitment)
    return judged


def _judge(context: Context, signed: Signed, earlier: list[Signed]) -> Commitment:
    end = last_day(signed)
    if end > year_after(day_of(context.now + _CLOCK_SKEW)):  # a signer's clock can say anything
        return context.commitment(signed, "invalid", f"until is {end}, more than a year from now")
    if (
        earlier
        and not any(restates(signed, each) for each in earlier)
        and not has_new_evidence(signed, earlier)
    ):
        detail = f"evidence is missing: renewing exemption {earlier[-1].short_id} needs new evidence"
        return context.commitment(signed, "invalid", detail)
    if signed.id in context.successors:
        return context.replaced(signed)
    if context.today > end:
        return context.commitment(signed, "expired", f"it ended on {end}")
    return context.commitment(signed, "live", f"the skill is stagnant until {end}", holds=True, due=end)
