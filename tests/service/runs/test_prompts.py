import pytest
from msgspec.structs import replace

from tests.support.trials import propose, skill
from workbench.model.errors import WorkbenchError
from workbench.running.agents import registry
from workbench.running.backend import Observation, RunnerFailed
from workbench.service.library import Library
from workbench.service.runs.executing import execute
from workbench.service.runs.planning import plan_run
from workbench.service.runs.prompts import try_prompt
from workbench.service.runs.request import RunRequest

REQUEST = RunRequest(base="main", agent="literal", no_sandbox=True)


class LiteralAgent:
    """Takes a prompt whose last word the skill uses."""

    name, model, batched = "agent literal", None, False

    def __init__(self):
        self.trials = []

    def obstacle(self, case):
        return "it needs a boat" if case.id == "ferries" else ""

    def prepare(self, sandbox):
        pass

    def run(self, trial, sandbox):
        self.trials.append(trial)
        [case] = trial.cases
        if case.input == "limit":
            raise RunnerFailed("429: slow down")
        takes = case.input.split()[-1].encode() in trial.export[f"{trial.folder}/SKILL.md"]
        return [Observation(case.id, "pass" if takes else "fail")]


@pytest.fixture
def agent(monkeypatch):
    agent = LiteralAgent()
    monkeypatch.setattr(registry, "agent_backend", lambda *_: agent)
    return agent


@pytest.fixture
def library(repo):
    propose(repo, skill(description="Plans hikes."))
    return Library.open(repo.path)


def test_a_typed_prompt_meets_the_old_and_the_new_skill(library, agent):
    answers = try_prompt(library, REQUEST, "Suggest some journeys")
    assert [(each.arm, each.taken) for each in answers] == [("before", True), ("after", False)]
    assert not (library.root / ".review").exists()


def test_what_a_prompt_is_refused_for(library, agent):
    for request, prompt, words in [
        (REQUEST, " ", "empty"),
        (REQUEST, "limit", "429: slow down"),
        (RunRequest(agent="literal"), "Go", "Name a skill"),
        (RunRequest(command="true"), "Go", "only an agent"),
    ]:
        with pytest.raises(WorkbenchError, match=words):
            try_prompt(library, request, prompt)
    assert len(agent.trials) == 1


def test_an_agent_gets_interleaved_arms_and_no_case_that_it_cannot_judge(library, agent):
    measured = {found.case: found for _, found in execute(plan_run(library, REQUEST)).measured}
    assert (measured["ferries"].verdict, measured["ferries"].note) == (
        "inconclusive",
        "Not run: it needs a boat",
    )
    assert [b"hikes" in trial.export["skills/maps/SKILL.md"] for trial in agent.trials] == [
        False,
        True,
        True,
        False,
    ]
    assert agent.trials[0].suite_paths == {"skills/maps/evals/evals.json"}


def test_a_run_with_no_case_that_can_be_judged_has_not_measured(library, agent):
    with pytest.raises(WorkbenchError, match="can judge none"):
        execute(plan_run(library, replace(REQUEST, cases=("ferries",))))
