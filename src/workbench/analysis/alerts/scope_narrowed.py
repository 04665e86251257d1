"""The skill claims less, or is retired."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, advisory, blocking
from workbench.analysis.alerts.narrowing import QUESTIONS, narrowing
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level
from workbench.text.phrases import cases_named, counted, listed
from workbench.text.safe import excerpt

CLAIM_WIDTH = 60

_RETIREMENT = Inquiry(
    "a skill that goes takes all its claims with it, and the requests that it attracted still arrive.",
    (
        ("Why is this skill going?", "Where should its users turn?"),
        ("What shows that nobody needs this skill?", "Which sibling was tried on its cases?"),
        ("State whether it was moved, merged or given up.", "Name what takes its place."),
        ("Would it be going if its evals passed?", "Who will find out the hard way?"),
    ),
)


def detect(facts: VersionFacts) -> Alert | None:
    if facts.version.kind == "retired":
        return _retirement(facts)
    return narrowing(Level.SCOPE_NARROWED, facts)


def _retirement(facts: VersionFacts) -> Alert | None:
    """One gap, however much the skill claimed. None if its siblings claim it all."""
    version, step = facts.version, facts.step
    lost, had = version.capabilities_removed, step.outline.capabilities
    if (had and not lost) or (step.previous and step.previous.revision.kind == "retired"):
        return None
    summary = "Retired."
    if had:
        summary += f" No sibling claims {len(lost)} of its {counted(len(had), 'capability', 'capabilities')}."
    orphans = listed([f'"{excerpt(each.text, CLAIM_WIDTH)}"' for each in lost])
    text = f"{version.skill} is retired" + (f", and no sibling claims {orphans}." if lost else ".")
    source = Source(version.previous_path or version.path)
    found = alert(
        version,
        Level.SCOPE_NARROWED,
        summary,
        [gap(version, "retirement", "retired", text, source, shared="retired")],
        quote=facts.quote,
        undone=facts.last.revision.kind != "retired",
    )
    failing = [change.case for change in version.suite_changes if change.was_failing]
    failing += [step.id_of(case) for case in step.standing.implicated if not case.definition]
    if failing:
        return blocking(found, f"The skill goes with {cases_named(failing)} failing.")
    if _is_announced(facts):
        return advisory(found, "The commit message announces it, and no failing case goes with it.")
    return blocking(found, "The skill goes, and the commit message does not say so.")


def _is_announced(facts: VersionFacts) -> bool:
    from workbench.text.announcements import announces_retirement

    revision = facts.step.revision
    folder = revision.path.split("/")[-2:-1]
    return announces_retirement(facts.step.message, [revision.name, *folder], revision.siblings_named)


KIND = AlertKind(
    level=Level.SCOPE_NARROWED,
    rank=40,
    label="NARROWED",
    severity="warning",
    description="The skill claims less than it did.",
    raised_when="otherwise, the skill is retired, drops a claim or gains an exclusion, unless the exclusion "
    "gives nothing up and new passes outweigh it",
    advisory_when="an exclusion: the class was never claimed, no case falls under it, no case is failing and "
    "the author does not speak of failures or a sibling claims the class. A retirement: the commit "
    "announces it and no failing case goes with it",
    detect=detect,
    variant_of="scope",
    questions={**QUESTIONS, "retirement": _RETIREMENT},
)
