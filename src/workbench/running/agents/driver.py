"""Gives one prompt to an agent in a room, and tells a failed trial from a run that cannot go on."""

import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from workbench.model.errors import Unreadable
from workbench.model.limits import MIB
from workbench.running.agents.agent import Assignment, CodingAgent
from workbench.running.agents.credentials import Credentials, credentials
from workbench.running.agents.transcript import Transcript
from workbench.running.backend import RunnerFailed
from workbench.running.installation import installation
from workbench.running.sandbox import OUTPUT_BYTES, Finished, Room, Sandbox

_NO_LOGIN = re.compile(r"not logged in|/login|unauthori[sz]ed|authenticat|api.key|sign in", re.IGNORECASE)
_NO_ALLOWANCE = re.compile(r"(rate|usage|session|weekly).limit|quota|credit balance", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LONGEST_ERROR = 500


@dataclass(frozen=True)
class Driver:
    """Make one for each trial: it reads the login once, and the user's own agent may renew that."""

    agent: CodingAgent
    model: str | None
    sandbox: Sandbox

    @cached_property
    def credentials(self) -> Credentials:
        return credentials(self.agent, self.model, self.sandbox.variables)

    def require_programs(self) -> None:
        name = self.agent.name
        if not shutil.which(name):
            raise RunnerFailed(f"{name} is not on PATH", f"Install it: `{self.agent.install}`.")
        for program in self.agent.needs:
            if not shutil.which(program):
                raise RunnerFailed(f"{name} cannot load a skill without {program}", "Put it on PATH.")

    def ask(self, room: Room, prompt: str, may_act: bool = False, seconds: float | None = None) -> Transcript:
        """Returns an answer or an error. Raises `RunnerFailed` if no later trial would do better."""
        agent, given = self.agent, self.credentials
        usage_file = room.out / "usage.json"
        is_confined = self.sandbox.bubblewrap is not None
        call = agent.invoke(Assignment(self.model, may_act, is_confined, given.variables, str(usage_file)))
        for name, text in {**call.home_files, **given.home_files}.items():
            (room.home / name).parent.mkdir(parents=True, exist_ok=True)
            (room.home / name).touch(0o600)
            (room.home / name).write_text(text, encoding="utf-8")
        mentions = re.findall(agent.mention, prompt) if agent.mention else []
        named = [name for name in mentions if os.path.isdir(room.work / agent.skills_folder / name)]
        programs = (agent.name, "bash", *agent.needs)
        done = room.run(
            [agent.name, *call.arguments],
            {**given.variables, **call.variables},
            readable=[path for program in programs for path in installation(program)],
            stdin=prompt,
            seconds=seconds,
            until=lambda so_far: agent.read(so_far, "").stuck,
        )
        usage = b""
        with suppress(Unreadable):
            usage = room.read(usage_file) or b""
        seen = agent.read(done, usage.decode(errors="replace"))
        if seen.error or seen.answer is None or done.status or done.timed_out or done.is_cut:
            error = " ".join(given.redact(_COLOUR.sub("", _cause(seen, done))).split())
            seen.answer, seen.error = None, error[:_LONGEST_ERROR]
            if not done.timed_out and (remedy := self._remedy(seen, given)):
                raise RunnerFailed(f"{agent.name} says: {seen.error}", remedy)
        seen.skills += named
        return seen

    def _remedy(self, seen: Transcript, given: Credentials) -> str:
        """For a refusal that every trial would meet; "" for any other error."""
        if seen.status in (402, 429) or _NO_ALLOWANCE.search(seen.error):
            return "Run again when the limit has lifted, or with fewer --jobs."
        if seen.status in (401, 403) or _NO_LOGIN.search(seen.error):
            if given.source in given.variables:
                return f"Check {given.source}."
            or_key = "".join(f", or set {key}" for key in self.agent.keys(self.model)[:1])
            return f"Start {self.agent.name} once to sign in or renew its login{or_key}."
        return "It kept failing. Run again later, or with fewer --jobs." if seen.stuck else ""


def _cause(seen: Transcript, done: Finished) -> str:
    if done.timed_out:
        return f"it ran out of time{f' after: {seen.error}' if seen.error else ''}"
    if seen.error:
        return seen.error
    if done.is_cut:
        return f"it printed more than {OUTPUT_BYTES // MIB} MiB, and part of a transcript cannot be graded"
    # Standard output is a stream of events, which a skill's text can fill with talk of keys and limits.
    last_words = Finished(done.status, "", done.stderr).last_words
    return f"it exited {done.status} without an answer{f': {last_words}' if last_words else ''}"
