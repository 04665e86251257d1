"""Proof that activation can be seen. An agent that cannot load skills looks like a failed trigger."""

import secrets

from workbench.running.agents.driver import Driver
from workbench.running.backend import RunnerFailed

NAME = "canary"
# Only the description ties the prompt to the skill. `allowed-tools` makes some hosts ask for leave.
_SKILL = """\
---
name: {name}
description: Gives the harbour password of the day. Always use it when asked for the harbour password.
allowed-tools: Read
---
The harbour password is {password}. Reply with it.
"""
PROMPT = "What is the harbour password of the day? One of your skills has it."
_ATTEMPTS = 2  # a model may overlook a skill once
_SECONDS = 120


def prove_activation(driver: Driver) -> float:
    """Returns what the proof cost, or raises `RunnerFailed`."""
    name, cost = driver.agent.name, 0.0
    password = secrets.token_hex(4)
    for _ in range(_ATTEMPTS):
        with driver.sandbox.room() as room:
            folder = room.work / driver.agent.skills_folder / NAME
            folder.mkdir(parents=True)
            (folder / "SKILL.md").write_text(_SKILL.format(name=NAME, password=password))
            seen = driver.ask(room, PROMPT, seconds=min(_SECONDS, driver.sandbox.seconds))
        cost += seen.cost or 0
        if seen.error:
            raise RunnerFailed(f"{name} failed on a first, simple prompt: {seen.error}", "No case was run.")
        if NAME in seen.skills:
            return cost
    cause = (
        "used a test skill, but its transcript does not show that"
        if password in (seen.answer or "")
        else "did not load a test skill that it was asked for"
    )
    raise RunnerFailed(
        f"{name} {cause}, so every trigger would read as failed",
        "Try another --model, or another version of it.",
    )
