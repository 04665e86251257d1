"""The suite asks less than it did."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, blocking
from workbench.model.evals import Source, SuiteChange
from workbench.model.findings import Alert, Gap, Level, Version
from workbench.text.phrases import counted, listed

if TYPE_CHECKING:
    from workbench.analysis.casebook import CaseEvent
    from workbench.analysis.steps import Step

MOST_SEPARATE_GAPS = 5  # past this, the cases of one kind that were not failing are one fact

_ALWAYS = ("deleted", "skipped", "flipped", "unrun")
_WITH_CAUSE = ("reworded", "loosened")
_VERBS = {"flipped": "flipped to should-not-trigger", "unrun": "left out of the results"}


def detect(facts: VersionFacts) -> Alert | None:
    version, step, last, quote = facts.version, facts.step, facts.last, facts.quote
    events = [event for event in step.events if _weakens(event[1], version, quote)]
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
        has_results=any(change.was_failing is not None for _, change in events),
        quote=quote,
        undone=last is not step and all(_is_undone(event, last) for event in events),
    )
    return blocking(found, "The suite asks less than it did.")


def _weakens(change: SuiteChange, version: Version, quote: str) -> bool:
    if change.change == "moved" or version.kind == "retired":
        return bool(change.was_failing)
    if change.change in _WITH_CAUSE:
        narrows = bool(version.exclusions_added or version.capabilities_removed)
        return narrows or (bool(quote) if change.was_failing is None else change.was_failing)
    return change.change in _ALWAYS


def _is_undone(event: "CaseEvent", last: "Step") -> bool:
    from workbench.evals.suite import edits

    case, change = event
    if change.change == "unrun":
        return case not in last.out_of_play
    now, then = case.definition, change.before
    if not case.defined or now is None or then is None or now.skipped:
        return False
    return {
        "flipped": now.should_trigger,
        "reworded": now.input.split() == then.input.split(),
        "loosened": all(kind != "loosened" for kind, _ in edits(then, now)),
    }.get(change.change, True)


def _count(kind: str, changes: Sequence[SuiteChange]) -> str:
    failing = sum(bool(change.was_failing) for change in changes)
    noun = "failing case" if failing == len(changes) else "case"
    among = f" ({failing} failing)" if 0 < failing < len(changes) else ""
    return f"{counted(len(changes), noun)} {_VERBS.get(kind, kind)}{among}"


def _gaps(version: Version, kind: str, changes: Sequence[SuiteChange]) -> Iterator[Gap]:
    verb = _VERBS.get(kind, kind)
    quiet = [change for change in changes if not change.was_failing]
    folded = len(quiet) > MOST_SEPARATE_GAPS
    for change in changes:
        if change.was_failing or not folded:
            history = {True: " It was failing.", False: " It was passing.", None: ""}[change.was_failing]
            detail = f" ({change.detail})" if change.detail and kind not in _VERBS else ""
            text = f"Case {change.case} was {verb}{detail}.{history}"
            yield gap(
                version, "suite", f"{change.case} {kind}", text, _source(version, change), [change.case]
            )
    if folded:
        cases = [change.case for change in quiet]
        text = f"{len(cases)} cases were {verb}: {listed(cases)}."
        yield gap(version, "suite", f"cases {kind}", text, _source(version, quiet[0]), cases)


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
    advisory_when="cases were only deleted, none was failing, as many were added, scope is whole and the"
    " author does not speak of failures",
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
