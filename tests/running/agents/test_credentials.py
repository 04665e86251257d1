import json

import pytest

from workbench.running.agents.credentials import credentials
from workbench.running.agents.registry import BUILT_IN

# For each agent: its login file, a made-up content, and the part of that which a trial gets.
LOGINS = {
    "claude": (
        ".claude/.credentials.json",
        {"claudeAiOauth": {"accessToken": "a", "refreshToken": "r"}, "mcpOAuth": {"wiki": "m"}},
        {"claudeAiOauth": {"accessToken": "a", "refreshToken": None}},
    ),
    "codex": (
        ".codex/auth.json",
        {"tokens": {"access_token": "a", "refresh_token": "r"}},
        {"tokens": {"access_token": "a", "refresh_token": ""}},
    ),
    "gemini": (".gemini/oauth_creds.json", {"access_token": "a"}, {"access_token": "a"}),
    "copilot": (
        ".copilot/config.json",
        {"authTokens": {"me": "a"}, "installedPlugins": ["p"]},
        {"authTokens": {"me": "a"}},
    ),
    "opencode": (
        ".local/share/opencode/auth.json",
        {"openai": {"access": "a", "refresh": "r", "expires": 1}, "groq": {"key": "k"}},
        {"openai": {"access": "a", "refresh": "", "expires": 1}},
    ),
}


def store(place, text):
    place.parent.mkdir(parents=True, exist_ok=True)
    place.write_text(text)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_trial_gets_the_part_of_its_own_agents_login_that_it_needs(user, name):
    for path, stored, _ in LOGINS.values():
        store(user / path, f"// Made up\n{json.dumps(stored)}")
    path, _, needed = LOGINS[name]
    given = credentials(BUILT_IN[name], "openai/model", {})
    assert given.home_files == {path: json.dumps(needed)}
    assert given.source == str(user / path)


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("claude", "ANTHROPIC_API_KEY"),
        ("codex", "OPENAI_API_KEY"),
        ("gemini", "GEMINI_API_KEY"),
        ("copilot", "COPILOT_GITHUB_TOKEN"),
        ("opencode", "OPENAI_API_KEY"),
    ],
)
def test_with_its_vendors_key_an_agent_gets_no_login_and_no_other_key(user, monkeypatch, name, key):
    store(user / LOGINS[name][0], json.dumps(LOGINS[name][1]))
    for each in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY", "COPILOT_GITHUB_TOKEN", "GH_TOKEN"):
        monkeypatch.setenv(each, "made-up")
    given = credentials(BUILT_IN[name], "openai/model", {"NAMED": "1"})
    assert (given.variables, given.home_files, given.source) == ({key: "made-up", "NAMED": "1"}, {}, key)


def test_a_login_is_found_where_the_user_moved_it(user, monkeypatch):
    store(user / "elsewhere/auth.json", '{"OPENAI_API_KEY": "made-up"}')
    monkeypatch.setenv("CODEX_HOME", str(user / "elsewhere"))
    given = credentials(BUILT_IN["codex"], None, {})
    assert (list(given.home_files), given.variables) == ([".codex/auth.json"], {})


@pytest.mark.parametrize("text", ["", "[1]", "{torn", "{}"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_damaged_login_is_none(user, name, text):
    store(user / LOGINS[name][0], text)
    assert credentials(BUILT_IN[name], None, {}).source == ""
