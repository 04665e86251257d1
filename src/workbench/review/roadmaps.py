"""Roadmaps: a narrowing is let through on the promise that a new kind of case will pass."""

from collections.abc import Iterable, Sequence

from workbench.model.evals import Case
from workbench.model.findings import Version
from workbench.model.records import About, CaseRef
from workbench.model.review import Commitment, CommitmentStatus, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.report_index import ReportIndex

_RESULTS: dict[str, CommitmentStatus] = {
    "confirmed": "confirmed",
    "refuted": "refuted",
    "inconclusive": "inconclusive",
}


def roadmaps(basis: ReviewBasis) -> list[Commitment]:
    verdicts = {signed.record.target: signed for signed in basis.ledger.of_kind("verdict")}
    return [_judge(basis, signed, verdicts.get(signed.id)) for signed in basis.ledger.of_kind("roadmap")]


def added_cases(index: ReportIndex, about: About) -> list[Case]:
    """The cases added by a change or after it."""
    changes = (change for version in index.since(about) or () for change in version.suite_changes)
    return [change.after for change in changes if change.change == "added" and change.after]


def unfitness(basis: ReviewBasis, version: Version, case: Case) -> str:
    """Why an added case cannot carry a roadmap, or ""."""
    return _idleness(case) or basis.overlap(version, case)


def first_pass(cases: Iterable[CaseRef], versions: Sequence[Version]) -> tuple[str, Version] | None:
    """The first of these cases to pass, and where. Another prompt under the same id is not that case."""
    ids, inputs = {case.id for case in cases}, {case.input for case in cases} - {""}
    for version in versions:
        ids -= {change.case for change in version.suite_changes if change.change == "reworded"}
        for outcome in version.outcomes:
            if outcome.passed and outcome.should_trigger and (outcome.case in ids or outcome.input in inputs):
                return outcome.case, version
    return None


def _judge(basis: ReviewBasis, signed: Signed, verdict: Signed | None) -> Commitment:
    about = signed.about
    if verdict:
        result = _RESULTS[verdict.record.fields["result"].strip()]
        detail = f"{verdict.record.signer} closed it as {result}"
        return basis.commitment(signed, result, detail, holds=result != "refuted", related=(verdict.id,))
    later = basis.successors.get(signed.id)
    if later and not basis.index.is_same_alert(
        later.about, about
    ):  # the change that it was signed for never landed
        return basis.replaced(signed)
    if fault := _fault(basis, signed):
        return basis.commitment(signed, "invalid", fault)
    versions = basis.index.since(about) or basis.index.history(basis.skill_of(signed))
    if passed := first_pass(signed.record.cases, versions):
        detail = f"{passed[0]} passes in {passed[1].label}; it awaits a verdict"
        return basis.commitment(signed, "met", detail, holds=True)
    names = " or ".join(case.id for case in signed.record.cases)
    return basis.commitment(signed, "live", f"the next version is blocked until {names} passes", holds=True)


def _fault(basis: ReviewBasis, signed: Signed) -> str:
    """Every named case must be fit, since a pass of any one lifts the block.

    Whether a case lies outside the old scope was judged at signing: a newer matcher has no say.
    """
    if not any(map(basis.index.is_open, basis.index.versions_of(signed.about))):
        return ""
    added = added_cases(basis.index, signed.about)
    for named in signed.record.cases:
        case = next((each for each in added if each.input == named.input or each.id == named.id), None)
        if case is None:
            return f"case {named.id} was not added by or after this change"
        if reason := _idleness(case):
            return f"case {named.id} {reason}"
    return ""


def _idleness(case: Case) -> str:
    if not case.should_trigger:
        return "is a should-not-trigger case"
    return "is skipped" if case.skipped else ""
