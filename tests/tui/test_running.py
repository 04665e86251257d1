"""Running cases from the UI, with the real worker and a real command."""

import asyncio

import pytest

from tests.support import trials
from tests.tui.driving import opened, settle, until, words
from tests.tui.forms.reviewing import fill, press
from tests.tui.invented import invented_app
from workbench.service.messages import PlanDone, PromptTry, RunDone
from workbench.tui.app import Workbench
from workbench.tui.client import LibraryClient

EASED = trials.suite(trials.NEEDS | {"ferries": "junctions"})
BARRED = trials.skill("\n## When NOT to use\n\n- Not for roads\n")


async def agree(pilot, plan):
    await until(pilot, lambda: plan in words(pilot.app))
    await press(pilot, "y")


@pytest.fixture
def graded(configure):
    configure("run.yaml", f"command: {trials.GRADE!r}")


@trials.needs_bubblewrap
async def test_a_change_is_measured_in_its_arms_and_each_cell_opens_its_trials(repo):
    trials.propose(repo, EASED)
    async with opened(app := Workbench(LibraryClient(repo.path))) as pilot:
        await press(pilot, "2", "enter", "j", "w")
        await until(pilot, lambda: "No program is named" in words(app))
        await press(pilot, "r", "enter")
        await fill(pilot, trials.GRADE)
        await until(pilot, lambda: "Skill maps: 2 cases" in words(app))
        assert not (repo.path / ".review").exists()
        await press(pilot, "y")
        await settle(pilot)
        assert "before after control proposed verdict ferries 0/" in words(app) and "eased" in words(app)
        await press(pilot, "enter")
        assert "Reason it lacks ['timetables'] graded" in words(app)
        await press(pilot, "right", "right")
        assert "proposed (new skill, new suite)" in words(app) and "Result pass" in words(app)


@trials.needs_bubblewrap
async def test_a_run_without_an_exclusion_shows_the_case_that_it_bars(repo, graded):
    trials.propose(repo, BARRED)
    async with opened(app := Workbench(LibraryClient(repo.path, "main"))) as pilot:
        await press(pilot, "W")
        await agree(pilot, "Without")
        await settle(pilot)
        assert "1 broken" in words(app)
        await press(pilot, "enter", "left")
        assert "before (without the exclusion)" in words(app)


@trials.needs_bubblewrap
async def test_a_cancelled_run_keeps_its_finished_trials(repo, configure):
    slow = f"grep -q timetables $WORKBENCH_SKILL/SKILL.md && sleep 60; {trials.GRADE}"
    configure("run.yaml", f"command: {slow!r}\njobs: 2")
    trials.propose(repo, trials.FIX)
    async with opened(app := Workbench(LibraryClient(repo.path, "main"))) as pilot:
        await press(pilot, "2", "w")
        await agree(pilot, "Trials")
        await until(pilot, lambda: "Running 1/" in words(app))
        await press(pilot, "w")
        assert "A run is under way" in words(app)
        await press(pilot, "C", "C")
        await settle(pilot)
        assert len(list((repo.path / ".review/runs").iterdir())) == 1


async def test_nothing_runs_on_a_key_typed_before_the_plan_is_shown():
    shown = asyncio.Event()
    async with opened(app := invented_app(plan=[shown, PlanDone(("Trials   4",))], run=[RunDone()])) as pilot:
        await press(pilot, "w", "y")
        shown.set()
        await until(pilot, lambda: "y run" in words(app))
        assert not app.session.runs


async def test_going_without_a_sandbox_takes_a_key_of_its_own():
    async with opened(app := invented_app(plan=[PlanDone(no_sandbox="bwrap is not installed")])) as pilot:
        await press(pilot, "w")
        await agree(pilot, "bwrap is not installed")
        assert not app.session.runs and "N do without one" in words(app)


async def test_a_typed_prompt_shows_which_skill_takes_it():
    tries = PromptTry("before", True, "", "Loading \x1b[2Jit"), PromptTry("after", False, "not activated", "")
    async with opened(
        app := invented_app(plan=[PlanDone(("Runner   an agent",))], run=[RunDone(tries=tries)])
    ) as pilot:
        await press(pilot, "T")
        await fill(pilot, "A faded slip")
        await agree(pilot, "an agent")
        await settle(pilot)
        assert '"A faded slip" takes it stays out' in words(app)
        await press(pilot, "enter", "left")
        assert "Loading \\x1b[2Jit" in words(app)
