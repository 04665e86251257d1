import json
import random

import pytest

from tests.support.stories import CASES, FADED, FOLDER, FOREIGN, PROMPTS, SKILL, cases, results, skill
from workbench.api import Library
from workbench.service.scanning import gathering
from workbench.timeline import reading

RATES, RATES_CASES = "skills/fx-rates/SKILL.md", "tests/fx-rates/evals.json"
RATES_GUIDE = "skills/fx-rates/references/guide.md"


def rates(*exclusions, **parts):
    return skill(*exclusions, name="fx-rates", uses=[FOREIGN], description="Money matters.", **parts)


def for_receipts(*ids, **overrides):
    return json.dumps({"skill_name": "receipt-reader"} | json.loads(cases(*ids, **overrides)))


@pytest.fixture
def compare(repo, monkeypatch, tmp_path):
    """Commits a change, checks that a focus finds the same versions, and gives the paths that it parsed."""
    monkeypatch.setattr(gathering, "WORTH_A_FOCUS", 0)
    parsed, read = [], reading.read_eval_file
    monkeypatch.setattr(
        reading, "read_eval_file", lambda path, *rest: parsed.append(path) or read(path, *rest)
    )
    start = {SKILL: skill(), CASES: cases("total", "faded"), RATES: rates(), RATES_CASES: cases("mileage")}
    repo.commit(start | results("first", total="pass", faded="fail") | {RATES_GUIDE: "Look it up."})

    def run(files):
        commit = repo.commit(files)
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / commit))
        parsed.clear()
        focused, paths = Library.open(repo.path).scan_change("HEAD~1"), set(parsed)
        whole = Library.open(repo.path).scan("HEAD~1")
        assert focused.versions == whole.versions
        assert [it for it in focused.problems if it.blocking] == [it for it in whole.problems if it.blocking]
        assert Library.open(repo.path).scan("HEAD~1").skills == whole.skills
        return paths

    return run


@pytest.mark.parametrize(
    "files",
    [
        {SKILL: skill(FADED)},
        {SKILL: skill(f"{FOREIGN} (use fx-rates)")},
        {CASES: cases("total"), "README.md": "Hello"},
        {"skills/zine/SKILL.md": skill(name="zine"), "tests/zine/evals.json": cases("split")},
        {f"{FOLDER}/evals/grade.py": "MARK = 0"},
    ],
)
def test_a_change_to_one_skill_parses_no_evals_of_another(compare, files):
    assert RATES_CASES not in compare(files)


def test_cases_that_lie_with_another_skill_are_found_by_their_name(repo, compare):
    repo.commit({"tests/fx-rates/more.json": for_receipts("split")})
    assert {"tests/fx-rates/more.json", RATES_CASES} & compare({SKILL: skill(FADED)}) == {
        "tests/fx-rates/more.json"
    }


def test_results_under_a_former_name_are_found(repo, compare):
    repo.commit({SKILL: skill(name="till")})
    repo.commit({"tests/fx-rates/run.jsonl": '{"skill": "till", "case": "total", "status": "fail"}'})
    repo.commit({SKILL: skill()})
    assert "tests/fx-rates/run.jsonl" in compare({SKILL: skill(FADED)})


@pytest.mark.parametrize(
    ("before", "files"),
    [
        ({}, {SKILL: None}),
        ({RATES: rates("Shop receipts (use receipt-reader)")}, {SKILL: skill(name="till")}),
        ({SKILL: None}, {"skills/till/SKILL.md": skill(FADED, name="till")}),
        ({}, {"Makefile": "evals:\n\tmeasure --skip mileage\n"}),
        ({"out/run.jsonl": '{"case": "total", "status": "fail"}'}, {SKILL: skill(FADED)}),
        ({RATES_CASES: cases("mileage", mileage={"files": ["shared/a.txt"]})}, {"shared/a.txt": "1"}),
        ({CASES: cases("total", total={"files": [RATES_CASES]})}, {SKILL: skill(FADED)}),
    ],
    ids=[
        "retired",
        "renamed",
        "revived",
        "runner line",
        "run without a skill",
        "shared fixture",
        "names other cases",
    ],
)
def test_a_change_that_reaches_further_reads_everything(repo, compare, before, files):
    repo.commit(before)
    assert RATES_CASES in compare(files)


@pytest.mark.parametrize("seed", range(2))
def test_a_focus_changes_no_version_whatever_history_does(compare, seed):
    chance = random.Random(seed)
    for step in range(8):
        ids = chance.sample(sorted(PROMPTS), 3)
        outcomes = {id: chance.choice(["pass", "fail"]) for id in ids}
        edits = [
            {SKILL: skill(*chance.sample([FADED, f"{FOREIGN} (use fx-rates)"], chance.randint(0, 2)))},
            {RATES: rates(tail=f"{step}. Round it.")},
            {RATES_GUIDE: f"## Not supported\n\n- {chance.choice([FADED, FOREIGN])}\n"},
            {CASES: cases(*ids)},
            {RATES_CASES: chance.choice([cases, for_receipts])(*ids)},
            results(f"run-{step}", **outcomes),
        ]
        compare(chance.choice(edits) | chance.choice(edits))
