"""Each agent's events, cut down to the fields that are read. test_real_agents.py has the agents' own."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.running.agents.registry import BUILT_IN
from workbench.running.sandbox import Finished


def claude(skill, works):
    call = {"id": skill, "name": "Skill", "input": {"skill": skill}}
    return [
        {"message": {"content": [block]}} for block in (call, {"tool_use_id": skill, "is_error": not works})
    ]


def codex(skill, works):
    output = "---\ndescription: Some" if works else "No such file"
    item = {"type": "command_execution", "command": f"cat .agents/skills/{skill}/SKILL.md"}
    return [{"type": "item.completed", "item": item | {"aggregated_output": output}}]


def gemini(skill, works):
    return [
        {"type": "message", "role": "assistant", "content": "Let me look."},
        {"type": "tool_use", "tool_name": "activate_skill", "tool_id": skill, "parameters": {"name": skill}},
        {"type": "tool_result", "tool_id": skill, "status": "success" if works else "error"},
    ]


def copilot(skill, works):
    call = {"toolCallId": skill, "toolName": "skill", "arguments": {"skill": skill}}
    return [
        {"type": "tool.execution_start", "data": call},
        {"type": "tool.execution_complete", "data": {"toolCallId": skill, "success": works}},
    ]


def opencode(skill, works):
    state = {"status": "completed" if works else "error", "input": {"name": skill}}
    return [
        {"type": "tool_use", "part": {"tool": "skill", "state": state}},
        {"type": "step_finish", "part": {"reason": "tool-calls", "cost": 0.25}},
    ]


ANSWER = "At\u2028dawn"
TOKENS = {"input_tokens": 7, "output_tokens": 2}
CALLS = {call.__name__: call for call in (claude, codex, gemini, copilot, opencode)}
ENDINGS = {
    "claude": [{"type": "result", "result": ANSWER, "usage": TOKENS, "total_cost_usd": 0.5}],
    "codex": [
        {"type": "error", "message": "Reconnecting... 1/5"},
        {"type": "item.completed", "item": {"type": "agent_message", "text": ANSWER}},
        {"type": "turn.completed", "usage": TOKENS},
    ],
    "gemini": [
        *({"type": "message", "role": "assistant", "content": piece} for piece in (ANSWER[:2], ANSWER[2:])),
        {"type": "result", "status": "success", "stats": TOKENS},
    ],
    "copilot": [
        {"type": "assistant.message", "data": {"content": ANSWER}},
        {"type": "result", "exitCode": 0},
    ],
    "opencode": [
        {"type": "text", "part": {"text": ANSWER}},
        {"type": "step_finish", "part": {"reason": "stop", "tokens": {"input": 7, "output": 2}}},
    ],
}
REFUSALS = {
    "claude": {
        "type": "result",
        "subtype": "success",
        "is_error": True,
        "result": "No",
        "api_error_status": 429,
    },
    "codex": {"type": "turn.failed", "error": {"message": "No, last status: 429"}},
    "gemini": {"type": "result", "status": "error", "error": {"message": "No"}},
    "copilot": {"type": "session.error", "data": {"message": "No", "statusCode": 429}},
    "opencode": {"type": "error", "error": {"data": {"message": "No", "statusCode": 429}}},
}
USAGE_FILE = json.dumps({"modelMetrics": {"m": {"usage": {"inputTokens": 7, "outputTokens": 2}}}}, indent=1)


def read(name, events, status=0, stderr=""):
    lines = ["A warning", *(json.dumps(event, ensure_ascii=False) for event in events), '{"cut sh']
    return BUILT_IN[name].read(Finished(status, "\n".join(lines), stderr), USAGE_FILE)


@pytest.mark.parametrize("name", BUILT_IN)
def test_only_a_skill_that_really_loaded_counts(name):
    seen = read(name, [*CALLS[name]("knots", False), *CALLS[name]("tides", True), *ENDINGS[name]])
    assert (seen.skills, seen.answer, seen.error) == (["tides"], ANSWER, "")
    assert (seen.tokens_in, seen.tokens_out) == (7, 2)
    assert seen.cost == (0.5 if name in ("claude", "opencode") else None)


@pytest.mark.parametrize("name", BUILT_IN)
def test_an_unfinished_turn_has_no_answer(name):
    assert read(name, [*CALLS[name]("tides", True), *ENDINGS[name][:-1]]).answer is None


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_refusal_is_read_with_its_status(name):
    seen = read(name, [REFUSALS[name]], status=429 % 256)
    assert (seen.answer, seen.error[:2], seen.status) == (None, "No", 429)


@pytest.mark.parametrize(
    ("name", "failure"),
    [
        ("copilot", {"type": "model.call_failure", "data": {"errorMessage": "Slow down"}}),
        ("codex", {"type": "error", "message": "Reconnecting... waiting for network"}),
    ],
)
def test_an_agent_is_stuck_after_three_failures_in_a_row(name, failure):
    assert read(name, [failure] * 3).stuck
    assert not read(name, [failure, failure, *ENDINGS[name][:-1], failure]).stuck


def test_opencode_is_stuck_when_its_log_has_three_failures_since_its_last_event():
    line = 'timestamp=1970-01-01T00:00:0{}.000Z level=ERROR message="stream error" error.error="Slow down"\n'
    log = "".join(map(line.format, (1, 3, 5)))
    seen = read("opencode", [], stderr=log)
    assert (seen.stuck, seen.error) == (True, "Slow down")
    assert not read("opencode", [{"type": "step_start", "timestamp": 2000}], stderr=log).stuck


@st.composite
def damaged(draw, value):
    """The value, with some of its parts of another type."""
    if draw(st.integers(0, 5)) == 0:
        return draw(st.sampled_from([None, [], {}, [[]], "", -1, 10**30, float("nan"), True]))
    if isinstance(value, dict):
        return {key: draw(damaged(item)) for key, item in value.items()}
    return [draw(damaged(item)) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("name", BUILT_IN)
@given(data=st.data())
def test_events_of_another_shape_break_no_reader(name, data):
    events = [
        data.draw(damaged(event)) for event in [*CALLS[name]("tides", True), *ENDINGS[name], REFUSALS[name]]
    ]
    assert set(read(name, events).skills) <= {"tides", ""}
