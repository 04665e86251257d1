"""Roadmaps: a narrowing is let through on the promise that a new kind of case will pass."""

from collections.abc import Iterable, Sequence

from workbench.model.evals import Case
from workbench.model.findings import Version
from workbench.model.records import About, CaseRef
from workbench.model.review import Commitment, CommitmentStatus, Signed
from workbench.review.atlas import Atlas, about_of
from workbench.review.context import Context

_RESULTS: dict[str, CommitmentStatus] = {
    "confirmed": "confirmed",
    "refuted": "refuted",
    "inconclusive": "inconclusive",
}


def roadmaps(context: Context) -> list[Commitment]:
    verdicts = {signed.record.target: signed for signed in context.ledger.of_kind("verdict")}
    return [_judge(context, signed, verdicts.get(signed.id)) for signed in context.ledger.of_kind("roadmap")]


def added_cases(atlas: Atlas, about: About) -> list[Case]:
    """The cases added by a change or after it."""
    changes = (change for version in atlas.since(about) or () for change in version.suite_changes)
    return [change.after for change in changes if change.change == "added" and change.after]


def unfitness(context: Context, version: Version, case: Case) -> str:
    """Why an added case cannot carry a roadmap, or ""."""
    if not case.should_trigger:
        return "is a should-not-trigger case"
    return "is skipped" if case.skipped else context.overlap(version, case)


def first_pass(cases: Iterable[CaseRef], versions: Sequence[Version]) -> tuple[str, Version] | None:
    """The first of these cases to pass, and where. Another prompt under the same id is not that case."""
    ids, inputs = {case.id for case in cases}, {case.input for case in cases} - {""}
    for version in versions:
        ids -= {change.case for change in version.suite_changes if change.change == "reworded"}
        for outcome in version.outcomes:
            if outcome.passed and outcome.should_trigger and (outcome.case in ids or outcome.input in inputs):
                return outcome.case, version
    return None


def _judge(context: Context, signed: Signed, verdict: Signed | None) -> Commitment:
    about = about_of(signed)
    if verdict:
        result = _RESULTS[verdict.record.fields["result"].strip()]
        detail = f"{verdict.record.signer} closed it as {result}"
        return context.commitment(signed, result, detail, holds=result != "refuted", related=(verdict.id,))
    later = context.successors.get(signed.id)
    if later and about_of(later).alert != about.alert:  # the change that it was signed for never landed
        return context.replaced(signed)
    if fault := _fault(context, signed):
        return context.commitment(signed, "invalid", fault)
    versions = context.atlas.since(about) or context.atlas.history(context.skill_of(signed))
    if passed := first_pass(signed.record.cases, versions):
        detail = f"{passed[0]} passes in {passed[1].label}; it awaits a verdict"
        return context.commitment(signed, "met", detail, holds=True)
    names = " or ".join(case.id for case in signed.record.cases)
    return context.commitment(signed, "live", f"the next version is blocked until {names} passes", holds=True)


def _fault(context: Context, signed: Signed) -> str:
    """Every named case must be fit, since a pass of any one lifts the block."""
    about = about_of(signed)
    if about.alert not in context.atlas.alerts:
        return ""
    version, _ = context.atlas.alerts[about.alert]
    added = {CaseRef(case.id, case.input): case for case in added_cases(context.atlas, about)}
    for named in signed.record.cases:
        if named not in added:
            return f"case {named.id} was not added by or after this change"
        if reason := unfitness(context, version, added[named]):
            return f"case {named.id} {reason}"
    return ""
