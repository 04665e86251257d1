"""A case enters quarantine."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, by_setting
from workbench.model.findings import Alert, Level
from workbench.text.phrases import counted


def detect(facts: VersionFacts) -> Alert | None:
    version, quarantined = facts.version, facts.quarantined
    if not quarantined:
        return None
    gaps = [
        gap(version, "weak_eval", case, f"Case {case}: {why}", cases=[case])
        for case, why in quarantined.items()
    ]
    summary = f"{counted(len(gaps), 'case')} quarantined for not separating good agents from bad."
    undone = not any(case in facts.quarantined_now for case in quarantined)
    found = alert(version, Level.WEAK_EVAL, summary, gaps, has_results=True, undone=undone)
    return by_setting(found, "block_on_weak_eval", facts.settings.gate.block_on_weak_eval)


KIND = AlertKind(
    level=Level.WEAK_EVAL,
    rank=130,
    label="WEAK EVAL",
    severity="note",
    description="A case no longer separates good agents from bad.",
    raised_when="a case enters [quarantine](discrimination.md)",
    advisory_when="`gate.block_on_weak_eval` is not set",
    detect=detect,
    switch=lambda gate: gate.block_on_weak_eval,
    questions={
        "weak_eval": Inquiry(
            "a case that strong and weak runs pass alike says nothing about a skill, so passing it earns "
            "nothing.",
            (
                ("What did you want this case to tell you?", "What would make it harder in a useful way?"),
                ("What poor answer would fail this case?", "Which conclusions have leant on it?"),
                ("State whether to repair this case or retire it.", "Name what will test that behaviour."),
                ("Is this case kept because it always passes?", "What would anyone lose if it were gone?"),
            ),
        ),
    },
)
