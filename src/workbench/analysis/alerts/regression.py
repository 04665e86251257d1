"""The same cases do worse."""

from collections.abc import Iterator

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, advisory, blocking
from workbench.model.evals import Source
from workbench.model.findings import Alert, Gap, Level
from workbench.text.phrases import cases_named, counted
from workbench.text.safe import excerpt

REASON_WIDTH = 120


def detect(facts: VersionFacts) -> Alert | None:
    step, fall = facts.step, facts.fall
    broken = [case for case, found in step.measurements if found.verdict == "broken"]
    if not (broken or fall):
        return None
    lost = [*broken, *(fall.lost if fall else ())]
    gaps = list(_gaps(facts))
    found = alert(
        facts.version,
        Level.REGRESSION,
        f"Worse than before: {cases_named([each.cases[0] for each in gaps])} passed, and now failed.",
        gaps,
        has_results=True,
        undone=facts.last is not step and all(case and facts.last.last_passed(case) for case in lost),
    )
    if broken or fall is None:
        return blocking(found, "A run of the old skill and the new found a difference beyond noise.")
    moves = f"{len(fall.lost)} lost and {fall.gained} gained of {counted(fall.compared, 'case')}"
    odds = f"{moves}, p = {fall.chance:.2g}"
    if not fall.beyond_noise:
        return advisory(found, f"The fall is within noise ({odds}).")
    if not fall.edited:
        return advisory(found, f"The fall is beyond noise ({odds}), but came with no edit to the skill.")
    return blocking(found, f"The fall came with an edit, and is beyond noise ({odds}).")


def _gaps(facts: VersionFacts) -> Iterator[Gap]:
    version = facts.version
    for found in version.measurements:
        if found.verdict == "broken":
            text = f"Case {found.case} is broken. {found.note}"
            yield gap(version, "regression", found.case, text, Source(version.path), [found.case])
    for now in facts.fall.lost.values() if facts.fall else ():
        reason = f": {excerpt(now.reason, REASON_WIDTH)}" if now.reason else "."
        text = f"Case {now.case} passed before, and now fails{reason}"
        yield gap(version, "regression", now.case, text, now.source, [now.case])


KIND = AlertKind(
    level=Level.REGRESSION,
    rank=30,
    label="REGRESSION",
    severity="serious",
    description="The same cases do worse than they did.",
    raised_when="more of the same cases were lost than gained, or a run finds a case `broken`",
    advisory_when="the skill was not edited, or the fall is within noise",
    detect=detect,
    questions={
        "regression": Inquiry(
            "a case that passed is a promise. Whatever else a change gains, somebody relied on this.",
            (
                ("What do you think made this case fail?", "What would tell you for certain?"),
                ("What shows that the edit is not the cause?", "How does the old skill do on it today?"),
                ("State the cause of the failure.", "Name who restores the case, and by when."),
                ("Would you call this noise if it had been a gain?", "How many losses would be too many?"),
            ),
        ),
    },
)
