"""A skill sends requests to one that is gone."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, blocking
from workbench.analysis.locations import in_repository
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level
from workbench.text.phrases import listed


def detect(facts: VersionFacts) -> Alert | None:
    version, found = facts.version, facts.step.revision.dangling
    if not found:
        return None
    gaps = [
        gap(
            version,
            "handoff",
            f"{handoff.skill} to {handoff.target}",
            f'{handoff.skill} hands "{handoff.clause.text}" to {handoff.target}, which no longer exists.',
            Source(in_repository(handoff.path, handoff.clause.path), handoff.clause.line, version.commit),
            shared=f"to {handoff.target}",
        )
        for handoff in found
    ]
    sources = list(dict.fromkeys(handoff.skill for handoff in found))
    targets = list(dict.fromkeys(handoff.target for handoff in found))
    summary = f"{listed(sources)} still point{'s' * (len(sources) == 1)} to {listed(targets)}, now gone."
    undone = not any(handoff.target in facts.dangling_now.get(handoff.skill_key, ()) for handoff in found)
    raised = alert(version, Level.DANGLING_HANDOFF, summary, gaps, undone=undone)
    return blocking(raised, "Requests are sent where no skill takes them.")


KIND = AlertKind(
    level=Level.DANGLING_HANDOFF,
    rank=110,
    label="DANGLING",
    severity="note",
    description="Requests are sent to a skill that is gone.",
    raised_when="a hand-off names a skill that the library had and no longer has; on the version that retired"
    " or renamed the target, or that wrote the hand-off",
    advisory_when="never",
    detect=detect,
    questions={
        "handoff": Inquiry(
            "a hand-off promises that another skill takes the request. When that skill is gone, nobody does.",
            (
                ("Where would you like these requests to land?", "What would that skill need to take them?"),
                ("Which skill claims this class today?", "Which case shows that it handles it?"),
                ("Name the new owner of this class.", "State when the hand-off will be corrected."),
                (
                    "Is this now a refusal dressed as a referral?",
                    "Why should this skill not take the work back?",
                ),
            ),
        ),
    },
)
