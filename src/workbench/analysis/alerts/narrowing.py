"""What the three scope alerts share: one detector, whose signals pick the level, and its gaps."""

from collections.abc import Iterator, Mapping, Sequence

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import SPEAKS_OF_FAILURES, Inquiry, advisory, blocking
from workbench.analysis.signals import scope_level
from workbench.model.evals import Source
from workbench.model.findings import Alert, Gap, GapKind, Level, NewExclusion, Place, Version
from workbench.model.scope import Capability, Exclusion
from workbench.text.phrases import cases_named, counted
from workbench.text.safe import excerpt

CLAUSE_WIDTH = 160

QUESTIONS: dict[GapKind, Inquiry] = {
    "exclusion": Inquiry(
        "a boundary drawn in advance tells users something. One drawn round a failure only hides it, "
        "which Lakatos called monster-barring.",
        (
            ("What led to drawing the boundary here?", "Where should someone with this request go now?"),
            (
                "What shows that this class never belonged to the skill?",
                "What result would prove that wrong?",
            ),
            (
                "State why this class is excluded without citing a test.",
                "Name who or what handles it instead.",
            ),
            ("Had every eval passed, would this line exist?", "Why not exclude the next failure as well?"),
        ),
    ),
    "capability": Inquiry(
        "a claim that is dropped narrows a skill as much as an exclusion does, and is harder to "
        "notice. The requests that it attracted still arrive.",
        (
            ("What changed about this part of the skill's job?", "Who might still be counting on it?"),
            ("What evidence is there that nobody needs this?", "Which case covered it, and how did it do?"),
            (
                "State whether this was moved, given up or lost in editing.",
                "Name its new owner, or restore it.",
            ),
            ("Was this dropped because it was hard?", "What would its heaviest user say to that?"),
        ),
    ),
    "no_new_pass": Inquiry(
        "a change is progress when the skill does something that it could not do before. Claiming "
        "less while passing nothing new is retreat.",
        (
            ("What did you hope this version would do better?", "What small case would show it?"),
            ("Which result shows a gain from this version?", "If there is none, what justifies the loss?"),
            ("Name one thing that the skill can newly do.", "Name the case that will prove it, and when."),
            ("Is this just the old skill, promising less?", "What would a user lose if it were reverted?"),
        ),
    ),
}


def narrowing(wanted: Level, facts: VersionFacts) -> Alert | None:
    version, step, last = facts.version, facts.step, facts.last
    if not facts.narrows or version.kind == "retired":
        return None
    added = version.exclusions_added
    level = scope_level(
        version.signals,
        facts.settings.thresholds,
        capability_removed=bool(version.capabilities_removed),
        still_failing=bool(version.still_failing),
        claim_excluded=any(new.claimed or new.covered for new in added),
    )
    if level is not wanted:
        return None
    measured = {*version.failing, *(then.case for then in step.prior.values())}
    found = alert(
        version,
        wanted,
        _summary(version),
        _gaps(version, facts.given_up.capabilities),
        has_results=not measured.isdisjoint(_failures_under(facts) + _others_under(version)),
        quote=facts.quote,
        undone=last is not step and last.revision.kind != "retired" and _is_undone(facts),
        handed_off=not version.capabilities_removed and all(new.handoff_state == "verified" for new in added),
    )
    if why := _given_up(facts):
        return blocking(found, why)
    return advisory(found, "The skill never claimed this, no case falls under it, and none is failing.")


def _failures_under(facts: VersionFacts) -> list[str]:
    excluded = (each.case for new in facts.version.exclusions_added for each in new.failures)
    unclaimed = (case for cases in facts.given_up.capabilities.values() for case in cases)
    return list(dict.fromkeys([*excluded, *unclaimed]))


def _others_under(version: Version) -> list[str]:
    return list(dict.fromkeys(each.case for new in version.exclusions_added for each in new.covered))


def _given_up(facts: VersionFacts) -> str:
    """Why the narrowing needs a person, or "" if it only writes down a boundary that was there."""
    version, step = facts.version, facts.step
    if under := _failures_under(facts):
        return f"It gives up {cases_named(under)}, which failed."
    if version.capabilities_removed:
        return "It drops something that the skill claimed."
    if any(new.claimed for new in version.exclusions_added):
        return "It excludes something that the skill claimed."
    if under := _others_under(version):
        return f"It excludes {cases_named(under)}, which the skill is meant to pass."
    gone = step.previous.out_of_play - step.cases.keys() if step.previous else frozenset()
    failing = [
        step.id_of(case)
        for case, failure in step.standing.implicated.items()
        if failure.outcome.should_trigger and case not in step.standing.earned and case not in gone
    ]
    if failing:
        return f"With {cases_named(failing)} failing, matching cannot rule out that it bars a failure."
    taken_over = all(new.handoff_state == "verified" for new in version.exclusions_added)
    return SPEAKS_OF_FAILURES if facts.quote and not taken_over else ""


def _is_undone(facts: VersionFacts) -> bool:
    """An outline holds only what the grammar reads, so other passages are undone only by a full revert."""
    from workbench.scope.claims import claims, excludes

    version, step, last = facts.version, facts.step, facts.last
    if step.previous and last.revision.own == step.previous.revision.own:
        return True
    added, lost = step.revision.change.exclusions_added, step.revision.change.capabilities_removed
    if len(version.exclusions_added) + len(version.capabilities_removed) > len(added) + len(lost):
        return False
    still_excluded = any(excludes(last.outline, clause.text) for clause in added)
    return not still_excluded and all(claims(last.outline, capability.text) for capability in lost)


def _summary(version: Version) -> str:
    added, lost = version.exclusions_added, version.capabilities_removed
    parts = [f"{counted(len(added), 'new exclusion')}{_circumstance(added)}."] if added else []
    if lost:
        parts.append(f"{counted(len(lost), 'capability', 'capabilities')} removed.")
    if version.signals.ncr is None:
        parts.append("No results show what was gained.")
    elif version.newly_passing:
        parts.append(f"{counted(len(version.newly_passing), 'case')} newly passing.")
    else:
        parts.append("Nothing new passes.")
    return " ".join(parts)


def _circumstance(added: tuple[NewExclusion, ...]) -> str:
    barred = sum(any(not failure.anticipated for failure in new.failures) for new in added)
    verified = sum(new.handoff_state == "verified" for new in added)
    for count, words in (
        (barred, "added after a matching failure"),
        (verified, "handed to a skill that claims it"),
    ):
        if count:
            share = f"{count} " if count < len(added) else "each " if count > 1 else ""
            return f", {share}{words}"
    return ""


def _gaps(version: Version, lost: Mapping[Capability, Sequence[str]]) -> Iterator[Gap]:
    new_blobs = {file.path: file.new for file in version.files} | {version.path: version.blob}
    for new in version.exclusions_added:
        clause, quoted = new.clause, excerpt(new.clause.text, CLAUSE_WIDTH)
        yield gap(
            version,
            "exclusion",
            clause.text,
            f'"{quoted}" is newly excluded{_cases_under(new)}.{_handoff(new)}',
            Source(clause.path, clause.line, version.commit),
            [failure.case for failure in new.failures],
            # A failure that the exclusion foresaw does not reopen what a reviewer has signed.
            finding=[failure.case for failure in new.failures if not failure.anticipated],
            place=_place(clause, new_blobs),
            shared="" if new.failures else f"excluded: {clause.text.lower()}",
        )
    old_blobs = {file.path: file.old for file in version.files}
    old_blobs[version.previous_path or version.path] = version.previous_blob
    for capability, failing in lost.items():
        while_failing = f", with {cases_named(failing)} failing" if failing else ""
        yield gap(
            version,
            "capability",
            capability.text,
            f'"{excerpt(capability.text, CLAUSE_WIDTH)}" is no longer claimed{while_failing}.',
            Source(capability.path, capability.line),
            failing,
            place=_place(capability, old_blobs),
            shared="" if failing else f"dropped: {capability.text.lower()}",
        )
    if version.signals.ncr is not None and not version.newly_passing:
        yield gap(version, "no_new_pass", "nothing new passes", "Scope narrowed, and nothing new passes.")


def _place(clause: Exclusion | Capability, blobs: Mapping[str, str | None]) -> Place | None:
    blob = blobs.get(clause.path)
    return Place(clause.path, blob, clause.start, clause.end) if blob else None


def _cases_under(new: NewExclusion) -> str:
    earlier = [failure for failure in new.failures if not failure.anticipated]
    if earlier:
        return f" and covers {cases_named([each.case for each in earlier])}, failing since {earlier[0].label}"
    if new.failures:
        return f"; {cases_named([each.case for each in new.failures])} failed only afterwards"
    if new.covered:
        return f" and covers {cases_named([each.case for each in new.covered])}"
    return ", though the skill claimed it" if new.claimed else ""


def _handoff(new: NewExclusion) -> str:
    return {
        None: "",
        "verified": f" It goes to {new.handoff}, which claims it.",
        "unverified": f" It points to {new.handoff}, which is not confirmed to claim it.",
        "dangling": f" It points to {new.handoff}, which is gone.",
    }[new.handoff_state]
