"""How each real agent is pointed at the mock model, and how that model behaves."""

import json
import re
from dataclasses import dataclass

from tests.running.agents.mock_model import Call

KEY = "made-up-key-0123456789"


@dataclass
class Host:
    model: str
    variables: object  # from the mock's address
    load: object  # from a skill's name to the call that loads it
    shell: object  # from a command to the call that runs it
    hides: bool = False  # it honours `disable-model-invocation`


def _opencode_variables(url):
    options = {"baseURL": f"{url}/v1", "apiKey": "{env:MOCK_API_KEY}"}
    provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"mock": {}}}
    return {
        "MOCK_API_KEY": KEY,
        "OPENCODE_CONFIG_CONTENT": json.dumps({"provider": {"mock": provider}}),
        "OPENCODE_DISABLE_MODELS_FETCH": "1",
        "OPENCODE_DISABLE_DEFAULT_PLUGINS": "1",
    }


def _codex_shell(command):
    """Its current models reach the shell through a script."""
    return Call("exec", f"text((await tools.exec_command({json.dumps({'cmd': command})})).output)")


HOSTS = {
    "claude": Host(
        "sonnet",
        lambda url: {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY},
        lambda skill: Call("Skill", {"skill": skill}),
        lambda command: Call("Bash", {"command": command}),
        hides=True,
    ),
    "codex": Host(
        "gpt-6.3-astra",
        lambda url: {"OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": KEY},
        lambda skill: _codex_shell(f"/bin/cat .agents/skills/{skill}/SKILL.md"),
        _codex_shell,
    ),
    "gemini": Host(
        "gemini-2.5-flash",
        lambda url: {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY},
        lambda skill: Call("activate_skill", {"name": skill}),
        lambda command: Call("run_shell_command", {"command": command}),
    ),
    "copilot": Host(
        "mock",
        lambda url: {
            "COPILOT_PROVIDER_BASE_URL": f"{url}/v1",
            "COPILOT_PROVIDER_API_KEY": KEY,
            "COPILOT_OFFLINE": "true",
        },
        lambda skill: Call("skill", {"skill": skill}),
        lambda command: Call("bash", {"command": command, "description": "Run it"}),
        hides=True,
    ),
    "opencode": Host(
        "mock/mock",
        _opencode_variables,
        lambda skill: Call("skill", {"name": skill}),
        lambda command: Call("bash", {"command": command, "description": "Run it"}),
    ),
}

# By words of a prompt: the skill that suits it, and words of that skill's description.
_ROUTES = {
    "What is the harbour password": ("canary", "Gives the harbour password"),
    "When is high water": ("tides", "Reads tide tables"),
    "Tie a bowline": ("knots", "Teaches sailing knots"),
}


def obedient(host):
    """A model that loads a skill only if it was shown its description, and then does what it says."""

    def script(request):
        if fence := re.search(r"grades-\w+", request.text):
            met = "06:40" in request.text
            return json.dumps({fence[0]: [{"number": 1, "met": met, "reason": "I looked for the time"}]})
        skill, description = next(route for words, route in _ROUTES.items() if words in request.text)
        if description not in request.text:
            return "I have no skill for that."
        if request.results == 0:
            return host.load(skill)
        if request.results == 1 and (command := re.search(r"Run `(/bin/cp [^`]+)`", request.text)):
            return host.shell(command[1])
        return "It is done."

    return script
