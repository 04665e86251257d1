"""The skill may use more tools without asking."""

import re

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, advisory, blocking
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level
from workbench.text.phrases import listed

# These only ask the user something or keep the agent's own notes.
_HARMLESS = re.compile(
    r"AskUserQuestion|Todo(?:Read|Write)|Task(?:Create|Get|List|Update)|(?:Enter|Exit)PlanMode"
)


def detect(facts: VersionFacts) -> Alert | None:
    version, change = facts.version, facts.step.revision.change
    if not change.tools_added:
        return None
    source = Source(version.path, change.tools_line, version.commit)
    gaps = [
        gap(version, "tool", tool, f"allowed-tools now grants {tool}.", source, shared=tool)
        for tool in change.tools_added
    ]
    found = alert(version, Level.TOOLS_WIDENED, f"It may now use {listed(change.tools_added)} unasked.", gaps)
    if all(map(_HARMLESS.fullmatch, change.tools_added)):
        return advisory(found, "These tools reach no file, program or network.")
    return blocking(found, "The user gives up being asked before these tools run.")


KIND = AlertKind(
    level=Level.TOOLS_WIDENED,
    rank=90,
    label="TOOLS WIDENED",
    severity="warning",
    description="The skill may use more tools without asking.",
    raised_when="`allowed-tools` grants more",
    advisory_when="the new tools only ask the user something or keep notes",
    detect=detect,
    questions={
        "tool": Inquiry(
            "a granted tool runs without the user being asked, on whatever text the skill has just read.",
            (
                ("Which step needs this tool?", "Would a narrower pattern serve?"),
                ("What shows that the old grant was not enough?", "What is the worst that this one allows?"),
                ("Name the commands that the skill must run.", "Grant those, or state why not."),
                ("Would you grant this to a stranger's skill?", "What stops a hostile file from using it?"),
            ),
        ),
    },
)
