"""A claim or a pass rate says better, and the cases do not."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, blocking
from workbench.model.findings import Alert, Level


def detect(facts: VersionFacts) -> Alert | None:
    version, record = facts.version, facts.version.progress
    gaps = [
        gap(version, "claim", claim.text, f'The results contradict "{claim.text}"')
        for claim in record.claims
        if claim.verdict == "contradicted"
    ]
    summary = "The results contradict what the change claims."
    before, after = record.headline_before, record.headline_after
    if facts.rose_by_the_suite and record.kind in ("none", "regressed") and before and after:
        summary = f"The pass rate rose from {before.passed}/{before.total} to {after.passed}/{after.total}."
        source = version.outcomes[0].source
        text = f"{summary} {record.statement}"
        gaps.insert(0, gap(version, "progress", "the pass rate rose", text, source, finding=[summary]))
    if not gaps:
        return None
    found = alert(
        version,
        Level.FALSE_PROGRESS,
        f"{summary} {record.statement}",
        gaps,
        has_results=True,
        quote=facts.quote,
    )
    return blocking(found, "It reports progress that the same cases do not show.")


KIND = AlertKind(
    level=Level.FALSE_PROGRESS,
    rank=80,
    label="FALSE PROGRESS",
    severity="warning",
    description="A pass rate or a claim says better; the same cases do not.",
    raised_when="the results contradict a claim, or the pass rate rose only because the suite changed",
    advisory_when="never",
    detect=detect,
    questions={
        "progress": Inquiry(
            "activity is not progress. Only the same cases, before and after, show whether anything "
            "improved.",
            (
                (
                    "How would you describe what really moved here?",
                    "What one step would move a failing case?",
                ),
                ("On the same cases, what improved?", "How much of the new rate comes from a changed suite?"),
                (
                    "State the outcome on the same cases in one sentence.",
                    "Set one action, its limit and its exit.",
                ),
                (
                    "Could deleting tests have given the same figure?",
                    "Why should the next attempt go differently?",
                ),
            ),
        ),
        "claim": Inquiry(
            "readers act on a commit message without opening the results, so it must not say more than "
            "they show.",
            (
                (
                    "What was the author seeing when they wrote this?",
                    "How would you word it, given the results?",
                ),
                ("Which run supports this claim?", "Why does the recorded run disagree?"),
                (
                    "Restate the claim so that the results support it.",
                    "Name where the correction will be posted.",
                ),
                ("Would this have been written with the results open?", "Which other claims rest on it?"),
            ),
        ),
    },
)
