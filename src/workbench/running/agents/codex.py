"""OpenAI's Codex CLI."""

import json
import re

from workbench.evals.values import Row, dig, mapping
from workbench.running.agents.agent import RETRIES, Assignment, CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript, count, events, words
from workbench.running.sandbox import Finished

_KEYS = ("CODEX_API_KEY", "OPENAI_API_KEY")
_SKILL_FOLDER = re.compile(r"skills/([\w.-]+)")
_STATUS = re.compile(r"status:? (\d{3})\b")
# `omit_skill_descriptions` is on by default, and leaves the model only the names of skills to choose by.
_SETTINGS = """\
approval_policy = "never"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.omit_skill_descriptions = false
features.skill_mcp_dependency_install = false
features.apps = false
features.hooks = false
features.plugins = false
"""
_GATEWAY = """\
model_provider = "gateway"
[model_providers.gateway]
name = "gateway"
base_url = {url}
requires_openai_auth = true
wire_api = "responses"
request_max_retries = {retries}
stream_max_retries = {retries}
"""


def _invoke(assignment: Assignment) -> Invocation:
    key = next(filter(None, map(assignment.variables.get, _KEYS)), None)
    url = assignment.variables.get("OPENAI_BASE_URL")
    # It loads a skill through a shell, and its own sandbox cannot start within ours on every system.
    own_sandbox = "workspace-write" if assignment.may_act else "read-only"
    return Invocation(
        [
            *("exec", "--json", "--ephemeral", "--skip-git-repo-check"),
            *("--sandbox", "danger-full-access" if assignment.confined else own_sandbox),
            *([f"--model={assignment.model}"] if assignment.model else []),
        ],
        {"CODEX_API_KEY": key} if key else {},
        {
            ".codex/config.toml": _SETTINGS
            + (_GATEWAY.format(url=json.dumps(url), retries=RETRIES) if url else "")
        },
    )


def _read(done: Finished, _usage: str) -> Transcript:
    seen = Transcript()
    said, waits = "", 0
    for event in events(done.stdout):
        item = mapping(event.get("item"))
        waits = waits + 1 if "waiting for network" in words(event.get("message")) else 0
        match event.get("type"), item.get("type"):
            case "item.completed", "agent_message":
                said = words(item.get("text"))
            case "item.completed", "command_execution":
                seen.commands.append(words(item.get("command")))
                seen.skills += _skills_read(seen.commands[-1], words(item.get("aggregated_output")))
            case "turn.completed", _:
                seen.answer, seen.error = said, ""
                seen.tokens_in = count(dig(event, "usage", "input_tokens"))
                seen.tokens_out = count(dig(event, "usage", "output_tokens"))
            case "error", _:
                seen.error = words(event.get("message"))
            case "turn.failed", _:
                seen.error = words(dig(event, "error", "message"))
                seen.status = int(found[1]) if (found := _STATUS.search(seen.error)) else None
    seen.stuck = waits > RETRIES  # of all its retries, only these have no end
    return seen


def _skills_read(command: str, output: str) -> list[str]:
    """There is no event for a skill. It is loaded when a command names it and prints its frontmatter."""
    return _SKILL_FOLDER.findall(command) if "SKILL.md" in command and "description:" in output else []


def _login(stored: Row, _model: str | None) -> Row:
    """Without the refresh token, whose use would sign the user out."""
    tokens = mapping(stored.get("tokens"))
    return stored | {"tokens": tokens | {"refresh_token": ""}} if tokens else stored


CODEX = CodingAgent(
    name="codex",
    install="npm install -g @openai/codex",
    invoke=_invoke,
    read=_read,
    keys=lambda _: _KEYS,
    settings=("OPENAI_BASE_URL", "OPENAI_ORGANIZATION", "OPENAI_PROJECT"),
    login=LoginFile(".codex", "auth.json", "CODEX_HOME", _login),
    mention=r"\$([\w-]+)",
)
