"""GitHub's Copilot CLI."""

import json

from workbench.evals.values import Row, dig, folded, mapping
from workbench.running.agents.agent import RETRIES, Assignment, CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript, count, events, words
from workbench.running.sandbox import Finished

_LOGIN_FIELDS = ("authtokens", "copilottokens", "lastloggedinuser", "loggedinusers")


def _invoke(assignment: Assignment) -> Invocation:
    return Invocation(
        [
            *("--output-format", "json", "--usage-output-file", assignment.usage_file, "--no-ask-user"),
            *("--no-auto-update", "--no-custom-instructions", "--disable-builtin-mcps"),
            *(["--allow-all-tools", "--allow-all-urls"] if assignment.may_act else []),
            *(["--allow-all-paths"] if assignment.may_act and assignment.confined else []),
            *([f"--model={assignment.model}"] if assignment.model else []),
        ],
        home_files={".copilot/settings.json": json.dumps({"disableAllHooks": True})},
    )


def _read(done: Finished, usage: str) -> Transcript:
    seen = Transcript()
    asked: dict[str, str] = {}
    said = ""
    failure: Row = {}
    failures = 0
    for event in events(done.stdout):
        data = mapping(event.get("data"))
        match event.get("type"), data.get("toolName"):
            case "assistant.message", _:
                said, seen.model, failures = words(data.get("content")), words(data.get("model")) or None, 0
            case "tool.execution_start", "skill":
                asked[words(data.get("toolCallId"))] = words(dig(data, "arguments", "skill"))
            case "tool.execution_start", "bash":
                seen.commands.append(words(dig(data, "arguments", "command")))
            case "tool.execution_complete", _ if data.get("success"):
                seen.skills += filter(None, [asked.get(words(data.get("toolCallId")))])
            case "model.call_failure", _:
                failure, failures = data, failures + 1
            case "session.error", _:
                seen.error, seen.status = words(data.get("message")), count(data.get("statusCode")) or None
            case "result", _ if event.get("exitCode") == 0:
                seen.answer = said
    if failures > RETRIES and not seen.error:
        seen.stuck, seen.error = True, words(failure.get("errorMessage"))
        seen.status = count(failure.get("statusCode")) or None
    _add_usage(seen, usage)
    return seen


def _add_usage(seen: Transcript, usage: str) -> None:
    report = next(events(usage.replace("\n", " ")), {})
    for metrics in mapping(report.get("modelMetrics")).values():
        seen.tokens_in += count(dig(metrics, "usage", "inputTokens"))
        seen.tokens_out += count(dig(metrics, "usage", "outputTokens"))


def _login(stored: Row, _model: str | None) -> Row:
    """The file also lists plug-ins and trusted folders. It holds no token where there is a keychain."""
    login = {field: value for field, value in stored.items() if folded(field) in _LOGIN_FIELDS}
    return login if any(folded(field).endswith("tokens") for field in login) else {}


COPILOT = CodingAgent(
    name="copilot",
    install="npm install -g @github/copilot",
    invoke=_invoke,
    read=_read,
    # Not GH_TOKEN or GITHUB_TOKEN, which can usually write to the repository.
    keys=lambda _: ("COPILOT_GITHUB_TOKEN", "COPILOT_PROVIDER_API_KEY", "COPILOT_PROVIDER_BEARER_TOKEN"),
    settings=("COPILOT_PROVIDER_*", "COPILOT_MODEL", "COPILOT_OFFLINE", "COPILOT_GH_HOST"),
    login=LoginFile(".copilot", "config.json", "COPILOT_HOME", _login),
)
