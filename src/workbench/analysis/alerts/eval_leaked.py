"""The skill quotes a case, which is then no longer independent evidence."""

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import (
    SPEAKS_OF_FAILURES,
    AlertKind,
    Inquiry,
    advisory,
    blocking,
)
from workbench.model.evals import Source
from workbench.model.findings import Alert, Gap, Leak, Level
from workbench.text.phrases import cases_named
from workbench.text.safe import excerpt

QUOTE_WIDTH = 120


def detect(facts: VersionFacts) -> Alert | None:
    version = facts.version
    if not version.leaks:
        return None
    first = {leak.case: leak for leak in reversed(version.leaks)}
    failing = [case for case in first if case in version.failing]
    found = alert(
        version,
        Level.EVAL_LEAKED,
        f"It quotes {cases_named(list(first))}, so a pass there is no longer independent evidence.",
        [_gap(facts, leak) for leak in first.values()],
        has_results=bool(failing),
        quote=facts.quote,
    )
    if failing:
        return blocking(found, f"It quotes a failing case: {cases_named(failing)}.")
    if facts.quote:
        return blocking(found, SPEAKS_OF_FAILURES)
    return advisory(found, "No quoted case is failing, and the author does not speak of failures.")


def _gap(facts: VersionFacts, leak: Leak) -> Gap:
    part = "prompt" if leak.part == "prompt" else "expected answer"
    text = f'The skill quotes the {part} of case {leak.case}: "{excerpt(leak.text, QUOTE_WIDTH)}".'
    source = Source(leak.path, leak.line, facts.version.commit)
    return gap(facts.version, "leak", leak.case, text, source, [leak.case])


KIND = AlertKind(
    level=Level.EVAL_LEAKED,
    rank=70,
    label="EVAL LEAKED",
    severity="warning",
    description="The skill quotes a case, so passing it is no longer independent evidence.",
    raised_when="an edit quotes, in the skill's own text, the prompt or expected answer of a case that "
    "existed before",
    advisory_when="the case is not failing, and the author does not speak of failures",
    detect=detect,
    questions={
        "leak": Inquiry(
            "a case stands for many requests like it. Once the skill holds its words, a pass speaks for "
            "that one alone.",
            (
                ("What was this example meant to teach?", "Could other words teach the same?"),
                (
                    "What shows that the skill handles requests like this one?",
                    "Which case does it not quote?",
                ),
                ("Restate the lesson without the case's words.", "Name the fresh case that will test it."),
                ("Would the case pass if its prompt were reworded?", "Why not paste in the other cases too?"),
            ),
        ),
    },
)
