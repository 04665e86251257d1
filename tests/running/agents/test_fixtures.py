import json

import pytest
from msgspec.structs import replace

from tests.running.agents.stand_in import case_with, trial_of
from workbench.model.evals import Material
from workbench.running.agents.fixtures import fixtures_of, input_files
from workbench.running.agents.project import write_inputs
from workbench.running.agents.work import NotConfirmed

FILES = {"skills/tides/evals/files/port.csv": "Brest", "skills/tides/evals/answers/high.txt": "06:40"}


def given(case, files=FILES):
    return {path: content.decode() for path, content in input_files(case, trial_of(case, files)).items()}


@pytest.mark.parametrize(
    ("fields", "places"),
    [
        ({"files": ["evals/files/port.csv"]}, ["evals/files/port.csv"]),
        ({"files": ["files"]}, ["files/port.csv"]),
        ({"files": ["files/port.csv"], "prompt": "Read port.csv."}, ["files/port.csv", "port.csv"]),
        ({"prompt": "Read evals/files/port.csv"}, ["evals/files/port.csv"]),
        ({"setup": {"files": [{"path": "in/a.csv", "content": "Brest"}]}}, ["in/a.csv"]),
        ({"setup": {"files": [{"path": "a.csv", "source": "files/port.csv"}]}}, ["a.csv"]),
        ({"environment": {"files": [{"src": "files", "dest": "."}]}}, ["port.csv"]),
        ({"sandbox": {"template_sources": [{"type": "template_dir", "path": "files"}]}}, ["port.csv"]),
        ({"files": {".github/workflows/ci.yml": "Brest"}}, [".github/workflows/ci.yml"]),
        ({"reference": "answers/high.txt"}, []),
    ],
)
def test_a_case_is_given_the_files_that_it_names_as_input(fields, places):
    assert given(case_with(**fields)) == dict.fromkeys(places, "Brest")


def test_a_file_that_a_check_names_is_not_given_because_the_prompt_asks_for_it():
    case = case_with({"type": "file_exists", "path": "answers/high.txt"}, prompt="Write answers/high.txt")
    assert given(case) == {}


def test_a_folder_of_fixtures_is_given_without_the_suites_graders_and_results_in_it():
    beside = {
        "port.csv": "Brest",
        "grade.py": "assert True",
        "triggers.json": json.dumps([{"query": "When?", "should_trigger": True}]),
        "results/1.jsonl": json.dumps({"case": "1", "status": "fail", "reason": "It is 06:40"}),
        "results/2.jsonl": "{torn",
    }
    case = case_with(setup={"copy_test_files": True})
    case = replace(case, materials=(Material("skills/tides/evals/grade.py", "grader", ""),))
    assert given(case, {f"skills/tides/evals/{name}": text for name, text in beside.items()}) == {
        "port.csv": "Brest"
    }


@pytest.mark.parametrize(
    "path",
    [
        ".claude/settings.json",
        "app/.MCP.json",
        ".github/hooks/a.json",
        ".env",
        "opencode.json",
        "a/../CLAUDE.md",
    ],
)
def test_no_fixture_may_configure_the_agent(path):
    with pytest.raises(NotConfirmed, match="would configure the agent"):
        fixtures_of(case_with(files={path: "x"}))
    copied = case_with(environment={"files": [{"src": "files", "dest": "."}]})
    with pytest.raises(NotConfirmed, match="would configure the agent"):
        given(copied, {f"skills/tides/evals/files/{path.removeprefix('a/../')}": "x"})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"files": {"../home/.profile": "x"}}, "outside the working folder"),
        ({"files": {"/etc/motd": "x"}}, "outside the working folder"),
        ({"files": ["gone.csv"]}, "gone.csv is not in the repository"),
        ({"files": [{"size": 3}]}, "has no path"),
        ({"setup": {"commands": ["make"]}}, "setup.commands"),
        ({"sandbox": {"template_sources": [{"type": "repo"}]}}, "its template"),
        ({"turns": ["When?", "And tomorrow?"]}, "conversation"),
        ({"body": "run(prompt)"}, "written as code"),
        ({"prompt": " "}, "no prompt"),
    ],
)
def test_a_case_that_cannot_be_set_up_is_not_confirmed(fields, cause):
    with pytest.raises(NotConfirmed, match=cause):
        given(case_with(**fields))


def test_fixtures_that_collide_are_named(tmp_path):
    with pytest.raises(NotConfirmed, match="a/b cannot be written"):
        write_inputs({"a": b"", "a/b": b""}, tmp_path)
