"""What the three scope alerts share: one detector, whose signals pick the level, and its gaps."""

from collections.abc import Iterator

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import Inquiry, blocking
from workbench.analysis.signals import scope_level
from workbench.model.evals import Source
from workbench.model.findings import Alert, Failure, Gap, GapKind, Level, NewExclusion, Version
from workbench.model.scope import Outline
from workbench.text.phrases import counted, listed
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
    if not facts.narrows:
        return None
    version, step, last, quote = facts.version, facts.step, facts.last, facts.quote
    level = scope_level(
        version.signals,
        facts.settings.thresholds,
        capability_removed=bool(version.capabilities_removed),
        still_failing=bool(version.still_failing),
    )
    if level is not wanted:
        return None
    added = version.exclusions_added
    measured = {then.case for then in step.prior.values()}
    found = alert(
        version,
        wanted,
        _summary(version, step.outline),
        _gaps(version),
        has_results=any(failure.case in measured for new in added for failure in new.failures),
        quote=quote,
        undone=last is not step and last.revision.kind != "retired" and _is_undone(version, last.outline),
        handed_off=not version.capabilities_removed and all(new.handoff_state == "verified" for new in added),
    )
    return blocking(found, "The skill claims less than it did.")


def _is_undone(version: Version, latest: Outline) -> bool:
    from workbench.scope.claims import claims, excludes

    still_excluded = any(excludes(latest, new.clause.text) for new in version.exclusions_added)
    return not still_excluded and all(claims(latest, lost.text) for lost in version.capabilities_removed)


def _summary(version: Version, outline: Outline) -> str:
    added, lost = version.exclusions_added, version.capabilities_removed
    parts = [f"{counted(len(added), 'new exclusion')}{_circumstance(added)}."] if added else []
    if version.kind == "retired":
        had = counted(len(outline.capabilities), "capability", "capabilities")
        return f"Retired. No sibling claims {len(lost)} of its {had}."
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


def _gaps(version: Version) -> Iterator[Gap]:
    for new in version.exclusions_added:
        clause, quoted = new.clause, excerpt(new.clause.text, CLAUSE_WIDTH)
        yield gap(
            version,
            "exclusion",
            clause.text,
            f'"{quoted}" is newly excluded{_failures(new.failures)}.{_handoff(new)}',
            Source(version.path, clause.line, version.commit),
            [failure.case for failure in new.failures],
            # A failure that the exclusion foresaw does not reopen what a reviewer has signed.
            finding=[failure.case for failure in new.failures if not failure.anticipated],
        )
    for lost in version.capabilities_removed:
        text = f'"{excerpt(lost.text, CLAUSE_WIDTH)}" is no longer claimed.'
        yield gap(
            version, "capability", lost.text, text, Source(version.previous_path or version.path, lost.line)
        )
    if version.signals.ncr is not None and not version.newly_passing:
        yield gap(version, "no_new_pass", "nothing new passes", "Scope narrowed, and nothing new passes.")


def _failures(failures: tuple[Failure, ...]) -> str:
    earlier = [failure for failure in failures if not failure.anticipated]
    if earlier:
        return (
            f" and covers {listed([failure.case for failure in earlier])}, failing since {earlier[0].label}"
        )
    return f"; {listed([failure.case for failure in failures])} failed only afterwards" if failures else ""


def _handoff(new: NewExclusion) -> str:
    return {
        None: "",
        "verified": f" It goes to {new.handoff}, which claims it.",
        "unverified": f" It points to {new.handoff}, which is not confirmed to claim it.",
        "dangling": f" It points to {new.handoff}, which is gone.",
    }[new.handoff_state]
