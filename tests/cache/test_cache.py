import random
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.scans import scan
from tests.support.stories import (
    CASES,
    FADED,
    FOREIGN,
    PROMPTS,
    SKILL,
    bar_the_failure,
    cases,
    results,
    skill,
    start_failing,
)
from workbench.api import Library
from workbench.cache import store
from workbench.model.places import cache_folder
from workbench.service.cache_checkup import cache_checkup
from workbench.service.scanning import judging
from workbench.timeline.reading import JobRunner


@pytest.fixture
def scanned(repo):
    start_failing(repo)
    bar_the_failure(repo)
    return scan(repo)


def cache_file():
    (path,) = cache_folder().glob("*.sqlite")
    return path


def spy(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or original(*arguments))
    return calls


def test_a_pull_request_has_only_its_own_skills_judged(repo, scanned, monkeypatch):
    judged = spy(monkeypatch, judging, "judge")
    repo.commit({"skills/receipt-reader/references/tips.md": "Squint.", "zine/SKILL.md": skill(name="zine")})
    scan(repo)
    repo.commit({"zine/SKILL.md": skill(FADED, name="zine")})
    judged.clear()
    assert len(scan(repo, base="HEAD~1").skills) == 2
    assert [timeline.name for timeline, _ in judged] == ["zine"]


def test_a_report_has_the_cases_of_its_suite_changes_unless_they_are_declined(repo, scanned):
    repo.commit({CASES: cases("total", "faded", total={"prompt": "Add 1 and 2"})})
    for _ in ("judged", "stored"):
        changes = scan(repo).versions[-1].suite_changes
        assert [(it.before.input, it.after and it.after.input) for it in changes] == [
            (PROMPTS["total"], "Add 1 and 2"),
            (PROMPTS["split"], None),
        ]
    assert [it.before for it in scan(repo, cases=False).versions[-1].suite_changes] == [None, None]


def test_one_new_commit_costs_only_its_own_work(repo, scanned, monkeypatch):
    reads, judged = spy(monkeypatch, JobRunner, "read"), spy(monkeypatch, judging, "judge")
    assert (scan(repo), reads, judged) == (scanned, [], [])
    repo.commit({"skills/zine/SKILL.md": skill(name="zine")})
    assert scan(repo).versions[:2] == scanned.versions
    repo.commit({"skills/zine/SKILL.md": skill(name="zine", tail="2. Fold.")})
    reads.clear(), judged.clear()
    scan(repo)
    assert (len(reads), [timeline.name for timeline, _ in judged]) == (1, ["zine"])


@pytest.mark.parametrize("seed", range(3))
def test_the_cache_changes_no_answer_whatever_history_does(repo, seed, monkeypatch, tmp_path):
    chance = random.Random(seed)
    repo.commit({SKILL: skill(), "skills/fx-rates/SKILL.md": skill(name="fx-rates")})
    repo.git("branch", "start")
    for step in range(10):
        ids = chance.sample(sorted(PROMPTS), 3)
        rates = repo.path / "skills/fx-rates/SKILL.md"
        change = chance.choice(
            [
                {SKILL: skill(*chance.sample([FADED, f"{FOREIGN} (use fx-rates)"], chance.randint(0, 2)))},
                {CASES: cases(*ids)},
                results(f"run-{step}", **{id: chance.choice(["pass", "fail"]) for id in ids}),
                {"skills/fx-rates/SKILL.md": None if rates.exists() else skill(name="fx-rates")},
            ]
        )
        repo.commit(change)
        base = chance.choice([None, None, "start", "HEAD~1"])
        cached = scan(repo, base=base)
        with monkeypatch.context() as fresh:
            fresh.setenv("XDG_CACHE_HOME", str(tmp_path / f"cache-{step}"))
            assert cached == scan(repo, base=base)
        if chance.random() < 0.25:
            repo.git("reset", "-q", "--hard", "HEAD~1")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[: len(data) // 3],
        lambda data: data.replace(b"DEGENERATING", b"DEGENERATINg"),
        lambda data: b"",
    ],
    ids=["overwritten", "cut", "altered", "empty"],
)
def test_a_damaged_cache_is_rebuilt(repo, scanned, damage, monkeypatch):
    cache_file().write_bytes(damage(cache_file().read_bytes()))
    assert scan(repo) == scanned
    judged = spy(monkeypatch, judging, "judge")
    assert (scan(repo), judged) == (scanned, [])


def test_a_locked_cache_is_bypassed(repo, scanned, monkeypatch):
    monkeypatch.setattr(store, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(cache_file(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert scan(repo) == scanned


def test_a_cache_folder_that_cannot_be_made_is_bypassed(repo, scanned):
    shutil.rmtree(cache_folder())
    cache_folder().write_text("in the way")
    assert scan(repo) == scanned


def test_another_analyser_version_is_cleared_away(repo, scanned):
    outdated = cache_file().rename(cache_file().with_stem(cache_file().stem[:17] + "older"))
    assert scan(repo) == scanned
    assert cache_file() != outdated


def test_eight_first_scans_at_once_agree(repo):
    start_failing(repo)
    bar_the_failure(repo)
    with ThreadPoolExecutor(8) as pool:
        reports = list(pool.map(lambda _: repo.json("scan"), range(8)))
    assert reports == [repo.json("scan")] * 8


def test_reading_on_several_cores_gives_the_same_report(repo):
    for exclusions in ((), (FADED,)):
        repo.commit({f"skills/s{n}/SKILL.md": skill(*exclusions, name=f"s{n}") for n in range(160)})
    assert [version["signals"]["scr"] for version in repo.json("scan")["versions"]] == [0] * 160 + [1] * 160


def test_a_repeat_scan_imports_no_parser(repo, scanned):
    program = "import sys, workbench.service.library as it; it.Library.open().scan(); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=repo.path, capture_output=True, text=True, check=True
    )
    heavy = tuple(f"workbench.{name}" for name in ("scope", "evals", "timeline", "analysis"))
    assert [name for name in done.stdout.split() if name.startswith(heavy) or name == "git"] == []


def test_the_checkup_says_what_the_cache_holds_or_that_there_is_none(repo, scanned):
    library = Library.open(repo.path)
    found = cache_checkup(library)
    assert found.state == "ok"
    assert all(part in found.message for part in (str(cache_file()), "of parsed files", "the history"))
    cache_file().write_bytes(b"not a database" * 99)
    assert cache_checkup(library).state == "warning"


def test_what_was_noted_of_a_live_skill_does_not_outlast_it_in_the_checkpoint(repo):
    repo.commit({SKILL: skill(), SKILL.replace("SKILL.md", "evals/notes.rtf"): "Try a faded one."})
    assert scan(repo).skills[0].unread_evals
    repo.commit({SKILL: None})
    assert scan(repo).skills[0].unread_evals == ()


def test_the_cases_of_another_report_are_not_taken_for_this_ones(repo, scanned):
    repo.commit({CASES: cases("total", "faded", total={"prompt": "Add 1 and 2"})})
    with closing(sqlite3.connect(cache_file(), isolation_level=None)) as database:
        older = database.execute("SELECT * FROM snapshots WHERE key = 'cases of the report'").fetchone()
        report = scan(repo)
        database.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", older)
    assert scan(repo) == report


def test_stored_readings_serve_a_history_that_must_be_folded_again(repo, scanned, monkeypatch):
    repo.git("reset", "-q", "--hard", "HEAD~1")
    reads = spy(monkeypatch, JobRunner, "read")
    assert (scan(repo).versions[0].commit, reads) == (scanned.versions[0].commit, [])


def test_a_blob_that_was_missing_is_read_once_it_is_there(repo):
    start_failing(repo)
    blob = repo.git("rev-parse", f"HEAD:{CASES}").strip()
    place = repo.path / ".git/objects" / blob[:2] / blob[2:]
    aside = place.rename(repo.path / ".git/aside")
    assert scan(repo).skills[0].cases == 0
    aside.rename(place)
    assert scan(repo).skills[0].cases > 0


def test_a_problem_with_drift_events_does_not_outlast_its_cause(repo):
    repo.commit({SKILL: skill(), ".review/config.yaml": "drift: {events: events.txt}", "events.txt": "{"})
    assert [problem.path for problem in scan(repo).problems] == ["events.txt"]
    repo.commit({".review/config.yaml": None})
    assert scan(repo).problems == ()
