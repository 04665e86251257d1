"""Whole trials in the real sandbox, with a stand-in for the agent."""

import json
from dataclasses import replace

import pytest

from tests.running.agents.stand_in import STAND_IN, case_with, install, says, trial_of
from workbench.model.evals import NOT_ACTIVATED, WRONGLY_TRIGGERED
from workbench.running.agents.backend import AgentBackend
from workbench.running.backend import RunnerFailed
from workbench.running.sandbox import OUTPUT_BYTES

ANSWERS = says(skills=["tides"], answer="At 06:40", cost=0.25)


def answers_with(command):
    """It loads the skill, and answers with what the command prints, on one line."""
    template = json.dumps({"skills": ["tides"], "answer": "%s"})
    return f"""printf '{template}' "$({command} | tr -d '"' | tr '\\n' ' ')" """


def with_judge(met, condition="true"):
    """It grades when it is sent a brief, provided that the condition holds."""
    reply = json.dumps(
        {"answer": json.dumps({"FENCE": [{"number": 1, "met": met, "reason": "Why"}]}), "cost": 0.5}
    )
    return f"""fence=$(say "$prompt" | grep -o 'grades-[0-9a-f]*' | head -1)
if [ -z "$fence" ]; then {ANSWERS}; elif {condition}; then say '{reply}' | sed "s/FENCE/$fence/"; fi"""


@pytest.fixture
def observe(programs, sandbox):
    def run(script, case=None, backend=None, within=sandbox, **layout):
        install(programs, script)
        (seen,) = (backend or AgentBackend(STAND_IN)).run(trial_of(case or case_with(), **layout), within)
        return seen

    return run


@pytest.mark.parametrize(
    ("loaded", "wanted", "outcome"),
    [
        (["tides"], True, ("pass", "")),
        (["knots"], True, ("fail", NOT_ACTIVATED)),
        (["knots"], False, ("pass", "")),
        (["knots", "tides"], False, ("fail", WRONGLY_TRIGGERED)),
    ],
)
def test_a_trigger_case_goes_by_activation(observe, loaded, wanted, outcome):
    seen = observe(says(skills=loaded, answer=""), case_with(should_trigger=wanted))
    assert (seen.status, seen.reason) == outcome


def test_a_prompt_that_names_an_installed_skill_loads_it(observe):
    assert observe(says(answer="x"), case_with(prompt="/tides today")).status == "pass"
    assert "Skills loaded\nnone" in observe(says(answer="x"), case_with(prompt="/absent")).transcript


def test_only_a_case_with_checks_lets_the_agent_act(observe):
    assert "read" in observe(answers_with("echo $1")).transcript
    assert observe(answers_with("echo $1"), case_with({"equals": "act"})).status == "pass"


def test_the_agent_sees_every_skill_and_its_fixtures_and_nothing_else(observe):
    files = {
        "skills/tides/scripts/table.py": "",
        "skills/tides/AGENTS.md": "",
        "skills/tides/evals/files/port.csv": "",
        "skills/tides/evals/unread-answers.txt": "",
        "skills/tides/cases.yaml": "",
        "skills/tides/.mcp.json": "",
        "skills/tides/.claude-plugin/plugin.json": "",
        "skills/tides/inner/SKILL.md": "",
        "skills/knots/SKILL.md": "",
        "skills/knots/evals/evals.json": "",
        ".claude/settings.json": "",
        "AGENTS.md": "",
    }
    seen = observe(
        answers_with("find .. -type f | LC_ALL=C sort"),
        case_with(files=["evals/files/port.csv"]),
        files=files,
        skills={"../../knots": "skills/knots", "inner": "skills/tides/inner"},
        suite_paths=["skills/tides/cases.yaml"],
    )
    assert seen.transcript.partition("## Answer\n")[2].replace("../work/", "").split() == [
        ".agents/skills/------knots/SKILL.md",
        ".agents/skills/inner/SKILL.md",
        ".agents/skills/tides/AGENTS.md",
        ".agents/skills/tides/SKILL.md",
        ".agents/skills/tides/scripts/table.py",
        "evals/files/port.csv",
    ]


def test_of_two_skills_with_one_name_the_one_under_test_is_installed(observe):
    seen = observe(
        answers_with("cat .agents/skills/*/SKILL.md"),
        files={"other/tides/SKILL.md": "Another"},
        skills={"tides": "other/tides"},
    )
    assert seen.transcript.endswith("Answer\nTides")


def test_files_that_the_agent_leaves_are_checked_but_links_are_not_followed(observe, user):
    (user / "diary").write_text("06:40")
    case = case_with({"type": "file_contains", "path": "**/*.txt", "value": "06:40"})
    assert observe(f"echo 06:40 > high.txt; {ANSWERS}", case).status == "pass"
    assert observe(f"ln -s {user}/diary high.txt; {ANSWERS}", case).status == "fail"


@pytest.mark.parametrize(
    ("met", "status"), [(True, "pass"), (False, "fail"), (None, "error"), ("yes", "error")]
)
def test_a_written_expectation_goes_to_the_judge(observe, met, status):
    seen = observe(with_judge(met), case_with("Gives the time"))
    assert (seen.status, seen.cost) == (status, 0.75)
    assert "Gives the time\n  Why" in seen.transcript


def test_the_judge_has_its_own_model_and_no_skill_or_tool(observe):
    blind = '[ "$1 $2" = "read wise" ] && [ -z "$(ls -A)" ] && ! say "$prompt" | grep -q tides'
    backend = AgentBackend(STAND_IN, "quick", "wise")
    assert observe(with_judge(True, blind), case_with("Gives the time"), backend).status == "pass"
    assert backend.name == "agent standin, judged by wise"


def test_a_judge_that_fails_gives_no_outcome(observe):
    seen = observe(with_judge(True, "false"), case_with("Gives the time"))
    assert seen.status == "error"
    assert seen.reason.startswith("the judge failed")


def test_the_judge_is_not_paid_for_a_case_that_has_already_failed(observe):
    seen = observe(with_judge(True), case_with({"contains": "07:15"}, "Gives the time"))
    assert (seen.status, seen.reason, seen.cost) == ("fail", "not met: contains 07:15", 0.25)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo Broken >&2; exit 3", "it exited 3 without an answer: Broken"),
        ("", "it exited 0 without an answer"),
        (says(answer="x") + "; exit 1", "it exited 1 without an answer"),
        (says(error="Prompt is too long", status=400), "Prompt is too long"),
    ],
)
def test_a_crash_does_not_pass_a_case_that_should_not_trigger(observe, script, reason):
    seen = observe(script, case_with(should_trigger=False))
    assert (seen.status, seen.reason) == ("error", f"standin failed: {reason}")


@pytest.mark.parametrize(("size", "status"), [(OUTPUT_BYTES - 1000, "fail"), (OUTPUT_BYTES, "error")])
def test_a_transcript_that_lacks_its_middle_is_not_graded(observe, size, status):
    noise = f"head -c {size // 2} /dev/zero; echo"
    script = f"{noise}; {says(skills=['tides'])}; {noise}; {says(answer='x')}"
    seen = observe(script, case_with(should_trigger=False))
    assert seen.status == status
    assert ("it printed more than 16 MiB" in seen.reason) == (status == "error")


def test_a_time_out_is_an_error(observe, sandbox):
    seen = observe(f"{ANSWERS}; sleep 600", within=replace(sandbox, seconds=0.2))
    assert (seen.status, seen.reason) == ("error", "standin failed: it ran out of time")


@pytest.mark.parametrize(
    ("script", "remedy"),
    [
        (says(error="No", status=401), "sign in or renew its login, or set STANDIN_KEY"),
        (says(error="No", status=429), "when the limit has lifted"),
        (says(error="No: weekly limit reached"), "when the limit has lifted"),
        ("echo 'Not logged in' >&2; exit 1", "sign in"),
        (says(error="No", stuck=True) + "; sleep 600", "kept failing"),
    ],
)
def test_a_refusal_that_every_trial_would_meet_ends_the_run(observe, script, remedy):
    with pytest.raises(RunnerFailed, match=f"standin says: .*No.*{remedy}"):
        observe(script)


def test_only_the_vendors_variables_enter_and_the_key_does_not_leave(observe, monkeypatch):
    for name in ("STANDIN_KEY", "STANDIN_URL", "OTHER_KEY"):
        monkeypatch.setenv(name, f"made-up-{name}")
    seen = observe(answers_with("env | grep made-up | sort"))
    assert seen.transcript.endswith("Answer\nSTANDIN_KEY=[redacted] STANDIN_URL=made-up-STANDIN_URL ")


def test_of_the_users_home_only_the_login_enters(observe, user):
    (user / ".standin/skills/mine").mkdir(parents=True)
    (user / ".standin/skills/mine/SKILL.md").write_text("Personal")
    (user / ".standin/login.json").write_text('{"token": "made-up-login-token"}')
    seen = observe(answers_with(f"{{ cd; find . {user} -type f; cat .standin/login.json; }}"))
    assert seen.transcript.endswith("Answer\n./.standin/login.json {token: [redacted]}")


def test_a_missing_program_is_named(programs, sandbox):
    with pytest.raises(RunnerFailed, match=r"standin is not on PATH.*get standin"):
        AgentBackend(STAND_IN).prepare(sandbox)
    install(programs, "")
    with pytest.raises(RunnerFailed, match="cannot load a skill without rg"):
        AgentBackend(replace(STAND_IN, needs=("rg",))).prepare(sandbox)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (says(answer="I do not know"), "did not load a test skill"),
        (answers_with("cat .agents/skills/canary/SKILL.md"), "its transcript does not show that"),
        (says(error="No such model", status=404), "simple prompt: No such model"),
    ],
)
def test_no_case_is_run_unless_the_canary_is_seen_to_load(programs, sandbox, script, cause):
    install(programs, script)
    with pytest.raises(RunnerFailed, match=cause):
        AgentBackend(STAND_IN).prepare(sandbox)


def test_the_canary_is_paid_for_once(programs, sandbox, observe):
    backend = AgentBackend(STAND_IN)
    install(programs, says(skills=["canary"], answer="", cost=1.0))
    backend.prepare(sandbox)
    assert [observe(ANSWERS, backend=backend).cost for _ in range(2)] == [1.25, 0.25]
