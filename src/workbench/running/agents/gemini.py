"""Google's Gemini CLI."""

import json

from workbench.evals.values import dig, mapping
from workbench.running.agents.agent import RETRIES, Assignment, CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript, count, events, words
from workbench.running.sandbox import Finished

# With no terminal, it leaves out each tool that would ask for leave, `activate_skill` among them.
_POLICY = '[[rule]]\ntoolName = {tools}\ndecision = "allow"\npriority = 100\n'
_ACTING_TOOLS = ("run_shell_command", "write_file", "replace", "web_fetch")


def _invoke(assignment: Assignment) -> Invocation:
    has_key = "GEMINI_API_KEY" in assignment.variables
    way_in = (
        "gemini-api-key" if has_key else "vertex-ai" if "GOOGLE_API_KEY" in assignment.variables else None
    )
    settings = {
        "security": {"auth": {"selectedType": way_in or "oauth-personal"}},
        "general": {"enableAutoUpdate": False, "maxAttempts": RETRIES},
        "privacy": {"usageStatisticsEnabled": False},
        "hooksConfig": {"enabled": False},
    }
    tools = ["activate_skill", *(_ACTING_TOOLS if assignment.may_act else ())]
    return Invocation(
        ["--output-format", "stream-json", *([f"--model={assignment.model}"] if assignment.model else [])],
        # It loads no skill from a folder that it does not trust.
        {"GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true", "NO_BROWSER": "true"},
        {
            ".gemini/settings.json": json.dumps(settings),
            ".gemini/policies/trial.toml": _POLICY.format(tools=json.dumps(tools)),
        },
    )


def _read(done: Finished, _usage: str) -> Transcript:
    seen = Transcript()
    asked: dict[str, str] = {}
    said = ""
    for event in events(done.stdout):
        match event:
            case {"type": "init"}:
                seen.model = words(event.get("model")) or None
            case {"type": "message", "role": "assistant"}:
                said += words(event.get("content"))
            case {"type": "tool_use", "tool_name": "activate_skill"}:
                asked[words(event.get("tool_id"))] = words(dig(event, "parameters", "name"))
            case {"type": "tool_use", "tool_name": "run_shell_command"}:
                seen.commands.append(words(dig(event, "parameters", "command")))
            case {"type": "tool_result"}:
                said = ""
                if (skill := asked.get(words(event.get("tool_id")))) and event.get("status") == "success":
                    seen.skills.append(skill)
            case {"type": "result", "status": "success"}:
                stats = mapping(event.get("stats"))
                seen.answer = said
                seen.tokens_in, seen.tokens_out = (
                    count(stats.get("input_tokens")),
                    count(stats.get("output_tokens")),
                )
            case {"type": "result"}:
                seen.error = words(dig(event, "error", "message"))
                seen.status = done.status + 256  # it exits with the HTTP status, of which one byte is left
    return seen


GEMINI = CodingAgent(
    name="gemini",
    install="npm install -g @google/gemini-cli",
    invoke=_invoke,
    read=_read,
    keys=lambda _: ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    settings=("GOOGLE_GEMINI_BASE_URL", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION", "GEMINI_MODEL"),
    # Its access token lasts an hour, and refreshing a copy leaves the user's own valid.
    login=LoginFile("", ".gemini/oauth_creds.json", "GEMINI_CLI_HOME", lambda stored, _: stored),
)
