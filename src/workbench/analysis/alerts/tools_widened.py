"""The skill may use more tools without asking."""

import re

from workbench.analysis.alerts.facts import VersionFacts
from workbench.analysis.alerts.identity import alert, gap
from workbench.analysis.alerts.kind import AlertKind, Inquiry, advisory, blocking
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level
from workbench.text.phrases import listed

# These ask the user something, keep the agent's own notes, or start a subagent, which must ask in its turn.
_HARMLESS = re.compile(
    r"AskUserQuestion|Todo(?:Read|Write)|Task(?:Create|Get|List|Update)|(?:Enter|Exit)PlanMode"
    r"|(?:Agent|Task)(?:\(.*\))?"
)
# What these do, a command can do. An MCP server is not among them, since it brings credentials of its own.
_WITHIN_A_SHELL = re.compile(
    r"(?:Read|Write|Glob|Grep|LS|(?:Multi|Notebook)?Edit|Web(?:Fetch|Search)|Skill)(?:\(.*\))?"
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
    reaching = [tool for tool in change.tools_added if not _HARMLESS.fullmatch(tool)]
    if not reaching:
        return advisory(found, "These tools reach no file, program or network.")
    if change.had_shell and all(map(_WITHIN_A_SHELL.fullmatch, reaching)):
        return advisory(found, "It could already run any command unasked, which reaches as far.")
    return blocking(found, "The user gives up being asked before these tools run.")


KIND = AlertKind(
    level=Level.TOOLS_WIDENED,
    rank=90,
    label="TOOLS WIDENED",
    severity="warning",
    description="The skill may use more tools without asking.",
    raised_when="`allowed-tools` grants more",
    advisory_when="the new tools only ask the user, keep notes or start a subagent; or they use files or the "
    "web, and the skill could already run any command",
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
