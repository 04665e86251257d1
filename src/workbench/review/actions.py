"""Corrective actions: one thing to do, with a limit in attempts or in time."""

from collections.abc import Collection

from workbench.model.findings import Version
from workbench.model.review import Commitment, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.binding import subject_of
from workbench.review.dates import parse_day
from workbench.review.roadmaps import first_pass

_PROGRESS = ("case_fixed", "coverage_added", "scope_restored", "uncertainty_reduced")


def actions(basis: ReviewBasis, overridden: Collection[str]) -> list[Commitment]:
    """`overridden` holds the ids of the alerts on which an override is in force."""
    unmet: dict[object, Signed] = {}  # the first action on a case or alert, until it is met
    judged = []
    for signed in basis.ledger.used("act"):
        cases = signed.record.cases
        subject = (
            basis.skill_of(signed),
            (cases[0].input or cases[0].id) if cases else subject_of(signed.about),
        )
        first = unmet.get(subject)
        if first is None or _is_closed(basis, first, signed):
            first = unmet[subject] = signed
        if signed.id not in basis.ledger.revocations:
            judged.append(_judge(basis, signed, first, overridden))
    return judged


def _judge(basis: ReviewBasis, signed: Signed, first: Signed, overridden: Collection[str]) -> Commitment:
    """Actions on one case share the count and the limit of the `first`."""
    attempts = _attempts(basis, first)
    if achieved := _achievement(signed, _later(basis, signed) or []):
        return basis.commitment(signed, "met", achieved, holds=True, attempts=attempts)
    limit = signed.record.fields["limit"].strip()
    if reached := next((each for each in (first, signed) if _is_spent(basis, each, attempts)), None):
        if any(alert.id in overridden for _, alert in basis.index.alerts_of(signed.about)):
            return basis.commitment(signed, "extended", "an override extends it", attempts=attempts)
        spent = reached.record.fields["limit"]
        detail = f"action {reached.short_id} reached its limit ({spent}); only an override extends it"
        return basis.commitment(signed, "unresolved", detail, attempts=attempts)
    if signed.id in basis.successors:
        return basis.replaced(signed)
    due = parse_day(limit)
    used = "attempts not confirmed" if attempts is None else f"{attempts} of {limit} attempts used"
    detail = f"it runs until {due}" if due else used
    return basis.commitment(signed, "live", detail, holds=True, due=due, attempts=attempts)


def _is_closed(basis: ReviewBasis, first: Signed, signed: Signed) -> bool:
    """Whether `signed` starts a count of its own: the first was met before it, or is out of sight."""
    since_first, since_this = _later(basis, first), _later(basis, signed) or []
    if since_first is None:
        return True
    return bool(_achievement(first, since_first[: max(len(since_first) - len(since_this), 0)]))


def _later(basis: ReviewBasis, signed: Signed) -> list[Version] | None:
    versions = basis.index.since(signed.about)
    return None if versions is None else versions[1:]


def _achievement(signed: Signed, versions: list[Version]) -> str:
    if signed.record.cases:
        passed = first_pass(signed.record.cases, versions)
        return f"{passed[0]} passes in {passed[1].label}" if passed else ""
    progressed = next((version for version in versions if version.progress.kind in _PROGRESS), None)
    return f"{progressed.label} shows progress" if progressed else ""


def _attempts(basis: ReviewBasis, signed: Signed) -> int | None:
    versions = _later(basis, signed)
    if versions is None or basis.index.shallow:
        return None
    return sum(version.content != version.previous_content for version in versions)


def _is_spent(basis: ReviewBasis, signed: Signed, attempts: int | None) -> bool:
    limit = signed.record.fields["limit"].strip()
    if day := parse_day(limit):
        return basis.today > day
    return attempts is not None and attempts >= int(limit)
