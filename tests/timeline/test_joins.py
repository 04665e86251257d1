import json

import pytest
import yaml

from tests.support.scans import history
from tests.support.stories import CASES, FOLDER, SKILL, cases, skill
from workbench.api import Library
from workbench.model.survey import UNKNOWN_SKILL
from workbench.timeline.problems import problems_of

ZINE, ZINE_CASES = "skills/zine/SKILL.md", "skills/zine/evals/evals.json"


def numbered(topic, count):
    return json.dumps({"evals": [{"id": n, "prompt": f"{topic} {n}"} for n in range(1, count + 1)]})


def rows(*ids, **fields):
    return "".join(json.dumps({"case": id, "status": "fail", **fields}) + "\n" for id in ids)


def joined(repo):
    timelines = history(repo).timelines.values()
    return {it.name: [row.case for run in it.runs for row in run.results] for it in timelines if it.runs}


@pytest.fixture
def siblings(repo):
    suites = {CASES: numbered("Add up till", 3), ZINE_CASES: numbered("Fold issue", 2)}
    repo.commit({SKILL: skill(), ZINE: skill(name="zine")} | suites)
    return repo


@pytest.mark.parametrize(
    ("files", "found"),
    [
        ({"out/a.jsonl": rows("1", "2", "3")}, {"receipt-reader": ["1", "2", "3"]}),
        ({"out/a.jsonl": rows("1", "2")}, {}),
        ({"out/a.jsonl": rows("1", input="Fold issue 1") + rows("2")}, {"zine": ["1", "2"]}),
        ({"out/a.jsonl": rows("1", "2"), ZINE: skill(name="zine", tail="2. Fold.")}, {"zine": ["1", "2"]}),
        ({"out/a.jsonl": rows("3", "7", "8", "9")}, {}),
    ],
    ids=["one has them all", "both do", "an input tells", "one was edited", "mostly unknown"],
)
def test_a_run_is_joined_whole_or_not_at_all(siblings, files, found):
    siblings.commit(files)
    assert joined(siblings) == found
    assert len(problems_of(history(siblings))) == (not found)


def test_one_run_of_a_whole_library_is_split_by_case_names(repo):
    suites = {CASES: cases("total"), ZINE_CASES: cases("split")}
    repo.commit({SKILL: skill(), ZINE: skill(name="zine"), "out/a.jsonl": rows("total", "split")} | suites)
    assert joined(repo) == {"receipt-reader": ["total"], "zine": ["split"]}


def test_a_cause_is_said_once_with_the_setting_that_mends_it(siblings):
    siblings.commit({f"out/night-{n}/a.jsonl": rows("1", "2") for n in range(5)})
    (problem,) = problems_of(history(siblings))
    assert "10 results" in problem.message and "4 other" in problem.message
    ((owner,),) = [each.owners for each in Library.open(siblings.path).survey().left_out]
    assert (owner.glob, owner.skill) == ("out/*.jsonl", UNKNOWN_SKILL)
    siblings.write({".review/config.yaml": yaml.dump({"owners": [{"glob": owner.glob, "skill": "zine"}]})})
    assert (problems_of(history(siblings)), len(joined(siblings)["zine"])) == ([], 10)


def test_one_complaint_about_many_files_is_one_problem(repo):
    repo.commit({SKILL: skill()} | {f"{FOLDER}/evals/results/{n}.jsonl": '{"case": "a' for n in range(6)})
    assert len(problems_of(history(repo))) == 1
    repo.commit({f"{FOLDER}/evals/results/{n}.jsonl": '{"case": "b' for n in range(6)})
    assert sum(problem.blocking for problem in problems_of(history(repo, base="HEAD~1"))) == 6


def test_a_folder_of_evals_that_nothing_can_read_is_said_once(repo):
    repo.commit({SKILL: skill(), f"{FOLDER}/evals/README.md": "None yet"})
    assert problems_of(history(repo)) == []
    repo.commit({f"{FOLDER}/evals/{n}.feature": "Given a receipt" for n in range(3)})
    assert [problem.path for problem in problems_of(history(repo))] == [f"{FOLDER}/evals"]
    assert history(repo).timelines[SKILL].unread_evals == [f"{FOLDER}/evals"]


def test_the_survey_lists_what_each_skill_has(repo):
    run = f"{FOLDER}/evals/results/a.jsonl"
    repo.commit(
        {SKILL: skill(), CASES: cases("total", "split"), run: rows("total"), "tests/toy/SKILL.md": skill()}
    )
    survey = Library.open(repo.path).survey()
    (found,) = survey.skills
    assert [(it.path, it.count) for it in (*found.definitions, *found.results)] == [(CASES, 2), (run, 1)]
    assert (found.files, survey.copies) == ((SKILL,), {"tests/toy/SKILL.md": "a fixture"})
