"""One trial: lay out the skills and fixtures, ask the agent, and grade what it did."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from workbench.model.evals import Case
from workbench.running.agents import judge, project
from workbench.running.agents.agent import CodingAgent
from workbench.running.agents.canary import prove_activation
from workbench.running.agents.driver import Driver
from workbench.running.agents.fixtures import fixtures_of, input_files
from workbench.running.agents.grading import failure
from workbench.running.agents.rubric import rubric_of
from workbench.running.agents.transcript import Transcript
from workbench.running.agents.work import NotConfirmed, Work
from workbench.running.backend import Observation, Trial
from workbench.running.sandbox import Sandbox

_REASON_LENGTH = 1000


class AgentBackend:
    batched = False

    def __init__(self, agent: CodingAgent, model: str | None = None, judge_model: str | None = None) -> None:
        self._agent = agent
        self.model = model
        self._judge_model = judge_model or model
        judged_by = f", judged by {judge_model}" if self._judge_model != model else ""
        self.name = f"agent {agent.name}{judged_by}"
        self._canary_cost = 0.0  # until a trial has carried it into the run's total
        self._lock = threading.Lock()

    def obstacle(self, case: Case) -> str:
        try:
            fixtures_of(case)
            rubric_of(case)
        except NotConfirmed as error:
            return str(error)
        return ""

    def prepare(self, sandbox: Sandbox) -> None:
        driver = Driver(self._agent, self.model, sandbox)
        driver.require_programs()
        self._canary_cost = prove_activation(driver)

    def run(self, trial: Trial, sandbox: Sandbox) -> Sequence[Observation]:
        driver = Driver(self._agent, self.model, sandbox)
        return [self._observe(_Attempt(case, trial, driver, self._judge_model)) for case in trial.cases]

    def _observe(self, attempt: "_Attempt") -> Observation:
        status: Literal["pass", "fail", "error"]
        try:
            reason = attempt.failure()
            status = "fail" if reason else "pass"
        except NotConfirmed as error:
            status, reason = "error", str(error)
        with self._lock:
            cost, self._canary_cost = self._canary_cost, 0.0
        cost += sum(turn.cost or 0 for turn in attempt.turns)
        redact = attempt.driver.credentials.redact
        return Observation(
            attempt.case.id,
            status,
            redact(reason)[:_REASON_LENGTH],
            redact("\n\n".join(attempt.log)),
            cost or None,
            attempt.turns[0].model if attempt.turns else None,
        )


@dataclass
class _Attempt:
    case: Case
    trial: Trial
    driver: Driver
    judge_model: str | None
    turns: list[Transcript] = field(default_factory=list)  # the agent's, then the judge's
    log: list[str] = field(default_factory=list)  # for a person to read

    def failure(self) -> str:
        rubric = rubric_of(self.case)
        work = self._work(may_act=not rubric.is_trigger)
        activated = not {self.trial.skill, project.installed_name(self.trial.skill)}.isdisjoint(work.skills)
        return failure(self.case, rubric, work, activated, lambda written: self._judged(work, written))

    def _work(self, may_act: bool) -> Work:
        given = input_files(self.case, self.trial)
        skills_folder = self.driver.agent.skills_folder
        self._note("Prompt", self.case.input)
        with self.driver.sandbox.room() as room:
            project.write_inputs(given, room.work)
            project.install_skills(self.trial, room.work / skills_folder)
            seen = self.driver.ask(room, self.case.input, may_act)
            left = project.files_left(room, skills_folder)
        self.turns.append(seen)
        written = [path for path, content in left.items() if path not in given or content != given[path]]
        self._note("Skills loaded", ", ".join(seen.skills) or "none")
        self._note("Commands", "\n".join(seen.commands))
        self._note("Files written", "\n".join(written))
        self._note("Answer", seen.answer or "")
        self._note("Tokens", f"{seen.tokens_in} in, {seen.tokens_out} out" if seen.tokens_in else "")
        if seen.answer is None:
            raise NotConfirmed(f"{self.driver.agent.name} failed: {seen.error}")
        files = {path: None if data is None else data.decode(errors="replace") for path, data in left.items()}
        return Work(seen.answer, seen.skills, seen.commands, files, written)

    def _judged(self, work: Work, expectations: list[str]) -> list[judge.Ruling]:
        fence = judge.new_fence()
        brief = self.driver.credentials.redact(judge.brief(self.case.input, work, expectations, fence))
        with self.driver.sandbox.room() as room:
            seen = replace(self.driver, model=self.judge_model).ask(room, brief)
        self.turns.append(seen)
        if seen.answer is None:
            raise NotConfirmed(f"the judge failed: {seen.error}")
        try:
            rulings = judge.rulings(seen.answer, len(expectations), fence)
        except NotConfirmed:
            self._note("Judge", seen.answer)
            raise
        marks = {True: "met", False: "not met", None: "cannot tell"}
        lines = (
            f"{marks[r.met]}: {text}\n  {r.reason}" for text, r in zip(expectations, rulings, strict=True)
        )
        self._note("Judge", "\n".join(lines))
        return rulings

    def _note(self, title: str, text: str) -> None:
        if text:
            self.log.append(f"## {title}\n{text}")
