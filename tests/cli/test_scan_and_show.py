import json

import pytest

from tests.support.repos import Repo
from tests.support.stories import FADED, SKILL, bar_the_failure, skill, start_failing

HOSTILE = "Crumpled \x1b[2J\u202e[/bold] <img src=x> slips | @everyone"


@pytest.fixture
def barred(repo):
    start_failing(repo)
    bar_the_failure(repo)
    return repo


def test_json_has_every_version_with_the_documented_fields(barred):
    report = barred.json("scan")
    first, second = report["versions"]
    assert (report["schema"], report["problems"], first["alerts"]) == (1, [], [])
    assert (second["skill"], second["path"], second["commit"]) == (
        "receipt-reader",
        SKILL,
        barred.git("rev-parse", "HEAD"),
    )
    wanted = {"text": FADED, "kind": "not_for", "line": 13, "handoff": None, "matched_cases": ["faded"]}
    assert wanted.items() <= second["exclusions_added"][0].items()
    assert second["signals"] == {"scr": 1, "ncr": 0, "fec": 1, "pns": 0}
    assert {"activity", "prior", "current", "class"} <= second["progress"].keys()
    assert {"level": "DEGENERATING_PROGRAMME", "evidence": "results", "state": "open"}.items() <= second[
        "alerts"
    ][0].items()


def test_show_opens_an_id_from_the_queue(barred):
    heading, id, *_ = barred.workbench("scan").stdout.split()
    assert heading == "Blocking:"
    shown = barred.workbench("show", id).stdout
    for part in (
        f"13 +E - {FADED}",
        "on the words: faded, thermal, paper",
        "Next: Make `faded` pass.",
        "first.jsonl:3",
    ):
        assert part in shown
    assert barred.json("show", id)["alert"]["id"].startswith(id)


def test_show_opens_a_version_without_alerts(barred):
    first = barred.git("rev-parse", "--short", "HEAD~1")
    assert (
        "- Activity: Created the skill"
        in barred.workbench("show", f"receipt-reader@{first}", "--format", "markdown").stdout
    )


def test_undone_alerts_leave_the_default_queue(barred):
    barred.commit({SKILL: skill()})
    assert "DEGENERATING" not in barred.workbench("scan").stdout
    assert "undone" in barred.workbench("scan", "--all").stdout


def test_another_repository_before_or_after_the_command(barred, tmp_path):
    elsewhere = Repo(tmp_path)
    assert (
        elsewhere.json("-C", barred.path, "scan")
        == elsewhere.json("scan", "-C", barred.path)
        == barred.json("scan")
    )


@pytest.mark.parametrize("command", [("scan",), ("show", "receipt-reader")])
@pytest.mark.parametrize("output", ["text", "markdown"])
def test_repository_text_stays_text(repo, command, output):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(HOSTILE)}, f"Flaky {HOSTILE}")
    done = repo.workbench(*command, "--format", output)
    assert (done.returncode, "\x1b" in done.stdout, "\u202e" in done.stdout) == (0, False, False)
    if output == "markdown":
        prose = "\n".join(line for line in done.stdout.splitlines() if not line.startswith("    "))
        assert " <img" not in prose
        assert "@everyone" not in prose


def test_sarif_points_at_the_exclusion(barred):
    (result, *_) = json.loads(barred.workbench("scan", "--format", "sarif").stdout)["runs"][0]["results"]
    assert result["ruleId"] == "DEGENERATING_PROGRAMME"
    assert result["locations"][0]["physicalLocation"]["region"]["startLine"] == 13


def test_a_locale_that_is_not_utf8(repo, monkeypatch):
    repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill("Reçus → 領収書")})
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert repo.workbench("show", "receipt-reader").returncode == 0
    assert "領収書" in repo.json("show", "receipt-reader")["diff"]


def test_completion_offers_the_commands(repo, monkeypatch):
    assert "_WORKBENCH_COMPLETE" in repo.workbench("completion", "bash").stdout
    for name, value in {
        "_WORKBENCH_COMPLETE": "bash_complete",
        "COMP_WORDS": "workbench sc",
        "COMP_CWORD": "1",
    }.items():
        monkeypatch.setenv(name, value)
    assert repo.workbench().stdout.split() == ["plain,scan"]
