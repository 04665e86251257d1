import json

import pytest

from tests.support import stories
from tests.support.scores import LADDER

FLAT = ((97, 98, 96, 98, 97, 96), (98, 96, 97, 96, 98, 97))


def scored(name, folder=f"{stories.FOLDER}/evals/results/", **cases):
    rows = [
        {
            "case": case,
            "input": stories.PROMPTS.get(case),
            "skill": "receipt-reader",
            "model": f"agent-{rank}",
        }
        | {
            "rating": rank,
            "trial": trial,
            "score": points / 100,
            "status": "pass" if points >= 70 else "fail",
        }
        for case, trials in cases.items()
        for trial, scores in enumerate(trials, 1)
        for rank, points in enumerate(scores)
    ]
    return {f"{folder}{name}.jsonl": "".join(json.dumps(row) + "\n" for row in rows)}


@pytest.fixture
def measured(repo):
    repo.commit({stories.SKILL: stories.skill()} | scored("first", faded=[LADDER] * 2, total=FLAT))
    repo.commit(
        {stories.SKILL: stories.skill(tail="2. Add up.")}
        | scored("second", faded=[LADDER] * 3, total=FLAT[::-1])
    )
    return repo


def test_json_has_every_component_or_what_it_needs(measured):
    best, worst = measured.json("cdi")["cases"]
    assert (best["skill"], best["case"], best["grade"], best["cdi"]) == ("receipt-reader", "faded", "S", 1)
    assert best["components"]["tier_separation"]["raw"] == 1
    assert best["missing"].keys() == {name for name, part in best["components"].items() if part is None}
    assert (worst["grade"], worst["anti_patterns"]) == ("Reject", ["non_discriminative"])
    assert worst["quarantine"].startswith("total does little")


def test_text_ranks_cases_and_names_what_is_missing(measured):
    text = measured.workbench("cdi").stdout
    assert text.index("faded") < text.index("total") < text.index("! quarantined, non_discriminative")
    assert "needs 3 runs with two judges, has 0" in text
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("name", ["receipt-reader", f"{stories.FOLDER}/"])
def test_one_skill_is_shown_in_full(measured, name):
    text = measured.workbench("cdi", "--skill", name).stdout
    for expected in ("Spearman r 1.00 over 6 agents", "agent-5 (reference)", "Trend", "Add a requirement"):
        assert expected in text


def test_an_unknown_skill_gets_a_suggestion(measured):
    done = measured.workbench("cdi", "--skill", "reciept-reader")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Did you mean receipt-reader?" in done.stderr


def test_results_may_lie_outside_the_repository(repo, tmp_path):
    repo.commit({stories.SKILL: stories.skill()})
    assert "No eval results were found" in repo.workbench("cdi").stdout
    (tmp_path / "runs").mkdir()
    for name, content in scored("nightly", "runs/", **{"odd\x1b[2J": [LADDER] * 2}).items():
        (tmp_path / name).write_text(content)
    text = repo.workbench("cdi", "--results", tmp_path / "runs").stdout
    assert "odd\\x1b[2J" in text
    assert "1 of 1 case graded" in text
