import pytest

from tests.support.eval_samples import SAMPLES, fields, read


def test_evals_json():
    assert fields(
        read("recipes/evals/evals.json").cases, "id", "should_trigger", "skipped", "checks", "skill"
    ) == [
        ("1", True, False, 2, "recipes"),
        ("wine", False, False, 1, "recipes"),
        ("3", True, True, 0, "recipes"),
    ]


def test_cases_know_their_lines():
    text = '{"evals": [\n{"id": 1, "prompt": "a"},\n\n{"id": 2, "prompt": "b"}]}'
    assert fields(read("evals.json", text).cases, "line") == [(2,), (4,)]


@pytest.mark.parametrize(
    "suite",
    [
        [{"id": 1.0, "prompt": "Scale the soup"}],
        {"skill": "recipes", "test_cases": [{"id": "1", "input": "Scale the soup"}]},
        {
            "evals": [
                {"eval_id": 1, "prompt": "Scale the soup", "assertions": [{"text": "t", "passed": False}]}
            ]
        },
        '```json\n{"evals": [{"id": 1, "prompt": "Scale the soup",},], // only one\n}\n```\n',
    ],
)
def test_evals_json_as_it_drifts(suite):
    assert fields(read("evals/evals.json", suite).cases, "id", "input") == [("1", "Scale the soup")]


@pytest.mark.parametrize(
    ("path", "suite"),
    [("evals/evals.json", {"evals": []}), ("eval_queries.json", []), ("tests/a/eval.yaml", "scenarios: []")],
)
def test_an_emptied_suite_is_still_a_suite(path, suite):
    assert read(path, suite).cases == ()


def test_a_trigger_set_is_keyed_by_its_queries_as_its_results_are():
    cases = read("recipes/queries.json").cases
    assert fields(cases, "id", "should_trigger") == [("Scale the soup", True), ("Pick a wine", False)]
    assert [case.id for case in cases] == [result.case for result in read("out/trigger.json").results]


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("triggers.json", {"should_trigger": ["soup"], "should_not_trigger": ["wine"]}),
        ("prompts.csv", "id,should_trigger,prompt\n1,TRUE,soup\n2,no,wine\n"),
    ],
)
def test_other_trigger_sets(path, content):
    assert fields(read(path, content).cases, "input", "should_trigger") == [("soup", True), ("wine", False)]


def test_skill_validator():
    cases = read("tests/kitchen/recipes/eval.yaml").cases
    assert fields(cases, "id", "should_trigger", "checks", "skill") == [
        ("Soup", True, 3, None),
        ("Wine", False, 0, None),
    ]


def test_a_disabled_file_skips_its_cases():
    path = "tests/kitchen/recipes/eval.yaml"
    assert fields(read(f"{path}.disabled", SAMPLES[path]).cases, "skipped") == [(True,), (True,)]


def test_vally_bars_only_the_skill_that_is_named():
    cases = read("evals/recipes/eval.vally.yaml").cases
    assert fields(cases, "id", "input", "should_trigger", "skill", "threshold", "trials") == [
        ("Soup", "Scale the soup\nNow for six", True, "recipes", 0.8, 5),
        ("Wine", "Pick a wine", False, "recipes", 0.8, 5),
    ]


def test_an_older_vally_suite_leaves_its_cases_to_its_task_files():
    assert (
        read("evals/recipes/eval.yaml", {"skill": "recipes", "metrics": [], "tasks": ["tasks/*.yaml"]}).cases
        == ()
    )
    assert fields(read("evals/recipes/tasks/soup.yaml").cases, "id", "checks") == [("soup", 2)]


def test_a_uipath_task_has_a_case_for_each_inline_row():
    assert fields(read("tests/tasks/recipes/soup.yaml").cases, "id", "input", "checks", "threshold") == [
        ("soup/a", "Scale broth", 2, 0.7),
        ("soup/b", "Scale stew", 2, 0.7),
    ]


def test_uipath_templates_are_not_a_shared_input():
    task = {"initial_prompt": "${row.prompt}", "dataset": {"paths": ["rows.jsonl"]}}
    one, other = (read("t.yaml", task | {"task_id": name}).cases[0].input for name in ("one", "other"))
    assert one != other


def test_a_simulated_uipath_task_that_must_not_trigger():
    task = {
        "task_id": "wine",
        "skip": True,
        "simulation": {"goal": "Pick a wine", "n_trials": 2},
        "success_criteria": [{"type": "skill_triggered", "expected": "no"}],
    }
    found = fields(read("t.yaml", task).cases, "input", "should_trigger", "skipped", "trials")
    assert found == [("Pick a wine", False, True, 2)]


def test_uipath_activation_rows():
    cases = read("tests/tasks/activation/recipes.jsonl").cases
    assert fields(cases, "id", "should_trigger", "skill", "line") == [
        ("r1", True, "recipes", 1),
        ("r2", False, None, 2),
    ]


def test_ethskills():
    assert fields(read("tasks/soup.yaml").cases, "id", "skill", "checks") == [("soup", "recipes", 2)]


def test_promptfoo_ids_match_their_results():
    soup, wine = read("promptfooconfig.yaml").cases
    assert (soup.input, soup.checks, soup.threshold, soup.trials) == ("Scale the soup", 2, 0.5, 3)
    assert (wine.id, wine.should_trigger) == ("wine", False)
    assert {result.case for result in read("out/promptfoo.json").results} == {soup.id}


def test_promptfoo_tests_in_a_file_of_their_own():
    assert read("tests.yaml", SAMPLES["promptfooconfig.yaml"]["tests"]).cases[1].id == "wine"
