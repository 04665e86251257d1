"""Claude Code."""

import json

from workbench.evals.values import Row, dig, listed, mapping
from workbench.running.agents.agent import RETRIES, Assignment, CodingAgent, Invocation, LoginFile
from workbench.running.agents.transcript import Transcript, count, dollars, events, words
from workbench.running.sandbox import Finished

_INPUT_TOKENS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def _invoke(assignment: Assignment) -> Invocation:
    # Unless Skill is allowed, a skill that declares `allowed-tools` is denied. `--bare` has no Skill tool.
    allowed = "Skill,Bash,Edit,Write,WebFetch" if assignment.may_act else "Skill"
    return Invocation(
        [
            *("--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"),
            *("--setting-sources", "project", "--strict-mcp-config"),
            *("--settings", json.dumps({"disableAllHooks": True})),  # frontmatter can declare hooks
            *("--permission-mode", "dontAsk", "--allowedTools", allowed),
            *([f"--model={assignment.model}"] if assignment.model else []),
        ],
        {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "CLAUDE_CODE_MAX_RETRIES": str(RETRIES)},
    )


def _read(done: Finished, _usage: str) -> Transcript:
    seen = Transcript()
    asked: dict[str, str] = {}
    for event in events(done.stdout):
        if event.get("subtype") == "init":
            seen.model = words(event.get("model")) or None
        elif event.get("type") == "result":
            _conclude(seen, event)
        for block in map(mapping, listed(dig(event, "message", "content"))):
            if block.get("name") == "Skill":
                asked[words(block.get("id"))] = words(dig(block, "input", "skill")).removeprefix("/")
            elif block.get("name") == "Bash":
                seen.commands.append(words(dig(block, "input", "command")))
            elif (skill := asked.get(words(block.get("tool_use_id")))) and not block.get("is_error"):
                seen.skills.append(skill)
    return seen


def _conclude(seen: Transcript, result: Row) -> None:
    seen.tokens_in = sum(count(dig(result, "usage", kind)) for kind in _INPUT_TOKENS)
    seen.tokens_out = count(dig(result, "usage", "output_tokens"))
    seen.cost = dollars(result.get("total_cost_usd"))
    if result.get("is_error"):  # its `subtype` may still say "success"
        errors = " ".join(map(words, listed(result.get("errors"))))
        seen.error = words(result.get("result")) or errors or words(result.get("subtype"))
        seen.status = count(result.get("api_error_status")) or None
    else:
        seen.answer = words(result.get("result"))


def _login(stored: Row, _model: str | None) -> Row:
    """Without the tokens of MCP servers, and without the refresh token, whose use would sign the user out."""
    account = mapping(stored.get("claudeAiOauth"))
    return {"claudeAiOauth": account | {"refreshToken": None}} if account else {}


CLAUDE = CodingAgent(
    name="claude",
    install="npm install -g @anthropic-ai/claude-code",
    invoke=_invoke,
    read=_read,
    keys=lambda _: ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
    settings=("ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS", "ANTHROPIC_*MODEL"),
    login=LoginFile(".claude", ".credentials.json", "CLAUDE_CONFIG_DIR", _login),
    skills_folder=".claude/skills",
    mention=r"\A/([\w-]+)",
)
