"""Which records an alert can take now, and why not the others."""

from workbench.model.evals import Case
from workbench.model.records import DECISIONS, ON_ALERTS, RecordKind
from workbench.model.review import AlertReview, Option, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.binding import about
from workbench.review.fold import Reviews
from workbench.review.overrides import THIRD_REFUSED, counted_overrides
from workbench.review.repeats import is_same_change
from workbench.review.roadmaps import added_cases, unfitness

EFFECTS: dict[RecordKind, str] = {
    "accept": "settles the alert",
    "roadmap": "settles the alert, and blocks the skill's next version until a new case passes",
    "exempt": "makes the skill stagnant until a date, when the alert reopens",
    "override": "settles the alert until a date, when it reopens",
    "act": "settles the alert with one corrective action that has a limit",
    "reject": "blocks the change until it drops what was rejected, or a later decision overrules that",
    "match": "adds a failure that an exclusion covers, and corrects the signals",
    "endorse": "adds your signature to a decision that needs more than one",
}


def options(reviews: Reviews, alert_id: str) -> list[Option]:
    review = reviews[alert_id]
    found = []
    for kind in ON_ALERTS if review.awaiting else (*DECISIONS, "match"):
        reason = obstacle(kind, review) or dead_end(kind, review, reviews)
        found.append(Option(kind, not reason, reason or EFFECTS[kind]))
    return found


def obstacle(kind: RecordKind, review: AlertReview) -> str:
    """What rules a record out whatever it says, or ""."""
    if kind == "endorse":
        return "" if review.awaiting else "no decision on this alert is waiting for another signer"
    if kind == "match":
        if not any(gap.kind == "exclusion" for gap in review.alert.gaps):
            return "this alert has no new exclusion"
        return "" if review.version.failures else "no should-trigger case of this skill has failed"
    if kind in ("accept", "act") and review.accept_refusal:
        return f"{review.accept_refusal}, so it needs a roadmap, an exemption or an override"
    if kind != "reject" and (count := len(review.open_gaps)):
        return f"{'1 gap is' if count == 1 else f'{count} gaps are'} neither acknowledged nor disputed"
    return ""


def roadmap_cases(basis: ReviewBasis, review: AlertReview) -> list[tuple[Case, str]]:
    """Each case added by or after the change, with why it cannot carry a roadmap, or ""."""
    added = added_cases(basis.index, about(review.version, review.alert))
    return [(case, unfitness(basis, review.version, case)) for case in added]


def earlier_overrides(basis: ReviewBasis, review: AlertReview) -> list[Signed]:
    return counted_overrides(basis).of(about(review.version, review.alert))


def dead_end(kind: RecordKind, review: AlertReview, reviews: Reviews) -> str:
    """What the fold would refuse, said before the form is filled in."""
    if kind == "roadmap" and all(reason for _, reason in roadmap_cases(reviews.basis, review)):
        return "no case added by or after this change lies outside both the exclusions and the old claim"
    if kind == "override":
        earlier, this = earlier_overrides(reviews.basis, review), about(review.version, review.alert)
        signable_again = review.stale and any(is_same_change(this, each.about) for each in earlier)
        return THIRD_REFUSED if len(earlier) > 1 and not signable_again else ""
    if kind == "act":
        commitments = filter(None, (reviews.commitments.get(signed.id) for signed in review.standing))
        return next(
            (each.detail for each in commitments if each.kind == kind and each.status == "unresolved"), ""
        )
    return ""
