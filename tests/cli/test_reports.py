import json

import pytest
from click.testing import CliRunner

from tests.support.keys import make_key
from tests.support.pulls import FIXED, failing_base, run, suite
from tests.support.repos import Repo
from tests.support.stories import CASES, FOLDER, FOREIGN, SKILL, cases, results, skill
from workbench.cli.main import workbench


def printed(repo, *arguments, status=0):
    done = CliRunner().invoke(workbench, [*map(str, arguments), "-C", str(repo.path)])
    assert done.exit_code == status, done.output
    return done.stdout


def night(name, passing):
    return results(name, **{f"slip-{n}": "pass" if n < passing else "fail" for n in range(12)})


def test_a_changed_case_is_shown_word_by_word_with_its_outcomes(repo):
    failing_base(repo)
    eased = suite(prompt="This one is on crisp <b>paper</b>, what did I pay?", threshold=0.2)
    repo.commit(FIXED | eased | run("second", {"status": "pass", "input": None}))
    text = printed(repo, "show", "receipt-reader")
    assert "Before: fail, 0 of 1 trial. Now: pass, 1 of 1 trial." in text
    assert "on [-faded thermal-] {+crisp" in text
    assert "threshold: [-0.8-]{+0.2+}" in text
    page = printed(repo, "gate", "--base", "HEAD~1", "--format", "markdown", status=1)
    assert "<del>faded thermal</del>" in page and "<b>" not in page


def test_show_has_the_diff_of_each_changed_file(repo):
    failing_base(repo)
    repo.commit({f"{FOLDER}/notes.md": "# Not supported\n\n- Faded thermal paper\n"})
    assert f"{FOLDER}/notes.md:" in (text := printed(repo, "show", "receipt-reader"))
    assert "3 +E - Faded thermal paper" in text


def test_the_queue_lists_advisory_alerts_apart_and_an_event_once(repo):
    names = [f"s{n}" for n in range(4)]
    repo.commit(
        {SKILL: skill()} | {f"skills/{n}/SKILL.md": skill(name=n, uses=[f"Tuning {n} harps"]) for n in names}
    )
    repo.commit({SKILL: skill(FOREIGN)})
    repo.commit({f"skills/{name}/SKILL.md": None for name in names}, "Sync")
    blocking, advisory = printed(repo, "scan").split("Advisory:")
    assert "4 skills in" in blocking and blocking.count("SCOPE_NARROWED") == 1
    assert "never claimed" in advisory
    assert "retired" in printed(repo, "show", blocking.split()[1])


def test_status_leads_with_what_is_getting_worse_and_lists_what_is_broken(repo):
    repo.commit({SKILL: skill(description="Read receipts." + " Well." * 200)} | night("first", 12))
    repo.commit(night("second", 2))
    text = printed(repo, "status")
    assert text.startswith("Getting worse:\n  receipt-reader: The same 12 cases fell from 100% to 17%")
    assert "Already broken:" in text
    assert printed(repo, "status", "--format", "markdown").split("\n\n")[1] == "## Getting worse"


def test_status_since_says_what_was_given_up_why_and_who_signed(repo, tmp_path):
    key = make_key(tmp_path, "ana")
    old = {"skills/harps/SKILL.md": skill(name="harps", uses=["Tuning harps"])}
    repo.commit({SKILL: skill(), CASES: cases("total", "split", "faded")} | old)
    repo.commit({CASES: cases("total", "split")})
    repo.commit({CASES: cases("total")}, "Thin the suite")
    repo.commit(dict.fromkeys(old), "Retire harps")
    printed(repo, "init", "--reviewer", "ana", "--key", key)
    thinned = json.loads(printed(repo, "scan", "--format", "json"))["versions"][-2]["alerts"][0]
    printed(repo, "ack", thinned["gaps"][0]["id"], "--note", "It repeated another", "--key", key)
    printed(repo, "accept", thinned["id"], "--note", "Nothing is lost", "--key", key)
    report = json.loads(printed(repo, "status", "--since", "2026-03-04", "--format", "json"))
    assert [(each["skills"], each["reason"], each["signer"]) for each in report["given_up"]] == [
        (["receipt-reader"], "Nothing is lost", "ana"),
        (["harps"], "Retire harps", None),
    ]
    assert (report["signed"]["ana"]["ack"], report["signed"]["ana"]["accept"]) == (1, 1)
    assert "0 records" in printed(repo, "log", "--since", "2999-01-01")
    assert "0 skills" in printed(repo, "status", "--mine", "--key", key)


def test_one_unreadable_library_does_not_hide_the_others(repo, tmp_path):
    other = Repo.create(tmp_path / "other")
    for each in (repo, other):
        each.commit({SKILL: skill()})
    report = printed(repo, "status", ".", tmp_path / "absent", other.path, "--format", "json", status=2)
    assert [each["library"] for each in json.loads(report)["libraries"]] == ["library", "other"]


@pytest.mark.parametrize("hidden", ["\x9b", "\u202e", "\x7f", "\U000e0041"])
def test_json_escapes_what_a_terminal_would_obey(repo, hidden):
    repo.commit({SKILL: skill(), CASES: cases("total", "split", split={"id": f"é{hidden}"})})
    repo.commit({CASES: cases("total")})
    text = printed(repo, "gate", "--base", "HEAD~1", "--format", "json", status=1)
    assert hidden not in text
    assert f"é{hidden}" in json.loads(text)["alerts"][0]["gaps"][0]["text"]


def test_the_doctor_says_what_was_found_and_which_setting_brings_in_the_rest(repo):
    failing_base(repo)
    stray = {"skills/harps/SKILL.md": skill(name="harps"), "checks/extra/evals.json": cases("mileage")}
    repo.commit(stray)
    text = printed(repo, "doctor")
    assert "receipt-reader: 3 cases in 1 file" in text and "3 results in 1 file" in text
    assert "not installed: claude" in text
    repo.commit({".review/config.yaml": text.partition("yaml:\n")[2].replace("SKILL-NAME", "harps")})
    assert "harps: 1 case in 1 file" in printed(repo, "doctor")
