import json
import re
import sys
import tracemalloc

import pytest

from tests.support.scans import latest, levels, scan
from tests.support.stories import CASES, FADED, FOLDER, SKILL, cases, results, skill, start_failing
from workbench.api import Library
from workbench.model import limits
from workbench.model.evals import Result

EDIT = {SKILL: skill(tail="2. Sum.")}
ZINE = {"skills/zine/SKILL.md": skill(name="zine")}
((FIRST, FAILING),) = results("first", faded="fail").items()


def outcomes(repo, **options):
    return [
        {each.case: each.passed for each in version.outcomes} for version in scan(repo, **options).versions
    ]


def test_results_that_land_later_measure_the_version_in_force(repo):
    repo.commit({SKILL: skill()})
    repo.commit({FIRST: FAILING})
    repo.commit(EDIT)
    assert outcomes(repo) == [{"faded": False}, {}]


@pytest.mark.parametrize("field", ["commit", "version", "tag"])
def test_a_result_can_name_what_it_measured(repo, field):
    first = repo.commit({SKILL: skill().replace("---\n", "---\nversion: 1.0\n", 1)})
    repo.git("tag", "spring")
    naming = {"commit": {"commit": first[:9]}, "version": {"version": "v1.0"}, "tag": {"version": "spring"}}
    repo.commit(EDIT | results("late", faded={"status": "fail", **naming[field]}))
    assert outcomes(repo) == [{"faded": False}, {}]


@pytest.mark.parametrize(
    ("change", "new"),
    [
        ({FIRST: None}, {}),
        ({FIRST: None, FIRST.replace("first", "archive/old"): FAILING}, {}),
        ({FIRST: FAILING.replace("\n", "\r\n")}, {}),
        ({FIRST: FAILING + '{"case": "total", "status": "pass"}\n'}, {"total": True}),
        ({FIRST: FAILING.replace("fail", "pass")}, {"faded": True}),
        ({FIRST.replace("first", "second"): FAILING}, {"faded": False}),
    ],
    ids=["deleted", "moved", "reformatted", "appended", "rewritten", "repeated"],
)
def test_old_rows_are_never_lost_and_never_new(repo, change, new):
    repo.commit({SKILL: skill(), FIRST: FAILING})
    repo.commit(EDIT | change)
    assert outcomes(repo) == [{"faded": False}, new]


def test_the_latest_run_decides_and_an_error_does_not_hide_it(repo):
    runs = results("run-2", faded="fail") | results("run-10", faded="pass") | results("run-11", faded="error")
    repo.commit({SKILL: skill()} | runs)
    assert outcomes(repo) == [{"faded": True}]


def test_the_old_copy_of_a_skill_measures_the_version_before(repo):
    repo.commit({SKILL: skill()})
    repo.commit(EDIT | results("both", faded={"status": "fail", "arm": "old_skill"}, total="pass"))
    assert outcomes(repo) == [{"faded": False}, {"total": True}]


def test_rows_are_joined_to_the_definitions_of_their_time(repo):
    repo.commit({SKILL: skill(), CASES: cases("faded"), FIRST: '{"case": "faded", "status": "fail"}\n'})
    repo.commit({CASES: cases("faded", faded={"prompt": "Add up two numbers"})})
    repo.commit({SKILL: skill(FADED)})
    assert latest(repo).signals.fec == 1


@pytest.mark.parametrize(
    ("path", "row", "settings"),
    [
        ("runs/a.jsonl", {"skill": "receipt-reader"}, ""),
        ("runs/receipt-reader/a.jsonl", {}, ""),
        ("runs/a.jsonl", {"case": "faded"}, ""),  # only one skill defines it
        ("skills/zine/a.jsonl", {}, "owners:\n- {glob: 'skills/zine/*.jsonl', skill: receipt-reader}\n"),
    ],
)
def test_who_owns_a_file(repo, path, row, settings):
    content = json.dumps({"case": "x", "status": "fail"} | row)
    repo.commit(
        {SKILL: skill(), CASES: cases("faded"), path: content, ".review/config.yaml": settings} | ZINE
    )
    assert [version.skill for version in scan(repo).versions if version.outcomes] == ["receipt-reader"]


def test_a_subfolder_named_like_a_retired_skill_does_not_take_the_file(repo):
    repo.commit({SKILL: skill(), "skills/other/SKILL.md": skill(name="other")} | ZINE)
    repo.commit({"skills/zine/SKILL.md": None})
    repo.commit({"tests/receipt-reader/zine/evals.json": cases("total")})
    assert (latest(repo).skill, latest(repo).case_count) == ("receipt-reader", 1)


def test_the_only_skill_keeps_its_cases_when_it_gains_a_sibling(repo):
    repo.commit({SKILL: skill(), "evals/evals.json": cases("total")})
    repo.commit(ZINE)
    assert [(version.skill, version.case_count) for version in scan(repo).versions] == [
        ("receipt-reader", 1),
        ("zine", 0),
    ]


def test_results_without_a_skill_are_a_problem(repo):
    repo.commit({SKILL: skill(), "runs/a.jsonl": FAILING} | ZINE)
    assert [problem.path for problem in scan(repo).problems] == ["runs/a.jsonl"]


def test_results_on_another_branch_are_read_with_their_history(repo):
    repo.commit({SKILL: skill()})
    repo.git("switch", "-q", "--orphan", "pages")
    repo.commit({"data/run.jsonl": FAILING})
    repo.commit({"data/run.jsonl": None})
    repo.git("switch", "-q", "main")
    repo.commit({".review/config.yaml": "results:\n- {ref: pages, glob: data/*}\n"})
    repo.commit({SKILL: skill(FADED)})
    assert (latest(repo).signals.fec, latest(repo, base="HEAD~1").signals.fec) == (1, 1)


def test_results_in_a_folder_beside_the_library(repo, tmp_path):
    first = repo.commit({SKILL: skill()})
    repo.commit({SKILL: skill(FADED)})
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs/a.jsonl").write_text(FAILING.replace("{", f'{{"commit": "{first}", '))
    assert Library.open(repo.path, [tmp_path / "runs"]).scan().versions[-1].signals.fec == 1
    repo.write({".review/config.yaml": "results:\n- path: ../runs\n"})
    assert latest(repo).signals.fec == 1


@pytest.mark.parametrize(
    ("source", "cause"),
    [("path: ../..", "--results"), ("path: ../.ssh", "--results"), ("ref: --all", "no branch")],
)
def test_a_source_that_is_missing_or_out_of_bounds_is_a_problem(repo, source, cause):
    start_failing(repo)
    repo.write({".review/config.yaml": f"results:\n- {source}\n"})
    report = scan(repo)
    assert cause in report.problems[0].message
    assert levels(report.versions[0]) == []


@pytest.mark.parametrize("should_trigger", [True, False])
def test_staying_out_passes_only_a_case_that_wants_it(repo, should_trigger):
    bench = {"name": "receipt-reader/total - Skilled Quality", "value": 9, "notActivated": True}
    dashboard = json.dumps({"entries": {"Quality": [{"date": 1772400000000, "benches": [bench]}]}})
    repo.commit(
        {
            SKILL: skill(),
            CASES: cases("total", total={"should_trigger": should_trigger}),
            "data.json": dashboard,
        }
    )
    assert outcomes(repo) == [{"total": not should_trigger}]


def test_a_benchmark_adds_only_the_cases_that_have_no_grading_file(repo):
    def checks(passed):
        return [{"text": "Gives the sum", "passed": passed, "evidence": "See the output"}]

    runs = [
        {"eval_id": id, "configuration": "with_skill", "run_number": 1, "expectations": checks(True)}
        for id in (1, 2)
    ]
    iteration = "receipt-reader-workspace/iteration-1"
    repo.commit(
        {
            SKILL: skill(),
            f"{iteration}/benchmark.json": json.dumps({"runs": runs, "run_summary": {}}),
            f"{iteration}/sum/eval_metadata.json": json.dumps({"eval_id": 1, "prompt": "Add these up"}),
            f"{iteration}/sum/with_skill/grading.json": json.dumps({"expectations": checks(False)}),
        }
    )
    assert sorted((each.case, each.passes, each.fails) for each in latest(repo).outcomes) == [
        ("1", 0, 1),
        ("2", 1, 0),
    ]


@pytest.mark.parametrize("committed", [True, False])
def test_large_results_are_streamed_up_to_their_limit(repo, monkeypatch, committed):
    monkeypatch.setattr(limits, "UNSTREAMED_BYTES", 10)
    repo.commit({SKILL: skill()})
    (repo.commit if committed else repo.write)({FIRST: FAILING})
    assert outcomes(repo, worktree=True) == [{"faded": False}]
    monkeypatch.setattr(limits, "RESULTS_BYTES", len(FAILING))
    repo.commit({FIRST: FAILING * 2})
    assert re.search(r"over the limit of \d+ MiB\. Split it\.$", scan(repo).problems[0].message)


def test_a_scan_holds_no_object_for_a_row(repo):
    repo.commit({SKILL: skill()})

    def peak_with(rows):
        repo.commit({f"{FOLDER}/evals/results/log-{rows}.csv": "case,status\n" + "faded,fail\n" * rows})
        tracemalloc.start()
        try:
            assert latest(repo).outcomes[0].fails == rows
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak_with(1)  # loads the readers
    few, many = peak_with(2_000), peak_with(22_000)
    assert (many - few) / 20_000 < sys.getsizeof(Result("faded", "fail")) / 2


def test_a_window_lists_each_runs_rows_case_by_case(repo):
    table = "case,status,trial\ntotal,pass,1\nfaded,fail,1\ntotal,fail,2\n"
    repo.commit({SKILL: skill()} | {f"{FOLDER}/evals/results/{name}.csv": table for name in "ab"})
    (window,) = Library.open(repo.path).windows(SKILL)
    assert [(row.case, row.trial) for row in window.results] == [("total", 1), ("total", 2), ("faded", 1)] * 2
