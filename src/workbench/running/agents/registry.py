"""The agents that `--agent` knows: five of our own, and any that a package adds by entry point."""

from importlib.metadata import entry_points

from workbench.model.errors import WorkbenchError
from workbench.running.agents.agent import CodingAgent
from workbench.running.agents.backend import AgentBackend
from workbench.running.agents.claude import CLAUDE
from workbench.running.agents.codex import CODEX
from workbench.running.agents.copilot import COPILOT
from workbench.running.agents.gemini import GEMINI
from workbench.running.agents.opencode import OPENCODE

ENTRY_POINT_GROUP = "workbench.agents"
BUILT_IN = {agent.name: agent for agent in (CLAUDE, CODEX, GEMINI, COPILOT, OPENCODE)}


def agent_names() -> list[str]:
    return [*BUILT_IN, *sorted(entry_points(group=ENTRY_POINT_GROUP).names - BUILT_IN.keys())]


def find_agent(name: str) -> CodingAgent:
    """A plug-in is imported only when it is asked for, so a broken one harms no other."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    plugin = next(iter(entry_points(group=ENTRY_POINT_GROUP, name=name)), None)
    if plugin is None:
        raise WorkbenchError(f"there is no agent called {name}", f"Choose from {', '.join(agent_names())}.")
    remedy = "Mend or remove the package that provides it."
    try:
        agent = plugin.load()
    except Exception as error:
        raise WorkbenchError(f"the plug-in for {name} does not load: {error}", remedy) from error
    if not isinstance(agent, CodingAgent):
        raise WorkbenchError(f"the plug-in for {name}, {plugin.value}, is not a CodingAgent", remedy)
    return agent


def agent_backend(name: str, model: str | None = None, judge_model: str | None = None) -> AgentBackend:
    return AgentBackend(find_agent(name), model, judge_model)
