"""The settings ask for a signed run of every change, and this one has none."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, blocking
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level
from workbench.text.phrases import cases_named


def detect(facts: VersionFacts) -> Alert | None:
    version, step = facts.version, facts.step
    if not (facts.settings.gate.require_run and step.under_review and version.blob):
        return None
    if version.content == version.previous_content:
        return None
    missing = facts.pool.uncovered(step.revision.own, step.cases.values())
    if not missing:
        return None
    text = f"No run signed by a trusted key has measured {cases_named(missing)} on this content."
    found = gap(version, "unmeasured", "no signed run", text, Source(version.path), shared="no signed run")
    return blocking(alert(version, Level.UNMEASURED, text, [found]), "The settings have gate.require_run.")


KIND = AlertKind(
    level=Level.UNMEASURED,
    rank=100,
    label="UNMEASURED",
    severity="warning",
    description="The change has no current run signed by a trusted key.",
    raised_when="`gate.require_run` is set, and a pull request changes a skill whose cases lack such a run",
    advisory_when="never",
    detect=detect,
    questions={
        "unmeasured": Inquiry(
            "reading a change shows what it says. Only running it shows what it does.",
            (
                ("What keeps the cases from being run?", "When could they be?"),
                ("What shows that this edit changes no outcome?", "Which case would be the first to tell?"),
                ("State why no run is needed.", "Name who runs the cases after the merge."),
                ("Is the run missing because of what it showed?", "Which change will be too small next?"),
            ),
        ),
    },
)
