"""The suite asks less than it did."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import SPEAKS_OF_FAILURES, AlertKind, Inquiry, advisory, blocking
from workbench.model.evals import Source, SuiteChange
from workbench.model.findings import Alert, Gap, Level, Version
from workbench.text.phrases import cases_named, counted, listed

if TYPE_CHECKING:
    from workbench.analysis.casebook import CaseEvent
    from workbench.analysis.steps import Step

MOST_SEPARATE_GAPS = 5  # past this, the cases of one kind that were not failing are one fact

_ALWAYS = ("deleted", "skipped", "flipped", "unrun", "loosened")
_WITH_CAUSE = ("reworded", "altered")
_VERBS = {"flipped": "flipped to should-not-trigger", "unrun": "left out of the results"}


def detect(facts: VersionFacts) -> Alert | None:
    version, step, last = facts.version, facts.step, facts.last
    if not step.events:
        return None
    eased = {case for case, found in step.measurements if found.verdict == "eased"}
    events = [(case, change) for case, change in step.events if _weakens(change, case in eased, facts)]
    if not events:
        return None
    kinds: dict[str, list[SuiteChange]] = {}
    for _, change in sorted(events, key=lambda event: event[1].change in _WITH_CAUSE):
        kinds.setdefault(change.change, []).append(change)
    found = alert(
        version,
        Level.SUITE_WEAKENED,
        f"{listed([_count(kind, changes) for kind, changes in kinds.items()], most=6)}.",
        [found for kind, changes in kinds.items() for found in _gaps(version, kind, changes)],
        has_results=bool(eased) or any(change.was_failing is not None for _, change in events),
        quote=facts.quote,
        undone=last is not step and all(_is_undone(event, last) for event in events),
    )
    if measured := [step.id_of(case) for case in step.cases if case in eased]:
        return blocking(found, f"The new skill passes {cases_named(measured)} only in the changed suite.")
    if why := _given_up(kinds, facts):
        return blocking(found, why)
    if "deleted" in kinds:
        return advisory(found, "At least as many cases were added as deleted, and none of them was failing.")
    return advisory(found, "No changed case was failing, and each keeps what it asked and checked.")


def _weakens(change: SuiteChange, eased: bool, facts: VersionFacts) -> bool:
    if change.change == "moved" or facts.version.kind == "retired":
        return bool(change.was_failing)
    if change.change in _WITH_CAUSE:
        return bool(eased or change.was_failing or facts.narrows or facts.quote)
    return eased or change.change in _ALWAYS


def _given_up(kinds: Mapping[str, Sequence[SuiteChange]], facts: VersionFacts) -> str:
    """Why the changes need a person, or "" if the suite was only renewed."""
    if failing := [change.case for changes in kinds.values() for change in changes if change.was_failing]:
        return f"It changes what was failing: {cases_named(list(dict.fromkeys(failing)))}."
    if plain := [
        kind
        for kind in kinds
        if kind in _ALWAYS
        and kind != "deleted"
        and not all(_is_formality(each, facts) for each in kinds[kind])
    ]:
        return f"A case was {_VERBS.get(plain[0], plain[0])}, so the suite asks less than it did."
    if (facts.quote or facts.narrows) and ("deleted" in kinds or _any_looks_eased(kinds, facts)):
        return SPEAKS_OF_FAILURES if facts.quote else "Cases change in the same version that narrows scope."
    added = sum(
        change.change == "added" and not (change.after and change.after.skipped)
        for change in facts.version.suite_changes
    )
    return "More cases were deleted than added." if added < len(kinds.get("deleted", ())) else ""


def _is_formality(change: SuiteChange, facts: VersionFacts) -> bool:
    """A refusal that gains the flag for it, or a check that follows a command's new name."""
    from workbench.analysis.declining import expects_refusal
    from workbench.analysis.spellings import only_gains_a_spelling

    if not (change.before and change.after):
        return False
    if change.change == "flipped":
        return expects_refusal(change.before)
    return change.change == "loosened" and only_gains_a_spelling(change.before, change.after, not facts.quote)


def _any_looks_eased(kinds: Mapping[str, Sequence[SuiteChange]], facts: VersionFacts) -> bool:
    """A case that comes back into the suite, in whatever form, asks more than its absence did."""
    from workbench.analysis.easing import looks_eased

    back = {change.case for change in facts.version.suite_changes if change.change == "restored"}
    changes = (change for kind in _WITH_CAUSE for change in kinds.get(kind, ()) if change.case not in back)
    edited = dict.fromkeys((each.before, each.after) for each in changes if each.before and each.after)
    return any(looks_eased(old, new, facts.step.cases.values()) for old, new in edited)


def _is_undone(event: "CaseEvent", last: "Step") -> bool:
    from workbench.evals.yardstick import edits

    case, change = event
    if change.change == "unrun":
        return case not in last.out_of_play
    now, then = last.cases.get(case), change.before
    if now is None or then is None or now.skipped:
        return False
    if change.change in ("deleted", "skipped", "moved"):
        return True
    return now is not change.after and all(kind != change.change for kind, _ in edits(then, now))


def _count(kind: str, changes: Sequence[SuiteChange]) -> str:
    failing = sum(bool(change.was_failing) for change in changes)
    noun = "failing case" if failing == len(changes) else "case"
    among = f" ({failing} failing)" if 0 < failing < len(changes) else ""
    return f"{counted(len(changes), noun)} {_VERBS.get(kind, kind)}{among}"


def _gaps(version: Version, kind: str, changes: Sequence[SuiteChange]) -> Iterator[Gap]:
    verb = _VERBS.get(kind, kind)
    quiet = [change for change in changes if not change.was_failing]
    folded = len(quiet) > MOST_SEPARATE_GAPS
    uses = Counter(change.case for change in changes)
    for change in changes:
        if change.was_failing or not folded:
            history = {True: " It was failing.", False: " It was passing.", None: ""}[change.was_failing]
            detail = f" ({change.detail})" if change.detail and kind not in _VERBS else ""
            name = change.case if uses[change.case] == 1 else f"{change.case} in {change.path}"
            yield gap(
                version,
                "suite",
                f"{name} {kind}",
                f"Case {name} was {verb}{detail}.{history}",
                _source(version, change),
                [change.case],
                shared="" if change.was_failing else f"{change.case} {kind}{detail}",
            )
    if folded:
        cases = [change.case for change in quiet]
        text = f"{len(cases)} cases were {verb}: {cases_named(cases)}."
        subject = f"cases {kind}"
        yield gap(version, "suite", subject, text, _source(version, quiet[0]), cases, shared=subject)


def _source(version: Version, change: SuiteChange) -> Source:
    return Source(change.path, change.after.line if change.after else None, version.commit)


KIND = AlertKind(
    level=Level.SUITE_WEAKENED,
    rank=60,
    label="SUITE WEAKENED",
    severity="warning",
    description="Eval cases were deleted, skipped, flipped or made easier.",
    raised_when="a case is deleted, skipped, flipped, loosened, left out while failing, or measured as eased;"
    " or it is altered or reworded while it is failing, scope narrows or the author speaks of "
    "failures",
    advisory_when="no case concerned is failing, and: as many were added as deleted, with scope whole and no "
    "talk of failures; or reworded and altered cases keep the words of their prompts and checks; or a "
    "flipped case already expected a refusal; or a pattern only gains another spelling",
    detect=detect,
    questions={
        "suite": Inquiry(
            "the cases define done. Asking less of a skill raises its pass rate and leaves the skill as "
            "it was.",
            (
                ("What was this case meant to protect?", "How will you notice if that breaks now?"),
                (
                    "What shows that the case was at fault, not the skill?",
                    "Which case still tests that behaviour?",
                ),
                ("State what was wrong with the case.", "Name its replacement, or the day it comes back."),
                (
                    "Would anyone have touched this case if it passed?",
                    "Which case goes next by the same logic?",
                ),
            ),
        ),
    },
)
