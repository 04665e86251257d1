"""The files by which a project configures an agent. None of the repository's may reach a trial.

One list serves all agents, since several read the files of others.
"""

_SETTINGS = frozenset(
    {
        *(".agents", ".claude", ".codex", ".copilot", ".gemini", ".opencode", ".git"),
        *(".claude-plugin", ".codex-plugin", ".plugin", ".mcp.json", ".lsp.json"),
        *("opencode.json", "opencode.jsonc", "bunfig.toml"),
        *(".env", ".env.local", ".env.development", ".env.production"),
    }
)
_INSTRUCTIONS = frozenset({"agents.md", "agents.override.md", "claude.md", "claude.local.md", "gemini.md"})


def is_agent_setting(path: str) -> bool:
    """Whether it can add a hook, a server, a plug-in or an endpoint."""
    parts = path.lower().split("/")
    is_copilots = ".github" in parts[:-1] and parts[parts.index(".github") + 1] != "workflows"
    return is_copilots or not _SETTINGS.isdisjoint(parts)


def configures_agent(path: str) -> bool:
    """Also true of standing instructions, which are harmless only within a skill's folder."""
    return is_agent_setting(path) or path.lower().rpartition("/")[2] in _INSTRUCTIONS
