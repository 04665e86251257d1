"""FALSE_PROGRESS, DANGLING_HANDOFF and WEAK_EVAL."""

from collections.abc import Container, Mapping, Sequence

from workbench.analysis.alerts.identity import alert, gap
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level, Version
from workbench.model.timeline import Dangling
from workbench.text.phrases import counted, listed


def false_progress_alert(version: Version, headline_rose: bool, quote: str) -> Alert | None:
    record = version.progress
    if record.kind not in ("none", "regressed"):
        return None
    gaps = [
        gap(version, "claim", claim.text, f'The results contradict "{claim.text}"')
        for claim in record.claims
        if claim.verdict == "contradicted"
    ]
    summary = "The results contradict what the change claims."
    if headline_rose and (before := record.headline_before) and (after := record.headline_after):
        summary = f"The pass rate rose from {before.passed}/{before.total} to {after.passed}/{after.total}."
        source = version.outcomes[0].source
        text = f"{summary} {record.statement}"
        gaps.insert(0, gap(version, "progress", "the pass rate rose", text, source, finding=[summary]))
    if not gaps:
        return None
    return alert(
        version, Level.FALSE_PROGRESS, f"{summary} {record.statement}", gaps, has_results=True, quote=quote
    )


def dangling_alert(
    version: Version, found: Sequence[Dangling], dangling_now: Mapping[str, Container[str]]
) -> Alert | None:
    if not found:
        return None
    gaps = [
        gap(
            version,
            "handoff",
            f"{handoff.skill} to {handoff.target}",
            f'{handoff.skill} hands "{handoff.clause.text}" to {handoff.target}, which no longer exists.',
            Source(handoff.path, handoff.clause.line, version.commit),
        )
        for handoff in found
    ]
    sources = list(dict.fromkeys(handoff.skill for handoff in found))
    targets = list(dict.fromkeys(handoff.target for handoff in found))
    summary = f"{listed(sources)} still point{'s' * (len(sources) == 1)} to {listed(targets)}, now gone."
    undone = not any(handoff.target in dangling_now.get(handoff.skill_key, ()) for handoff in found)
    return alert(version, Level.DANGLING_HANDOFF, summary, gaps, undone=undone)


def weak_eval_alert(version: Version, quarantined: Mapping[str, str], still: Container[str]) -> Alert | None:
    """`quarantined` holds why each case enters quarantine in this version; `still`, those in it today."""
    if not quarantined:
        return None
    gaps = [
        gap(version, "weak_eval", case, f"Case {case}: {why}", cases=[case])
        for case, why in quarantined.items()
    ]
    summary = f"{counted(len(gaps), 'case')} quarantined for not separating good agents from bad."
    undone = not any(case in still for case in quarantined)
    return alert(version, Level.WEAK_EVAL, summary, gaps, has_results=True, undone=undone)
