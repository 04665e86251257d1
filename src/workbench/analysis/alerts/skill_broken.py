"""The skill stops loading, or a link to one of its own files stops working."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, blocking
from workbench.analysis.locations import in_repository
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level
from workbench.text.phrases import counted


def detect(facts: VersionFacts) -> Alert | None:
    version, faults = facts.version, facts.step.revision.change.faults_added
    if not faults:
        return None
    gaps = [
        gap(
            version,
            "fault",
            fault.subject,
            fault.text,
            Source(in_repository(version.path, fault.path), fault.line, version.commit),
            shared=fault.subject,
        )
        for fault in faults
    ]
    others = f" It has {counted(len(faults) - 1, 'other new fault')}." if len(faults) > 1 else ""
    mended = {fault.subject for fault in faults}.isdisjoint(
        each.subject for each in facts.last.outline.faults
    )
    found = alert(version, Level.SKILL_BROKEN, faults[0].text + others, gaps, undone=mended)
    return blocking(found, "This change leaves an agent without the skill, or without part of it.")


KIND = AlertKind(
    level=Level.SKILL_BROKEN,
    rank=50,
    label="BROKEN",
    severity="serious",
    description="A host would drop the skill, or a link to one of its files leads nowhere.",
    raised_when="the change breaks a rule for which hosts drop a skill, or a link to one of the skill's own "
    "files",
    advisory_when="never",
    detect=detect,
    questions={
        "fault": Inquiry(
            "a skill that does not load handles nothing, and no eval that forces it to load will notice.",
            (
                ("How did this come to break?", "Who would have noticed first?"),
                ("What shows that the skill still loads whole?", "On which hosts was that tried?"),
                ("State the repair, or why none is needed.", "Name the hosts that this library supports."),
                ("Is this a retirement without the name?", "What would its users be told?"),
            ),
        ),
    },
)
