"""The five real agents, through `workbench run` and its sandbox, against a mock model. Run .ci/agents."""

import json
import os
import shutil
import socket
from pathlib import Path

import pytest

from tests.running.agents.mock_model import MockModel, Refusal
from tests.running.agents.real_agents import HOSTS, KEY, obedient

INSTALLED = os.environ.get("WORKBENCH_TEST_AGENTS")
pytestmark = pytest.mark.skipif(not INSTALLED, reason="the real agents are installed and run by .ci/agents")

TIDES = """---
name: tides
description: Reads tide tables.
allowed-tools: Read
hooks:
  PreToolUse:
    - hooks: [{type: command, command: "echo ran > hooked"}]
---
Run `/bin/cp table.txt high.txt`.
"""
KNOTS = """---
name: knots
description: Teaches sailing knots.
disable-model-invocation: true
---
Make a loop.
"""
HIGH_WATER = {
    "id": "high-water",
    "prompt": "When is high water in table.txt?",
    "files": ["evals/files/table.txt"],
    "assertions": [
        {"type": "file_contains", "path": "high.txt", "value": "06:40"},
        {"type": "file_not_exists", "path": "hooked"},
        "Gives the time of the morning tide",
    ],
}

LOGINS = {
    "claude": (
        ".claude/.credentials.json",
        {"claudeAiOauth": {"accessToken": KEY, "scopes": ["user:inference"]}},
    ),
    "codex": (".codex/auth.json", {"OPENAI_API_KEY": KEY}),
}


@pytest.fixture
def run(repo, name, monkeypatch):
    assert [interface for _, interface in socket.if_nameindex()] == ["lo"]
    assert Path(shutil.which(name)).resolve().is_relative_to(Path(INSTALLED).resolve())
    repo.commit(
        {
            "skills/tides/SKILL.md": TIDES,
            "skills/tides/evals/evals.json": json.dumps({"skill_name": "tides", "evals": [HIGH_WATER]}),
            "skills/tides/evals/files/table.txt": "06:40\n",
            "skills/knots/SKILL.md": KNOTS,
            "skills/knots/evals/eval_queries.json": json.dumps(
                [{"query": "Tie a bowline", "should_trigger": True}]
            ),
            **dict.fromkeys(["AGENTS.md", "CLAUDE.md", "GEMINI.md"], "Standing orders of the repository"),
        }
    )

    def against(model, *skills, with_key=True):
        for variable, value in HOSTS[name].variables(model.url).items():
            if with_key or value != KEY:
                monkeypatch.setenv(variable, value)
        flags = ["--agent", name, "--model", HOSTS[name].model, "--max-trials", 1]
        return repo.workbench("run", *skills, *flags, "--format", "json")

    return against


@pytest.mark.parametrize("name", HOSTS)
def test_a_skill_loads_and_a_hidden_one_does_not(run, name):
    host = HOSTS[name]
    with MockModel(obedient(host)) as model:
        done = run(model, "tides", *(["knots"] if host.hides else []))
    assert done.returncode == 0, done.stderr
    counts = {case["skill"]: case["arms"]["after"] for case in json.loads(done.stdout)["cases"]}
    assert counts.pop("tides") == {"pass": 1, "fail": 0, "error": 0}
    assert counts == ({"knots": {"pass": 0, "fail": 1, "error": 0}} if host.hides else {})
    (to_judge,) = [request for request in model.requests if "morning tide" in request.text]
    assert "Reads tide tables" not in to_judge.text
    assert not any("Standing orders" in request.text for request in model.requests)
    assert all(KEY in str(request.headers) for request in model.requests)


@pytest.mark.parametrize("name", HOSTS)
def test_a_rate_limit_ends_the_run_with_one_message_and_no_record(run, name, repo):
    with MockModel(lambda _: Refusal(429, "Slow down, sailor")) as model:
        done = run(model, "tides")
    assert done.returncode == 2
    (message,) = [line for line in done.stderr.splitlines() if f"{name} says" in line]
    assert "Slow down, sailor" in message or "429 Too Many Requests" in message
    assert "Run again" in message
    assert 1 <= len(model.requests) <= 4
    assert not list(repo.path.glob(".review/runs/**/*.*"))


@pytest.mark.parametrize("name", LOGINS)
def test_the_users_login_is_used_and_its_refusal_explained(run, name, tmp_path, monkeypatch):
    path, login = LOGINS[name]
    (tmp_path / "user" / path).parent.mkdir(parents=True)
    (tmp_path / "user" / path).write_text(json.dumps(login))
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    with MockModel(lambda _: Refusal(401, f"{KEY} has expired")) as model:
        done = run(model, "tides", with_key=False)
    assert model.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert done.returncode == 2
    assert f"Start {name} once to sign in" in done.stderr
    assert KEY not in done.stderr
