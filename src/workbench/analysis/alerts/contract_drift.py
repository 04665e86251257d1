"""Something that a skill relies on has changed. It is true today, so it goes on the latest version."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, by_setting
from workbench.model.evals import Source
from workbench.model.findings import Alert, Gap, Level
from workbench.text.phrases import counted, listed


def detect(facts: VersionFacts) -> Alert | None:
    """One gap for each thing that changed, however often the skill uses it."""
    if not facts.violations:
        return None
    changed = list(dict.fromkeys(violation.old for violation in facts.violations))
    summary = f"Relies on {counted(len(changed), 'thing')} that changed: {listed(changed)}."
    found = alert(facts.version, Level.CONTRACT_DRIFT, summary, [_gap(facts, old) for old in changed])
    return by_setting(found, "block_on_drift", facts.settings.gate.block_on_drift)


def _gap(facts: VersionFacts, old: str) -> Gap:
    uses = [violation for violation in facts.violations if violation.old == old]
    return gap(
        facts.version,
        "drift",
        old,
        uses[0].sentence + (f" It stands in {len(uses)} places." if len(uses) > 1 else ""),
        Source(uses[0].path, uses[0].line),
        finding=[violation.id for violation in uses],
        shared=old,
    )


KIND = AlertKind(
    level=Level.CONTRACT_DRIFT,
    rank=120,
    label="DRIFT",
    severity="note",
    description="Something that the skill relies on has changed.",
    raised_when="a skill relies on something in the [events file](drift.md); on its latest version",
    advisory_when="`gate.block_on_drift` is not set",
    detect=detect,
    switch=lambda gate: gate.block_on_drift,
    questions={
        "drift": Inquiry(
            "a skill can break with no edit, because the packages, addresses and names that it relies on "
            "change.",
            (
                (
                    "What does this outside change mean for the skill's users?",
                    "What would have warned you sooner?",
                ),
                (
                    "What shows that the skill still works as written?",
                    "Where else does it rely on the old value?",
                ),
                ("State the repair.", "Name who applies it, and by when."),
                ("Is the outside change a cause, or a handy excuse?", "Did the skill work before it?"),
            ),
        ),
    },
)
