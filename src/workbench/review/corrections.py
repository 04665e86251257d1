"""An alert's signals once disputes and added matches are taken into account."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.signals import remeasure, scope_level
from workbench.model.findings import SCOPE_LEVELS, Alert, Level, NewExclusion, Signals, Version
from workbench.model.records import Fact, Record
from workbench.model.review import GapReview, Signed
from workbench.model.settings import Thresholds
from workbench.review.facts import LOSSES, bearing
from workbench.review.fields import NOT_A_MATCH, NOT_AN_EXCLUSION


class Corrected(Struct, frozen=True):
    signals: Signals
    level: Level | None
    accept_refusal: str = ""


def correct(
    version: Version, alert: Alert, gaps: Sequence[GapReview], matches: Sequence[Signed], limits: Thresholds
) -> Corrected:
    if alert.level not in SCOPE_LEVELS:
        return Corrected(version.signals, alert.level)
    disputes = {
        (review.gap.kind, review.gap.subject): review.answers[-1].record
        for review in gaps
        if review.state == "disputed"
    }
    if not disputes and not matches:
        refusal = _accept_refusal(version.signals, version.exclusions_added, limits)
        return Corrected(version.signals, alert.level, refusal)
    added = _added_matches(version, alert, matches)
    exclusions = []
    for exclusion in version.exclusions_added:
        dispute = disputes.get(("exclusion", exclusion.clause.text))
        if dispute is None or dispute.fields.get("as") != NOT_AN_EXCLUSION:
            exclusions.append(_rematched(version, exclusion, dispute, added[exclusion.clause.text]))
    signals = remeasure(version, exclusions)
    level = scope_level(
        signals,
        limits,
        capability_removed=any(each.gap.kind in LOSSES and each.state != "disputed" for each in gaps),
        still_failing=bool(version.still_failing),
        claim_excluded=any(each.claimed or each.covered for each in exclusions),
    )
    return Corrected(signals, level, _accept_refusal(signals, exclusions, limits))


def _added_matches(version: Version, alert: Alert, matches: Sequence[Signed]) -> dict[str, set[str]]:
    """The cases that reviewers matched, by the text of today's exclusion."""
    facts = [_matched_fact(match) for match in matches]
    found = bearing(facts, version, alert.gaps)
    added: dict[str, set[str]] = defaultdict(set)
    for gap in alert.gaps:
        added[gap.subject] |= {
            case.id for each in found.get(gap.id, ()) for case in matches[each].record.cases
        }
    return added


def _matched_fact(match: Signed) -> Fact:
    clause = match.record.fields.get("exclusion", "")
    named = (fact for fact in match.about.facts if (fact.kind, fact.subject) == ("exclusion", clause))
    return next(named, Fact("exclusion", clause))


def _rematched(
    version: Version, exclusion: NewExclusion, dispute: Record | None, matched: set[str]
) -> NewExclusion:
    cases = {failure.case for failure in exclusion.failures}
    if dispute and dispute.fields.get("as") == NOT_A_MATCH:
        cases -= {case.id for case in dispute.cases}
    cases |= matched
    known = {failure.case: failure for failure in (*version.failures, *exclusion.failures)}
    return replace(exclusion, failures=tuple(failure for case, failure in known.items() if case in cases))


def _accept_refusal(signals: Signals, exclusions: Sequence[NewExclusion], limits: Thresholds) -> str:
    if signals.scr < limits.scr or all(each.handoff_state == "verified" for each in exclusions):
        return ""
    if signals.ncr is not None and signals.ncr < limits.ncr:
        return f"scope shrank and too little newly passes (NCR {signals.ncr:.2f}, below {limits.ncr:.2f})"
    if signals.ncr is None and signals.fec is not None and signals.fec > limits.fec:
        return f"the exclusions follow failures (FEC {signals.fec:.2f}) and this version has no results"
    return ""
