"""opencode, which serves many vendors: the model's prefix says whose key it is given."""

import json
import re
from datetime import UTC, datetime

from workbench.evals.values import Row, dig, mapping
from workbench.running.agents.agent import RETRIES, Assignment, CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript, count, dollars, events, words
from workbench.running.sandbox import Finished

_SWITCHED_OFF = ("AUTOUPDATE", "LSP_DOWNLOAD", "PROJECT_CONFIG", "SHARE")
_UNUSUAL_KEYS = {"google": "GOOGLE_GENERATIVE_AI_API_KEY"}
_FAILED_REQUEST = re.compile(r'^timestamp=(\S+) .*message="stream error".* error\.error="(.*)"', re.MULTILINE)


def _invoke(assignment: Assignment) -> Invocation:
    # A denied tool is not offered. One that would ask for leave ends the turn without an answer.
    acting = "allow" if assignment.may_act else "deny"
    outside = acting if assignment.confined else "deny"
    permissions = {"bash": acting, "edit": acting, "webfetch": acting, "external_directory": outside}
    return Invocation(
        [
            *("run", "--pure", "--format", "json", "--print-logs", "--log-level", "ERROR"),
            *("--title", "trial"),  # saves the request that would make one up
            *([f"--model={assignment.model}"] if assignment.model else []),
        ],
        {f"OPENCODE_DISABLE_{name}": "1" for name in _SWITCHED_OFF}
        | {"OPENCODE_PERMISSION": json.dumps(permissions)},
    )


def _read(done: Finished, _usage: str) -> Transcript:
    seen = Transcript()
    said, last_time = "", 0
    for event in events(done.stdout):
        part = mapping(event.get("part"))
        last_time = count(event.get("timestamp"))
        match event.get("type"), part.get("tool"):
            case "step_start", _:
                said, seen.answer = "", None
            case "text", _:
                said += words(part.get("text"))
            case "tool_use", "skill" if dig(part, "state", "status") == "completed":
                seen.skills.append(words(dig(part, "state", "input", "name")))
            case "tool_use", "bash":
                seen.commands.append(words(dig(part, "state", "input", "command")))
            case "step_finish", _:
                seen.answer = None if part.get("reason") == "tool-calls" else said
                _add_usage(seen, part)
            case "error", _:
                seen.error = words(dig(event, "error", "data", "message") or dig(event, "error", "name"))
                seen.status = count(dig(event, "error", "data", "statusCode")) or None
    failures = _failures_since(last_time, done.stderr)
    if len(failures) > RETRIES:
        seen.stuck, seen.error = True, failures[-1]
    return seen


def _add_usage(seen: Transcript, step: Row) -> None:
    tokens = mapping(step.get("tokens"))
    seen.tokens_in += count(tokens.get("input")) + sum(map(count, mapping(tokens.get("cache")).values()))
    seen.tokens_out += count(tokens.get("output")) + count(tokens.get("reasoning"))
    seen.cost = dollars((seen.cost or 0) + (dollars(step.get("cost")) or 0))


def _failures_since(milliseconds: int, log: str) -> list[str]:
    """It retries a rate limit without end, and says so only in its log."""
    since = datetime.fromtimestamp(min(max(milliseconds, 0) / 1000, 2**33), UTC).isoformat()
    return [message for time, message in _FAILED_REQUEST.findall(log) if time > since]


def _provider(model: str | None) -> str:
    return model.partition("/")[0] if model else "opencode"


def _keys(model: str | None) -> tuple[str, ...]:
    provider = _provider(model)
    return (_UNUSUAL_KEYS.get(provider, f"{provider.upper().replace('-', '_')}_API_KEY"),)


def _login(stored: Row, model: str | None) -> Row:
    """Of one provider. A refresh token that expires is left out, since its use would sign the user out."""
    account = mapping(stored.get(_provider(model)))
    return (
        {_provider(model): account | ({"refresh": ""} if account.get("expires") else {})} if account else {}
    )


OPENCODE = CodingAgent(
    name="opencode",
    install="npm install -g opencode-ai",
    invoke=_invoke,
    read=_read,
    keys=_keys,
    settings=("OPENCODE_CONFIG_CONTENT", "OPENCODE_DISABLE_MODELS_FETCH", "OPENCODE_DISABLE_DEFAULT_PLUGINS"),
    login=LoginFile(".local/share", "opencode/auth.json", "XDG_DATA_HOME", _login),
    needs=("rg",),
)
